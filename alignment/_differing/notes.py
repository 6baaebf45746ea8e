"""The author's notes by segment."""

from bisect import bisect_left

from alignment.edition import Version
from alignment.marked_text import Note
from alignment.messages import Message

NOTES = Message("Author’s notes")


def note_of(version: Version, segment: int) -> Note | None:
    return version.note_at(version.segments[segment][0]) if version.notes else None


def segments_of_note(version: Version, note: Note) -> range:
    return range(*(bisect_left(version.segments, (edge,)) for edge in (note.start, note.end)))


def anchor_segment(version: Version, anchor: int) -> int:
    """The segment that a note's sign stands in or after."""
    return max(bisect_left(version.segments, (anchor,)) - 1, 0)
