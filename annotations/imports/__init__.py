"""From users' files to versions, layers and runs."""
