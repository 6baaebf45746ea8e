"""An `Edition` as bytes, so that a worker exports what was on screen, whatever is edited next."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import fields, is_dataclass
from typing import Any, cast

from alignment import edition as values
from alignment.edition import Edition
from alignment.marked_text import MarkedText
from annotations.exports.word_links import Awaiting
from annotations.word_links.proposals import Source

_KINDS: dict[str, Any] = {
    name: kind for name in values.__all__ if is_dataclass(kind := getattr(values, name))
}
_KINDS |= {"Awaiting": Awaiting, "Source": Source}
_FIELDS = {name: [field.name for field in fields(kind)] for name, kind in _KINDS.items()}


def packed(edition: Edition | Awaiting) -> bytes:
    return zlib.compress(json.dumps(edition, default=_as_object).encode(), level=1)


def unpacked(snapshot: bytes) -> Edition | Awaiting:
    return cast(Edition | Awaiting, json.loads(zlib.decompress(snapshot), object_hook=_from_object))


def _as_object(value: object) -> dict[str, Any]:
    kind = type(value).__name__
    if isinstance(value, bytes):
        return {"": kind, "base64": b64encode(value).decode()}
    return {"": kind} | {name: getattr(value, name) for name in _FIELDS[kind]}


def _from_object(stored: dict[str, Any]) -> object:
    kind = stored.pop("", None)
    if kind is None:
        return stored
    if kind == "bytes":
        return b64decode(stored["base64"])
    given = {name: _with_tuples(value) for name, value in stored.items()}
    if kind == "Version":
        given |= MarkedText.from_json(stored).marked_fields()
    return _KINDS[kind](**given)


def _with_tuples(value: Any) -> Any:
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value
