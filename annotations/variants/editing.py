"""What an editor does to variants. Each function is one step for undo.

A variant is given by its `name` and the `state` in which the editor saw it, both from `names.py`.
If that has changed, `Stale` is raised. An edit that cannot be made is `Refused`, or an
`InputError`. One that comes again under the same `key` changes nothing. Afterwards the
`comparison` shows the result.
"""

from collections.abc import Callable, Mapping
from typing import Literal

from django.utils.translation import gettext as _

from alignment import collating
from alignment._files.storable import storable
from alignment.collating import Collation, Variant
from alignment.collating._deciding import spellings_in
from alignment.collating._redrawing import newly_bounded
from annotations.models import User, Version
from annotations.refusals import Refused, Stale
from annotations.synopsis.comparison import Comparison
from annotations.variants.categories import category_named
from annotations.variants.names import name_of
from annotations.variants.spellings import add_equivalences, last_change
from annotations.variants.steps import Edit, Outcome, redo, take_step, undo

__all__ = [
    "Outcome",
    "decide",
    "divide",
    "forget",
    "join",
    "move_boundary",
    "redo",
    "reset",
    "treat_as_spelling_everywhere",
    "undo",
]

LONGEST_NOTE = 100_000


def decide(
    *,
    comparison: Comparison,
    actor: User,
    variants: Mapping[str, str],
    dismissed: bool | None = None,
    as_spelling: bool | None = None,
    category: str | None = None,
    note: str | None = None,
    key: str = "",
) -> Outcome:
    """`variants` has states by name. What is `None` stays, and a new `category` is made."""
    written = note and storable(note).replace("\r\n", "\n").strip()
    if len(written or "") > LONGEST_NOTE:
        raise Refused(_("A note can have up to %(most)d characters.") % {"most": LONGEST_NOTE})

    def apply(edit: Edit) -> None:
        name = category and category.strip()
        if name and any(one.category != name for one in edit.variants):
            name = category_named(project=comparison.work.project, actor=actor, name=name).name
        edit.store(
            collating.decide(
                comparison.collation,
                edit.variants,
                dismissed=dismissed,
                as_spelling=as_spelling,
                category=name,
                note=written,
            )
        )

    action = {True: "dismiss", False: "restore", None: "decide"}[dismissed]
    return take_step(comparison, actor, action, _some(variants), key, apply)


def treat_as_spelling_everywhere(
    *,
    comparison: Comparison,
    actor: User,
    variants: Mapping[str, str],
    version: Version | None = None,
    key: str = "",
) -> Outcome:
    """Lists the lemma with that version's reading, or with the one that is most like it."""

    def apply(edit: Edit) -> None:
        collation, column = comparison.collation, _column(comparison, version)
        found = [two for one in edit.variants for two in spellings_in(collation, one, column)]
        project = comparison.work.project
        added = add_equivalences(project=project, actor=actor, equivalences=found)
        if added and (change := last_change(project, actor)):
            edit.spellings = change.details["before"]
        listed = ", ".join(dict.fromkeys(map("/".join, found)))
        edit.notice = _("Listed as spellings for the whole project: %(words)s.") % {"words": listed}

    return take_step(comparison, actor, "spelling-everywhere", _some(variants), key, apply)


def move_boundary(
    *,
    comparison: Comparison,
    actor: User,
    name: str,
    state: str,
    edge: Literal["start", "end"],
    by: int,
    version: Version | None = None,
    key: str = "",
) -> Outcome:
    """By so many words to the right, or to the left. With a `version`, only its reading's."""
    column = _column(comparison, version)
    apply = _bounding(lambda found, one: collating.move_boundary(found, one, edge, by, column))
    return take_step(comparison, actor, "move-boundary", {name: state}, key, apply)


def join(
    *,
    comparison: Comparison,
    actor: User,
    name: str,
    state: str,
    neighbour: Literal["previous", "next"] = "next",
    key: str = "",
) -> Outcome:
    apply = _bounding(lambda found, one: collating.join(found, one, neighbour))
    return take_step(comparison, actor, "join", {name: state}, key, apply)


def divide(
    *,
    comparison: Comparison,
    actor: User,
    name: str,
    state: str,
    after: int,
    version: Version | None = None,
    key: str = "",
) -> Outcome:
    """After so many `written_words` of the lemma, or of that version's reading."""
    column = _column(comparison, version)
    apply = _bounding(lambda found, one: collating.divide(found, one, after, column))
    return take_step(comparison, actor, "divide", {name: state}, key, apply)


def reset(
    *,
    comparison: Comparison,
    actor: User,
    variants: Mapping[str, str],
    only_boundaries: bool = False,
    key: str = "",
) -> Outcome:
    def apply(edit: Edit) -> None:
        found = comparison.collation
        edit.store(collating.reset(found, edit.variants, only_boundaries=only_boundaries))

    return take_step(comparison, actor, "reset", _some(variants), key, apply)


def forget(*, comparison: Comparison, actor: User, decision: int, key: str = "") -> Outcome:
    """Deletes one of `Passage.loose` by its key."""

    def apply(edit: Edit) -> None:
        kept = [one for one in comparison.variant_decisions if one.key != decision]
        if len(kept) == len(comparison.variant_decisions):
            raise Stale
        edit.store(comparison.collation.decided(kept))

    return take_step(comparison, actor, "forget", {}, key, apply)


def _bounding(change: Callable[[Collation, Variant], Collation]) -> Callable[[Edit], None]:
    def apply(edit: Edit) -> None:
        decided = change(edit.comparison.collation, edit.variants[0])
        edit.store(decided)
        edit.name = name_of(edit.comparison, newly_bounded(decided))

    return apply


def _some(variants: Mapping[str, str]) -> Mapping[str, str]:
    if not variants:
        raise Refused(_("Choose a variant first."))
    return variants


def _column(comparison: Comparison, version: Version | None) -> int | None:
    if version and version not in comparison.columns:
        raise Refused(_("That version has no reading in this variant."))
    return comparison.columns.index(version) if version else None
