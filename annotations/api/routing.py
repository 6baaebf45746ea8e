"""An operation is declared once. Its checks, its answer and its schema all follow from that."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from rest_framework.pagination import PageNumberPagination
from rest_framework.response import Response

from annotations.api.errors import error
from annotations.api.fields import LARGEST_ID, Choice, Input, number
from annotations.api.lookups import LOOKUPS
from annotations.models import Role, User
from annotations.refusals import Stale

FILE = "file"
"""What an operation `gives` if its function returns an `ExportedFile`."""

_Function = TypeVar("_Function", bound=Callable[..., Any])
_MOST_A_PAGE = 1000


class Paging(PageNumberPagination):
    page_size, page_size_query_param, max_page_size = 100, "page_size", _MOST_A_PAGE

    def get_schema_operation_parameters(self, view: Any) -> list[Any]:
        return []

    def get_paginated_response_schema(self, schema: Any) -> Any:
        page = super().get_paginated_response_schema(schema)
        for name in ("next", "previous"):
            page["properties"][name]["example"] = None
        return page | {"required": list(page["properties"])}


class PageQuery(Input):
    page = number(required=False)
    page_size = number(most=_MOST_A_PAGE, default=Paging.page_size)


@dataclass(frozen=True)
class Call:
    """`given` is the checked body, or for a GET the checked query."""

    request: Any
    user: User
    given: dict[str, Any]


@dataclass(frozen=True)
class Listing:
    """A list whose entries are costly, so `shape` is applied only to those of one page."""

    items: Any
    shape: Callable[[list[Any]], Iterable[Any]]


@dataclass(frozen=True, kw_only=True)
class Operation:
    """`function` gets a `Call`, and for each id in the path the thing that it names.

    `takes` may map each `action` to a serializer. `gives` in a list means a paged list of those.
    If the function finds its request stale, the answer of `current` goes with the 409.
    """

    method: str
    path: str
    tag: str
    function: Callable[..., Any]
    least: Role = Role.READER
    takes: Any = None
    gives: Any = None
    status: int = 200
    file_may_be_json: bool = False
    examples: Sequence[Mapping[str, Any]] = ()
    current: "Operation | None" = None

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def parameters(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)

    @property
    def text(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def is_list(self) -> bool:
        return isinstance(self.gives, list)

    @property
    def input(self) -> Any:
        return self.takes or (PageQuery if self.is_list else Input)

    def answer(self, request: Any, ids: Mapping[str, Any]) -> HttpResponseBase:
        """Rights come first, so that an outsider learns nothing from how input is refused."""
        named = self._named(request.user, ids)
        sent = request.query_params if self.method == "GET" else request.data
        try:
            result = self.function(Call(request, request.user, self._checked(sent)), **named)
        except Stale as stale:
            if self.current is None:
                raise
            return error(409, str(stale), current=self.current._state(request, ids))
        if self.gives == FILE:
            return HttpResponse(result.content, headers=result.headers)
        if self.gives is None:
            return Response(status=204)
        if self.is_list:
            return self._page(request, result)
        return Response(self.gives(result).data, self.status)

    def _named(self, user: User, ids: Mapping[str, Any]) -> dict[str, Any]:
        if any(isinstance(value, int) and value > LARGEST_ID for value in ids.values()):
            raise Http404
        return {
            name: LOOKUPS[name](user, ids[name], self.least) if name in LOOKUPS else ids[name]
            for name in self.parameters
        }

    def _checked(self, sent: Any) -> dict[str, Any]:
        kind = self.input
        if isinstance(kind, Mapping):
            head = {"action": sent.get("action")} if isinstance(sent, Mapping) else sent
            chooser = type("Action", (Input,), {"action": Choice(kind)})
            kind = kind[_valid(chooser(data=head))["action"]]
        return _valid(kind(data=sent))

    def _state(self, request: Any, ids: Mapping[str, Any]) -> Any:
        call = Call(request, request.user, self._checked({}))
        return self.gives(self.function(call, **self._named(request.user, ids))).data

    def _page(self, request: Any, result: Any) -> HttpResponseBase:
        listing, paging = result if isinstance(result, Listing) else Listing(result, list), Paging()
        page = paging.paginate_queryset(listing.items, request)
        entries = self.gives[0](list(listing.shape(page)), many=True).data
        response: HttpResponseBase = paging.get_paginated_response(entries)
        return response


class Routes:
    """One module's operations: `@route("GET works/{work}/", gives=WorkSerializer)`."""

    def __init__(self, tag: str) -> None:
        self.tag = tag
        self.operations: list[Operation] = []

    def __call__(
        self, request_line: str, least: Role = Role.READER, **declared: Any
    ) -> Callable[[_Function], _Function]:
        method, path = request_line.split()
        if current := declared.get("current"):
            declared["current"] = next(one for one in self.operations if one.function is current)

        def add(function: _Function) -> _Function:
            said = {"method": method, "path": path, "tag": self.tag, "least": least, **declared}
            self.operations.append(Operation(function=function, **said))
            return function

        return add


def _valid(serializer: Any) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
