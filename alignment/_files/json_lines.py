"""One JSON value a line."""

import json
import re
from collections.abc import Iterable
from typing import Any

# JSON allows these unescaped, but many programs that read lines break at them.
_LINE_ENDS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
_VALUE = re.compile(r"\S")
_ITEM = re.compile(r"[^\s,]")


def json_lines(records: Iterable[object]) -> str:
    lines = (json.dumps(record, ensure_ascii=False).translate(_LINE_ENDS) for record in records)
    return "".join(f"{line}\n" for line in lines)


def json_values(text: str) -> list[tuple[int, Any]]:
    """Each value with the line where it begins, also if they are indented or make up a list.

    Raises as `json.loads` does.
    """
    decoder, found, at = json.JSONDecoder(), list[tuple[int, Any]](), 0
    while start := _VALUE.search(text, at):
        value, at = decoder.raw_decode(text, start.start())
        if isinstance(value, list):
            inside = start.end()
            while (item := _ITEM.search(text, inside, at - 1)) is not None:
                value, inside = decoder.raw_decode(text, item.start())
                found.append((item.start(), value))
        else:
            found.append((start.start(), value))
    numbered, line, at = [], 1, 0
    for offset, value in found:
        line, at = line + text.count("\n", at, offset), offset
        numbered.append((line, value))
    return numbered
