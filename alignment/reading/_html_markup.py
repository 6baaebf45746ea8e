"""What the elements, classes and styles of a web page mean as markup."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lxml import etree

from alignment._files.xml import Element
from alignment.reading._css import StyleSheet
from alignment.reading._emphasis import Switches, css_switches, switched_on, tags_of
from alignment.reading._html_page import BLOCKS, HEADINGS, labels_of
from alignment.reading._left_out import Kind
from alignment.reading._marking import Tag
from alignment.reading._roles import HAVE_THEIR_OWN_LOOK, NAMES, role_of_class, tags_of_role
from alignment.reading._styled_flow import StyledFlow
from alignment.reading._styled_text import Run
from alignment.reading._walk import Steps

_TAGS = {
    **dict.fromkeys(("i", "em", "cite", "dfn", "var"), "italic"),
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("s", "strike"), "struck"),
    "u": "underlined",
    "sup": "superscript",
    "sub": "subscript",
}
_CLASSES = {
    name: style
    for style, names in {
        "italic": "italic italics ital kursiv",
        "bold": "bold fett",
        "underlined": "underline underlined",
        "spaced": "gesperrt spaced letterspaced wst-letter-spacing",
        "small-caps": "smcap allsmcap sc smallcaps small-caps kapitaelchen",
        "capitals": "uppercase allcaps",
        "typeface": "antiqua fraktur blackletter",
        "struck": "strikethrough strike",
    }.items()
    for name in names.split()
}
"""Names that say enough where the style sheet is missing, as it is from a saved page."""
_ROLES_OF_TAGS = {
    **dict.fromkeys((*HEADINGS, "header", "footer", "th", "caption", "html", "body"), "layout"),
    **dict.fromkeys(("blockquote", "q"), "quotation"),
}
_NEVER_UNDONE = {"underlined", "struck", "superscript", "subscript"}
"""In CSS these reach all that is within an element, whatever that says."""
_LINE = re.compile(r"l|line|verse|i\d\d?|indent\d*|(?:ws-)?(?:poem|verse)[-_]?line")
_COMMENT_MARK = re.compile(r"cmnt_ref\d+")
"""As Google Docs names it."""
_INITIAL = re.compile(r"drop-?(?:cap|initial)|initial|lettrine|first-?letter")


class _Context(NamedTuple):
    emphasis: frozenset[Tag] = frozenset()
    in_link: bool = False
    verse: str | None = None


class HtmlMarkup:
    """Follows the walk, since each element inherits from those around it."""

    def __init__(self, flow: StyledFlow) -> None:
        self._flow = flow
        self._context = _Context()

    def marked(self, element: Element, sheet: StyleSheet, steps: Steps) -> Steps:
        if not (element.attrib or element.tag in _TAGS or element.tag in _ROLES_OF_TAGS):
            return steps
        return self._marked(element, sheet, steps)

    def apart(self, steps: Steps) -> Steps:
        """A note inherits nothing from the place of its mark."""
        around, self._context = self._context, _Context()
        yield from steps
        self._context = around

    def runs(self, element: Element, sheet: StyleSheet) -> Iterator[Run]:
        """For an element whose text is written in one go."""
        contexts = [self._context]
        yield element.text or "", contexts[-1].emphasis
        for child in element:
            for event, inner in etree.iterwalk(child, events=("start", "end")):
                if event == "start":
                    contexts.append(_within(inner, sheet, _roles(inner), contexts[-1]))
                else:
                    contexts.pop()
                yield (inner.text if event == "start" else inner.tail) or "", contexts[-1].emphasis

    def _marked(self, element: Element, sheet: StyleSheet, steps: Steps) -> Steps:
        flow, around, roles = self._flow, self._context, _roles(element)
        if around.verse is not None and "group" in element.get("class", "").split():
            roles["stanza"] = "group"
        self._context = inner = _within(element, sheet, roles, around)
        is_line = around.verse is not None and any(map(_LINE.fullmatch, _names(element)))
        cuts = is_line or inner.verse != around.verse or "stanza" in roles
        tags = [tag for role, name in roles.items() for tag in tags_of_role(role, name)]
        if "stanza" in roles:
            tags.append(Tag("stanza", roles["stanza"]))
        if cuts:
            flow.verse(inner.verse)
        flow.style(inner.emphasis)
        with flow.marking(*tags):
            yield from steps
        flow.style(around.emphasis)
        if cuts:
            flow.verse(around.verse)
        if "verse" in roles and not is_line and _is_whole_or_empty(element):
            flow.stanza_break()
        self._context = around


def kind_of_note(note: Element, mark: Element | None) -> Kind:
    """By the names of the note, of its mark and of the list that holds it."""
    starts = (note, *(() if mark is None else islice(mark.iter(), 9)))
    outwards = (one for start in starts for one in (start, *islice(start.iterancestors(), 3)))
    labels = {
        label for one in outwards if one.tag not in ("html", "body") for label in labels_of(one)
    }
    if any(map(_COMMENT_MARK.fullmatch, labels)):
        return "comments"
    if "editor" in map(role_of_class, labels):
        return "editors_notes"
    return "captions" if note.tag == "figcaption" else "notes"


def _names(element: Element) -> list[str]:
    return " ".join(element.get(name, "") for name in ("class", "epub:type", "role")).split()


def _roles(element: Element) -> dict[str, str]:
    """Each with the source's name for it."""
    roles = {role: name[:60] for name in _names(element) if (role := role_of_class(name))}
    if element.tag in BLOCKS or element.tag == "pre":
        unfit = [*NAMES, "link"]
        if (
            roles.keys() & {"speaker", "stage"}
            and next(element.iter(*HEADINGS), element) != element
        ):
            unfit += ["speaker", "stage"]
    else:
        unfit = ["layout", "editor"]
        if element.find("br") is None and "poem" not in roles.get("stanza", ""):
            unfit += ["verse", "stanza"]
        if roles.get("quotation") == "citation":
            unfit.append("quotation")
        if "persona" in roles.get("speaker", ""):  # Outside a cell of its own it only names one.
            roles["person"] = roles.pop("speaker")
    roles = {role: name for role, name in roles.items() if role not in unfit}
    if element.tag in _ROLES_OF_TAGS:
        roles.setdefault(_ROLES_OF_TAGS[element.tag], element.tag)
    return roles


