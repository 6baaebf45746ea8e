"""Retakes the manual's pictures from the built-in sample: `python -m scripts.screenshots`."""
