"""HTML in which every string is text, unless it was built here."""

import json
import re
from collections.abc import Iterable, Iterator
from html import escape

from alignment.edition import Version
from alignment.exchange._direction import starts_from_the_left
from alignment.exchange._xml import language_tag

_EMPTY = ("meta", "link", "input", "img")
_ADDRESS = re.compile(r"""(https?://[^\s<>"“”„]*[^\s<>"“”„.,;:!?'’)\]])""")
_BLANK_LINE = re.compile(r"\n\s*\n")


class Html(str):
    """Markup that needs no escaping."""


Content = str | None | Iterable["Content"]


def joined(*content: Content) -> Html:
    return Html("".join(_pieces(content)))


def _pieces(content: Content) -> Iterator[str]:
    if isinstance(content, str):
        # A browser would drop a carriage return, and word links count every character.
        yield content if isinstance(content, Html) else escape(content, False).replace("\r", " ")
    elif content is not None:
        for one in content:
            yield from _pieces(one)


def tag(name: str, /, *content: Content, **attributes: object) -> Html:
    """`class_` is "class", and `data_x` "data-x". A list or a dict is written as JSON.

    An attribute that is `None` or `False` is left out.
    """
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(_value(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    rest = "" if name in _EMPTY else f"{joined(*content)}</{name}>"
    return Html(f"<{name}{written}>{rest}")


def _value(value: object) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return "" if value is True else str(value)


def own(text: str, language: str = "") -> Html:
    """Somebody's words within a line of ours, in their own language and direction."""
    return tag("bdi", text, lang=language_tag(language) or None)


def siglum(version: Version) -> Html:
    return tag("bdi", version.siglum, class_="siglum")


def language_of(version: Version) -> dict[str, str | None]:
    """The attributes of an element that holds its words."""
    direction = "rtl" if starts_from_the_left(version.text) is False else "ltr"
    return {"lang": language_tag(version.language) or None, "dir": direction}


def prose(text: str) -> Html:
    """Paragraphs, in which web addresses are links."""
    paragraphs = filter(None, map(str.strip, _BLANK_LINE.split(text)))
    return joined(tag("p", _linked(one), class_="prose", dir="auto") for one in paragraphs)


def _linked(text: str) -> Iterator[str]:
    for n, piece in enumerate(_ADDRESS.split(text)):
        yield tag("a", piece, href=piece) if n % 2 else piece
