"""Proposed links between words: asking for them, computing them and reading them."""
