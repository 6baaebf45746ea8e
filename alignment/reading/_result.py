"""What a reader is asked for, and what it returns."""

from dataclasses import KW_ONLY, dataclass, field

from alignment.marked_text import Markup, Note
from alignment.messages import Message
from alignment.spans import Span


@dataclass(frozen=True, kw_only=True)
class ReadingOptions:
    """The user's choices. `None` leaves a choice to the reader.

    Every field is a string or a number, so `dataclasses.asdict` gives JSON. `Reading.offers` says
    which of the first six apply to a file, and their values. The others take a part of the text;
    given together, they take what they have in common.
    """

    format: str | None = None
    encoding: str | None = None
    witness: str | None = None
    state: str | None = None
    """`final` or `first`: with an author's or a reviser's changes, or before them."""
    choice: str | None = None
    """Which child of TEI's `choice`: `corrected`, `original` or `edited`."""
    lines: str | None = None
    """What lines are: `wrapped`, `verse`, `paragraphs`, `sentences` or `segments` of any level."""
    chapter: int | None = None
    """A number in `Reading.chapters`, from 1."""
    last_chapter: int | None = None
    first_page: str | None = None
    """A page number as in `Reading.pages`."""
    last_page: str | None = None
    start: int | None = None
    """An offset in the whole reading text."""
    end: int | None = None


@dataclass(frozen=True)
class Offer:
    """A field of `ReadingOptions` that matters for a file, its values, and the one that was read.

    `taken` is `None` for an apparatus that was read by its lemmas, as no witness.
    """

    option: str
    values: tuple[str, ...]
    taken: str | None


@dataclass(frozen=True)
class Chapter:
    """A heading and all under it, up to the next heading of its level or above. Level 1 is top."""

    title: str
    level: int
    span: Span


@dataclass(frozen=True)
class Anchored:
    """A page number, a note or a lacuna, at its place in the reading text.

    A note also has the `kind` of a `Note` or an `Aside`, the source's `label`, and the `markup` of
    its own text. These do not count for equality.
    """

    offset: int
    text: str
    _: KW_ONLY
    kind: str = field(default="", compare=False)
    label: str = field(default="", compare=False)
    markup: tuple[Markup, ...] = field(default=(), compare=False)


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One version, as its author's running text with blank lines between paragraphs.

    `sentences` and `edus` are set only where the file itself gives those boundaries.
    """

    text: str
    format: str
    encoding: str | None = None
    title: str = ""
    language: str | None = None
    headings: tuple[Span, ...] = ()
    pages: tuple[Anchored, ...] = ()
    notes: tuple[Anchored, ...] = ()
    left_out: tuple[Message, ...] = ()
    witnesses: tuple[str, ...] = ()
    sentences: tuple[Span, ...] | None = None
    edus: tuple[Span, ...] | None = None
    witness_names: tuple[str, ...] = ()
    """What the file calls each of `witnesses`, or an empty string."""
    chapters: tuple[Chapter, ...] = ()
    offers: tuple[Offer, ...] = ()
    notices: tuple[Message, ...] = ()
    """Doubts about the reading, which the user should check."""
    lacunae: tuple[Anchored, ...] = ()
    """Where the source has lost text. Each has the words of other witnesses that this one omits
    right beside the loss, which are a cut and no part of the lacuna."""
    markup: tuple[Markup, ...] = ()
    records_emphasis: bool = False
    """Whether the format has emphasis, so that a lack of it means something."""
    appended: tuple[Note, ...] = ()
    """The author's notes, once `with_notes` has put them after the running text."""
