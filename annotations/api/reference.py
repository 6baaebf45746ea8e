"""The OpenAPI schema and its page. Both are the same for everybody, and so need no token."""

from functools import cache
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.views import APIView

from annotations.api.errors import error
from annotations.api.views import AnyAccept

page = SpectacularSwaggerSplitView.as_view(
    url_name="api-schema", template_name="api/docs.html", content_negotiation_class=AnyAccept
)


class _Schema(APIView):
    """Made once, since anybody may ask for it and that takes a while."""

    content_negotiation_class = AnyAccept
    schema = None

    def get(self, request: HttpRequest) -> HttpResponse:
        return HttpResponse(_written(), "application/json")


schema = _Schema.as_view()


@login_not_required
@csrf_exempt
def nowhere(request: HttpRequest) -> HttpResponse:
    """Django would redirect to the path with a slash, and clients would drop the body there."""
    cause = _("There is no such route. Each ends with a slash, and /api/v1/docs/ lists them.")
    return error(404, cause)


def complete_requests(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """Say that a body may have no other fields, and spare the page's forms made-up values."""
    for name, component in result["components"]["schemas"].items():
        if name.endswith("Request") and "properties" in component:
            component["additionalProperties"] = False
            for field in component["properties"].values():
                field |= _plain_example(field)
    return result


def _plain_example(field: dict[str, Any]) -> dict[str, Any]:
    is_bound = {"enum", "default", "format", "minLength", "minItems"} & field.keys()
    kind = None if is_bound else field.get("type")
    examples = {"string": "", "array": [], "integer": field.get("minimum", 1)}
    return {"example": examples[kind]} if kind in examples else {}


@cache
def _written() -> bytes:
    with translation.override("en"):
        described = SchemaGenerator().get_schema(public=True)
        return bytes(OpenApiJsonRenderer().render(described, renderer_context={}))
