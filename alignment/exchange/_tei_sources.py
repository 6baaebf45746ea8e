"""The editor's own TEI files with nothing but anchors added, and a file of links into them."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, replace
from urllib.parse import quote

from lxml import etree

from alignment._files.xml import Element, below
from alignment._importing.tei_links import SEGMENTS
from alignment.edition import Edition, Original, Version
from alignment.exchange import _tei
from alignment.exchange import _tei_frame as frame
from alignment.exchange._archive import file_stems, packed
from alignment.exchange._tei_sources_files import Masters
from alignment.exchange._tei_sources_placing import is_tei, placed, require_tei
from alignment.exchange._view import View
from alignment.exchange._xml import child, serialised
from alignment.messages import InputError, Message
from alignment.reading import ReadingOptions

_LINKS = "links"
_LEGEND = (
    "Each span is a segment, from one anchor to another in the files beside this one. Links and "
    "notes name a segment by its first anchor. Each witness lists its files, and the choices with "
    "which they were read."
)


@dataclass(frozen=True, kw_only=True)
class _Written:
    """One version: the addresses of its files, and those of both ends of each segment."""

    addresses: list[str]
    ends: list[tuple[str, str]]
    options: ReadingOptions = ReadingOptions()  # noqa: RUF009
    is_part: bool = False


def caveats(
    *, not_tei: Collection[str], corrected: Collection[str], inexact: int = 0
) -> tuple[Message, ...]:
    """What the export leaves out, given the sigla that each concerns."""
    return tuple(_caveats(", ".join(not_tei), ", ".join(corrected), inexact))


def tried(version: Version, original: Original) -> tuple[bool, int]:
    """Whether its text is not its files', and how many segments would get inexact anchors."""
    found = placed(version, original)
    return found.differs, Masters().add(found, "A", "A").inexact


def write(edition: Edition, view: View) -> tuple[bytes, tuple[Message, ...]]:
    """And what is left out, which shows only when the files are read."""
    require_tei(edition.versions)
    originals = [one.original if is_tei(one.original) else None for one in edition.versions]
    stems = file_stems(replace(edition, versions=(_named(_LINKS), *edition.versions)))[1:]
    masters, files, written = Masters(), {}, []
    not_tei, corrected, inexact = [], [], 0
    versions = zip(edition.versions, originals, stems, frame.witness_ids(edition), strict=True)
    for done, (version, original, stem, witness) in enumerate(versions):
        if view.progress:
            view.progress("writing", done, len(stems))
        if original is None:
            files[f"{stem}.xml"], one = _written_anew(edition, version, f"{stem}.xml", view)
            written.append(one)
            not_tei.append(version.siglum)
            continue
        try:
            found = placed(version, original)
            anchored = masters.add(found, stem, witness)
        except InputError as error:
            error.file = f"{version.siglum} ({error.file})" if error.file else version.siglum
            raise
        written.append(
            _Written(
                addresses=anchored.addresses,
                ends=anchored.ends,
                options=found.options,
                is_part=found.is_part,
            )
        )
        corrected += [version.siglum] * found.differs
        inexact += anchored.inexact
    said = caveats(not_tei=not_tei, corrected=corrected, inexact=inexact)
    files = dict(sorted([*files.items(), *masters.contents()]))
    links = _links(edition, written, [view.say(message) for message in said])
    return packed(files | {f"{_LINKS}.xml": links}), said


def _caveats(not_tei: str, corrected: str, inexact: int) -> Iterator[Message]:
    if not_tei:
        yield Message(
            "Not read from a TEI file of yours, and so written as new TEI: %(sigla)s.",
            sigla=not_tei,
        )
    if corrected:
        yield Message(
            "Your files keep their own wording. Where Crossline has another, as after a "
            "correction, that is left out: %(sigla)s.",
            sigla=corrected,
        )
    if inexact:
        yield Message(
            "Segments that start or end where no anchor may stand, as within an entity, and have "
            "theirs at the nearest place: %(count)s.",
            count=inexact,
        )


def _named(siglum: str) -> Version:
    return Version(siglum=siglum, text="", segments=())


def _written_anew(
    edition: Edition, version: Version, name: str, view: View
) -> tuple[bytes, _Written]:
    """Its segments are elements, and need no anchors."""
    alone = replace(edition, versions=(version,), pairs=(), equivalences=(), variant_decisions=())
    (witness,), address = frame.witness_ids(alone), quote(name)
    ends = [(f"{address}#{witness}.{n + 1}", "") for n in range(len(version.segments))]
    return _tei.write(alone, view), _Written(addresses=[address], ends=ends)


def _links(edition: Edition, written: list[_Written], remarks: list[str]) -> bytes:
    unmarked = tuple(
        replace(one, markup=(), notes=(), records_emphasis=False) for one in edition.versions
    )
    root = frame.document(replace(edition, versions=unmarked), parallel=False)
    _describe(root, written, remarks)
    witnesses = frame.witness_ids(edition)
    groups = [f"{SEGMENTS}.{witness}" for witness in witnesses]
    frame.add_links(root, edition, lambda version, n: written[version].ends[n][0], groups)
    stand_off = root.find("{*}standOff")
    for pointing in below(stand_off, "link", "note"):
        # Those that name a file take no sign for this one.
        targets = pointing.get("target").split()
        pointing.set("target", " ".join(one[one.count("#") - 1 :] for one in targets))
    for at, (version, one) in enumerate(zip(edition.versions, written, strict=True)):
        group = child(
            stand_off,
            "spanGrp",
            id_=groups[at],
            type=SEGMENTS,
            subtype="part" if one.is_part else "",
            corresp=f"#{witnesses[at]}",
        )
        running = version.running_count
        for n, (start, end) in enumerate(one.ends):
            kind = "" if n < running else "note"
            child(group, "span", n=str(n + 1), type=kind, **{"from": start, "to": end})
        stand_off.insert(at, group)
    etree.indent(root)
    return serialised(root)


def _describe(root: Element, written: list[_Written], remarks: list[str]) -> None:
    for witness, one in zip(list(below(root, "witness")), written, strict=True):
        for address in one.addresses:
            child(witness, "ptr", type="file", target=address)
        for option, value in asdict(one.options).items():
            if value:
                child(witness, "note", value, type="reading", n=option)
    declaration = next(below(root, "editorialDecl"))
    for paragraph in (_LEGEND, *remarks):
        child(declaration, "p", paragraph)
