"""Many files as many works: which files belong together, and what each of them holds."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from alignment._files.limits import MOST_VERSIONS
from alignment._files.zip import Archive
from alignment._importing.checking import checked, well_shaped
from alignment._pair_lines import PairLine, pair_lines
from alignment.edition import Edition
from alignment.messages import InputError

__all__ = ["LAYOUTS", "Group", "group_files", "holds_lines", "pairs_in_lines", "unpack"]

_ENDING = re.compile(r"(.+?)[ ._-]+([^ ._-]+)")
_HIDDEN = (".", "__MACOSX", "~$", "Thumbs.db", "desktop.ini")

_Place = tuple[str, str, str]
"""Where a work's files lie, its title, and the name of one version."""


@dataclass(frozen=True)
class Group:
    """The files of one work. `versions` holds each version's name and path, in order of name."""

    title: str
    versions: tuple[tuple[str, str], ...]


def _by_ending(path: PurePosixPath) -> _Place | None:
    match = _ENDING.fullmatch(path.stem)
    return (str(path.parent), match[1], match[2]) if match else None


def _by_folder(path: PurePosixPath) -> _Place | None:
    return str(path.parent), path.parent.name or path.stem, path.stem


def _by_name(path: PurePosixPath) -> _Place | None:
    return (str(path.parent.parent), path.stem, path.parent.name) if path.parent.name else None


_PLACES: dict[str, Callable[[PurePosixPath], _Place | None]] = {
    "ending": _by_ending,
    "folder": _by_folder,
    "name": _by_name,
}
LAYOUTS = tuple(_PLACES)
"""Versions differ in the `ending` of their names, share a `folder`, or have the same `name`."""


def group_files(paths: Sequence[str], layout: str = "") -> list[Group]:
    """The works of two to 30 files. Without a `layout`, the one that makes most works is taken."""
    options = [_grouped(paths, _PLACES[name]) for name in ([layout] if layout else LAYOUTS)]
    return max(options, key=lambda groups: (len(groups), sum(len(g.versions) for g in groups)))


def _grouped(paths: Sequence[str], place: Callable[[PurePosixPath], _Place | None]) -> list[Group]:
    found = defaultdict(list)
    for path in paths:
        if placed := place(PurePosixPath(path)):
            found[placed[:2]].append((placed[2], path))
    return [
        Group(title, tuple(sorted(versions)))
        for (_, title), versions in sorted(found.items())
        if 2 <= len(versions) <= MOST_VERSIONS
    ]


def unpack(files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes | InputError]]:
    """Each file, with those of a ZIP in its place, or why it cannot be had. None is hidden."""
    for path, content in files:
        if any(part.startswith(_HIDDEN) for part in path.split("/")):
            continue
        if not path.lower().endswith(".zip"):
            yield path, content
            continue
        try:
            archive = Archive(content)
        except InputError as error:
            yield path, error
            continue
        for name in archive.names:
            try:
                yield f"{path[:-4]}/{name}", archive.read(name)
            except InputError as error:
                yield f"{path[:-4]}/{name}", error


def holds_lines(path: str) -> bool:
    return path.lower().endswith((".jsonl", ".ndjson"))


def pairs_in_lines(content: bytes) -> Iterator[tuple[int, Edition | InputError]]:
    """Each line of a JSONL file by number, with its segments as given and without its links."""
    for number, line in pair_lines(content):
        try:
            yield number, line if isinstance(line, InputError) else _unlinked(line)
        except InputError as error:
            yield number, error


def _unlinked(line: PairLine) -> Edition:
    # Like all of the formats, these are loaded when a file needs them.
    from alignment.exchange._jsonl import unlinked_edition

    for side in "ab":
        if not any(text.strip() for text in line.segments(side)):
            raise InputError("The segments in “%(side)s” hold no text.", side=side)
    with well_shaped("jsonl"):
        return checked(unlinked_edition([line], []), [])
