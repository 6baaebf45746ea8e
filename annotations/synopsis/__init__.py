"""A work's versions as one user compares and exports them."""
