"""Asking for proposals, and computing them in a worker."""
