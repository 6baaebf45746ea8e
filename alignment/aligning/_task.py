"""What an aligner is given, and what it returns."""

from dataclasses import dataclass

from alignment.messages import Message

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
METHODS = ("crossline", "paragraph-first", "context-window", "paraphrase-mining")
DISTANCES = ("cosine", "dot", "euclidean", "manhattan")


@dataclass(frozen=True)
class Side:
    """One version's segments in order.

    `paragraphs` numbers each segment's paragraph. `sentences` numbers its sentence, and is given
    only when the segments are EDUs. `speakers` names who says each segment of a play, or is empty
    for it. `notes` has `None` for each segment of the running text. For those of the author's
    notes, which come last, it has the note's number and the segment on which the note hangs.
    `names` has what was taken off the front of a segment: the speaker's name as printed, and the
    stage directions after it.
    """

    segments: tuple[str, ...]
    paragraphs: tuple[int, ...] | None = None
    sentences: tuple[int, ...] | None = None
    speakers: tuple[str, ...] | None = None
    notes: tuple[tuple[int, int] | None, ...] | None = None
    names: tuple[str, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`model=None` aligns by wording alone. Any other `None` takes the method's own default."""

    method: str = METHODS[0]
    model: str | None = DEFAULT_MODEL
    threshold: float | None = None
    window: int | None = None
    multiple: bool = True
    distance: str = DISTANCES[0]
    many_to_many: bool = False


@dataclass(frozen=True, kw_only=True)
class Guidance:
    """Human decisions by segment number. `unlinked_*` segments were declared to have no link."""

    confirmed: frozenset[tuple[int, int]] = frozenset()
    rejected: frozenset[tuple[int, int]] = frozenset()
    unlinked_a: frozenset[int] = frozenset()
    unlinked_b: frozenset[int] = frozenset()

    def mirrored(self) -> "Guidance":
        """The same decisions for the pair with its versions swapped."""
        return Guidance(
            confirmed=frozenset((j, i) for i, j in self.confirmed),
            rejected=frozenset((j, i) for i, j in self.rejected),
            unlinked_a=self.unlinked_b,
            unlinked_b=self.unlinked_a,
        )


@dataclass(frozen=True, slots=True)
class Candidate:
    """Two segments that may correspond. `cosine` is `None` unless both were embedded."""

    a: int
    b: int
    score: float
    cosine: float | None = None


@dataclass(frozen=True, kw_only=True)
class Alignment:
    """`alternatives` are each segment's best candidates that did not become links.

    `settings` are those that took effect: defaults are filled in, and `model` is `None` if it
    could not be loaded, which one of the `notices` then says. `model_revision` tells one state of
    the model's files from another.
    """

    links: tuple[Candidate, ...]
    alternatives: tuple[Candidate, ...]
    settings: Settings
    signature: str
    notices: tuple[Message, ...] = ()
    model_revision: str = ""
