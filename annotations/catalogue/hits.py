"""What a search found. Hits are counted at once, and worked out a page at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from alignment.spans import Span
from annotations.catalogue.matching import Excerpt
from annotations.models import Version, Work

KINDS = (
    "text",
    "author-note",
    "editor-note",
    "segment-note",
    "link-note",
    "variant-note",
    "comment",
)


@dataclass(frozen=True, kw_only=True)
class Hit:
    """`place` names a version's chapter and page, or what a note or a comment is about.

    One in a version's file has that `version`, and a `span` of today's text. The span of an
    editor's note is empty, and stands where the note hangs.
    """

    work: Work
    kind: str
    excerpt: Excerpt
    url: str
    place: str = ""
    author: str = ""
    version: Version | None = None
    span: Span | None = None


@dataclass(frozen=True)
class Group:
    """The hits in one version, in a work's notes, or in its comments.

    `between` gives those from one number up to another.
    """

    name: str
    count: int
    between: Callable[[int, int], Iterable[Hit]]

    @classmethod
    def of(cls, name: str, hits: Sequence[Callable[[], Hit]]) -> "Group":
        return cls(name, len(hits), lambda start, stop: (hit() for hit in hits[start:stop]))


@dataclass(frozen=True)
class Hits:
    """Those of some groups in a row, as a paginator takes them."""

    groups: Sequence[Group]

    def __len__(self) -> int:
        return sum(group.count for group in self.groups)

    def __getitem__(self, part: slice) -> list[Hit]:
        start, stop, _step = part.indices(len(self))
        found: list[Hit] = []
        for group in self.groups:
            if start < group.count and stop > 0:
                found += group.between(max(start, 0), min(stop, group.count))
            start, stop = start - group.count, stop - group.count
        return found

    def sample(self, size: int) -> list[Hit]:
        """The first of each group, so that a novel's hits do not crowd out the one comment."""

        def turns() -> Iterator[int]:
            for turn in range(size):
                yield from (at for at, group in enumerate(self.groups) if turn < group.count)

        taken = list(islice(turns(), size))
        wanted = ((group, taken.count(at)) for at, group in enumerate(self.groups))
        return [hit for group, count in wanted if count for hit in group.between(0, count)]
