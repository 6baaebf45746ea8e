"""Crossline's own TEI exports, whose versions come back exactly as they were written."""

from alignment._files.xml import Element, has, parse_xml_file
from alignment._importing.tei_frame import is_own
from alignment.edition import Edition
from alignment.reading._apparatus import unknown_witness
from alignment.reading._outline import chapters, language_code
from alignment.reading._result import Anchored, Offer, Reading
from alignment.reading._source import Source


def is_own_export(root: Element) -> bool:
    return is_own(root) and has(root, "witness") and has(root, "group", "variantEncoding")


def read_own_export(source: Source) -> Reading:
    edition = _edition(source)
    sigla = tuple(version.siglum for version in edition.versions)
    siglum = source.options.witness or sigla[0]
    if siglum not in sigla:
        raise unknown_witness(siglum, sigla)
    version = edition.versions[sigla.index(siglum)]
    levels = {start: 1 for start, _ in version.headings}
    return Reading(
        text=version.text,
        format="tei",
        title=version.title or edition.title,
        language=language_code(version.language),
        headings=version.headings,
        pages=tuple(Anchored(*page) for page in version.pages),
        lacunae=tuple(Anchored(*lacuna) for lacuna in version.lacunae),
        witnesses=sigla,
        witness_names=tuple(other.title for other in edition.versions),
        sentences=None if edition.level == "edu" else version.segments,
        edus=version.segments if edition.level == "edu" else None,
        chapters=chapters(version.text, list(version.headings), levels),
        offers=(Offer("witness", sigla, siglum),),
    )


def _edition(source: Source) -> Edition:
    # These load all of `comparing`, which no other text needs.
    from alignment._importing.checking import checked, well_shaped
    from alignment._importing.tei_parallel import read_parallel
    from alignment._importing.tei_stand_off import read_stand_off

    root = parse_xml_file(source.content, source.name)  # `source.root` has tidied characters.
    if has(root, "variantEncoding"):
        with well_shaped("tei-parallel"):
            return read_parallel(root, "proposal", [])
    with well_shaped("tei"):
        return checked(read_stand_off(root, "proposal"), [])
