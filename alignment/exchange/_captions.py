"""The words around the texts in a published synopsis, the same in HTML and in Word."""

from alignment._differing.emphasis import described
from alignment._differing.findings import FINDINGS
from alignment._differing.notes import NOTES
from alignment.comparing import REVIEWS, STATES, Cell, Chapter, Synopsis
from alignment.edition import Edition, Version
from alignment.exchange._view import View
from alignment.marked_text import Aside
from alignment.messages import Message

ADDED = Message("words that the version before does not have")
DROPPED = Message("words that a later version does not have")
TRANSPOSED = Message("words that changed places")
RESTYLED = Message("words that another version emphasises otherwise")
_ASIDES = {
    "editor": Message("Editor’s note"),
    "comment": Message("Comment"),
    "gap": Message("Gap in the source"),
}


def title(edition: Edition, view: View) -> str:
    return edition.title or view.say(Message("Synopsis"))


def version_details(version: Version) -> str:
    """What follows the siglum at the head of a column."""
    return ", ".join(
        part for part in (version.title, version.date) if part and part != version.siglum
    )


def chapter_title(chapter: Chapter, view: View) -> str:
    return view.say(NOTES) if chapter.is_notes else chapter.title


def aside_words(aside: Aside, view: View) -> str:
    return f"{view.say(_ASIDES[aside.kind])}: {aside.text}" if aside.kind in _ASIDES else aside.text


def has_restyled(synopsis: Synopsis) -> bool:
    return any("emphasis" in row.changes for row in synopsis.rows)


def remarks(cell: Cell, view: View) -> list[str]:
    """The kind of change, and how sure it is. An identical, confirmed passage needs none."""
    shown = cell.changes | {cell.state} if cell.segments else {cell.state}
    unsaid = {"identical", "absent", "moved", "joined", *["emphasis"] * bool(cell.restylings)}
    states = [STATES[one] for one in STATES if one in shown - unsaid]
    restyled = [described(how, view.translate) for how in cell.restylings]
    kinds = {one.kind for one in cell.findings}
    states += [FINDINGS[kind] for kind in FINDINGS if kind in kinds]
    review = [REVIEWS[cell.review]] if cell.review not in ("", "confirmed") else []
    chosen = [f"{r.about}: {view.say(STATES[r.change])}" for r in cell.remarks if r.change]
    return [*map(view.say, states), *restyled, *map(view.say, review), *chosen]


def pointer(cell: Cell, view: View) -> str:
    """The words that lead to the cell's other end, by the numbers that the rows show."""
    if cell.other_end is None:
        return ""
    row = cell.other_end + 1
    if cell.state == "moved":
        return view.say(Message("a moved passage stands here; it is shown in row %(row)s", row=row))
    if cell.state == "joined" or not cell.moved:
        return view.say(Message("belongs with row %(row)s", row=row))
    return view.say(Message("moved: see row %(row)s", row=row))


def introduction(synopsis: Synopsis, view: View) -> list[str]:
    """How to read the synopsis, and how much of it people have checked."""
    versions = synopsis.edition.versions
    links = [link for pair in synopsis.pairs for link in pair.links]
    compared = ", ".join(f"{versions[p.a].siglum} → {versions[p.b].siglum}" for p in synopsis.pairs)
    sentences = [
        Message(
            "The passages follow the order of %(siglum)s.", siglum=versions[view.leading].siglum
        ),
        Message("Compared: %(pairs)s.", pairs=compared),
        Message(
            "Links confirmed by a person: %(confirmed)s of %(count)s.",
            confirmed=sum(link.confirmed for link in links),
            count=len(links),
        ),
    ]
    findings = [one for row in synopsis.rows for cell in row.cells for one in cell.findings]
    if findings:
        sentences.append(
            Message(
                "What is marked within translated sentences is a program’s proposal, unless a "
                "person confirmed it: %(confirmed)s of %(count)s.",
                confirmed=sum(one.confirmed for one in findings),
                count=len(findings),
            )
        )
    switches = (
        (view.ignore.spelling, Message("Differences in spelling are not marked.")),
        (view.ignore.case, Message("Differences in case are not marked.")),
        (view.ignore.punctuation, Message("Differences in punctuation are not marked.")),
        (view.ignore.emphasis, Message("Differences in emphasis are not marked.")),
    )
    return [view.say(one) for one in sentences + [message for on, message in switches if on]]
