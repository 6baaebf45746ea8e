"""Running Crossline: its server, workers, schema, backups and sample."""
