"""The editor's TEI files, while anchors are put into their bytes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from posixpath import commonpath, dirname
from urllib.parse import quote

from lxml import etree

from alignment._files.xml import Element
from alignment._files.xml_steps import Insertion, XmlFile
from alignment.exchange._tei_sources_placing import Placed
from alignment.messages import InputError
from alignment.reading._tei_anchors import PREFIX
from alignment.reading._tei_tracing import Leaf, Point, Tracing
from alignment.spans import Span

_TAKEN = re.compile(f"{PREFIX}[\\w-]+")
_NO_FILE_NAME = re.compile(r'[\0-\x1f<>:"|?*\\]|^[.~]+|[. ]+$')


@dataclass
class _Master:
    file: XmlFile
    anchors: list[Insertion] = field(default_factory=list)


@dataclass(frozen=True)
class Anchors:
    """For each segment the addresses of its two anchors, such as "A.xml#crossline-A-1".

    `inexact` counts the segments that these do not enclose exactly.
    """

    addresses: list[str]
    ends: list[tuple[str, str]]
    inexact: int


class Masters:
    """Versions from one file each get a copy with the anchors of all, so any can replace it."""

    def __init__(self) -> None:
        self._by_content: dict[bytes, _Master] = {}
        self._by_name: dict[str, _Master] = {}
        self._taken: set[str] = set()

    def add(self, placed: Placed, stem: str, witness: str) -> Anchors:
        tracing = placed.tracing
        names = _names(tracing.leaves, stem)
        masters = [self._master(leaf) for leaf in tracing.leaves]
        self._by_name |= zip(names, masters, strict=True)
        addresses = [quote(name) for name in names]

        def reachable(point: Point, follows: bool) -> Point:
            at = tracing.leaf_at(point.step)
            first = tracing.leaves[at].steps[0]
            step = first + masters[at].file.reachable(point.step - first, follows=follows)
            return point._replace(step=step)

        def anchor(point: Point, follows: bool, wanted: str) -> str:
            at, name = tracing.leaf_at(point.step), self._free(wanted)
            leaf = tracing.leaves[at]
            markup = _markup(name, point.parent, leaf.source.root)
            masters[at].anchors.append(Insertion(point.step - leaf.steps[0], follows, markup))
            return f"{addresses[at]}#{name}"

        ends, inexact = [], 0
        for number, span in enumerate(placed.segments, 1):
            start, end = _points(tracing, span)
            start, end = reachable(start, start == end), reachable(end, True)
            name = f"{PREFIX}{witness}-{number}"
            first = anchor(start, start.step == end.step, name)
            ends.append((first, anchor(end, True, f"{name}-end")))
            found = tracing.span(start.step, end.step, in_note=span[0] > len(tracing.reading.text))
            inexact += span[0] < span[1] and found != span
        return Anchors(addresses, ends, inexact)

    def contents(self) -> Iterator[tuple[str, bytes]]:
        for name, master in self._by_name.items():
            yield name, master.file.content(master.anchors)

    def _master(self, leaf: Leaf) -> _Master:
        source = leaf.source
        file = XmlFile(source.content, source.encoding, leaf.own_anchors)
        if file.count != leaf.steps[1] - leaf.steps[0]:
            raise InputError(
                "No anchors can be put into this file, since it has control characters or unusual "
                "entities. Save it again in an XML editor, and upload that as a new revision.",
                file=source.name,
            )
        self._taken.update(_TAKEN.findall(file.text()))
        return self._by_content.setdefault(file.content(), _Master(file))

    def _free(self, name: str) -> str:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name


def _points(tracing: Tracing, span: Span) -> tuple[Point, Point]:
    end = tracing.point(span[1], is_end=True)
    if span[0] < span[1]:
        return tracing.point(span[0], is_end=False), end
    return end, end


def _markup(name: str, parent: Element, root: Element) -> str:
    """In the namespace of the root, by the prefix that it has at this place."""
    namespace, known = etree.QName(root).namespace, {None: None, **parent.nsmap}
    prefixes = (one for one in (parent.prefix, *known) if (known[one] or None) == namespace)
    match next(prefixes, False):
        case False:
            return f'<anchor xml:id="{name}" xmlns="{namespace or ""}"/>'
        case None:
            return f'<anchor xml:id="{name}"/>'
        case prefix:
            return f'<{prefix}:anchor xml:id="{name}"/>'


def _names(leaves: Sequence[Leaf], stem: str) -> list[str]:
    """Several files keep their names, in a folder, as far as every file system takes them."""
    if len(leaves) == 1:
        return [f"{stem}.xml"]
    paths = ["/".join(filter(None, leaf.source.name.split("/"))) for leaf in leaves]
    shared = len(commonpath([dirname(path) or "." for path in paths]))
    names: dict[str, str] = {}
    for path in paths:
        parts = (_NO_FILE_NAME.sub("_", part) for part in path[shared:].split("/") if part)
        name = "/".join((stem, *parts))
        while name.lower() in names:
            name += "_.xml"
        names[name.lower()] = name
    return list(names.values())
