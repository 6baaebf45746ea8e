"""What the files of word processors share."""

import re
from itertools import islice, pairwise

from alignment.reading import _marks as marks
from alignment.reading._flow import Flow, ends_sentence
from alignment.reading._options import LINES, STATES
from alignment.reading._result import Reading, ReadingOptions
from alignment.reading._styled_flow import StyledFlow, with_lines_as_units
from alignment.reading._symbols import write_symbol

_ANY_MARK = re.compile(f"[{marks.MARKS}]")
_PARAGRAPH = re.compile(f"([{marks.BLOCKS}])([^{marks.BLOCKS}]*)")
_HEADING_STYLE = re.compile(r"(?:heading|überschrift|berschrift|titre|titolo)[ _]?(?:20_)?(\d)")
_SYMBOL_FIELD = re.compile(r"\s*SYMBOL\s+(?:0x([0-9a-f]{1,6})|([0-9]{1,7}))", re.IGNORECASE)
_FONT_SWITCH = re.compile(r'\\f\s*("[^"]*"|\S+)')


def level_of_style(name: str) -> int:
    """The heading level that a paragraph style's name stands for, or 0."""
    heading = _HEADING_STYLE.fullmatch(name.lower())
    return int(heading[1]) if heading else int(name.lower() in ("title", "titel"))


def write_field(flow: Flow, instruction: str, font: str) -> bool:
    """Write or report a field that Word draws from its instruction. True if it was written."""
    if symbol := _SYMBOL_FIELD.match(instruction):
        named = _FONT_SWITCH.search(instruction)
        code = int(symbol[1], 16) if symbol[1] else int(symbol[2])
        if 0x80 <= code < 0xA0:
            code = ord(bytes([code]).decode("cp1252", "replace"))
        write_symbol(flow, code, named[1].strip('"') if named else font)
    elif instruction.upper().split()[:1] in (["EQ"], ["EMBED"]):
        flow.leave_out("figures", instruction)
    return bool(symbol)


def document_reading(
    flow: StyledFlow, format: str, options: ReadingOptions, *, tracked: bool
) -> Reading:
    """Text that was pasted from a scan or a PDF has a paragraph for each of its printed lines."""
    if tracked:
        flow.offer("state", STATES, options.state or STATES[0])
    marked = flow.marked()
    lines = options.lines or ("wrapped" if _is_wrapped(marked) else "paragraphs")
    if lines == "verse" and flow.says_where_verse_is:
        flow.replace_marked(_in_stanzas(marked, flow.verse_paragraphs))
    elif lines in ("wrapped", "verse"):
        flow.replace_marked(_rejoined(marked, marks.LINE if lines == "wrapped" else marks.VERSE))
    elif lines != "paragraphs":
        unit = marks.SENTENCE + marks.EDU * (lines == "segments")
        flow.replace_marked(re.sub(f"[{marks.BLOCKS}{marks.VERSE}]", rf"\g<0>{unit}", marked))
    flow.offer("lines", LINES, lines)
    flow.records_emphasis, flow.lines = True, lines
    reading = flow.reading(format)
    return with_lines_as_units(reading, lines) if flow.says_where_verse_is else reading


def _bare(paragraph: str) -> str:
    return _ANY_MARK.sub("", paragraph).strip()


def _is_wrapped(marked: str) -> bool:
    texts = (_bare(paragraph[2]) for paragraph in islice(_PARAGRAPH.finditer(marked), 5000))
    pairs = list(pairwise(filter(None, texts)))
    running_on = [
        line for line, following in pairs
        if 30 < len(line) < 120 and not ends_sentence(line) and following[0].islower()
    ]  # fmt: skip
    total = sum(len(line) for line, _ in pairs)
    return len(running_on) >= 4 and sum(map(len, running_on)) > 0.35 * total


def _in_stanzas(marked: str, verse: set[int]) -> str:
    """Paragraphs that are a line of verse each become one, so that a sentence can run on."""
    follows_line = False

    def joined(paragraph: re.Match[str]) -> str:
        nonlocal follows_line
        mark, text = paragraph.groups()
        is_one_line = mark == marks.BLOCKS[0] and marks.VERSE not in text and bool(_bare(text))
        is_line = is_one_line and paragraph.start() in verse
        goes_on, follows_line = follows_line and is_line, is_line
        return marks.VERSE + text if goes_on else paragraph[0]

    return _PARAGRAPH.sub(joined, marked)


def _rejoined(marked: str, line_end: str) -> str:
    """A paragraph goes on unless it is a heading, or a short line that ends a sentence."""
    paragraphs = _PARAGRAPH.findall(marks.BLOCKS[0] + marked)
    lengths = sorted(filter(None, (len(_bare(text)) for _, text in paragraphs)))
    width = lengths[len(lengths) * 3 // 4] if lengths else 0
    pieces, goes_on = [], False
    for mark, text in paragraphs:
        bare, is_prose = _bare(text), mark == marks.BLOCKS[0]
        pieces += [line_end if goes_on and is_prose and bare else mark, text]
        ended = line_end == marks.LINE and ends_sentence(bare) and len(bare) < 0.85 * width
        goes_on = is_prose and bool(bare) and not ended
    return "".join(pieces)
