"""Refits the default aligner: `python -m scripts.fit_aligner DATA`."""
