"""Annotation studies, from the import of their pairs to the release of their gold."""
