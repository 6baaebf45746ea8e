"""How much is read. Each limit lies far above a book with its full apparatus."""

from alignment.messages import InputError

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 250_000_000
MAX_CHARACTERS = 50_000_000
MAX_DEPTH = 200
MAX_PAGES = 10_000
MAX_PART_BYTES = 100_000_000
MAX_MARKDOWN_CHARACTERS = 10_000_000
MAX_NODES = 4_000_000
"""Elements, attributes, their values and runs of text in one XML or HTML document."""
MOST_VERSIONS = 30
"""Of one work."""


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(
            "The file is larger than %(limit)s MB. Remove its pictures, or split it into parts.",
            file=name,
            limit=MAX_FILE_BYTES // 1_000_000,
        )


def too_much_unpacked() -> InputError:
    return InputError(
        "The file unpacks to more than %(limit)s MB. Split it into parts.",
        limit=MAX_UNPACKED_BYTES // 1_000_000,
    )


def too_deep() -> InputError:
    return InputError(
        "The markup is nested more than %(limit)s levels deep. Look for tags that are never "
        "closed, or save the file as plain text.",
        limit=MAX_DEPTH,
    )


def too_long() -> InputError:
    return InputError("The file holds more text or markup than can be read. Split it into parts.")


def too_many_pages() -> InputError:
    return InputError(
        "There are more than %(limit)s pages. Split them into parts.", limit=MAX_PAGES
    )
