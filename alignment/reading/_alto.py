"""ALTO, which holds its text in attributes."""

from collections.abc import Iterator
from itertools import pairwise

from alignment._files.xml import Element, below, name_of, whole_number
from alignment._words import written_words
from alignment.reading._hyphens import HYPHENS
from alignment.reading._left_out import one_line
from alignment.reading._ocr import role_of
from alignment.reading._ocr_markup import AltoMarkup
from alignment.reading._printed import Line, Page
from alignment.reading._styled_text import NEW_NAME

_MARGINS = {
    "TopMargin": "furniture",
    "BottomMargin": "furniture",
    "LeftMargin": "note",
    "RightMargin": "note",
}


def alto_pages(root: Element) -> Iterator[Page]:
    tags = {
        tag.get("ID"): role_of(tag.get("LABEL", ""))
        for tag in below(root, "OtherTag", "LayoutTag", "StructureTag")
    }
    _join_compounds(root)
    markup = AltoMarkup(root)
    ranks = {entry.get("REF"): rank for rank, entry in enumerate(below(root, "ElementRef"))}
    for page in below(root, "Page"):
        blocks = sorted(below(page, "TextBlock"), key=lambda b: ranks.get(b.get("ID"), len(ranks)))
        lines = [line for block in blocks for line in _lines(block, tags, markup)]
        yield Page(lines, page.get("PRINTED_IMG_NR", ""))


def _join_compounds(root: Element) -> None:
    """Where the file says that a broken word has a hyphen of its own, all of it moves up."""
    for first, second in pairwise(list(below(root, "String"))):
        left, right = first.get("CONTENT", "").rstrip(HYPHENS), second.get("CONTENT", "")
        whole = first.get("SUBS_CONTENT", "") if first.get("SUBS_TYPE") == "HypPart1" else ""
        joint = "-".join([*written_words(left)[-1:], *written_words(right)[:1]])
        if "-" in joint and joint in whole.replace("\u2010", "-"):
            first.attrib.update({"CONTENT": f"{left}-{right}", "SUBS_TYPE": ""})
            second.set("CONTENT", "")
            for hyphen in first.itersiblings("{*}HYP"):
                first.getparent().remove(hyphen)


def _lines(block: Element, tags: dict[str, str], markup: AltoMarkup) -> list[Line]:
    role = next(filter(None, (_role(part, tags) for part in (block, *block.iterancestors()))), "")
    lines: list[Line] = []
    for line in block.iterfind("{*}TextLine"):
        if text := _text(line):
            own = _role(line, tags) or role
            left, width = whole_number(line.get("HPOS")), whole_number(line.get("WIDTH"))
            own = "number" if own == "furniture" and text.isdigit() else own
            lines.append(Line(text, own, opens_block=not lines, left=left, width=max(width, 0)))
            runs = markup.runs(line)
            if any(own for _, own in runs):
                # The hyphen that may have been added has the type of its word.
                lines[-1].runs = [*runs, ("-", runs[-1][1] - {NEW_NAME})]
    return lines


def _role(element: Element, tags: dict[str, str]) -> str:
    tagged = (tags.get(name) for name in element.get("TAGREFS", "").split())
    return next(filter(None, tagged), "") or _MARGINS.get(name_of(element), "")


def _text(line: Element) -> str:
    strings = line.findall("{*}String")
    text = one_line(" ".join(string.get("CONTENT", "") for string in strings))
    if not text or text[-1] in HYPHENS:
        return text
    last = strings[-1]
    if line.find("{*}HYP") is None and last.get("SUBS_TYPE") != "HypPart1":
        return text
    return f"{text}-"
