"""The settings of the REST API."""

FRAMEWORK: dict[str, object] = {}
SCHEMA: dict[str, object] = {
    "TITLE": "Crossline API",
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}
