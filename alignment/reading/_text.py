"""Plain text files, also those of Project Gutenberg and those with form feeds between pages."""

from alignment._files.limits import MAX_PAGES
from alignment.reading._flow import Flow
from alignment.reading._gutenberg import GutenbergMarkup, is_gutenberg
from alignment.reading._options import LINES
from alignment.reading._plain import write_plain
from alignment.reading._printed import Line, Page, mark_furniture, report_furniture
from alignment.reading._result import Reading
from alignment.reading._source import Source
from alignment.reading._styled_flow import StyledFlow


def read_text(source: Source) -> Reading:
    flow = StyledFlow(keep_spaces=True)
    text, chosen = source.text, source.options.lines
    flow.lines = chosen
    if is_gutenberg(text):
        markup = GutenbergMarkup(flow, text)
        lines = write_plain(flow, markup.text, chosen, write=markup.write)
    elif 0 < text.rstrip().count("\f") < MAX_PAGES:
        text, pages = _without_furniture(flow, text)
        lines = write_plain(flow, text, chosen, pages=pages)
    else:
        lines = write_plain(flow, text, chosen)
    flow.offer("lines", LINES, lines)
    return flow.reading("text", source.encoding)


def _without_furniture(flow: Flow, text: str) -> tuple[str, dict[int, str]]:
    """The text, and each page's number by how many lines with text come before the page."""
    text = text.translate(dict.fromkeys((0x0B, 0x2028, 0x2029), "\n"))
    sheets = [[(raw, Line(raw.strip())) for raw in sheet.split("\n")] for sheet in text.split("\f")]
    pages = [Page([line for _, line in sheet if line.text]) for sheet in sheets]
    mark_furniture(pages)
    numbers, bodies, written = {}, [], 0
    for count, (sheet, page) in enumerate(zip(sheets, pages, strict=True), 1):
        numbers[written] = report_furniture(flow, page) or str(count)
        kept = [index for index, (_, line) in enumerate(sheet) if line.text and not line.role]
        if kept:
            bodies += [raw for raw, line in sheet[kept[0] : kept[-1] + 1] if not line.role]
            written += len(kept)
    return "\n".join(bodies), numbers
