"""The REST API. Its routes and fields are public, and nothing in this package is."""
