"""Annotation studies, from assigning their pairs to the release of their gold."""
