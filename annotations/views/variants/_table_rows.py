"""Rows of the table of variants as the template shows them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from alignment.collating import Piece, Reading, Variant, entry
from alignment.collating._phrasing import OMITTED
from alignment.collating._quoting import context
from alignment.comparing import Search
from alignment.exchange._variant_table import paged_versions, pages_of
from alignment.spans import Span
from annotations.synopsis import permalinks
from annotations.templatetags.crossline import lang_attributes
from annotations.variants import names
from annotations.views.synopsis._comparison import ComparisonPage
from annotations.views.variants._details import kinds_of, review_of
from annotations.views.variants._entry_html import EntryHtml, is_quoted

_LONGEST, _AT_AN_END, _AROUND_A_HIT, _MOST_HITS = 240, 80, 30, 3
"""Of a longer passage, only the characters at its ends and around its first hits are shown."""
_BETWEEN_READINGS = Piece("sign", "; ")


@dataclass(frozen=True)
class TableRow:
    """`chapter` is set where one starts. `agreeing` are the sigla that have the lemma.

    `pages` has the siglum and the page of each version that differs and records its pages.
    """

    variant: Variant
    name: str
    state: str
    chapter: str
    place: str
    pages: list[tuple[str, str]]
    before: SafeString
    lemma: SafeString
    after: SafeString
    agreeing: str
    readings: list[SafeString]
    kinds: str
    review: str
    category: SafeString
    note: SafeString
    apparatus_url: str
    synopsis_url: str


class TableRows:
    def __init__(self, comparison: ComparisonPage, search: Search) -> None:
        collation = comparison.collation
        self._comparison, self._search = comparison, search
        self._edition, self._base = collation.edition, collation.base
        self._language = collation.spelling.language
        self._paged = paged_versions(self._edition, self._base)
        self._html = EntryHtml(comparison)

    def of(self, variants: Sequence[Variant]) -> list[TableRow]:
        chapters = ["", *(one.place.chapter for one in variants)]
        return [self._row(*two) for two in zip(variants, chapters, strict=False)]

    def _row(self, variant: Variant, chapter_above: str) -> TableRow:
        comparison, place = self._comparison, variant.place
        name = names.name_of(comparison, variant)
        passage = permalinks.name_of(comparison, comparison.columns[self._base], place.segment)
        before, after = self._around(variant, variant.groups[0][0])
        agreeing = variant.groups[0] if len(self._edition.versions) > 2 else ()
        return TableRow(
            variant=variant,
            name=name,
            state=names.state_of(variant),
            chapter=place.chapter if place.chapter != chapter_above else "",
            place=place.cited(_, with_chapter=False),
            pages=[
                (self._edition.versions[n].siglum, page.strip("[]"))
                for n, page in pages_of(variant, self._paged).items()
                if variant.readings[n].kind
            ],
            before=escape(before),
            lemma=self._marked(variant.lemma, self._base, variant.span, hidden="added"),
            after=escape(after),
            agreeing=" ".join(self._edition.versions[one.version].siglum for one in agreeing),
            readings=[self._in_translation(variant)]
            if variant.finding
            else [_joined(self._reading(own)) for own in self._readings(variant)],
            kinds=", ".join(kinds_of(variant)),
            review=review_of(variant),
            category=self._remark(variant.category),
            note=self._remark(variant.note),
            apparatus_url=comparison.url("apparatus", variant=name),
            synopsis_url=comparison.url("synopsis", at=passage),
        )

    def _around(self, variant: Variant, reading: Reading) -> tuple[str, str]:
        before, after = context(self._edition.versions[reading.version], reading.span)
        if reading.text or variant.kind == "punctuation":
            return before, after
        return f"{before.rstrip()} ", f" {after.lstrip()}"

    def _in_translation(self, variant: Variant) -> SafeString:
        """The words around a finding differ too, and only they show whether it is right."""
        (own,) = variant.differing
        before, after = self._around(variant, own)
        return format_html(
            '<span class="words around" {}>{}<b{}>{}</b>{}</span> {}',
            lang_attributes(self._comparison.columns[own.version]),
            before,
            "" if own.text else SafeString(' class="gap"'),
            self._marked(own.text, own.version, own.span, hidden="cut"),
            after,
            self._html.sigla([own.version]),
        )

    def _readings(self, variant: Variant) -> Iterator[Iterable[Piece]]:
        """Signs stand by themselves. An entry cites them with a word, which the row has already."""
        if variant.kind != "punctuation":
            said = entry(variant, self._edition, _).readings
            parts = groupby(said, key=_BETWEEN_READINGS.__eq__)
            yield from (own for is_between, own in parts if not is_between)
            return
        for first, *others in variant.groups[1:]:
            signs = Piece("words", first.text, first.version, first.span)
            pieces = [signs if first.text else Piece("editor", OMITTED.translated(_))]
            for n in (one.version for one in (first, *others)):
                pieces += Piece("sign", " "), Piece("siglum", self._edition.versions[n].siglum, n)
            yield pieces

    def _reading(self, pieces: Iterable[Piece]) -> Iterator[str]:
        for _is_words, run in groupby(pieces, key=is_quoted):
            own = list(run)
            quoted = [(one.version, one.span) for one in own if one.kind == "words"]
            if quoted and (version := quoted[0][0]) is not None:
                spans = [span for _version, span in quoted if span]
                text = "".join(one.text for one in own)
                words = self._marked(text, version, (spans[0][0], spans[-1][1]), "cut")
                language = lang_attributes(self._comparison.columns[version])
                yield format_html('<span class="words" {}>{}</span>', language, words)
            else:
                yield self._html.of(own)

    def _marked(self, words: str, version: int, span: Span, hidden: str) -> SafeString:
        """With the search's hits, unless it looks only `within` what is `hidden`."""
        if not self._search or self._search.within == hidden:
            return _excerpt(words, [])
        before, after = context(self._edition.versions[version], span, len(self._search.terms))
        own = len(before), len(before) + len(words)
        hits = self._search.spans_at(before + words + after, own, self._language)
        return _excerpt(words, [(max(a - own[0], 0), min(b, own[1]) - own[0]) for a, b in hits])

    def _remark(self, text: str) -> SafeString:
        hits = [] if self._search.within else self._search.spans(text, self._language)
        return _with_marks(text, (0, len(text)), hits)


