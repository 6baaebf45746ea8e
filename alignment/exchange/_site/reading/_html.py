"""Users' text as HTML."""

from html import escape

from alignment._files.storable import storable
from alignment.edition import Version
from alignment.exchange._direction import starts_from_the_left
from alignment.exchange._site import elements
from alignment.exchange._xml import language_tag


def shown(words: str) -> str:
    """As a browser will hold them, character for character."""
    return storable(words).replace("\r", " ")


def text(words: str) -> str:
    return escape(shown(words), quote=False)


def tag(name: str, content: str = "", classes: str = "", /, **attributes: object) -> str:
    """`content` is HTML already, and an empty attribute is left out."""
    given = {"class_": classes.strip()} | attributes
    kept = {key: value for key, value in given.items() if value != ""}
    return elements.tag(name, elements.Html(content), **kept)


def language_of(version: Version) -> dict[str, str]:
    """The attributes of an element that holds its words."""
    is_right_to_left = starts_from_the_left(version.text) is False
    return {"lang": language_tag(version.language), "dir": "rtl" if is_right_to_left else "ltr"}


def siglum(version: Version) -> str:
    return tag("bdi", text(version.siglum), "siglum")
