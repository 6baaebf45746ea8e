"""What the reading pages and the frame around them agree on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class ReadingPage:
    """`body` is HTML, and `title` plain text in the `language`. The frame makes that the `h1`.

    `segments` has, for each version by position, those whose `segment_id` is on this page. Each
    segment is on exactly one page. `change` is the share of the words that changed, if known.
    A page that `continues` is a further part of the chapter before, and has the same title.
    `files` lie beside the page, under names that no other page uses.
    """

    title: str
    body: str
    segments: Sequence[Sequence[int]]
    language: str = ""
    continues: bool = False
    change: float | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)


def page_name(number: int) -> str:
    """The file of a work's reading page, counted from zero. They all lie in one folder."""
    return f"text-{number + 1}.html"


def segment_id(version: int, segment: int) -> str:
    return f"s{version}-{segment}"
