"""TEI that other tools and people wrote: a critical apparatus, or texts with a `linkGrp`."""

from dataclasses import replace
from itertools import combinations, pairwise

from alignment._files.xml import XML_ID, XML_LANG, Element, below, name_of, parse_xml_file, text_of
from alignment._importing.assembling import all_linked, assembled
from alignment.comparing import with_lacunae
from alignment.edition import Edition, Link, Pair, Version
from alignment.exchange._parallel import SPLIT, in_sentences, parallel_links
from alignment.exchange._source import Source
from alignment.exchange._xml import text_without
from alignment.messages import InputError, Message
from alignment.reading import ReadingOptions, read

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
    readings = [read(file.content, file.name, ReadingOptions(witness=siglum)) for siglum in sigla]
    versions = tuple(map(in_sentences, sigla, readings))
    ends = {(0, n) for n in range(1, len(sigla))}
    if versions[0].lacunae:  # No link can be derived through what the first has lost.
        ends |= set(pairwise(range(len(sigla))))
    pairs = tuple(
        Pair(a=a, b=b, links=parallel_links(versions[a], versions[b], source.origin))
        for a, b in sorted(ends)
    )
    source.notices.append(SPLIT)
    if damaged := [version.siglum for version in versions if version.lacunae]:
        source.notices.append(
            Message(
                "Witnesses with lacunae: %(sigla)s. What the others read there is marked as a "
                "lacuna, not as a cut.",
                sigla=", ".join(damaged),
            )
        )
    edition = with_lacunae(Edition(versions=versions, pairs=pairs))
    # An apparatus says which words a witness has lost, so these marks are its editor's decisions.
    marked = (
        replace(pair, marks=tuple(replace(mark, inferred=False) for mark in pair.marks))
        for pair in edition.pairs
    )
    return [replace(edition, pairs=tuple(marked))]


def read_linked(source: Source) -> list[Edition]:
    """The versions are the `text` elements of all files, or the divisions of the only one."""
    files = {
        file.name: parse_xml_file(file.content, file.name) for file in (source.file, *source.others)
    }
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
