"""The formats, and what each of them cannot carry."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from alignment.edition import Edition, Link
from alignment.messages import Message


@dataclass(frozen=True, kw_only=True)
class Format:
    """`extension` has no dot. A format without `many_pairs` is given an edition's first pair.

    A `binary` format is not for a terminal. One that `needs_versions` holds only numbers.
    """

    label: Message
    extension: str
    media_type: str
    left_out: tuple[Message, ...] = ()
    readable: bool = True
    many_pairs: bool = True
    binary: bool = False
    needs_versions: bool = False


def _links(edition: Edition) -> Iterator[Link]:
    return (link for pair in edition.pairs for link in pair.links)


_SPACING = Message("The exact white space between segments is left out.")
_HEADINGS = Message("Headings are kept as text, but are not marked as headings.")
_DETAILS = Message("The titles and dates of the versions are left out.")
_SIGNATURE = Message("The method and settings that made the proposals are left out.")

# A loss that is not listed here is reported for every edition.
_APPLIES: dict[Message, Callable[[Edition], bool]] = {
    _HEADINGS: lambda edition: any(version.headings for version in edition.versions),
    _DETAILS: lambda edition: any(v.title or v.date for v in edition.versions),
    _SIGNATURE: lambda edition: any(pair.signature for pair in edition.pairs),
}

_TABLE = (_SPACING, _HEADINGS, _DETAILS, _SIGNATURE)

FORMATS: Mapping[str, Format] = MappingProxyType(
    {
        "jsonl": Format(
            label=Message("Crossline JSONL"), extension="jsonl", media_type="application/x-ndjson"
        ),
        "csv": Format(
            label=Message("CSV"), extension="csv", media_type="text/csv", left_out=_TABLE
        ),
        "tsv": Format(
            label=Message("TSV"),
            extension="tsv",
            media_type="text/tab-separated-values",
            left_out=_TABLE,
        ),
    }
)


def losses(edition: Edition, format: Format) -> tuple[Message, ...]:
    """What this edition has and the format cannot carry."""
    return tuple(loss for loss in format.left_out if _APPLIES.get(loss, bool)(edition))
