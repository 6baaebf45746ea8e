"""Writing one JSON value a line."""

import json
from collections.abc import Iterable

# JSON allows these unescaped, but many programs that read lines break at them.
_LINE_ENDS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def json_lines(records: Iterable[object]) -> str:
    lines = (json.dumps(record, ensure_ascii=False).translate(_LINE_ENDS) for record in records)
    return "".join(f"{line}\n" for line in lines)
