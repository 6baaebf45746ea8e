"""The emphasis that a PDF's font shows, by its name and its description."""

import re

_ITALIC_FLAG, _SMALL_CAPS_FLAG = 1 << 6, 1 << 17
# TeX's fonts have letters for their shape, as in CMTI10 and SFBX1000.
_NAMES = {
    "italic": re.compile(
        r"(?i:ital|obli|kursiv|slant)|It(?:MT)?$|^(?:CM(?:BX)?|SF)(?:TI|SL|BI)\d|^LinLibertine\w*I$"
    ),
    "bold": re.compile(
        r"(?i:bold|demi|heavy|fett|-black(?!l))|-Medi(?!um)|-Bd|^(?:CM|SF)(?:BX|BI|B\d|SSBX|SX)"
        r"|^LinLibertine\w*[BZ]I?$"
    ),
    "small-caps": re.compile(r"(?i:smallcaps)|Caps|(?<=[a-z])SC\b|^CMCSC|^SFCC"),
}
_FORMULAS = re.compile(r"Math|^CM(?:MI|B?SY|EX)|^MS[AB]M|Symbol|^(?:r?tx|px)mi")
_CHINESE = re.compile(r"Noto|Han|PingFang|ti-?SC")
_NAMELESS = re.compile(r"(?:F|T|TT|Font|C)?[\d_]*|TT[0-9A-F]{5,}\w*|Glyph[lL]ess.*|Untitled.*")


def styles_of_font(name: str, *, flags: int, angle: float, weight: float) -> frozenset[str] | None:
    """`None` if the font does not say. The italics of a formula are no emphasis."""
    name = name.lstrip("/").rpartition("+")[2][:100].removesuffix("-Identity-H")
    if _FORMULAS.search(name):
        return frozenset()
    styles = {style for style, pattern in _NAMES.items() if pattern.search(name)}
    if _CHINESE.search(name):  # "SC" is Simplified Chinese there.
        styles.discard("small-caps")
    if flags & _ITALIC_FLAG or abs(angle) > 5:
        styles.add("italic")
    if flags & _SMALL_CAPS_FLAG:
        styles.add("small-caps")
    if not _NAMELESS.fullmatch(name):
        return frozenset(styles)
    return frozenset(styles | ({"bold"} if weight >= 600 else set())) or None
