"""The settings of the REST API."""

FRAMEWORK: dict[str, object] = {}
SCHEMA: dict[str, object] = {}
