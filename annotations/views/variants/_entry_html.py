"""An entry of the apparatus as HTML, in the type of the versions that it quotes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from alignment._runs import run_html
from alignment.collating import Piece
from alignment.collating._phrasing import ABBREVIATIONS
from alignment.collating._quoting import lines_of, words_after, words_before
from alignment.spans import Span
from annotations.synopsis import permalinks
from annotations.templatetags.crossline import lang_attributes
from annotations.texts.segments import segments_of
from annotations.views.synopsis._comparison import ComparisonPage

_LONGEST, _FIRST_WORDS, _LAST_WORDS = 320, 20, 8
"""An entry quotes only the first and last words of a reading with more characters."""
_LINK = '<a href="{}" dir="auto">{}</a>'
_LEFT_OUT = '<span class="hint"> […] </span>'


class EntryHtml:
    def __init__(self, comparison: ComparisonPage) -> None:
        self._comparison, self._versions = comparison, comparison.collation.edition.versions
        self._segments = [segments_of(comparison.segmentation(v)) for v in comparison.columns]
        self._languages = [lang_attributes(version) for version in comparison.columns]
        siglum = '<bdi class="siglum" title="{}">{}</bdi>'
        self._sigla = [format_html(siglum, str(one), one.siglum) for one in comparison.columns]
        self.meanings = {k.translated(_): v.translated(_) for k, v in ABBREVIATIONS.items()}

    def of(self, pieces: Iterable[Piece]) -> SafeString:
        html: list[str] = []
        for is_words, run in groupby(pieces, key=is_quoted):
            own = list(run)
            html += self._quotation(own) if is_words else map(self._piece, own)
        return SafeString("".join(html))

    def quoted(self, version: int, span: Span) -> SafeString:
        """All of it on one line, with its emphasis."""
        runs, html = self._segments[version].runs, []
        for sign, line in lines_of(self._versions[version], span):
            html.append(f'<span class="hint"> {sign} </span>' if sign else "")
            html += (run_html(runs.text, run) for run in runs.runs_in(line))
        return SafeString("".join(html))

    def sigla(self, versions: Iterable[int]) -> SafeString:
        return SafeString(" ".join(self._sigla[n] for n in versions))

    def _quotation(self, pieces: Sequence[Piece]) -> Iterator[str]:
        spans = [one.span for one in pieces if one.span]
        number = next((one.version for one in pieces if one.version is not None), None)
        if number is None:
            yield from map(self._piece, pieces)
            return
        (start, end), version = (spans[0][0], spans[-1][1]), self._versions[number]
        parts = [(start, end)]
        if end - start > _LONGEST:
            head = words_after(version, start, _FIRST_WORDS)
            tail = words_before(version, end, _LAST_WORDS)
            if head and tail and head[-1][1] < tail[0][0]:
                parts = [(start, head[-1][1]), (tail[0][0], end)]
        words = _LEFT_OUT.join(self.quoted(number, part) for part in parts)
        yield f"<bdi {self._languages[number]}>{words}</bdi>"

    def _piece(self, piece: Piece) -> str:
        kind, text, version, span = piece
        if kind == "siglum" and version is not None:
            return self._sigla[version]
        if kind == "place" and span:
            comparison, base = self._comparison, self._comparison.apparatus_base
            segment = self._segments[base].at(span[0])
            name = permalinks.name_of(comparison, comparison.columns[base], segment)
            return format_html(_LINK, comparison.url("apparatus", at=name), text)
        if kind == "editor" and text in self.meanings:
            return format_html('<abbr title="{}" dir="auto">{}</abbr>', self.meanings[text], text)
        return format_html('<i dir="auto">{}</i>', text) if kind == "editor" else escape(text)


def is_quoted(piece: Piece) -> bool:
    """The paragraphs and verses of a reading are one quotation."""
    return piece.kind == "words" or (piece.kind == "sign" and piece.text.strip() in ("/", "¶"))
