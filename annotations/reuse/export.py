"""A search's findings as a file, in the formats of the `paraphrases mine` command."""

from dataclasses import dataclass

from django.db.models import QuerySet

from alignment.paraphrases import Match, Passage, write_results
from annotations.models.reuse import Finding, Grouping, ReuseSearch

_PLACE = ("version__siglum", "segment", "start", "end", "wording")


@dataclass(frozen=True)
class _Cited(Passage):
    work: str
    page: str
    revision: int


def written(search: ReuseSearch, findings: QuerySet[Finding], grouping: str, format: str) -> str:
    rows = search.passages.order_by("position")
    cited = rows.values_list(*_PLACE, "version__work__title", "page", "text__number")
    passages = [_Cited(*row) for row in cited]
    if grouping != Grouping.PAIRS:
        clusters = [tuple(members) for members in findings.values_list("members", flat=True)]
        return write_results(clusters, passages, format, clusters=True)
    figures = findings.values_list("members", "sumo", "links", "words_a", "words_b")
    matches = [Match(a, b, sumo, links, x, y) for (a, b), sumo, links, x, y in figures]
    return write_results(matches, passages, format)
