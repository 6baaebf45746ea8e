"""The formats, and what each of them cannot carry."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from alignment.exchange import _losses as lost
from alignment.messages import Message


@dataclass(frozen=True, kw_only=True)
class Format:
    """`extension` has no dot. A format without `many_pairs` is given an edition's first pair.

    A `binary` format is not for a terminal. One that `needs_versions` holds only numbers.
    One that `needs_sources` gives back the TEI files that the versions were read from.
    One that `is_apparatus` has a base text with its variants.
    """

    label: Message
    extension: str
    media_type: str
    left_out: tuple[Message, ...] = ()
    readable: bool = True
    many_pairs: bool = True
    binary: bool = False
    needs_versions: bool = False
    needs_sources: bool = False
    is_apparatus: bool = False


_FRAME = (lost.SPACING, lost.HEADINGS, lost.DETAILS, lost.SIGNATURE, lost.BREAKS)
_DECIDED = (lost.DECISIONS, lost.EQUIVALENCES, lost.WORD_LINKS)
_TABLE = (*_FRAME, lost.PAGE_STARTS, lost.ROUNDED, lost.TERMS, lost.STANZAS, lost.UNPAIRED)
_DELIMITED = (*_TABLE, lost.LISTED, *_DECIDED)
_PASSAGES = (lost.ORDER, *_FRAME, lost.PAGES, *_DECIDED)
_PLAIN = (lost.MARKUP, lost.STRUCK, lost.AUTHORS_NOTES, lost.ASIDES)
_INTERTEXT = (
    lost.CROSSING,
    lost.GROUPS,
    lost.SCORES,
    lost.NOTES,
    lost.LACUNAE,
    lost.ORIGINS,
    *_DECIDED,
)
_VECALIGN = (
    lost.PAIRS,
    lost.CONFIRMED,
    lost.GROUPS,
    lost.SCORES,
    lost.NOTES,
    lost.MARKS,
    *_DECIDED,
)
_SYNOPSIS = (
    lost.SPACING,
    lost.BREAKS,
    lost.UNNAMED,
    lost.STANZAS,
    lost.NOTE_KINDS,
    lost.TERMS,
    lost.SCORES,
    lost.ORIGINS,
    lost.SIGNATURE,
    lost.CONTROLS,
    lost.APPLIED,
    lost.WORD_LINKS,
)
_PRINT = (
    lost.SPACING,
    lost.BREAKS,
    lost.NAMES,
    lost.UNNAMED,
    lost.STANZAS,
    lost.NOTE_KINDS,
    lost.TERMS,
    lost.SIGNATURE,
    lost.CONTROLS,
)
_APPARATUS = (
    lost.BASE_ONLY,
    lost.LINKS_UNSEEN,
    lost.IGNORED,
    lost.APPLIED,
    *_PRINT,
    lost.WORD_LINKS,
)
_SITE = (
    lost.LABELS,
    lost.COMMENTS,
    lost.SCORES,
    lost.COUNTED,
    lost.SIGNATURE,
    lost.BREAKS,
    lost.NAME_KINDS,
    lost.UNNAMED,
    lost.STANZAS,
    lost.NOTE_KINDS,
    lost.TERMS,
    lost.CONTROLS,
    lost.APPLIED,
)
_PLOT = (lost.PICTURE, lost.CONFIRMED, lost.UNREVIEWED, lost.SIGNATURE, lost.WORD_LINKS)
_OFFICE = "application/vnd.openxmlformats-officedocument"

FORMATS: Mapping[str, Format] = MappingProxyType(
    {
        "jsonl": Format(
            label=Message("Crossline JSONL"),
            extension="jsonl",
            media_type="application/x-ndjson",
            left_out=(lost.UNPAIRED,),
        ),
        "csv": Format(
            label=Message("CSV"), extension="csv", media_type="text/csv", left_out=_DELIMITED
        ),
        "csv-semicolon": Format(
            label=Message("CSV with semicolons, for Excel in German or French"),
            extension="csv",
            media_type="text/csv",
            left_out=_DELIMITED,
        ),
        "tsv": Format(
            label=Message("TSV"),
            extension="tsv",
            media_type="text/tab-separated-values",
            left_out=_DELIMITED,
        ),
        "xlsx": Format(
            label=Message("Excel workbook"),
            extension="xlsx",
            media_type=f"{_OFFICE}.spreadsheetml.sheet",
            left_out=(*_TABLE, lost.PARTLY_LISTED, lost.CONTROLS, *_DECIDED),
            binary=True,
        ),
        "tei": Format(
            label=Message("TEI, stand-off"), extension="xml", media_type="application/tei+xml"
        ),
        "tei-sources": Format(
            label=Message("Your own TEI files, with anchors and links"),
            extension="zip",
            media_type="application/zip",
            left_out=_DECIDED,
            binary=True,
            needs_sources=True,
        ),
        "tei-parallel": Format(
            label=Message("TEI, parallel segmentation"),
            extension="xml",
            media_type="application/tei+xml",
            left_out=(
                lost.SPACING,
                lost.LINES,
                lost.OTHER_PARAGRAPHS,
                lost.CONTROLS,
                lost.APPLIED,
                lost.WORD_LINKS,
            ),
            is_apparatus=True,
        ),
        "intertext": Format(
            label=Message("InterText, links only"),
            extension="xml",
            media_type="application/xml",
            left_out=(lost.TEXTS, lost.PAIRS, *_INTERTEXT, lost.SIGNATURE),
            many_pairs=False,
            needs_versions=True,
        ),
        "intertext-zip": Format(
            label=Message("InterText, with the texts"),
            extension="zip",
            media_type="application/zip",
            left_out=(*_INTERTEXT, *_PLAIN, *_FRAME, lost.LINES, lost.PAGES, lost.CONTROLS),
            binary=True,
        ),
        "tmx": Format(
            label=Message("TMX 1.4"),
            extension="tmx",
            media_type="application/x-tmx+xml",
            left_out=(*_PASSAGES, lost.CONTROLS),
        ),
        "vecalign": Format(
            label=Message("Vecalign, links only"),
            extension="txt",
            media_type="text/plain",
            left_out=(lost.TEXTS, lost.PARAGRAPHS, *_VECALIGN, lost.SIGNATURE),
            many_pairs=False,
            needs_versions=True,
        ),
        "vecalign-zip": Format(
            label=Message("Vecalign, with the texts"),
            extension="zip",
            media_type="application/zip",
            left_out=(
                *_VECALIGN,
                *_PLAIN,
                *_FRAME,
                lost.LANGUAGES,
                lost.UNPAIRED,
                lost.LINES,
                lost.PARAGRAPHS,
                lost.PAGES,
            ),
            many_pairs=False,
            binary=True,
        ),
        "pharaoh-zip": Format(
            label=Message("Word links as 0-0 1-2 (Pharaoh), with the words"),
            extension="zip",
            media_type="application/zip",
            left_out=(lost.WORDS_ONLY, lost.WORD_DECISIONS),
            readable=False,
            binary=True,
        ),
        "collatex": Format(
            label=Message("CollateX JSON"),
            extension="json",
            media_type="application/json",
            left_out=(lost.LIST, lost.UNSEEN_MARKUP, *_PASSAGES),
        ),
        "collatex-input": Format(
            label=Message("CollateX JSON, whole texts to collate"),
            extension="json",
            media_type="application/json",
            left_out=(lost.COLLATED_ANEW, lost.WORD_LINKS),
        ),
        "html": Format(
            label=Message("Web page with synopsis and plot"),
            extension="html",
            media_type="text/html",
            left_out=(lost.NAME_KINDS, *_SYNOPSIS),
            readable=False,
        ),
        "site": Format(
            label=Message("Web edition"),
            extension="zip",
            media_type="application/zip",
            left_out=_SITE,
            readable=False,
            binary=True,
        ),
        "docx": Format(
            label=Message("Word document with synopsis and plot"),
            extension="docx",
            media_type=f"{_OFFICE}.wordprocessingml.document",
            left_out=(lost.NAMES, lost.LANGUAGES, lost.UNREVIEWED, *_SYNOPSIS),
            readable=False,
            binary=True,
        ),
        "docx-apparatus": Format(
            label=Message("Word document with the apparatus in footnotes"),
            extension="docx",
            media_type=f"{_OFFICE}.wordprocessingml.document",
            left_out=_APPARATUS,
            readable=False,
            binary=True,
            is_apparatus=True,
        ),
        "latex": Format(
            label=Message("LaTeX with the apparatus, for reledmac"),
            extension="tex",
            media_type="application/x-tex",
            left_out=_APPARATUS,
            readable=False,
            is_apparatus=True,
        ),
        "latex-parallel": Format(
            label=Message("LaTeX with two versions on facing pages, for reledpar"),
            extension="tex",
            media_type="application/x-tex",
            left_out=(*_VECALIGN, lost.UNPAIRED, *_PRINT),
            readable=False,
            many_pairs=False,
            is_apparatus=True,
        ),
        "svg": Format(
            label=Message("Plot as SVG"),
            extension="svg",
            media_type="image/svg+xml",
            left_out=_PLOT,
            readable=False,
        ),
        "png": Format(
            label=Message("Plot as PNG"),
            extension="png",
            media_type="image/png",
            left_out=_PLOT,
            readable=False,
            binary=True,
        ),
    }
)
