"""One search through many works: their texts, people's notes, and the comments."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from alignment.marked_text import MarkedText
from alignment.spans import Span
from annotations import access
from annotations.catalogue.folded_texts import FoldedText, folded_texts
from annotations.catalogue.hits import Group, Hit, Hits
from annotations.catalogue.matching import Excerpt, Query
from annotations.models import Decision, Layer, Level, Segmentation, User, Version, Work
from annotations.models.comments import Comment
from annotations.models.parts import KEYS_A_QUERY, in_parts
from annotations.models.variant_decisions import StoredDecision
from annotations.works.finding import with_keys

WITHIN = ("texts", "notes", "comments")
_LONGEST_PLACE = 50
_Found = Iterator[tuple[int, Callable[[Work], Hit]]]
"""The key of a work, and how to make the hit."""


def search_works(
    user: User, works: Sequence[Work], query: Query, within: str = ""
) -> dict[Work, Hits]:
    """Those of the works that have a hit, in their order. What people wrote comes first."""
    if not query:
        return {}
    by_key, groups = {work.pk: work for work in works}, defaultdict(list)
    rows = with_keys(access.visible_works(user), by_key)

    def add(name: str, found: _Found) -> None:
        hits = defaultdict(list)
        for key, hit in found:
            hits[key].append(partial(hit, by_key[key]))
        for key, own in hits.items():
            groups[key].append(Group.of(name, own))

    if within in ("", "comments"):
        add(_("Comments"), _in_comments(user, rows, query))
    if within in ("", "notes"):
        notes = chain(_in_layers(user, rows, query), _on_variants(user, rows, query))
        add(pgettext("that users wrote", "Notes"), notes)
    if within in ("", "texts"):
        for key, group in _in_texts(rows, by_key, query):
            groups[key].append(group)
    return {work: Hits(groups[work.pk]) for work in works if work.pk in groups}


def _in_comments(user: User, works: QuerySet[Work], query: Query) -> _Found:
    def hit(comment: Comment, work: Work) -> Hit:
        thread = comment.thread
        return Hit(
            work=work,
            kind="comment",
            excerpt=query.excerpt(comment.text),
            url=thread.get_absolute_url(),
            place=thread.quote and _("“%(passage)s”") % {"passage": _short(thread.quote)},
            author=comment.author.username,
        )

    threads = access.visible_threads(user).filter(work__in=works)
    comments = Comment.objects.standing().filter(thread__in=threads)
    for comment in _matching(comments.select_related("thread", "author"), "text", query):
        yield comment.thread.work_id, partial(hit, comment)


def _in_layers(user: User, works: QuerySet[Work], query: Query) -> _Found:
    def hit(row: Decision, layer: Layer, work: Work) -> Hit:
        side, start = ("b", row.b_start) if row.a_start is None else ("a", row.a_start)
        is_on_link = row.a_start is not None and row.b_start is not None
        return Hit(
            work=work,
            kind="link-note" if is_on_link else "segment-note",
            excerpt=query.excerpt(row.note),
            url=f"{layer.get_absolute_url()}?at={side}-{start}",
            place=str(layer.pair) if is_on_link else layer.pair.segmentation(side).version.siglum,
            author=row.author.username if row.author else "",
        )

    layers = {layer.pk: layer for layer in access.remarked_layers(user, works)}
    for keys in in_parts(layers, KEYS_A_QUERY):
        notes = Decision.objects.written().filter(layer__in=keys).select_related("author")
        for row in _matching(notes, "note", query):
            yield layers[row.layer_id].pair.work_id, partial(hit, row, layers[row.layer_id])


def _on_variants(user: User, works: QuerySet[Work], query: Query) -> _Found:
    """Those that the apparatus shows, which takes two versions that are not in the archive."""

    def hit(row: StoredDecision, spans: list[list[int]], work: Work) -> Hit:
        names = [f"{version}-{revision}-{start}" for version, revision, start, _end in spans]
        return Hit(
            work=work,
            kind="variant-note",
            excerpt=query.excerpt(row.note),
            url=f"{reverse('work-apparatus', args=[work.pk])}?{urlencode({'at': names[0]})}",
            author=row.author.username if row.author else "",
        )

    # Whoever must not see a work's comments must not see its decisions on variants.
    open_works = access.works_with_comments(user).filter(pk__in=works)
    notes = StoredDecision.objects.filter(work__in=open_works, active=True)
    found = _matching(notes.select_related("author").order_by("position"), "note", query)
    listed = set(Version.objects.listed().filter(work__in=works).values_list("pk", flat=True))
    for row in found:
        if len(spans := [one for one in row.spans if one[0] in listed]) > 1:
            yield row.work_id, partial(hit, row, spans)


def _matching(rows: QuerySet[Any], field: str, query: Query) -> list[Any]:
    """No database folds as the search does. Only the rows that match are loaded whole."""
    written = rows.exclude(**{field: ""}).values_list("pk", field)
    keys = [pk for pk, text in written if query.is_in(text)]
    loaded = (row for part in in_parts(keys, KEYS_A_QUERY) for row in rows.filter(pk__in=part))
    return [row for row in loaded if query.is_in(getattr(row, field))]


def _in_texts(
    rows: QuerySet[Work], works: Mapping[int, Work], query: Query
) -> Iterator[tuple[int, Group]]:
    listed = Segmentation.objects.filter(
        level=Level.SENTENCE, version__work__in=rows, version__archived_at=None
    )
    sentences = list(listed.select_related("version").defer("starts", "automatic"))
    counts = {
        one.pk: sum(map(query.count, (text.words, *text.asides)))
        for one, text in folded_texts(sentences)
    }
    for one in sorted(sentences, key=lambda one: one.version_id):
        if count := counts.get(one.pk):
            work = works[one.version.work_id]
            yield work.pk, Group(one.version.siglum, count, partial(_text_hits, work, one, query))


def _text_hits(
    work: Work, sentences: Segmentation, query: Query, start: int, stop: int
) -> list[Hit]:
    """In the running text, then in the author's notes, then in the editors'."""
    version = sentences.version
    for _sentences, text in list(folded_texts([sentences])):
        places = chain(
            ((None, span) for span in query.spans(text.words)),
            ((n, span) for n, aside in enumerate(text.asides) for span in query.spans(aside)),
        )
        found = [_located(text, *place) for place in islice(places, start, stop)]
        return [
            Hit(
                work=work,
                kind=kind,
                excerpt=excerpt,
                url=f"{version.get_absolute_url()}?at={at}{f'&to={to}' * (at < to)}#here",
                place=_place(version, text.marked, at),
                version=version,
                span=(at, to),
            )
            for kind, excerpt, (at, to) in found
        ]
    return []


def _located(text: FoldedText, aside: int | None, folded: Span) -> tuple[str, Excerpt, Span]:
    marked, words = text.marked, text.words if aside is None else text.asides[aside]
    span = words.as_written(folded)
    if aside is not None:
        offset = marked.asides[aside].offset
        return "editor-note", words.excerpt(span), (offset, offset)
    if note := marked.note_at(span[0]):
        return "author-note", words.excerpt(span, note[:2]), span
    return "text", words.excerpt(span, (0, marked.notes_start)), span


def _place(version: Version, marked: MarkedText, offset: int) -> str:
    after = bisect_right(marked.headings, marked.running_offset(offset), key=lambda span: span[0])
    heading = _short(marked.text[slice(*marked.headings[after - 1])]).rstrip(".") if after else ""
    page = marked.page_at(offset)
    return ", ".join(
        filter(None, (version.siglum, heading, page and _("p. %(page)s") % {"page": page}))
    )


def _short(text: str) -> str:
    return Truncator(" ".join(text.split())).chars(_LONGEST_PLACE)
