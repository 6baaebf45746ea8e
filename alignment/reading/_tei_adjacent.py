"""Where a word ends although the file has no space between two elements."""

import re
from collections.abc import Iterator
from itertools import islice

from alignment._files.xml import Element, name_of

PUNCTUATION = ("pc", "punct")
_WHOLE_WORDS = """
    q quote said cit bibl label term gloss mentioned soCalled foreign title author editor
    publisher pubPlace biblScope citedRange docAuthor docDate date time name persName placeName
    orgName geogName forename surname roleName addName genName nameLink settlement region country
    role roleDesc actor phr cl
"""
_WHOLE = frozenset(_WHOLE_WORDS.split())
# These also mark a part of a word, as in "Nord" and "amerika".
_ALSO_PARTS = frozenset((
    "term", "mentioned", "foreign", "title", "bibl", "name", "persName", "placeName", "orgName",
    "geogName", "surname", "settlement", "region", "country",
))  # fmt: skip
_APART_FROM_TEXT = ("bibl", "label")
_ALTERNATIVES = ("choice", "app", "rdgGrp", "subst")
_BESIDE_THE_TEXT = ("note", "fw", "figure", "index")
_NEIGHBOURS = 8
_CLOSED = re.compile(r"(?:[\w\u0300-\u036f.,;:!?…·)\]]|[.,;:!?…][\"'“”‘’«»]+|\w[\"“”«»])$")
_OPENING = re.compile(r"[(\[„“‘\"«»¿¡]*\w")
_TYPED_SPACE = re.compile(r"\S \Z")
_SENTENCES = re.compile(r"\w\w[.!?…][\"'“”‘’«»)]*$")


def begins_word(element: Element, written: str) -> bool:
    """Whether a space is missing between the text that was `written` and this element."""
    parent = element.getparent()
    if parent is None or name_of(parent) in _ALTERNATIVES or not (element.text or len(element)):
        return False
    previous = _touching(element)
    if previous is None and name_of(element) not in _APART_FROM_TEXT:
        return False
    ending, starting = list(_edge(previous, -1)), list(_edge(element, 0))
    if (
        any(part.get("part") in ("M", "F") for part in starting)
        and any(part.get("part") in ("I", "M") for part in ending)
    ) or next(element.iterancestors("{*}w"), None) is not None:
        return False
    left, right = set(map(name_of, ending)), set(map(name_of, starting))
    if "w" in left and "w" in right:
        return True
    following = first_text(element)
    if not (_CLOSED.search(written) and _OPENING.match(following)):
        return False
    if left & set(PUNCTUATION) and "w" in right:
        is_open = written[-1] in "\"'“‘«»" or (written[-1] in ")]”·" and _is_spaced(element))
        return not is_open
    if "nameLink" in left and written.endswith(("Mc", "Mac", "Fitz")):
        return False
    if _goes_on(written, following) and right & _WHOLE <= _ALSO_PARTS:
        return "bibl" in right and bool(left & _WHOLE)
    if name_of(element) in _APART_FROM_TEXT or (left & _WHOLE and right & _WHOLE):
        return True
    return bool(_SENTENCES.search(written)) and following[0].isupper() and following[1:2] != "."


def ends_word(element: Element, written: str) -> bool:
    """The same for the bare text that follows an element."""
    name, following = name_of(element), element.tail or ""
    if name not in _APART_FROM_TEXT or (name in _ALSO_PARTS and _goes_on(written, following)):
        return False
    return bool(_CLOSED.search(written) and _OPENING.match(following))


def first_text(element: Element) -> str:
    return str(next(filter(None, map(str.strip, element.itertext())), ""))


def is_amid_word(element: Element) -> bool:
    """Whether a break has parts of one `w` on both sides."""
    if next(element.iterancestors("{*}w"), None) is None:
        return False
    if _TYPED_SPACE.search(text_before(element)[-2:]):
        return False  # A token of several words, such as "New York".
    before, after = _neighbours(element)
    return _any_text(element.getparent().text, before) and _any_text(element.tail, after)


def touches_letter(element: Element) -> bool:
    return text_before(element)[-1:].isalpha() or (element.tail or "")[:1].isalpha()


def text_before(element: Element) -> str:
    """The bare text between an element and the tag before it."""
    if (previous := element.getprevious()) is not None:
        return str(previous.tail or "")
    return "" if (parent := element.getparent()) is None else str(parent.text or "")


def _goes_on(written: str, following: str) -> bool:
    return written[-1:].isalpha() and following[:1].islower()


def _neighbours(element: Element) -> tuple[list[Element], list[Element]]:
    before = islice(element.itersiblings(preceding=True), _NEIGHBOURS)
    return list(before), list(islice(element.itersiblings(), _NEIGHBOURS))


def _is_spaced(token: Element) -> bool:
    """Where a file has spaces between its tokens, it means the ones that it leaves out."""
    before, after = _neighbours(token)
    return any(one.tail == " " for one in (*before, token, *after))


def _any_text(bare: str | None, siblings: list[Element]) -> bool:
    return bool((bare or "").strip()) or any(
        (sibling.tail or "").strip()
        or (name_of(sibling) not in _BESIDE_THE_TEXT and first_text(sibling))
        for sibling in siblings
    )


def _touching(element: Element) -> Element | None:
    """The element before this one, if no text of the work stands between them."""
    is_note = name_of(element) in _BESIDE_THE_TEXT
    for previous in () if is_note else element.itersiblings(preceding=True):
        if previous.tail:
            break
        if (previous.text or len(previous)) and name_of(previous) not in _BESIDE_THE_TEXT:
            return previous
    return None


def _edge(element: Element | None, side: int) -> Iterator[Element]:
    """An element, and those in it that start (0) or end (-1) together with it."""
    while element is not None:
        yield element
        child = next(element.iterchildren(reversed=bool(side)), None)
        between = child.tail if side and child is not None else element.text
        element = None if (between or "").strip() else child
