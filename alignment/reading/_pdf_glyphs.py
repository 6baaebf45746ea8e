"""Where a PDF page draws which letters (ISO 32000, 9.3 and 9.4).

pypdf opens the file and decodes its fonts. Its own extraction does not say where a letter stands,
which accents, note marks and right-to-left scripts depend on.
"""

import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from alignment._files.limits import MAX_UNPACKED_BYTES, too_long, too_much_unpacked
from alignment.reading._pdf_fonts import styles_of_font

_MAX_CHARACTERS_A_PAGE = 1_000_000
_MAX_FORMS_A_PAGE = 5_000

_Matrix = tuple[float, ...]
_IDENTITY: _Matrix = (1, 0, 0, 1, 0, 0)
_SETTINGS = {
    b"Tc": "spacing",
    b"Tw": "word_spacing",
    b"Tz": "scale",
    b"TL": "leading",
    b"Ts": "rise",
    b"Tr": "rendering",
}
_STROKED, _INVISIBLE = 2, 3
_PAINTING = {b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"}


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


@dataclass(slots=True)
class Glyph:
    """Its place is given on the page as turned so that the glyph stands upright."""

    text: str
    left: float
    right: float
    y: float
    size: float
    turn: complex = 1
    styles: frozenset[str] | None = None
    """`None` if its font says nothing of emphasis."""
    spacing: float = 0
    """How much of its width is room that is added after each letter."""


class _Font:
    def __init__(self, entries: Any) -> None:
        # This class is not public, so requirements.txt holds pypdf to one minor release.
        from pypdf.generic._font import Font

        self._font = Font.from_font_resource(entries) if entries else Font.from_core_font_name()
        self._known: dict[str, tuple[str, float]] = {}
        self.vertical = str(_entry(entries, "/Encoding")).endswith("-V")
        self.has_word_spacing = _entry(entries, "/Subtype") != "/Type0"
        descendants = _entry(entries, "/DescendantFonts")
        is_composite = isinstance(descendants, list) and descendants
        described = _entry(
            descendants[0].get_object() if is_composite else entries, "/FontDescriptor"
        )
        flags, angle, weight = (
            _number(_entry(described, key)) for key in ("/Flags", "/ItalicAngle", "/FontWeight")
        )
        name = str(_entry(entries, "/BaseFont") or _entry(described, "/FontName") or "")
        self.styles = styles_of_font(name, flags=int(flags), angle=angle, weight=weight)

    def codes(self, string: bytes) -> str:
        return self._font.decode(string)

    def glyph(self, code: str) -> tuple[str, float]:
        """The text, and the width in ems."""
        if code not in self._known:
            width = 1 if self.vertical else self._font.get_advance(code, font_size=1) / 1000
            self._known[code] = "".join(self._font.get_unicode_characters(code)), width
        return self._known[code]


@dataclass(slots=True)
class _State:
    matrix: _Matrix = _IDENTITY
    font: _Font | None = None
    size: float = 1
    spacing: float = 0
    word_spacing: float = 0
    scale: float = 100
    leading: float = 0
    rise: float = 0
    rendering: float = 0


class Typesetter:
    """Follows the drawing instructions of one document's pages."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._fonts: dict[int, _Font] = {}
        self._glyphs: list[Glyph] = []
        self.drawn: list[Box] = []
        """Around each line and rectangle of the page that `glyphs` was last asked for."""
        self._path: list[list[complex]] = []
        self._unpacked = self._forms = self._characters = 0
        self._text = self._line = _IDENTITY
        # Counted in advance, so that a file beyond the limit is refused at once.
        for page in document.pages:
            if (contents := page.get_contents()) is not None:
                self._unpack(contents)

    def glyphs(self, page: Any) -> list[Glyph]:
        """In the order in which they are drawn."""
        self._glyphs, self._forms, self._characters = [], 0, 0
        self.drawn, self._path = [], []
        if (contents := page.get_contents()) is not None:
            self._draw(contents, _entry(page, "/Resources"), _State(), ())
        return self._glyphs

    def _unpack(self, stream: Any) -> bytes:
        content: bytes = stream.get_data()
        self._unpacked += len(content)
        if self._unpacked > MAX_UNPACKED_BYTES:
            raise too_much_unpacked()
        return content

    def _draw(self, stream: Any, resources: Any, state: _State, forms: tuple[int, ...]) -> None:
        from pypdf.generic import ContentStream

        saved: list[_State] = []
        spans: list[tuple[int, Any]] = []
        for operands, operator in ContentStream(stream, self._document, "bytes").operations:
            match operator, *operands:
                case (b"q", *_):
                    saved.append(replace(state))
                case (b"Q", *_) if saved:
                    state = saved.pop()
                case b"cm", _, _, _, _, _, _:
                    state.matrix = _product(_numbers(operands), state.matrix)
                case b"Tf", name, size:
                    state.font = self._font(_entry(resources, "/Font", name))
                    state.size = _number(size)
                case _, value if operator in _SETTINGS:
                    setattr(state, _SETTINGS[operator], _number(value))
                case b"Do", name:
                    self._draw_form(_entry(resources, "/XObject", name), resources, state, forms)
                case ((b"BMC" | b"BDC"), *_, entries):
                    if isinstance(entries, str):
                        entries = _entry(resources, "/Properties", entries)
                    spans.append((len(self._glyphs), _entry(entries, "/ActualText")))
                case (b"EMC", *_) if spans:
                    self._substitute(*spans.pop())
                case _ if operator in (b"m", b"l", b"re", b"n") or operator in _PAINTING:
                    self._trace(operator, _numbers(operands), state)
                case _:
                    self._write(operator, operands, state)

    def _trace(self, operator: bytes, numbers: _Matrix, state: _State) -> None:
        def point(x: float, y: float) -> complex:
            return complex(*_moved(state.matrix, x, y)[4:])

        match operator, *numbers:
            case b"m", float(x), float(y):
                self._path.append([point(x, y)])
            case b"l", float(x), float(y) if self._path:
                self._path[-1].append(point(x, y))
            case b"re", float(x), float(y), float(width), float(height):
                self._path.append([point(x, y), point(x + width, y + height)])
            case _:
                self.drawn += map(_around, self._path) if operator in _PAINTING else ()
                self._path = []

    def _write(self, operator: bytes, operands: Any, state: _State) -> None:
        match operator, *operands:
            case (b"BT", *_):
                self._text = self._line = _IDENTITY
            case b"Tm", _, _, _, _, _, _:
                self._text = self._line = _numbers(operands)
            case ((b"Td" | b"TD"), x, y):
                state.leading = -_number(y) if operator == b"TD" else state.leading
                self._text = self._line = _moved(self._line, _number(x), _number(y))
            case ((b"T*" | b"'" | b'"'), *_):
                if len(operands) == 3:
                    state.word_spacing, state.spacing = _numbers(operands[:2])
                self._text = self._line = _moved(self._line, 0, -state.leading)
                self._show(operands[-1:], state)
            case ((b"Tj" | b"TJ"), shown):
                self._show(shown if isinstance(shown, list) else [shown], state)

    def _font(self, entries: Any) -> _Font:
        """A font that is missing is taken for Helvetica, as viewers do."""
        entries = entries if isinstance(entries, dict) else None
        if id(entries) not in self._fonts:
            self._fonts[id(entries)] = _Font(entries)
        return self._fonts[id(entries)]

    def _show(self, items: list[Any], state: _State) -> None:
        if not (font := state.font):
            return
        a, b, c, d, e, f = _product(self._text, state.matrix)
        along, up = complex(a, b) * state.scale / 100, complex(c, d)
        origin = complex(e, f) + up * state.rise
        if font.vertical:
            along, up = -up, along
        turn = _turn(up * state.size)
        along, origin, size = along * turn, origin * turn, abs((up * turn).imag * state.size)
        styles = _styles(font, state, along, up * turn)
        position = 0.0
        for item in items:
            if not isinstance(item, bytes):
                position -= _number(item) / 1000 * state.size * (-1 if font.vertical else 1)
                continue
            codes = font.codes(item)
            # Spacing within a longer string is emphasis. Between two letters it stands for a space.
            spaced = state.spacing if len(codes) > 2 else 0
            room = along.real * spaced
            for code in codes:
                text, width = font.glyph(code)
                self._count(text)
                start = origin + along * position
                end = start.real + along.real * (width * state.size + spaced)
                left, right = (start.real, end) if start.real < end else (end, start.real)
                self._glyphs.append(Glyph(text, left, right, start.imag, size, turn, styles, room))
                position += width * state.size + state.spacing
                if code == " " and font.has_word_spacing:
                    position += state.word_spacing
        step = (0, -position) if font.vertical else (position * state.scale / 100, 0)
        self._text = _moved(self._text, *step)

    def _count(self, text: str) -> None:
        self._characters += len(text) or 1
        if self._characters > _MAX_CHARACTERS_A_PAGE:
            raise too_long()

    def _draw_form(self, form: Any, resources: Any, state: _State, forms: tuple[int, ...]) -> None:
        if _entry(form, "/Subtype") == "/Image":
            # It has no text unless a span gives it one, as for an ornamental initial.
            width, _, _, height, x, y = state.matrix
            self._glyphs.append(Glyph("", x, x + width, min(y, y + height), abs(height)))
        elif hasattr(form, "get_data") and id(form) not in forms:
            content = self._unpack(form)
            if b"BT" in content or b"Do" in content:
                self._forms += 1
                if self._forms > _MAX_FORMS_A_PAGE:
                    raise too_long()
                matrix = _product(_numbers(_entry(form, "/Matrix") or _IDENTITY), state.matrix)
                resources = _entry(form, "/Resources") or resources
                self._draw(form, resources, replace(state, matrix=matrix), (*forms, id(form)))

    def _substitute(self, start: int, actual: Any) -> None:
        """`ActualText` says what the glyphs of a span stand for."""
        from pypdf.generic import create_string_object

        drawn = self._glyphs[start:] if isinstance(actual, str | bytes) else []
        if not drawn:
            return
        raw = bytes(getattr(actual, "original_bytes", actual))
        is_utf8 = raw.startswith(b"\xef\xbb\xbf")
        text = raw.decode("utf-8-sig", "replace") if is_utf8 else str(create_string_object(raw))
        if not text and drawn[-1].text == "-":
            text = "\xad"  # Without it the halves of the word would not be joined.
        self._count(text)
        first = max(drawn[:3], key=lambda glyph: glyph.right - glyph.left)
        line = [g for g in drawn if abs(g.y - first.y) < first.size / 2 and g.right > g.left]
        left = min(glyph.left for glyph in line or [first])
        right = max(glyph.right for glyph in line or [first])
        self._glyphs[start:] = [replace(first, text=text, left=left, right=right)]


def links_on(page: Any) -> list[Box]:
    try:
        annotations = [one.get_object() for one in _entry(page, "/Annots") or ()]
    except Exception:  # A damaged annotation must not cost the text.
        return []
    corners = (_entry(one, "/Rect") for one in annotations if _entry(one, "/Subtype") == "/Link")
    return [
        _around([complex(*_numbers(one[:2])), complex(*_numbers(one[2:4]))])
        for one in corners
        if isinstance(one, list)
    ]


def _around(points: list[complex]) -> Box:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return Box(min(xs), min(ys), max(xs), max(ys))


def _styles(font: _Font, state: _State, along: complex, up: complex) -> frozenset[str] | None:
    """Where a font lacks them, italics are made by slanting and bold type by an outline.

    Recognised text is invisible, and its font is not that of the page.
    """
    if state.rendering == _INVISIBLE or font.styles is None:
        return None
    styles = font.styles | {"bold"} if state.rendering == _STROKED else font.styles
    slant = up * along.conjugate()
    return styles | {"italic"} if abs(slant.real) > 0.15 * abs(slant.imag) else styles


def _entry(entries: Any, *keys: Any) -> Any:
    for key in keys:
        if not (isinstance(entries, dict) and isinstance(key, str) and key in entries):
            return None
        entries = entries[key]
    return entries


def _number(operand: Any) -> float:
    return float(operand) if isinstance(operand, int | float) else 0


def _numbers(operands: Any) -> _Matrix:
    return tuple(map(_number, operands))


def _turn(up: complex) -> complex:
    """The quarter turns that make this direction point upwards."""
    if abs(up.imag) >= abs(up.real):
        return math.copysign(1, up.imag)
    return 1j * math.copysign(1, up.real)


def _moved(matrix: _Matrix, x: float, y: float) -> _Matrix:
    return _product((1, 0, 0, 1, x, y), matrix)


def _product(inner: _Matrix, outer: _Matrix) -> _Matrix:
    a, b, c, d, e, f = inner
    g, h, i, j, k, m = outer
    return (
        a * g + b * i,
        a * h + b * j,
        c * g + d * i,
        c * h + d * j,
        e * g + f * i + k,
        e * h + f * j + m,
    )
