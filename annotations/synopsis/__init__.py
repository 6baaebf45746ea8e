"""A work's versions as one user compares them."""
