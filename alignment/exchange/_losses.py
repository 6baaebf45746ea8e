"""What a format can fail to carry, and whether an edition has it."""

from collections import Counter
from collections.abc import Callable, Iterator

from alignment._files.storable import UNSTORABLE
from alignment.comparing import Ignore, link_groups
from alignment.edition import Edition, Link
from alignment.exchange._view import View
from alignment.messages import Message

SPACING = Message("The exact white space between segments is left out.")
LINES = Message("Line breaks and repeated spaces inside segments become single spaces.")
PARAGRAPHS = Message("Paragraph breaks are left out.")
OTHER_PARAGRAPHS = Message("Only the leading version's paragraph breaks are kept.")
HEADINGS = Message("Headings are kept as text, but are not marked as headings.")
PAGES = Message("Page numbers are left out.")
PAGE_STARTS = Message("Of the page numbers, only that of each segment's start is kept.")
DETAILS = Message("The titles and dates of the versions are left out.")
SIGNATURE = Message("The method and settings that made the proposals are left out.")
SCORES = Message("Scores are left out.")
ROUNDED = Message("Scores are rounded to four decimal places.")
NOTES = Message("Labels, notes and the editors' kinds of change are left out.")
CONFIRMED = Message("The file does not say which links a person confirmed.")
LACUNAE = Message("A lacuna cannot be told from a segment without a counterpart.")
MARKS = Message("Lacunae, segments without a counterpart and unreviewed ones all look the same.")
GROUPS = Message("In an n:m group, each segment counts as linked to all of the other side.")
CROSSING = Message("InterText cannot show moves: it shows such passages as unlinked.")
ORDER = Message(
    "Other programs see passages only: not the segments in them, their single links, or moves."
)
TEXTS = Message("The file holds only numbers. The ZIP form of this format has the texts, too.")
PAIRS = Message("Only the first pair of versions is exported.")
CONTROLS = Message("Control characters, which this format forbids, are replaced.")
LIST = Message(
    "This is a list with one input for each passage, for a script. CollateX itself takes the form "
    "with whole texts."
)
COLLATED_ANEW = Message("CollateX sees only the texts, and collates them anew without your links.")
BREAKS = Message("The exact places at which a witness breaks off are left out.")
IGNORED = Message(
    "Differences that you chose to ignore are left out: there, all versions read as the leading "
    "one."
)
PICTURE = Message("The picture shows where the links run, without texts, labels or notes.")


def _links(edition: Edition) -> Iterator[Link]:
    return (link for pair in edition.pairs for link in pair.links)


def _has_pages(edition: Edition) -> bool:
    return any(version.pages for version in edition.versions)


def _has_paragraphs(edition: Edition) -> bool:
    return any(any(version.segment_paragraphs()) for version in edition.versions)


def _has_notes(edition: Edition) -> bool:
    marked = any(mark.note for pair in edition.pairs for mark in pair.marks)
    marked = marked or any(version.remarks for version in edition.versions)
    return marked or any(link.note or link.labels or link.change for link in _links(edition))


def _sharing(links: tuple[Link, ...]) -> list[Link]:
    """Those that are no group by themselves."""
    in_a, in_b = Counter(link.a for link in links), Counter(link.b for link in links)
    return [link for link in links if in_a[link.a] > 1 or in_b[link.b] > 1]


def _has_sparse_groups(edition: Edition) -> bool:
    groups = (group for pair in edition.pairs for group in link_groups(_sharing(pair.links)))
    return any(len(group.links) < len(group.a) * len(group.b) for group in groups)


def _has_crossings(edition: Edition) -> bool:
    from alignment.exchange._intertext import groups_in_order

    grouped = (link_groups(pair.links) for pair in edition.pairs)
    return any(len(groups_in_order(groups)) < len(groups) for groups in grouped)


def _has_controls(edition: Edition) -> bool:
    return any(UNSTORABLE.search(version.text) for version in edition.versions)


_APPLIES: dict[Message, Callable[[Edition], bool]] = {
    LINES: lambda e: any(t != " ".join(t.split()) for v in e.versions for t in v.segment_texts()),
    PARAGRAPHS: _has_paragraphs,
    OTHER_PARAGRAPHS: _has_paragraphs,
    HEADINGS: lambda e: any(version.headings for version in e.versions),
    PAGES: _has_pages,
    PAGE_STARTS: _has_pages,
    DETAILS: lambda e: any(version.title or version.date for version in e.versions),
    SIGNATURE: lambda e: any(pair.signature for pair in e.pairs),
    SCORES: lambda e: any(link.score is not None for link in _links(e)),
    ROUNDED: lambda e: any(link.score and link.score != round(link.score, 4) for link in _links(e)),
    NOTES: _has_notes,
    LACUNAE: lambda e: any(mark.state == "lacuna" for pair in e.pairs for mark in pair.marks),
    MARKS: lambda e: any(mark.state for pair in e.pairs for mark in pair.marks),
    GROUPS: _has_sparse_groups,
    CROSSING: _has_crossings,
    BREAKS: lambda e: any(version.lacunae for version in e.versions),
    PAIRS: lambda e: len(e.pairs) > 1,
    CONTROLS: _has_controls,
}


def applies(loss: Message, edition: Edition, view: View) -> bool:
    """A loss without a test of its own applies to every edition."""
    if loss == IGNORED:
        return view.ignore != Ignore()
    return loss not in _APPLIES or _APPLIES[loss](edition)
