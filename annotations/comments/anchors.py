"""What a new question is about: spans of some versions' texts, each in a revision."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from annotations.models import Level, Pair, Segmentation, Text, Work
from annotations.models.comments import Thread
from annotations.refusals import Refused
from annotations.synopsis.comparison import Comparison
from annotations.texts.segments import segments_of
from annotations.variants import names

MOST_SPANS = 200
_LONGEST_QUOTE = 3000
_ANCHOR = re.compile(r"(\d{1,18})-(\d{1,9})-(\d{1,9})-(\d{1,9})", re.ASCII)


class Anchor(NamedTuple):
    version: int
    revision: int
    start: int
    end: int


@dataclass(frozen=True)
class Topic:
    """`pair` and `variant` are those of a `Thread`."""

    work: Work
    anchors: Iterable[Anchor]
    pair: Pair | None = None
    variant: str = ""

    def as_thread(self) -> Thread:
        """Not saved. Spans that follow each other in a text become one."""
        spans: list[Anchor] = []
        quotes: list[str] = []
        if not 0 < len(anchors := sorted(set(self.anchors))) <= MOST_SPANS:
            cause = _("A question is about at least one passage, and at most %(most)d.")
            raise Refused(cause % {"most": MOST_SPANS})
        texts = {one[:2]: _text_of(self.work, one) for one in anchors}
        for one in anchors:
            text, last = texts[one[:2]], spans[-1] if spans else None
            if last and last[:2] == one[:2] and not text[last.end : one.start].strip():
                one = one._replace(start=spans.pop().start, end=max(last.end, one.end))
                quotes.pop()
            spans.append(one)
            quotes.append(quotation(text[one.start : one.end]))
        return Thread(
            work=self.work,
            pair=self.pair,
            subject=self._subject({one.version for one in spans}),
            variant=self.variant,
            spans=[list(one) for one in spans],
            quote="\n".join(quotes),
        )

    def _subject(self, versions: set[int]) -> str:
        if self.variant:
            return Thread.Subject.VARIANT
        is_link = self.pair and versions == {self.pair.a.version_id, self.pair.b.version_id}
        return Thread.Subject.LINK if is_link else Thread.Subject.PASSAGE


def quotation(words: str) -> str:
    line = " ".join(words.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE]}…"


def anchors_named(given: Iterable[str]) -> list[Anchor]:
    """Pages name one by its four numbers, with hyphens between them."""
    matches = filter(None, map(_ANCHOR.fullmatch, given))
    return [Anchor(*map(int, match.groups())) for match in matches]


def narrowed(work: Work, anchor: Anchor, words: str, repeats: int) -> Anchor:
    """To the words that a reader selected, which the passage `repeats` so often before them.

    A browser cannot tell their offsets. If they are not found, the whole passage stays.
    """
    passage = _text_of(work, anchor)[anchor.start : anchor.end]
    offsets = [anchor.start + at for at, sign in enumerate(passage) if not sign.isspace()]
    found = list(re.finditer(re.escape("".join(words.split())), "".join(passage.split())))
    if not words.strip() or repeats >= len(found):
        return anchor
    start, end = found[repeats].span()
    return anchor._replace(start=offsets[start], end=offsets[end - 1] + 1)


def on_variant(comparison: Comparison, name: str) -> Topic:
    """With each version's reading. Of a variant that has gone, its name still has two."""
    anchors = [one._replace(end=one.start + one.end) for one in _ends_of(name)]
    if not anchors:
        raise Refused(_("That variant is not there any more, or the switches hide it."))
    if variant := names.variant_named(comparison, name) if comparison.seen else None:
        texts = {column: names.text_of(comparison, column) for column in variant.readings}
        anchors = [
            Anchor(texts[column].version_id, texts[column].number, *reading.span)
            for column, reading in variant.readings.items()
        ]
    return Topic(comparison.work, anchors, comparison.pair, name)


def _ends_of(name: str) -> list[Anchor]:
    """Each has a length in place of its end."""
    match = re.fullmatch(rf"[a-z]({_ANCHOR.pattern})-({_ANCHOR.pattern})", name, re.ASCII)
    return anchors_named(match.group(1, 6)) if match else []


def _text_of(work: Work, anchor: Anchor) -> str:
    own = {"version__work": work, "version": anchor.version}
    sentences = Segmentation.objects.filter(level=Level.SENTENCE, **own).only("stamp").first()
    text: Text | None = segments_of(sentences).revision if sentences else None
    if text and text.number != anchor.revision:
        text = Text.objects.filter(number=anchor.revision, **own).first()
    if not text or not anchor.start <= anchor.end <= len(text.content):
        raise Refused(_("This work has no such passage."))
    return text.content
