"""One file and the user's choices, decoded and parsed at most once."""

from functools import cached_property

from alignment._files.decoding import decode_with_page_breaks
from alignment._files.xml import Element, parse_xml_text
from alignment._files.zip import Archive
from alignment.reading._result import ReadingOptions


class Source:
    def __init__(self, content: bytes, name: str, options: ReadingOptions) -> None:
        self.content = content
        self.name = name
        self.options = options

    @property
    def text(self) -> str:
        return self._decoded[0]

    @property
    def encoding(self) -> str:
        return self._decoded[1]

    @cached_property
    def root(self) -> Element:
        return parse_xml_text(self.text, unknown="\ufffd")

    @cached_property
    def archive(self) -> Archive:
        return Archive(self.content)

    @cached_property
    def _decoded(self) -> tuple[str, str]:
        return decode_with_page_breaks(self.content, self.name, self.options.encoding)
