"""Installing packages with pip. This runs before anything is installed."""
