"""What a format can fail to carry, and whether an edition has it."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from alignment._files.storable import UNSTORABLE
from alignment.comparing import Ignore, link_groups
from alignment.edition import Edition, Link
from alignment.exchange._view import View
from alignment.marked_text import Markup
from alignment.messages import Message

SPACING = Message("The exact white space between segments is left out.")
LINES = Message("Line breaks and repeated spaces inside segments become single spaces.")
PARAGRAPHS = Message("Paragraph breaks are left out.")
OTHER_PARAGRAPHS = Message("Only the base text’s paragraph breaks are kept.")
HEADINGS = Message("Headings are kept as text, but are not marked as headings.")
PAGES = Message("Page numbers are left out.")
PAGE_STARTS = Message("Of the page numbers, only that of each segment's start is kept.")
DETAILS = Message("The title of the work, and the titles and dates of its versions, are left out.")
LANGUAGES = Message("The languages of the versions are left out.")
UNPAIRED = Message("Versions that are aligned with no other are left out.")
MARKUP = Message(
    "Emphasis, names, quotations, struck-out words, verse, speakers and stage directions are not "
    "marked."
)
NAMES = Message("Names and quotations are not marked.")
NAME_KINDS = Message("Names are marked, but not as those of persons, places or the like.")
STANZAS = Message("Stanzas are set apart, but not marked as stanzas.")
NOTE_KINDS = Message(
    "Captions and stage directions among the author’s notes are not marked as such."
)
STRUCK = Message("Struck-out words that are no part of the text are left out.")
UNNAMED = Message("Where the text names no speaker, the file does not say who speaks.")
TERMS = Message("The source’s own terms for its markup, such as TEI’s elements, are left out.")
LISTED = Message(
    "Markup and the source’s notes are listed with their segment, without their exact place in it."
)
PARTLY_LISTED = Message(
    "Italics, bold type and the like show in the text. Other markup and the source’s notes are "
    "listed with their segment, without their exact place in it."
)
AUTHORS_NOTES = Message("The author’s notes follow the text, but are not marked as notes.")
ASIDES = Message("Those of the source’s notes that are not the author’s are left out.")
COMMENTS = Message("Comments in the source, such as those in a Word file, are left out.")
UNSEEN_MARKUP = Message("Other programs see no markup, and take the author’s notes for text.")
ORIGINS = Message("The file says whether a person confirmed a link, but not how it came about.")
COUNTED = Message("The site says how many links people have checked, but not which.")
SIGNATURE = Message("The method and settings that made the proposals are left out.")
SCORES = Message("Scores are left out.")
ROUNDED = Message("Scores are rounded to four decimal places.")
NOTES = Message("Labels, notes and the editors' kinds of change are left out.")
LABELS = Message("Labels and the editors’ kinds of change are left out. Their notes are shown.")
CONFIRMED = Message("The file does not say which links a person confirmed.")
LACUNAE = Message("A lacuna cannot be told from a segment without a counterpart.")
MARKS = Message("Lacunae, segments without a counterpart and unreviewed ones all look the same.")
UNREVIEWED = Message("A segment without a counterpart cannot be told from an unreviewed one.")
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
IGNORED = Message("Differences that you chose to ignore are left out.")
DECISIONS = Message("Decisions on variants are left out, with their categories and notes.")
EQUIVALENCES = Message("The project’s list of spellings is left out.")
WORD_LINKS = Message("Links between words are left out, with what people decided on them.")
WORD_DECISIONS = Message(
    "The file does not say which word links a person made, nor what else was decided on words."
)
WORDS_ONLY = Message(
    "The file has only the words and signs of linked passages, and the links between those."
)
APPLIED = Message(
    "Decisions on variants and the list of spellings are applied, but not kept for an import. A "
    "note whose variant is gone is left out."
)
BASE_ONLY = Message(
    "Of the other versions, the file has the variants: not their paragraphs, headings and pages."
)
LINKS_UNSEEN = Message(
    "The links themselves are not shown, nor what is known of them: scores, labels, notes, kinds "
    "of change, and who confirmed them."
)
PICTURE = Message(
    "The picture shows where the links run, without texts, markup, notes, labels, kinds of "
    "change or scores."
)


def _links(edition: Edition) -> Iterator[Link]:
    return (link for pair in edition.pairs for link in pair.links)


def _markup(edition: Edition) -> Iterator[Markup]:
    return (one for version in edition.versions for one in version.markup)


def _has_markup(edition: Edition) -> bool:
    return any(version.markup for version in edition.versions)


def _has_markup_or_notes(edition: Edition) -> bool:
    return any(one.markup or one.notes or one.asides for one in edition.versions)


def _has_unnamed_speakers(edition: Edition) -> bool:
    for version in edition.versions:
        named = {one.start for one in version.markup if one.kind == "speaker"}
        speeches = (one for one in version.markup if one.kind == "speech")
        if any(one.value and one.start not in named for one in speeches):
            return True
    return False


def _has_pages(edition: Edition) -> bool:
    return any(version.pages for version in edition.versions)


def _has_paragraphs(edition: Edition) -> bool:
    return any(any(version.segment_paragraphs()) for version in edition.versions)


def _has_notes(edition: Edition) -> bool:
    marked = any(mark.note for pair in edition.pairs for mark in pair.marks)
    marked = marked or any(version.remarks for version in edition.versions)
    return marked or any(link.note or link.labels or link.change for link in _links(edition))


def _has_labels(edition: Edition) -> bool:
    remarks = (one for version in edition.versions for one in version.remarks)
    remarked = any(one.labels or one.change for one in remarks)
    return remarked or any(link.labels or link.change for link in _links(edition))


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
    DETAILS: lambda e: bool(e.title) or any(one.title or one.date for one in e.versions),
    LANGUAGES: lambda e: any(version.language for version in e.versions),
    UNPAIRED: lambda e: len({at for pair in e.pairs for at in (pair.a, pair.b)}) < len(e.versions),
    MARKUP: _has_markup,
    NAMES: lambda e: any(one.kind in ("name", "quotation") for one in _markup(e)),
    NAME_KINDS: lambda e: any(one.kind == "name" and one.value for one in _markup(e)),
    STANZAS: lambda e: any(one.kind == "stanza" for one in _markup(e)),
    NOTE_KINDS: lambda e: any(n.label and n.kind != "note" for v in e.versions for n in v.notes),
    STRUCK: lambda e: any(one.kind == "struck" and one.start == one.end for one in _markup(e)),
    UNNAMED: _has_unnamed_speakers,
    TERMS: lambda e: any(one.name for one in _markup(e)),
    LISTED: _has_markup_or_notes,
    PARTLY_LISTED: _has_markup_or_notes,
    UNSEEN_MARKUP: _has_markup_or_notes,
    AUTHORS_NOTES: lambda e: any(version.notes for version in e.versions),
    ASIDES: lambda e: any(version.asides for version in e.versions),
    COMMENTS: lambda e: any(one.kind == "comment" for v in e.versions for one in v.asides),
    ORIGINS: lambda e: any(link.origin != "proposal" for link in _links(e)),
    COUNTED: lambda e: any(link.origin != "proposal" for link in _links(e)),
    SIGNATURE: lambda e: any(pair.signature for pair in e.pairs),
    SCORES: lambda e: any(link.score is not None for link in _links(e)),
    ROUNDED: lambda e: any(link.score and link.score != round(link.score, 4) for link in _links(e)),
    NOTES: _has_notes,
    LABELS: _has_labels,
    LACUNAE: lambda e: any(mark.state == "lacuna" for pair in e.pairs for mark in pair.marks),
    MARKS: lambda e: any(mark.state for pair in e.pairs for mark in pair.marks),
    UNREVIEWED: lambda e: any(m.state == "no-counterpart" for p in e.pairs for m in p.marks),
    GROUPS: _has_sparse_groups,
    CROSSING: _has_crossings,
    BREAKS: lambda e: any(version.lacunae for version in e.versions),
    PAIRS: lambda e: len(e.pairs) > 1,
    CONTROLS: _has_controls,
    DECISIONS: lambda e: bool(e.variant_decisions),
    WORD_LINKS: lambda e: any(pair.word_links or pair.word_decisions for pair in e.pairs),
    WORD_DECISIONS: lambda e: any(pair.word_decisions for pair in e.pairs),
    EQUIVALENCES: lambda e: bool(e.equivalences),
    APPLIED: lambda e: bool(e.variant_decisions or e.equivalences),
}


def applies(loss: Message, edition: Edition, view: View) -> bool:
    """A loss without a test of its own applies to every edition."""
    if loss == IGNORED:
        return replace(view.ignore, emphasis=False) != Ignore()
    return loss not in _APPLIES or _APPLIES[loss](edition)
