"""What TEI's elements and attributes mean for the running text."""

import re

from alignment._files.xml import Element, attribute, below, name_of, pointers, text_of
from alignment.reading._left_out import Kind
from alignment.reading._tei_adjacent import text_before
from alignment.reading._tei_flow import TeiFlow
from alignment.reading._walk import Steps

_DIVISIONS = ("div", *(f"div{level}" for level in range(8)))
_BLOCKS = """
    text front body back floatingText p para ab lg sp speaker u list item table row cell
    titlePage titlePart docImprint docEdition imprimatur byline argument epigraph
    opener closer dateline salute signed postscript trailer address addrLine
    castList castGroup castItem set prologue epilogue listBibl entry docNumber jhead
"""
BLOCKS = (*_DIVISIONS, *_BLOCKS.split())
_NO_ANCHORS = """
    am ex c g pc punct code ident idno tag val att gi formula geo locus locusGrp dim depth height
    width dimensions measureGrp meeting msName oRef pRef postBox postCode egXML creation witness
    choice app rdgGrp ruby row ellipsis noteGrp annotationBlock superEntry location relatedItem
    biblStruct analytic monogr biblFull respStmt titleStmt editionStmt publicationStmt seriesStmt
    notesStmt sourceDesc msDesc msIdentifier altIdentifier msContents physDesc history
"""
NO_ANCHORS = frozenset(_NO_ANCHORS.split())
"""What may stand in a text, and by TEI's schema holds no `anchor`."""
NUMBERING_ZONES = ("pagination", "library", "foliation", "header", "catchword")

_NOT_TEXT: dict[Kind, str] = {
    "metadata": "teiHeader standOff listWit listPerson listPlace listOrg listEvent listRelation "
    "listChange listTranspose interpGrp spanGrp linkGrp joinGrp fs timeline include",
    "furniture": "fw",
    "navigation": "mulu",
    "alternatives": "rt rp",
    "editorial": "index metamark desc certainty precision respons interp witDetail wit",
    "figures": "figDesc binaryObject notatedMusic math svg",
}
_KINDS = {name: kind for kind, names in _NOT_TEXT.items() for name in names.split()}
_ENDING = re.compile(r"(?:ed|ing|ness|ly|[ts]ions?|ments?|(?:ung|[hk]eit|schaft)(?:en)?)\b(?!\.)")
_NOTE_SIGN = re.compile(r"[\[(]?(?:\d{1,4}[a-z]?|[a-zA-Z]{1,2}|[*†‡§]{1,4})?[\]).]?")


def kind_left_out(element: Element, name: str) -> Kind | None:
    if name in _DIVISIONS and element.get("type") in ("contents", "toc"):
        return "navigation"
    if name == "supplied" and element.get("reason", "").endswith("-title"):
        return "furniture"
    if name == "formula" and element.get("notation"):
        return "figures"
    return _KINDS.get(name)


def heading_level(head: Element) -> int:
    names = [name_of(ancestor) for ancestor in head.iterancestors()]
    depth = sum(name in _DIVISIONS for name in names)
    return max(depth, 1) + (bool(names) and names[0] not in (*_DIVISIONS, "body", "front", "back"))


def continuation(element: Element) -> tuple[bool, bool]:
    """Whether an element goes on from an earlier one, and whether it is continued."""
    if name_of(element) not in ("p", "ab", "s", "item"):
        return False, False
    part = element.get("part")
    return (
        part in ("M", "F") or bool(element.get("prev")),
        part in ("I", "M") or bool(element.get("next")),
    )


def interrupts_speech(stage: Element) -> bool:
    if next(stage.iterancestors("{*}sp", "{*}l", "{*}p"), None) is None:
        return False
    if (stage.tail or "").strip():
        return True
    in_line = name_of(stage.getparent()) == "l"
    following = (stage.getparent() if in_line else stage).getnext()
    return following is not None and name_of(following) in ("l", "lb", "pb", "hi", "emph", "app")


def is_within_word(element: Element) -> bool:
    said = f"{element.get('type', '')} {element.get('rend', '')}".lower()
    return element.get("break") == "no" or any(
        sign in said.split() for sign in ("inword", "worddiv", "hyphen", "shy", "nobreak")
    )


def ends_within_word(line: Element) -> bool:
    """Writers by hand often break a word without a hyphen. A bare ending gives that away."""
    return is_within_word(line) or bool(_ENDING.match(text_of(line.getnext()).lstrip()))


def stands_alone(element: Element) -> bool:
    """Whether a quotation or a reference stands between paragraphs and not within one."""
    parent = element.getparent()
    if parent is None or name_of(parent) not in (*_DIVISIONS, "body", "epigraph", "listBibl"):
        return False
    return not text_before(element).strip() and not (element.tail or "").strip()


def is_note_sign(text: str) -> bool:
    return bool(_NOTE_SIGN.fullmatch(text.strip()))


def is_absent(change: Element, *, first_state: bool) -> bool:
    """A change made in the flow of writing belongs to the first state already."""
    instant = change.get("instant") == "true"
    if name_of(change).startswith("add"):
        return first_state and not instant
    parent = change.getparent()
    restored = parent is not None and name_of(parent) == "restore"
    restored = restored or (
        len(change) == 1 and name_of(change[0]) == "restore" and not (change.text or "").strip()
    )
    return instant or not (first_state or restored)


def unindented(flow: TeiFlow, element: Element, *, spaces_count: bool) -> Steps:
    """Like `TeiFlow.content`, where indentation between the children is not text."""
    if not _is_indentation(element.text, spaces_count):
        flow.run(element)
    for child in element:
        yield child
        if not _is_indentation(child.tail, spaces_count):
            flow.run(child, tail=True)


def _is_indentation(text: str | None, spaces_count: bool) -> bool:
    return bool(text and text.isspace() and ("\n" in text or not spaces_count))


def stands_apart(app: Element) -> bool:
    """Whether an entry belongs to a list beside the text and not to the text itself."""
    return bool(app.get("from")) or any(
        name_of(ancestor) == "listApp" or ancestor.get("type") == "apparatus"
        for ancestor in app.iterancestors()
    )


def paginated_edition(root: Element, witness: str | None) -> str | None:
    """Whose page numbers are shown, where `pb` names editions."""
    return witness or next(
        (edition for pb in below(root, "pb") for edition in pointers(pb, "edRef", "ed")), None
    )


def leaf_number(surface: Element) -> str:
    return surface.get("n") or attribute(surface, "folio")