def _within(
    element: Element, sheet: StyleSheet, roles: dict[str, str], around: _Context
) -> _Context:
    verse = roles.get("verse") or around.verse or roles.get("stanza")
    if ("layout" in roles and element.tag != "body") or _is_attribution(element):
        verse = None
    in_link = around.in_link or (element.tag == "a" and "href" in element.attrib)
    has_own_look = roles.keys() & {*HAVE_THEIR_OWN_LOOK, "link"}
    if element.tag not in BLOCKS and element.tag != "pre":
        has_own_look -= {"quotation"}
    is_look = has_own_look or _INITIAL.search(element.get("class", ""))
    switches = {} if is_look else _switches(element, sheet)
    undone = {style for style, is_on in switches.items() if not is_on} - _NEVER_UNDONE
    if in_link:
        switches, undone = {**switches, "underlined": False}, undone | {"underlined"}
    kept = {tag for tag in around.emphasis if (tag.value or tag.kind) not in undone}
    added = switched_on(switches) - {tag.value or tag.kind for tag in kept}
    return _Context(frozenset(kept | tags_of(added, element.tag)), in_link, verse)


def _switches(element: Element, sheet: StyleSheet) -> Switches:
    own = {_TAGS[element.tag]: True} if element.tag in _TAGS else {}
    # A rule that only resets an element is mostly undone by one that is too intricate to be read.
    if own and switched_on(for_tag := css_switches(sheet.type_of_tag(element.tag))):
        own |= for_tag
    named = {_CLASSES[name]: True for name in _names(element) if name in _CLASSES}
    if named and element.tag == "em":
        own = {}
    styled = css_switches(sheet.type(element))
    if element.tag in ("sup", "sub"):  # They are also raised and lowered by other means.
        styled = {style: on for style, on in styled.items() if style not in own}
    return {**own, **named, **styled}


def _is_attribution(element: Element) -> bool:
    return bool(element.tag == "cite" and element.getparent().tag == "blockquote")


def _is_whole_or_empty(element: Element) -> bool:
    """Paragraphs that are a line each make a stanza together."""
    is_empty = not len(element) and not (element.text or "").strip()
    return is_empty or any(child.tag in BLOCKS for child in element)
