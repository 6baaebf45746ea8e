"""Sentences that recur across versions and works."""
