"""Operations as views of the REST framework, each described for the OpenAPI schema."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from django.urls import URLPattern, path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiParameter,
    OpenApiResponse,
    PolymorphicProxySerializer,
    extend_schema,
)
from rest_framework import exceptions, parsers, serializers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.permissions import IsAuthenticated
from rest_framework.renderers import JSONRenderer
from rest_framework.views import APIView

from annotations.api.authentication import TokenAuthentication
from annotations.api.errors import ErrorSerializer
from annotations.api.fields import Input
from annotations.api.lookups import LOOKUPS
from annotations.api.routing import FILE, Operation, Paging
from annotations.models import Role
from annotations.texts.segments import SIDES

_JSON, _FORM = "application/json", "multipart/form-data"
_NEEDS = {Role.LEAD: "For leads.", Role.ANNOTATOR: "For annotators and leads."}


class _JsonParser(parsers.JSONParser):
    def parse(self, stream: Any, *arguments: Any, **options: Any) -> Any:
        """JSON is UTF-8, whatever charset a header names."""
        try:
            return super().parse(stream, parser_context={"encoding": "utf-8"})
        except RecursionError:
            raise exceptions.ParseError from None


class AnyAccept(DefaultContentNegotiation):
    """A download is asked for with any `Accept`, and its errors must still come."""

    def select_renderer(self, request: Any, renderers: Any, *more: Any) -> tuple[Any, str]:
        return renderers[0], renderers[0].media_type


class _View(APIView):
    authentication_classes = [TokenAuthentication]
    permission_classes = [IsAuthenticated]
    parser_classes = [_JsonParser]
    renderer_classes = [JSONRenderer]
    content_negotiation_class = AnyAccept
    pagination_class = Paging
    metadata_class = None


def patterns_of(operations: Iterable[Operation]) -> list[URLPattern]:
    by_path = defaultdict(list)
    for operation in operations:
        by_path[operation.path].append(operation)
    return [path(re.sub(r"{(\w+)}", _converter, at), _view(own)) for at, own in by_path.items()]


def _converter(parameter: re.Match[str]) -> str:
    return f"<{'str' if parameter[1] == 'side' else 'int'}:{parameter[1]}>"


def _view(operations: list[Operation]) -> Any:
    body = {operation.method.lower(): _handler(operation) for operation in operations}
    body["http_method_names"] = [*body, *(["head"] if "get" in body else [])]
    if any(_FORM in _media_types(operation) for operation in operations):
        body["parser_classes"] = [_JsonParser, parsers.MultiPartParser]
    view: Any = type(operations[0].name, (_View,), body)
    return view.as_view()


def _handler(operation: Operation) -> Any:
    def handle(view: Any, request: Any, **ids: Any) -> Any:
        # The middleware has read any form by now, and the framework would take it for no body.
        sent = request.content_type.partition(";")[0].strip().lower()
        has_body = request.META.get("CONTENT_LENGTH") not in (None, "", "0")
        if has_body and sent not in (_media_types(operation) or [_JSON]):
            raise exceptions.UnsupportedMediaType(sent)
        return operation.answer(request, ids)

    summary, _gap, rest = operation.text.partition("\n\n")
    has_query = operation.method == "GET" and operation.input is not Input
    in_path = [_parameter(name) for name in operation.parameters]
    return extend_schema(
        operation_id=operation.name,
        tags=[operation.tag],
        summary=summary.removesuffix("."),
        description="\n\n".join(filter(None, [rest, _NEEDS.get(operation.least)])),
        parameters=[*in_path, *([operation.input] if has_query else [])],
        request={kind: _body(operation, kind) for kind in _media_types(operation)} or None,
        responses=_responses(operation),
        examples=[
            OpenApiExample(one["action"], one, request_only=True) for one in operation.examples
        ],
    )(handle)


def _parameter(name: str) -> OpenApiParameter:
    if name == "side":
        return OpenApiParameter(name, str, "path", enum=SIDES)
    said = "Its id." if name in (*LOOKUPS, "finding") else "Its number, from one."
    return OpenApiParameter(name, {"type": "integer", "minimum": 1}, "path", description=said)


def _media_types(operation: Operation) -> list[str]:
    if operation.method == "GET" or operation.takes is None:
        return []
    file = getattr(operation.takes, "_declared_fields", {}).get("file")
    return [_JSON] if file is None else [_FORM] if file.required else [_FORM, _JSON]


def _body(operation: Operation, media_type: str) -> Any:
    takes = operation.takes
    if isinstance(takes, Mapping):
        return PolymorphicProxySerializer("Edit", dict(takes), "action")
    if media_type == _JSON and "file" in takes._declared_fields:
        return type(f"Pasted{takes.__name__}", (takes,), {"file": None})
    return takes


def _responses(operation: Operation) -> dict[Any, Any]:
    gives, status = operation.gives, 204 if operation.gives is None else operation.status
    responses: dict[Any, Any] = {
        "4XX": OpenApiResponse(ErrorSerializer, "Nothing has changed."),
        "507": OpenApiResponse(ErrorSerializer, "The server's disk is full."),
    }
    if operation.current:
        stale = _stale(operation.current.gives)
        responses = {
            409: OpenApiResponse(stale, "The revision is not the current one.")
        } | responses
    if gives == FILE:
        kinds = {"*/*": OpenApiTypes.BINARY}
        kinds |= {_JSON: OpenApiTypes.ANY} if operation.file_may_be_json else {}
        files = {(status, name): OpenApiResponse(kinds[name], "The file.") for name in kinds}
        return files | responses
    return {status: gives[0](many=True) if operation.is_list else gives} | responses


@cache
def _stale(state: Any) -> type[serializers.Serializer]:
    body = {"current": state(required=False)}
    return type(f"Stale{state.__name__}", (ErrorSerializer,), body)
