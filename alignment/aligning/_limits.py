"""How much is aligned. Each limit lies at about twice a Bible or more."""

from dataclasses import replace

from alignment.aligning._task import Side
from alignment.messages import InputError, Message

MOST_SENTENCES = 100_000
MOST_EDUS = 200_000
MOST_CHARACTERS = 10_000_000
CHARACTERS_READ = 5000
"""Of one segment. Only stored or imported segments are longer, since `segmenting` cuts them."""
SEGMENTS_SEARCHED = 25_000
"""While the shorter version has no more, a search for a segment covers the whole other one."""


def check_size(*, characters: int = 0, sentences: int = 0, edus: int = 0, name: str = "") -> None:
    """Refuse one version that is too long to align."""
    if sentences > MOST_SENTENCES or edus > MOST_EDUS or characters > MOST_CHARACTERS:
        raise InputError(
            "This is too long to align. A version can have up to 100,000 sentences, 200,000 "
            "clauses and 10 million characters. Divide the work into parts, and align those.",
            file=name,
        )


def check_side(side: Side, name: str = "") -> None:
    check_size(
        sentences=len(set(side.sentences)) if side.sentences else len(side.segments),
        edus=len(side.segments),
        characters=sum(map(len, side.segments)),
        name=name,
    )


def out_of_memory() -> InputError:
    return InputError(
        "There is not enough memory for this. Close other programs and try again, or divide the "
        "work into parts."
    )


def clipped(side: Side) -> Side:
    """A segment is copied for each of its candidates, so one as long as a book fills the memory."""
    return replace(side, segments=tuple(text[:CHARACTERS_READ] for text in side.segments))


def clipping_notices(*sides: Side) -> tuple[Message, ...]:
    if all(len(text) <= CHARACTERS_READ for side in sides for text in side.segments):
        return ()
    notice = Message(
        "Of a very long segment, only the first %(count)s characters were compared.",
        count=CHARACTERS_READ,
    )
    return (notice,)
