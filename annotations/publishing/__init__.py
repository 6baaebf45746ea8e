"""Web editions, and their public addresses."""
