"""Markdown, which is rendered and then read as a web page."""

import re
from html import escape
from typing import Any

from alignment._files.limits import MAX_MARKDOWN_CHARACTERS, too_deep, too_long
from alignment.reading._flow import Flow
from alignment.reading._html import html_reading, write_html
from alignment.reading._html_page import WebPage
from alignment.reading._result import Reading
from alignment.reading._source import Source
from alignment.reading._styled_flow import StyledFlow

_FRONT_MATTER = re.compile(
    r"\A\s*+(?:---|\+\+\+) *\n(?=[\w\"#-].{0,60}?[:=])"
    r"((?:.*\n){1,200}?)(?:---|\.\.\.|\+\+\+) *(?:\n|\Z)"
)
_SIGNS = re.compile(
    r"(?:\A|\n\n)#{1,6} +[^\W\d]|^\[\^[^\]\n]{1,40}\]: "
    r"|\[[^\[\]\n]{1,200}\]\([^\s()]{0,200}[./#][^\s()]{1,200}\)"
    r"|(?<![\w*])\*\*\w[^*\n]{0,200}\*\*(?![\w*])",
    re.MULTILINE,
)
_ATTRIBUTES = re.compile(r" ?\{[#.-][^{}\n]{0,200}\}|^:::.*", re.MULTILINE)
_LINE_OF_VERSE = re.compile(r"^\| ([^|\n]*)$", re.MULTILINE)
_GAP_IN_VERSE = re.compile(r"^(\| [^|\n]*\n)(?>(?:\|[ \t]*\n)+)(?=\| [^|\n]*$)", re.MULTILINE)
_VERSE_IN_HTML = re.compile(r"""<\w+ class=["']?(?:poem|poetry|verse|stanza|line-block)\b""")
_TAG = re.compile(r"</?([a-zA-Z][\w-]*)")
_MAX_NESTING = 50


def looks_like_markdown(text: str, name: str) -> bool:
    """Prose without markup is both, and only there does the name decide."""
    named = name.lower().endswith((".md", ".markdown", ".mdown", ".qmd", ".rmd"))
    if named or len(text) > MAX_MARKDOWN_CHARACTERS:
        return named
    return bool(_FRONT_MATTER.match(text) or _SIGNS.search(text[:200_000]))


def has_marked_verse(text: str) -> bool:
    return bool(_LINE_OF_VERSE.search(text) or _VERSE_IN_HTML.search(text))


def read_markdown(source: Source) -> Reading:
    flow, text = StyledFlow(), source.text
    if len(text) > MAX_MARKDOWN_CHARACTERS:
        raise too_long()
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        flow.left_out.add("metadata", front[1])
        flow.title, flow.language = _field(front[1], "title"), _field(front[1], "lang(?:uage)?")
    text = _GAP_IN_VERSE.sub(r"\1\n", _ATTRIBUTES.sub("", text))
    verse = {at for at, line in enumerate(text.split("\n")) if _LINE_OF_VERSE.match(line)}
    write_html(flow, [WebPage(_rendered(flow, _LINE_OF_VERSE.sub(r"\1  ", text), verse))])
    return html_reading(flow, "markdown", source.encoding, source.options.lines)


def _field(front_matter: str, name: str) -> str:
    found = re.search(rf"^{name} ?[:=](.*)", front_matter, re.MULTILINE)
    return found[1].strip().strip("\"'") if found else ""


def _rendered(flow: Flow, text: str, verse: set[int]) -> str:
    """`verse` holds the numbers of the lines that are verse."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    # An indented paragraph is prose here, not code.
    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING}).use(footnote_plugin)
    parser.enable(["table", "strikethrough"]).disable("code")
    environment: dict[str, Any] = {}
    try:
        tokens = parser.parse(text, environment)
    except RecursionError:
        raise too_deep() from None
    number = ""
    for token in tokens:
        if token.level >= _MAX_NESTING - 1:
            raise too_deep()
        if token.type == "list_item_open" and token.info:
            number = f"{token.info}{token.markup} "  # "3. Oktober" is a list to Markdown.
        elif token.type == "paragraph_open" and token.map and token.map[0] in verse:
            token.attrSet("class", "stanza")
        elif token.type == "inline":
            _mend(flow, token, number)
            number = ""
        elif token.type == "html_block":
            _mend_markup(flow, token)
    return "<body>" + parser.renderer.render(tokens, parser.options, environment)


def _mend(flow: Flow, inline: Any, number: str) -> None:
    from markdown_it.token import Token

    for child in inline.children:
        if child.type == "html_inline":
            _mend_markup(flow, child)
        elif child.type == "footnote_ref":
            child.meta["subId"] = 0
    inline.children.insert(0, Token("text", "", 0, content=number))


def _mend_markup(flow: Flow, token: Any) -> None:
    """Editors put what they supply in angle brackets, and that is no tag."""
    from lxml.html.defs import tags

    if token.content.startswith("<!--"):
        flow.left_out.add("comments", token.content.strip().strip("<!->"))
    elif (tag := _TAG.match(token.content)) and tag[1] not in tags:
        token.content = escape(token.content)
