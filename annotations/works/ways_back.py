"""Which of a version's revisions are in force, and which words came from a file."""

from annotations.models import Text, Version
from annotations.models.revisions import WayBack

Cause = WayBack.Cause


def last_imported(version: Version) -> int:
    """The revision that the last bulk import or release made, or else the first."""
    last = version.arrivals.last()
    return last.number if last else 1


def stacks(version: Version) -> tuple[list[int], list[int]]:
    """The revisions in force and the takings back, oldest first, as with undo and redo.

    An import empties both, since no way back knows the files that it brought.
    """
    undo: list[int] = []
    redo: list[int] = []
    ways = version.ways_back.filter(number__gt=last_imported(version)).order_by("number")
    for number, cause in ways.values_list("number", "cause"):
        if cause == Cause.TAKING_BACK:
            undo, redo = undo[:-1], [*redo, number]
        else:
            undo, redo = [*undo, number], redo[:-1] if cause == Cause.BRINGING_BACK else []
    return undo, redo


def open_ways(version: Version) -> list[int]:
    """The revisions that can be taken back now."""
    undo, redo = stacks(version)
    return [*undo[-1:], *redo[-1:]]


def is_as_imported(version: Version, text: Text) -> bool:
    """Whether the current `text` has only gained markup since, or has returned to how it was."""
    if text.number == last_imported(version):
        return True
    in_force = version.ways_back.filter(number__in=stacks(version)[0], replaced_files=True)
    return not in_force.exists() and last_given(version, text.number).content == text.content


def last_given(version: Version, number: int) -> Text:
    """Revision `number` as it would be without the typo fixes since a file last gave it words."""
    since = last_imported(version)
    ways = version.ways_back.filter(number__gt=since, number__lte=number).order_by("number")
    last = ways.values_list("number", "cause", "undoes").last()
    if last is None:
        return version.texts.get(number=since)
    made, cause, undoes = last
    if cause == Cause.FILE:
        return version.texts.get(number=made)
    if undoes:
        return last_given(version, undoes - 1)
    given, before = last_given(version, made - 1), version.texts.get(number=made - 1)
    notes = version.texts.get(number=made).content[len(before.content) :]
    return Text(content=given.content + notes)
