"""One file and the user's choices, decoded and parsed at most once."""

import re
from functools import cached_property

from alignment._files.decoding import characters
from alignment._files.xml import Element, parse_xml_text
from alignment._files.zip import Archive
from alignment.reading._result import ReadingOptions

_DECLARED = re.compile(
    rb"""<(?:\?xml[^>]{0,99}encoding|meta[^>]{0,99}charset)\s*=\s*["']?([\w.-]+)""", re.IGNORECASE
)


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
        return parse_xml_text(self.text)

    @cached_property
    def archive(self) -> Archive:
        return Archive(self.content)

    @cached_property
    def _decoded(self) -> tuple[str, str]:
        declared = _DECLARED.search(self.content[:4096])
        encoding = declared[1].decode() if declared else None
        return characters(self.content, self.name, self.options.encoding, encoding)
