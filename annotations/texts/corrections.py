"""Fixing a version's text. That makes a new revision, and all that is anchored moves over to it."""

import re
import unicodedata

from django.utils.translation import gettext as _

from alignment._carrier import Carrier
from alignment._files.storable import UNSTORABLE
from alignment._revising import carry_marked, replacements
from alignment.reading import Reading
from alignment.spans import Span
from annotations import access
from annotations.models import Role, Text, User, Version
from annotations.refusals import Refused, Stale
from annotations.texts.in_use import require_in_use
from annotations.texts.places import carry_since
from annotations.texts.segments import segments_of
from annotations.texts.steps import Step, take_step
from annotations.texts.whole_revisions import step_to_reading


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
    content is that of a file's `reading`, the revision is made of that.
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
    if reading:
        return take_step(step_to_reading(version, old, reading), actor).text
    if content == old.content:
        return old
    changes = replacements(
        old.content, content, _segments_in(version, within or (0, len(old.content)))
    )
    step = _step(version, old, content, Carrier(changes))
    if not step.new.marked.running_text:
        raise Refused(_("A version cannot be empty."))
    return take_step(step, actor).text


def correct_passage(*, version: Version, actor: User, number: int, span: Span, words: str) -> Text:
    """Put the words, as a form sends them, in place of a span of revision `number`.

    Corrections that were made elsewhere in the text since then do not stand in the way.
    """
    access.require(actor, version.work.project_id, Role.LEAD)
    require_in_use(version)
    while True:
        text = version.current_text()
        try:
            return _correct_passage(version, actor, text, number, span, words)
        except Stale:
            # Another fix may have been stored while this one was being worked out.
            if version.current_text().number == text.number:
                raise


def _correct_passage(
    version: Version, actor: User, text: Text, number: int, span: Span, words: str
) -> Text:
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


def _segments_in(version: Version, within: Span) -> list[Span]:
    """Sentences first, and then the clauses that they consist of."""
    levels = version.segmentations.defer("starts", "automatic").filter(revision__gt=0)
    return [
        segments.span(number)
        for segments in map(segments_of, levels.order_by("count"))
        for number in segments.overlapping(*within)
    ]


def _step(version: Version, old: Text, content: str, carrier: Carrier) -> Step:
    carry = carrier.spans(old.content, content)

    def spans(stored: list[list[int]]) -> list[Span]:
        return [span for start, end in stored if (span := carry((start, end)))[0] < span[1]]

    columns = Text.columns_of(carry_marked(old.marked, content, carrier.changes))
    units = {name: (given := getattr(old, name)) and spans(given) for name in ("sentences", "edus")}
    return Step(version, old, columns | units, carrier)