def _joined(parts: Iterable[str]) -> SafeString:
    return SafeString("".join(parts))


def _excerpt(text: str, hits: Sequence[Span]) -> SafeString:
    if len(text) <= _LONGEST:
        return _with_marks(text, (0, len(text)), hits)
    around = ((a - _AROUND_A_HIT, b + _AROUND_A_HIT) for a, b in hits[:_MOST_HITS])
    kept = [(0, _word_end(text, _AT_AN_END))]
    for start, end in (*around, (len(text) - _AT_AN_END, len(text))):
        if start <= kept[-1][1] + _AROUND_A_HIT:
            kept[-1] = kept[-1][0], max(kept[-1][1], _word_end(text, end))
        else:
            kept.append((_word_end(text, start), _word_end(text, end)))
    gap = '<span class="hint"> […] </span>'
    return SafeString(gap.join(_with_marks(text, span, hits) for span in kept))


def _word_end(text: str, offset: int) -> int:
    """The next space, if there is one nearby."""
    found = text.find(" ", offset, offset + _AROUND_A_HIT // 2)
    return min(offset, len(text)) if found < 0 else found


def _with_marks(text: str, span: Span, hits: Sequence[Span]) -> SafeString:
    at, end = span
    html = []
    for start, stop in hits:
        if (start := max(start, at)) < (stop := min(stop, end)):
            html.append(format_html("{}<mark>{}</mark>", text[at:start], text[start:stop]))
            at = stop
    return SafeString("".join(html) + escape(text[at:end]))
