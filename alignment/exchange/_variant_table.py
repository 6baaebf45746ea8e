"""Variants as a table with a row for each, and a column for each version."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from alignment._differing.findings import FINDINGS
from alignment._files.json_lines import json_lines
from alignment._runs import Runs
from alignment.collating import KIND_NAMES, Reading, Variant, entry
from alignment.collating._phrasing import LOST, OMITTED
from alignment.collating._quoting import context
from alignment.collating._variants import FINDING_REVIEWS
from alignment.edition import Edition
from alignment.exchange._csv import delimited
from alignment.exchange._variant_lines import variant_record
from alignment.messages import InputError, Message

VARIANT_FORMATS = ("xlsx", "csv", "csv-semicolon", "jsonl")

_SHEET = Message("Variants")
_PLACE = {
    Message("Chapter"): 22,
    Message("Page"): 8,
    Message("Verse"): 8,
    Message("Author’s note"): 8,
    Message("Segment"): 10,
}
_LEMMA = {Message("Words before"): 32, Message("Lemma"): 26, Message("Words after"): 32}
_REMARKS = {
    Message("Kind"): 16,
    Message("Differs in"): 14,
    Message("Apparatus"): 40,
    Message("Category"): 16,
    Message("Note"): 32,
    Message("Dismissed"): 12,
}
_FINDINGS = {Message("In translation"): 18, Message("Review"): 12}
"""The heads of the columns, with their widths."""
_READING_WIDTH, _PAGE_WIDTH = 26, 12
_YES, _ELSEWHERE = Message("yes"), Message("see the overlapping variant")


def write_variants(
    edition: Edition,
    variants: Sequence[Variant],
    format: str,
    translate: Callable[[str], str] = str,
) -> bytes:
    """As "xlsx", "csv", "csv-semicolon", or as "jsonl" in the form of `collate --format variants`.

    In a table, the editor's words stand in square brackets, as in "[om.]".
    """
    if format not in VARIANT_FORMATS:
        raise InputError(
            "Variants can be written as %(formats)s, not as %(name)s.",
            formats=", ".join(VARIANT_FORMATS),
            name=format,
        )
    sigla = [version.siglum for version in edition.versions]
    if format == "jsonl":
        return json_lines(variant_record(variant, sigla) for variant in variants).encode()
    has_findings = any(one.finding for one in variants)
    before, after = _PLACE | _LEMMA, _REMARKS | (_FINDINGS if has_findings else {})
    first, last = ([head.translated(translate) for head in own] for own in (before, after))
    paged = paged_versions(edition, variants[0].groups[0][0].version) if variants else {}
    pages = [Message("Page in %(siglum)s", siglum=sigla[n]).translated(translate) for n in paged]
    rows: list[Sequence[str | int]] = [[*first, *sigla, *last, *pages]]
    for variant in variants:
        found = pages_of(variant, paged)
        own = [*_cells(edition, variant, translate)]
        own += _about_finding(variant, translate) if has_findings else ()
        rows.append([*own, *(found.get(n, "") for n in paged)])
    if format != "xlsx":
        return delimited(rows, "," if format == "csv" else ";").encode("utf-8-sig")
    widths = [*before.values(), *[_READING_WIDTH] * len(sigla), *after.values()]
    widths += [_PAGE_WIDTH] * len(paged)
    # Importing openpyxl would delay the start of every command.
    from alignment.exchange._xlsx import fitted, workbook

    cells = [[fitted(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    return workbook(_SHEET.translated(translate), cells, widths)


def paged_versions(edition: Edition, base: int) -> dict[int, Runs]:
    """The other versions that record their pages."""
    return {n: Runs(one) for n, one in enumerate(edition.versions) if one.pages and n != base}


def pages_of(variant: Variant, paged: Mapping[int, Runs]) -> dict[int, str]:
    """Where their readings stand."""
    readings = (one for one in variant.readings.values() if one.version in paged)
    found = ((one.version, paged[one.version].page_at(one.span[0])) for one in readings)
    return {version: page for version, page in found if page}


def _cells(
    edition: Edition, variant: Variant, translate: Callable[[str], str]
) -> Iterator[str | int]:
    place, readings = variant.place, variant.readings
    yield from (place.chapter, place.page, place.line, place.note, place.segment + 1)
    before, after = context(edition.versions[variant.groups[0][0].version], variant.span)
    yield from (before.strip(), variant.lemma, after.strip())
    for n in range(len(edition.versions)):
        yield _reading(variant, readings.get(n), n, translate)
    kinds = {reading.kind for reading in readings.values()}
    yield ", ".join(name.translated(translate) for k, name in KIND_NAMES.items() if k in kinds)
    yield " ".join(edition.versions[n].siglum for n, one in readings.items() if one.kind)
    said = entry(variant, edition, translate)
    yield "] ".join("".join(one.text for one in own) for own in (said.lemma, said.readings))
    yield from (variant.category, variant.note)
    yield _YES.translated(translate) if variant.dismissed else ""


def _about_finding(variant: Variant, translate: Callable[[str], str]) -> list[str]:
    names = FINDINGS.get(variant.finding), FINDING_REVIEWS.get(variant.review)
    return [name.translated(translate) if name else "" for name in names]


def _reading(
    variant: Variant, reading: Reading | None, version: int, translate: Callable[[str], str]
) -> str:
    if reading is None:
        return f"[{(LOST if version in variant.lacunae else _ELSEWHERE).translated(translate)}]"
    if reading.kind in ("move", "emphasis"):
        return f"[{KIND_NAMES[reading.kind].translated(translate)}] {reading.text}"
    return reading.text or (f"[{OMITTED.translated(translate)}]" if reading.kind else "")
