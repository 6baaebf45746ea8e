"""rs3 and rs4, the files of RST tools. Their segments are EDUs, in the order of the file."""

import re

from alignment._files.xml import below, parse_xml_text, text_of
from alignment.reading._flow import Flow
from alignment.reading._result import Reading
from alignment.reading._source import Source

# RSTTool does not escape the text that it saves.
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,32};)")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


def read_rs3(source: Source) -> Reading:
    flow = Flow()
    root = parse_xml_text(_BARE_AMPERSAND.sub("&amp;", source.text))
    for segment in below(root, "segment"):
        for index, piece in enumerate(_BLANK_LINE.split(text_of(segment))):
            flow.paragraph() if index else flow.text(" ")
            if piece.strip():
                flow.edu()
                flow.text(piece)
    return flow.reading("rs3", source.encoding)
