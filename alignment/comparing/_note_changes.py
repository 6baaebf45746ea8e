"""Whether an author's note differs from its counterpart, which its sign in the text shows."""

from alignment._differing.notes import note_of, segments_of_note
from alignment._differing.word_diff import Ignore
from alignment.comparing._compared_pair import ComparedPair
from alignment.comparing._stretches import Differences
from alignment.edition import Edition


def note_differs(edition: Edition, one: ComparedPair, at: int, own: range, ignore: Ignore) -> bool:
    """For the note of version `at` with the segments `own`. What faces a lacuna does not count."""
    if at not in (one.pair.a, one.pair.b):
        return False
    side, other = ("a", "b") if at == one.pair.a else ("b", "a")
    linked = {"a": one.of_a, "b": one.of_b}
    groups = {group.a: group for n in own if (group := linked[side].get(n))}.values()
    version = edition.versions[getattr(one.pair, other)]
    notes = {note_of(version, n) for group in groups for n in getattr(group, other)}
    places = [(side, n) for n in own]
    places += [(other, n) for note in notes if note for n in segments_of_note(version, note)]
    if any(n not in linked[end] and one.state(end, n) != "lacuna" for end, n in places):
        return True
    if any(group.moved or (group.emphasis and not ignore.emphasis) for group in groups):
        return True
    found = Differences()
    for group in groups:
        for end in "ab" if group.change != "identical" else "":
            for n in getattr(group, end):
                one.add_differences(found, end, n, ignore)
    return bool(found.added or found.dropped or found.transposed)
