"""Fonts that show other signs than the letters which are stored."""

import re

from alignment.reading._flow import Flow

PRIVATE = 0xF000
"""Word processors may store a symbol font's signs at this offset, in the private use area."""

_LOWER_HALF = (
    " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
)
_UPPER_HALF = (
    "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓"
    "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪\ufffd⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭"
)
_SYMBOL = {
    offset + code: sign
    for first, signs in ((0x20, _LOWER_HALF), (0xA1, _UPPER_HALF))
    for code, sign in enumerate(signs, first)
    for offset in (0, PRIVATE)
}
_SYMBOL_FONT = re.compile(r"symbol ?(?:mt|ps|std|\(\w+\))?|standard symbols \w+")
_PICTURE_FONT = re.compile(r"w(?:ing|eb)dings.*|.*dingbats|monotype sorts|mt extra")
_PICTURES = re.compile("([!-~\xa1-\xff\uf021-\uf0ff]+)")


def is_symbol_font(font: str) -> bool:
    return bool(_SYMBOL_FONT.fullmatch(_family(font)) or _PICTURE_FONT.fullmatch(_family(font)))


def symbol_of(code: int) -> str:
    """What the font Symbol shows for a code, if anything."""
    return _SYMBOL.get(code, "")


def write_in_font(flow: Flow, text: str | None, font: str) -> None:
    """The font Symbol shows "a" as "α". What a font of pictures shows is left out."""
    if not text or not font or not is_symbol_font(font):
        flow.text(text)
    elif _SYMBOL_FONT.fullmatch(_family(font)):
        flow.text(text.translate(_SYMBOL))
    else:
        for position, piece in enumerate(_PICTURES.split(text)):
            _leave_out(flow, ord(piece[0]), font) if position % 2 else flow.text(piece)


def write_symbol(flow: Flow, code: int, font: str) -> None:
    """A sign that is given by its number in a font."""
    is_character = 0x20 <= code < 0xD800 or 0xE000 <= code < 0x110000
    if is_character and (is_symbol_font(font) or not PRIVATE <= code <= PRIVATE + 0xFF):
        write_in_font(flow, chr(code), font)
    else:
        _leave_out(flow, code, font)


def _leave_out(flow: Flow, code: int, font: str) -> None:
    flow.leave_out("figures", f"{font.strip('; ')} {code:04X}")


def _family(font: str) -> str:
    return font.partition(",")[0].strip("\"' ;").lower()
