"""Changing a few places in a file of any encoding, so that all its other bytes stay."""

import codecs
from collections.abc import Iterator, Sequence

Edit = tuple[int, int, str]
"""A span of the decoded text, and what takes its place."""

_WITH_BYTE_ORDER = {
    "utf-16": (codecs.BOM_UTF16_BE, "utf-16-be", "utf-16-le"),
    "utf-32": (codecs.BOM_UTF32_BE, "utf-32-be", "utf-32-le"),
    "utf-8-sig": (b"", "utf-8", "utf-8"),
}


class Encoded:
    """`text` has every character of the file, its byte order mark too."""

    def __init__(self, content: bytes, encoding: str) -> None:
        name = codecs.lookup(encoding).name
        mark, marked, other = _WITH_BYTE_ORDER.get(name, (b"", name, name))
        self._content, self._encoding = content, marked if content.startswith(mark) else other
        self.text = content.decode(self._encoding, errors="replace")

    def edited(self, edits: Sequence[Edit]) -> bytes:
        """The edits are in order and do not overlap."""
        edges = [0, *(edge for start, end, _ in edits for edge in (start, end)), len(self.text)]
        offsets = [*self._byte_offsets(edges[:-1]), len(self._content)]
        parts, wanted = [], []
        for n, new in enumerate([*(new for _, _, new in edits), ""]):
            parts += [self._content[offsets[2 * n] : offsets[2 * n + 1]], self._encoded(new)]
            wanted += [self.text[edges[2 * n] : edges[2 * n + 1]], new]
        content, text = b"".join(parts), "".join(wanted)
        # An encoding that shifts between alphabets, such as ISO-2022-JP, has to be written anew.
        is_right = content.decode(self._encoding, errors="replace") == text
        return content if is_right else self._encoded(text)

    def _encoded(self, text: str) -> bytes:
        return text.encode(self._encoding, errors="xmlcharrefreplace")

    def _byte_offsets(self, offsets: list[int]) -> Iterator[int]:
        """Encoding the text again would not do, since some encodings have two codes for a sign."""
        decoder = codecs.getincrementaldecoder(self._encoding)(errors="replace")
        read = decoded = 0
        for offset in offsets:
            while decoded < offset and read < len(self._content):
                more = self._content[read : read + offset - decoded]
                read, decoded = read + len(more), decoded + len(decoder.decode(more))
            # A broken character is known to be one only at the byte after it.
            yield read - max(decoded - offset, 0)
