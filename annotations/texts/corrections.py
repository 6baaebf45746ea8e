"""Fixing a version's text. That makes a new revision, and all that is anchored moves over to it."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, reduce
from itertools import pairwise
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from alignment._files.storable import UNSTORABLE
from alignment._revising import carry_marked, carry_offset, carry_span, replacements
from alignment.reading import Reading, marked_text
from alignment.spans import Span
from annotations import access
from annotations.history import record
from annotations.models import Decision, Layer, Proposal, Role, Segmentation, Text, User, Version
from annotations.refusals import Refused, Stale
from annotations.texts.in_use import require_in_use
from annotations.texts.segmenting import store_starts
from annotations.texts.segments import SIDES, Segments, segments_of, span_of

_Carry = Callable[[Span], Span]
_MOST_EXCERPTS = 8
_CONTEXT = 40
_LONGEST_EXCERPT = 300


def correct_text(
    *,
    version: Version,
    actor: User,
    number: int,
    content: str,
    within: Span | None = None,
    reading: Reading | None = None,
) -> Text:
    """Replace revision `number` of the text. Links whose words change are flagged for review.

    `within` is the passage that was edited, which tells a deleted sentence from its twin. If the
    content is that of a file's `reading`, all that stands beside it comes from that too.
    """
    access.require(actor, version.work.project_id, Role.LEAD)
    require_in_use(version)
    old = version.current_text()
    if old.number != number:
        raise Stale
    if not content.strip():
        raise Refused(_("A version cannot be empty."))
    # Earlier releases imported some of these, which must not bar a correction elsewhere.
    if set(UNSTORABLE.findall(content)) - set(old.content):
        raise Refused(_("The text contains an invisible control character. Please remove it."))
    if content == old.content and reading is None:
        return old
    changes = replacements(
        old.content, content, _segments_in(version, within or (0, len(old.content)))
    )
    carry = cache(lambda span: carry_span(span, old.content, content, changes))
    new = _revised(old, content, changes, carry)
    for name, value in columns_of(reading).items() if reading else ():
        setattr(new, name, value)
    shortened = old.shortened()
    with transaction.atomic():
        # Layers first, as in an edit: whoever is editing now is either done or will be stale.
        for side in SIDES:
            layers = Layer.objects.filter(**{f"pair__{side}__version": version})
            layers.update(revision=F("revision") + 1)
        segmentations = list(version.segmentations.select_for_update())
        if any(segmentation.text_id != old.pk for segmentation in segmentations):
            raise Stale
        if any(segmentation.frozen for segmentation in segmentations):
            raise Refused(_("A text cannot be changed during a study."))
        # First, so that the new revision takes the room that the old one leaves.
        Text.objects.filter(pk=old.pk).update(**shortened)
        new.save()
        for segmentation in segmentations:
            _move_over(segmentation, old, new, carry)
        record(
            project_id=version.work.project_id,
            actor=actor,
            action="correct-text",
            version=version.pk,
            number=new.number,
            excerpts=_excerpts(old.content, content, changes),
        )
    return new


def correct_passage(*, version: Version, actor: User, number: int, span: Span, words: str) -> Text:
    """Put the words, as a form sends them, in place of a span of revision `number`.

    Corrections that were made elsewhere in the text since then do not stand in the way.
    """
    access.require(actor, version.work.project_id, Role.LEAD)
    require_in_use(version)
    text = version.current_text()
    seen = text if number == text.number else version.texts.filter(number=number).first()
    start, end = carry_since(text, number, span) if seen else span
    if seen is None or seen.content[slice(*span)] != text.content[start:end]:
        raise Stale
    words = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", words)).strip()
    before, after = text.content[:start], text.content[end:]
    if not words:
        # Of the two gaps around a deleted passage, the one that ends a paragraph stays.
        gaps = before[len(before.rstrip()) :], after[: len(after) - len(after.lstrip())]
        before, after = before.rstrip(), after.lstrip()
        words = max(gaps, key=lambda gap: gap.count("\n")) if before and after else ""
    content = before + words + after
    return correct_text(
        version=version, actor=actor, number=text.number, content=content, within=(start, end)
    )


def columns_of(reading: Reading) -> dict[str, Any]:
    """The fields of a `Text` that a reading gives."""
    units = {"sentences": reading.sentences, "edus": reading.edus}
    return Text.columns_of(marked_text(reading)) | units


def carry_since(text: Text, number: int, span: Span) -> Span:
    """Where a span of an earlier revision lies in this one."""
    if number >= text.number:
        return span
    revisions = text.revisions_since(number, ["content"])
    steps = ((fields.written("content"), row["replacements"]) for row, fields in revisions)
    for (old, _earlier), (new, changes) in pairwise(steps):
        span = carry_span(span, old, new, changes)
    return span


def _segments_in(version: Version, within: Span) -> list[Span]:
    """Sentences first, and then the clauses that they consist of."""
    levels = version.segmentations.defer("starts", "automatic").filter(revision__gt=0)
    return [
        segments.span(number)
        for segments in map(segments_of, levels.order_by("count"))
        for number in segments.overlapping(*within)
    ]


def _excerpts(old: str, new: str, changes: list[Any]) -> list[dict[str, Any]]:
    """The first changes with the words around them, for the list of revisions."""
    joined: list[list[int]] = []
    for change in map(list, changes):
        if joined and change[0] - joined[-1][1] < _CONTEXT:
            joined[-1][1], joined[-1][3] = change[1], change[3]
        else:
            joined.append(change)
    return [
        {
            "before": old[max(start - _CONTEXT, 0) : start],
            "old": Truncator(old[start:end]).chars(_LONGEST_EXCERPT),
            "new": Truncator(new[new_start:new_end]).chars(_LONGEST_EXCERPT),
            "after": old[end : end + _CONTEXT],
            "at": new_start,
        }
        for start, end, new_start, new_end in joined[:_MOST_EXCERPTS]
    ]


def carried_offsets(version_id: int, offsets: Iterable[tuple[int, int]]) -> list[int]:
    """Where offsets lie today, each given after its revision's number. No text is loaded."""
    later = Text.objects.filter(version=version_id, number__gt=1).order_by("number")
    steps = list(later.values_list("number", "replacements"))
    return [
        reduce(carry_offset, (changes for step, changes in steps if step > number), offset)
        for number, offset in offsets
    ]


