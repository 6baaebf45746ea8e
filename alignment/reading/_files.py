"""From a file to its reading."""

from pathlib import Path

from alignment.messages import InputError
from alignment.reading._encodings import characters
from alignment.reading._flow import Flow
from alignment.reading._limits import MAX_FILE_BYTES
from alignment.reading._plain import write_plain
from alignment.reading.result import Reading, ReadingOptions

_DEFAULTS = ReadingOptions()


def read(content: bytes, name: str, options: ReadingOptions = _DEFAULTS) -> Reading:
    text, encoding = characters(content, name, options.encoding)
    flow = Flow(keep_spaces=True)
    write_plain(flow, text, options.lines)
    return flow.reading("text", encoding)


def read_file(path: str | Path, options: ReadingOptions = _DEFAULTS) -> Reading:
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(
            "The file cannot be opened (%(cause)s). Check its name and its permissions.",
            file=str(path),
            cause=error.strerror or type(error).__name__,
        ) from None
    return read(content, str(path), options)
