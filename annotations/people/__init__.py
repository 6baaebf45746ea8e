"""Accounts, and who belongs to a project."""
