"""TEI that other tools and people wrote: a critical apparatus, or texts with a `linkGrp`."""

from collections import Counter
from itertools import combinations

from rapidfuzz.distance import Levenshtein

from alignment._words import words
from alignment.edition import Edition, Link, Pair, Version
from alignment.exchange._source import File, Source, all_linked, assembled
from alignment.exchange._xml import parse, text_without
from alignment.messages import InputError, Message
from alignment.reading import ReadingOptions, read
from alignment.reading._xml import XML_ID, XML_LANG, Element, below, name_of, text_of
from alignment.segmenting import segment_reading

_NOT_TEXT = ("note", "fw", "del", "sic", "abbr", "index")
_BLOCKS = ("p", "ab", "head", "lg", "sp", "div")


def read_apparatus(source: Source) -> list[Edition]:
    """Each witness is a version, linked to the first wherever the two run in parallel."""
    file = source.file
    sigla = read(file.content, file.name).witnesses
    if len(sigla) < 2:
        raise InputError(
            "The apparatus names fewer than two witnesses, so it aligns nothing. "
            "Add the file as a version instead."
        )
    versions = tuple(_witness(file, siglum) for siglum in sigla)
    pairs = tuple(
        Pair(a=0, b=n, links=_parallel_links(versions[0], versions[n], source.origin))
        for n in range(1, len(versions))
    )
    source.notices.append(
        Message("The witnesses were split into sentences, and linked where they run in parallel.")
    )
    return [Edition(versions=versions, pairs=pairs)]


def _witness(file: File, siglum: str) -> Version:
    reading = read(file.content, file.name, ReadingOptions(witness=siglum))
    segmented = segment_reading(reading, "sentence")
    return Version(
        siglum=siglum,
        text=reading.text,
        segments=tuple(segmented.segments),
        language=segmented.language,
        headings=reading.headings,
        pages=tuple((page.offset, page.text) for page in reading.pages),
    )


def _parallel_links(a: Version, b: Version, origin: str) -> tuple[Link, ...]:
    """Link segments of which one has at least half of its words opposite the other."""
    old, new = (
        [(word, n) for n, text in enumerate(v.segment_texts()) for word in words(text) or [text]]
        for v in (a, b)
    )
    opposite = Counter(
        (old[i][1], new[j][1])
        for step in Levenshtein.opcodes([word for word, _ in old], [word for word, _ in new])
        for i, j in zip(
            range(step.src_start, step.src_end), range(step.dest_start, step.dest_end), strict=False
        )
    )
    sizes_a, sizes_b = (Counter(n for _, n in side) for side in (old, new))
    return tuple(
        Link(a=i, b=j, origin=origin)
        for (i, j), count in opposite.items()
        if 2 * count >= min(sizes_a[i], sizes_b[j])
    )


def read_linked(source: Source) -> list[Edition]:
    """The versions are the `text` elements of all files, or the divisions of the only one."""
    files = {file.name: parse(file.content, file.name) for file in (source.file, *source.others)}
    targets = [_targets(link, files) for root in files.values() for link in below(root, "link")]
    wanted = {target for link in targets for target in link}
    versions: list[Version] = []
    places: dict[tuple[str, str], tuple[int, int]] = {}
    for file, holder in _holders(files):
        segments = _segments(holder, {name for at, name in wanted if at in (file, "")})
        ids = [segment.get(XML_ID) or segment.get("id", "") for segment in segments]
        if any((at, name) in wanted for name in ids for at in (file, "")):
            for n, name in enumerate(ids):
                places[file, name] = places["", name] = len(versions), n
            versions.append(_version(holder, segments, len(versions)))
    if len(versions) < 2:
        raise InputError(
            "The links do not lead to two texts. Add the files that they point to, too."
        )
    if lost := len(wanted - set(places)):
        source.notices.append(
            Message("Link targets that are not in the texts were left out: %(count)s.", count=lost)
        )
    found = [[places[target] for target in link if target in places] for link in targets]
    return [Edition(versions=tuple(versions), pairs=_pairs(found, source.origin))]


def _targets(link: Element, files: dict[str, Element]) -> list[tuple[str, str]]:
    """The file, or "" for any, and the id of each target."""
    by_name = {name.rpartition("/")[2]: name for name in files}
    pointers = (link.get("target") or link.get("targets", "")).split()
    parts = (pointer.rpartition("#") for pointer in pointers)
    return [(by_name.get(file.rpartition("/")[2], ""), name) for file, _, name in parts]


def _holders(files: dict[str, Element]) -> list[tuple[str, Element]]:
    texts = [
        (file, text)
        for file, root in files.items()
        for text in below(root, "text")
        if text.find("{*}group") is None
    ]
    if len(texts) == 1:
        return [(texts[0][0], part) for part in texts[0][1].iterfind("{*}body/{*}div")]
    return texts


def _segments(element: Element, wanted: set[str]) -> list[Element]:
    """The outermost elements that are linked, are segments, or have no such element inside."""
    found = []
    for inner in element:
        if name_of(inner) in ("linkGrp", *_NOT_TEXT):
            continue
        if name_of(inner) in ("s", "seg") or (inner.get(XML_ID) or inner.get("id")) in wanted:
            found.append(inner)
        else:
            inside = _segments(inner, wanted)
            is_unit = name_of(inner) in ("p", "ab", "head", "l") and text_of(inner).strip()
            found += inside or ([inner] if is_unit else [])
    return found


def _version(holder: Element, segments: list[Element], position: int) -> Version:
    language = next(filter(None, (e.get(XML_LANG) for e in (holder, *holder.iterancestors()))), "")
    blocks = [
        next((e for e in (segment, *segment.iterancestors()) if name_of(e) in _BLOCKS), holder)
        for segment in segments
    ]
    return assembled(
        holder.get("n") or holder.get(XML_ID) or chr(ord("A") + position),
        (" ".join(text_without(segment, _NOT_TEXT).split()) for segment in segments),
        blocks,
        language=language,
    )


def _pairs(found: list[list[tuple[int, int]]], origin: str) -> tuple[Pair, ...]:
    links: dict[tuple[int, int], list[Link]] = {}
    for places in found:
        for a, b in combinations(sorted({version for version, _ in places}), 2):
            old, new = ([n for version, n in places if version == side] for side in (a, b))
            links.setdefault((a, b), []).extend(all_linked(old, new, origin))
    return tuple(Pair(a=a, b=b, links=tuple(own)) for (a, b), own in sorted(links.items()))
