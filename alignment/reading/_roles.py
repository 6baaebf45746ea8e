"""What the name of a style or a class says that its text is."""

import re
from collections.abc import Iterable
from functools import lru_cache

from alignment.reading._marking import Tag

_ROLES = {
    "link": "hyperlink link",
    "editor": "transnote tnote ednote",
    # What follows here has a look of its own, which is no emphasis.
    "layout": "heading head title titel titre subtitle untertitel author autor date caption "
    "beschriftung number num nummer attribution source signature footnote endnote fußnotenzeichen "
    "fußnotentext annotation comment header footer",
    "speaker": "speaker sprecher sprecherin persona personnage locuteur",
    "stage": "stage stagedir stagedirection stagedirections sdir regie regieanweisung "
    "bühnenanweisung szenenanweisung didascalie didascalia",
    "stanza": "stanza strophe lg linegroup estrofa strofa",
    "verse": "verse verses vers poem poetry cpoem gedicht verszeile lyrik lyrics song hymn poème "
    "poeme poésie poesia poesía lineblock",
    "quotation": "quote quotes quotation quotations blockquote blockquot blocktext zitat "
    "blockzitat citation citazione cita epigraph extract",
    "person": "person persname personname personalname personenname",
    "place": "place placename geogname ort ortsname",
    "organisation": "orgname organisation organization",
}
_WORDS = {word: role for role, words in _ROLES.items() for word in words.split()}
_RANKS = {role: rank for rank, role in enumerate(_ROLES)}
_WORD = re.compile(r"[A-ZÄÖÜ]?[^\W\d_A-ZÄÖÜ]+|[A-ZÄÖÜ]+(?![a-z])")
_FILLERS = {
    *("ws", "wst", "z", "se", "tei", "doc", "mso", "western"),
    *("container", "block", "text", "line", "lines"),
    *("first", "last", "indent", "direction", "directions", "dir", "name", "personal", "group"),
}
_NOTE_BY_OTHERS = re.compile(
    r"(?i)(?:edit(?:or|orial)|translator|transcriber)['’]?s?[-_ ]?(?:foot|end)?notes?"
    r"|(?:foot|end)?notes?[-_ ](?:edit(?:or|orial)|translator|transcriber)"
    r"|(?:herausgeber|übersetzer)(?:anmerkung|fußnote)"
)
NAMES = ("person", "place", "organisation")
HAVE_THEIR_OWN_LOOK = ("layout", "editor", "speaker", "stage", "stanza", "verse", "quotation")
RUNS_WITH_THEIR_OWN_LOOK = ("link", "speaker", "stage")
"""Within a paragraph, the italics of a quotation or a title stand out like any others."""


@lru_cache(maxsize=4096)
def role_of_style(name: str) -> str:
    """People name their styles freely, so one word that is known decides."""
    if _NOTE_BY_OTHERS.search(name[:200]):
        return "editor"
    words = [word.lower() for word in _WORD.findall(name[:200])]
    found = [_WORDS[word] for word in (*words, "".join(words)) if word in _WORDS]
    return min(found, key=_RANKS.__getitem__, default="")


def role_of_styles(names: Iterable[str]) -> tuple[str, str]:
    """The first role of a style and those that it is based on, and the name that gives it."""
    return next(((role, name) for name in names if (role := role_of_style(name))), ("", ""))


@lru_cache(maxsize=4096)
def role_of_class(name: str) -> str:
    """Every word must fit, since "category-poetry" says nothing of the text within."""
    words = [word.lower() for word in _WORD.findall(name[:200])]
    if _NOTE_BY_OTHERS.search(name[:200]):
        return "editor"
    if role := _WORDS.get("".join(word for word in words if word not in ("z", "se", "tei"))):
        return role
    return role_of_style(name) if all(w in _WORDS or w in _FILLERS for w in words) else ""


def tags_of_role(role: str, name: str) -> frozenset[Tag]:
    """For words within a paragraph."""
    if role in NAMES:
        return frozenset([Tag("name", name[:60], role)])
    is_markup = role in ("speaker", "stage", "quotation")
    return frozenset([Tag(role, name[:60])] if is_markup else [])
