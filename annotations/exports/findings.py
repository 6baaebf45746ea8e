"""A search's findings as a file, in the formats of the `paraphrases mine` command."""

from dataclasses import dataclass

from django.db.models import QuerySet

from alignment.paraphrases import Match, PlacedSentence, write_results
from annotations.exports.files import ExportedFile
from annotations.models.reuse import Finding, Grouping, ReuseSearch
from annotations.reuse.findings import findings_of

MEDIA_TYPES = {"tsv": "text/tab-separated-values", "jsonl": "application/jsonl"}
_PLACE = ("version__siglum", "segment", "start", "end", "wording")


@dataclass(frozen=True)
class _Cited(PlacedSentence):
    work: str
    page: str
    revision: int


def findings_file(search: ReuseSearch, grouping: str, only: str, format: str) -> ExportedFile:
    # Excel reads a table as UTF-8 only after a byte order mark.
    encoding = "utf-8-sig" if format == "tsv" else "utf-8"
    content = _written(search, findings_of(search, grouping, only), grouping, format)
    name = "-".join(filter(None, ["reuse", str(search.pk), only, grouping]))
    media_type = f"{MEDIA_TYPES[format]}; charset=utf-8"
    return ExportedFile(content.encode(encoding), f"{name}.{format}", media_type)


def _written(search: ReuseSearch, findings: QuerySet[Finding], grouping: str, format: str) -> str:
    rows = search.passages.order_by("position")
    cited = rows.values_list(*_PLACE, "version__work__title", "page", "text__number")
    passages = [_Cited(*row) for row in cited]
    if grouping != Grouping.PAIRS:
        clusters = [tuple(members) for members in findings.values_list("members", flat=True)]
        return write_results(clusters, passages, format, clusters=True)
    figures = findings.values_list("members", "sumo", "links", "words_a", "words_b")
    matches = [Match(a, b, sumo, links, x, y) for (a, b), sumo, links, x, y in figures]
    return write_results(matches, passages, format)