def _revised(old: Text, content: str, changes: list[Any], carry: _Carry) -> Text:
    def spans(stored: list[list[int]]) -> list[Span]:
        return [span for start, end in stored if (span := carry((start, end)))[0] < span[1]]

    return Text(
        version_id=old.version_id,
        number=old.number + 1,
        replacements=changes,
        sentences=old.sentences and spans(old.sentences),
        edus=old.edus and spans(old.edus),
        **Text.columns_of(carry_marked(old.marked, content, changes)),
    )


def _move_over(segmentation: Segmentation, old: Text, new: Text, carry: _Carry) -> None:
    if not segmentation.revision:
        Segmentation.objects.filter(pk=segmentation.pk).update(text=new)
        return

    def starts(stored: list[int]) -> list[int]:
        return [start for start, end in map(carry, Segments(old, stored).spans()) if start < end]

    reach = segmentation.reach
    # An anchor that is longer than any of today's segments may have grown too.
    segmentation.reach += sum(max(d - c - (b - a), 0) for a, b, c, d in new.replacements)
    store_starts(
        segmentation, new, starts(segmentation.starts), automatic=starts(segmentation.automatic)
    )
    for side in SIDES if new.replacements else ():
        decisions = Decision.objects.filter(**{f"layer__pair__{side}": segmentation})
        proposals = Proposal.objects.filter(**{f"run__pair__{side}": segmentation})
        for rows in (decisions, proposals):
            _move_anchors(rows, side, old, new, carry, reach)


def _move_anchors(
    rows: QuerySet[Any], side: str, old: Text, new: Text, carry: _Carry, reach: int
) -> None:
    """Rows among the changes are carried one by one, and those after them shifted together."""
    start, end = f"{side}_start", f"{side}_end"
    first, last = new.replacements[0][0], new.replacements[-1][1]
    among = list(rows.filter(**{f"{start}__range": (first - reach, last)}))
    shift = len(new.content) - len(old.content)
    after = rows.filter(**{f"{start}__gt": last})
    after.update(**{start: F(start) + shift, end: F(end) + shift})
    for row in among:
        before = span_of(row, side)
        span = carry(before)
        moved: dict[str, object] = {start: span[0], end: span[1]} if span != before else {}
        is_link = isinstance(row, Decision) and row.kind == Decision.Kind.LINK
        if is_link and old.content[slice(*before)] != new.content[slice(*span)]:
            moved["flagged"] = True
        if moved:
            rows.model.objects.filter(pk=row.pk).update(**moved)
