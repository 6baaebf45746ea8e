"""The text of a TMX segment, whose inline codes stand for the markup of a translated document."""

import html
import re
from collections.abc import Iterator
from enum import Enum

from alignment._files.xml import Element, below, has, name_of, text_of
from alignment.exchange._xml import text_without
from alignment.messages import Message
from alignment.reading._flow import Flow
from alignment.reading._left_out import excerpt

_CODES = ("bpt", "ept", "ph", "it", "ut")
_TAG = r"<\s*/?\s*(?:\w+:)?(?:%s)\d*(?=[\s/>])"
_BREAK_TYPE = re.compile(r"(?:x-)?(?:lb|pb|cb|br|cr|lf|p|para\w*|newline|\w*-?break|softreturn)")
_BREAK = re.compile(
    _TAG % r"br|cr|lb|pb|cb|hr|p|para|div|li|t[dhr]|d[dt]|h|blockquote|(?:soft-page|line)-break"
    + r"|\\(?:line|par|page|column|sect|cell|row|[nr])\b|\\\\"
    + r"|(?<=val=.)[\n\r\u2028]|&#(?:1[03]|x0*[ad]);",
    re.IGNORECASE,
)
_SPACE_TYPE = re.compile(r"(?:x-)?(?:tab|nbsp|\w*space)")
_SPACE = re.compile(
    _TAG % "tab|ptab" + r"|<text:s\b|\\(?:tab\b|t\b|~|e[mn]space)|val=.\s", re.IGNORECASE
)
_STYLE_TYPE = re.compile(
    r"bold|italic|d?ulined|scap|font|color|link|index|(?:x-)?(?:shy|soft-?hyphen)"
)
_STYLE = re.compile(
    _TAG % "[abiusfg]|em|strong|span|font|su[bp]|small|cf|hi|wbr|softHyphen|bookmark\\w*"
    + r"|^\{?\\(?:-|[bif]\d*\b|ul|cf\d|fs\d)|^\}$",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"(?:&#?\w+;)+")
_RTF_SIGNS = {
    r"\emdash": "—",
    r"\endash": "–",
    r"\lquote": "‘",
    r"\rquote": "’",
    r"\ldblquote": "“",
    r"\rdblquote": "”",
    r"\_": "‑",
}


class _Code(Enum):
    BREAK = "break"
    UNKNOWN = "unknown"


def segment_text(segment: Element) -> str:
    """A code for a line's end parts words, and so does a placeholder of unknown meaning."""
    if not has(segment, *_CODES):
        return text_of(segment)
    flow, pieces = Flow(), [piece for piece in _pieces(segment) if piece]
    for n, piece in enumerate(pieces):
        if isinstance(piece, str):
            flow.text(piece)
        elif piece is _Code.BREAK or _between_words(pieces, n):
            flow.line_end()
    return flow.reading("tmx").text


def code_notices(root: Element) -> Iterator[Message]:
    if codes := list(below(root, *_CODES)):
        yield Message("Formatting codes were left out: %(count)s.", count=len(codes))
    if any(isinstance(_meaning(code), _Code) for code in codes):
        yield Message("Codes for line breaks, and unknown codes between two words, became spaces.")
    if inner := [text for sub in below(root, "sub") if (text := text_of(sub).strip())]:
        yield Message(
            "Footnotes and other texts inside codes were left out: %(count)s, such as "
            "“%(example)s”.",
            count=len(inner),
            example=excerpt(inner[0]),
        )


def _pieces(element: Element) -> Iterator[str | _Code]:
    yield element.text or ""
    for inner in element:
        yield from [_meaning(inner)] if name_of(inner) in _CODES else _pieces(inner)
        yield inner.tail or ""


def _meaning(code: Element) -> str | _Code:
    """The text that a code stands for, if any."""
    kind, native = code.get("type", "").lower(), text_without(code, ("sub",))
    if _BREAK_TYPE.fullmatch(kind) or _BREAK.search(native):
        return _Code.BREAK
    if _SPACE_TYPE.fullmatch(kind) or _SPACE.search(native) or native.isspace():
        return " "
    if _ENTITY.fullmatch(native) and html.unescape(native) != native:
        return html.unescape(native)
    if sign := _RTF_SIGNS.get(native.strip("{} ")):
        return sign
    is_style = (
        name_of(code) not in ("ph", "ut") or _STYLE_TYPE.fullmatch(kind) or _STYLE.search(native)
    )
    return "" if is_style else _Code.UNKNOWN


def _between_words(pieces: list[str | _Code], at: int) -> bool:
    before = next((piece for piece in reversed(pieces[:at]) if isinstance(piece, str)), " ")
    after = next((piece for piece in pieces[at:] if isinstance(piece, str)), " ")
    return after[0].isalnum() and (before[-1].isalnum() or before[-1] in ".,;:!?")
