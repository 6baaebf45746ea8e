"""The settings of the REST API. Its views choose their own parsers and authentication."""

_INTRODUCTION = """\
Make a token under Account, API tokens, and send it as `Authorization: Bearer …`.
To try a call here, enter it under Authorize.

Segments count from one, as on screen, and `a` and `b` are a pair's two versions.
Lists come in pages. Every error has a `code` and a `detail`.
A 202 starts a job: ask for it again until its `state` is `done`, `failed` or `cancelled`.
"""

FRAMEWORK: dict[str, object] = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "annotations.api.errors.answer_to",
    "URL_FORMAT_OVERRIDE": None,
}
SCHEMA: dict[str, object] = {
    "TITLE": "Crossline API",
    "VERSION": "1",
    "DESCRIPTION": _INTRODUCTION,
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
        "annotations.api.reference.complete_requests",
    ],
    "SERVE_INCLUDE_SCHEMA": False,
    "SORT_OPERATIONS": False,
    "SORT_OPERATION_PARAMETERS": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {
        # Deep links put a link inside each button, and the highlighter's colours are too faint.
        "deepLinking": False,
        "syntaxHighlight": False,
        "docExpansion": "list",
        "validatorUrl": None,
    },
}
