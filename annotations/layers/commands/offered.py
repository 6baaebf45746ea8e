"""The one list of the edits that the workbench and the API can send."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rest_framework import serializers

from alignment.comparing import CHANGES
from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.classifying import Classify, EditRemark
from annotations.layers.commands.link_and_mark import LinkAndMark
from annotations.layers.commands.linking import AcceptAbove, Link, Mark, Reject, Unlink
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Redo, Undo
from annotations.layers.commands.words import ClearWords, ConfirmWords, DecideWords
from annotations.layers.edit import Command
from annotations.layers.overlay import MARKS
from annotations.layers.word_edits import KINDS
from annotations.models import Decision
from annotations.texts.segments import SIDES

_LINK, _SEGMENT = {"a": 1, "b": 3}, {"side": "a", "number": 2}
_FIRST = {"side": "a", "number": 1}


@dataclass(frozen=True)
class Sender:
    """What makes the fields in which senders differ, from a serializer field's options.

    The workbench names a segment by its span, and the API by its number. `words` takes a side.
    """

    segment: Callable[..., Any]
    segments: Callable[..., Any]
    links: Callable[..., Any]
    choice: Callable[..., Any]
    words: Callable[..., Any]
    word_links: Callable[..., Any]
    stretches: Callable[..., Any]


@dataclass(frozen=True)
class Offer:
    """`fields` fill the command's own by name. `summary` and `example` are the API reference's."""

    command: type[Command]
    summary: str
    fields: dict[str, Any] = field(default_factory=dict)
    example: dict[str, Any] = field(default_factory=dict)


def offered_edits(sender: Sender) -> list[Offer]:
    return [
        Offer(
            Link,
            "Confirm links, proposed or not.",
            {
                "links": sender.links(),
                "replacing": sender.links(
                    required=False, help_text="Links to reject in the same step."
                ),
                "origin": _origin(sender),
            },
            example={"links": [_LINK]},
        ),
        Offer(
            Reject,
            "Reject links. No later run brings them back.",
            {"links": sender.links()},
            example={"links": [_LINK]},
        ),
        Offer(
            AcceptAbove,
            "Accept all proposals from this score up. "
            "That counts for neither submission, kappa nor gold.",
            {"score": serializers.FloatField(min_value=0, max_value=1)},
            example={"score": 0.9},
        ),
        Offer(
            Mark,
            "Say that segments have no counterpart, or face a lacuna.",
            {
                "segments": sender.segments(),
                "state": sender.choice([mark.value for mark in MARKS]),
                "origin": _origin(sender),
            },
            example={"segments": [_SEGMENT], "state": "no-counterpart"},
        ),
        Offer(
            LinkAndMark,
            "Confirm links and say that other segments have no counterpart, as one undo step. "
            "Their origin is `screen`. A segment that has a link already is refused.",
            {"links": sender.links(), "segments": sender.segments()},
            example={"links": [_LINK], "segments": [_SEGMENT]},
        ),
        Offer(MarkRest, "Say that every segment without a decision has no counterpart."),
        Offer(
            Unlink,
            "Take back the links, rejections and marks of segments.",
            {"segments": sender.segments()},
            example={"segments": [_SEGMENT]},
        ),
        Offer(
            Classify,
            "Confirm links, and replace their kind of change, labels and note.",
            {"links": sender.links(), **_remark(sender)},
            example={"links": [_LINK], "change": "reworded", "labels": ["style"]},
        ),
        Offer(
            EditRemark,
            "Replace a remark's kind of change, labels and note, and change no link. "
            "Empty ones delete it.",
            {
                "remark": _key(help_text="Its `id` in the layer's list of remarks."),
                **_remark(sender),
            },
            example={"remark": 1, "note": "Cut by the censor."},
        ),
        Offer(
            Note,
            "Replace a segment's note. An empty text removes it.",
            {"segment": sender.segment(), "text": _text()},
            example={"segment": _SEGMENT, "text": "Struck out in pencil."},
        ),
        Offer(
            Split,
            "Split a segment, for all pairs of its version. The segments after it get new numbers.",
            {"segment": sender.segment(source="part")},
            example={"segment": _SEGMENT, "before": "und seine Tochter"},
        ),
        Offer(
            Merge,
            "Join a segment and the next one.",
            {"segment": sender.segment()},
            example={"segment": _SEGMENT},
        ),
        *_on_words(sender),
        Offer(Undo, "Take back your last edit of the layer, also one from the workbench."),
        Offer(Redo, "Make the last edit that was undone again."),
    ]


def _on_words(sender: Sender) -> list[Offer]:
    def words() -> dict[str, Any]:
        return {side: sender.words(side, required=False) for side in SIDES}

    return [
        Offer(
            DecideWords,
            "Decide on words of one linked passage, and take them out of earlier decisions.",
            {
                "kind": sender.choice(
                    KINDS,
                    help_text="`link` joins each word of `a` to each of `b`. `no-counterpart` is a "
                    "finding, and `unlinked` is none. `dismissed` hides one, and keeps the links.",
                ),
                **words(),
            },
            example={"kind": "link", "a": [[0, 3]], "b": [[134, 137]]},
        ),
        Offer(
            ConfirmWords,
            "Decide all words of the passage that holds a segment.",
            {
                "segment": sender.segment(),
                "links": sender.word_links(help_text="All that the passage shall have."),
                "findings": sender.stretches(
                    required=False,
                    help_text="Unlinked words in these have no counterpart. "
                    "Any others are no finding.",
                ),
            },
            example={"segment": _FIRST, "links": [{"a": [0, 3], "b": [134, 137]}]},
        ),
        Offer(
            ClearWords,
            "Take back what was decided on words, so that the proposals show again.",
            {
                **words(),
                "segment": sender.segment(required=False, help_text="For its whole passage."),
                "decisions": serializers.ListField(
                    child=_key(),
                    max_length=2000,
                    required=False,
                    help_text="By their `id` in the layer's list of word decisions.",
                ),
            },
            example={"segment": _FIRST},
        ),
    ]


def _key(**options: Any) -> Any:
    return serializers.IntegerField(min_value=1, max_value=2**53 - 1, **options)


def _origin(sender: Sender) -> Any:
    return sender.choice(
        [Decision.Origin.SINGLE.value, Decision.Origin.SCREEN.value],
        required=False,
        help_text="`screen` if they were decided in bulk. The default is `single`.",
    )


def _remark(sender: Sender) -> dict[str, Any]:
    return {
        "change": sender.choice(CHANGES, required=False, help_text="Left out, Crossline finds it."),
        "labels": serializers.ListField(
            child=serializers.RegexField("^[^;]+$", max_length=200), max_length=50, required=False
        ),
        "note": _text(required=False),
    }


def _text(**options: Any) -> Any:
    return serializers.CharField(max_length=100_000, allow_blank=True, **options)
