"""A file's format, from its content."""

import re

from alignment._files.xml import has, name_of
from alignment._files.zip import encrypted
from alignment.messages import InputError
from alignment.reading._disrpt import looks_like_disrpt
from alignment.reading._docx import main_part
from alignment.reading._gutenberg import is_gutenberg
from alignment.reading._latex import refuse_latex
from alignment.reading._markdown import has_marked_verse, looks_like_markdown
from alignment.reading._options import VERSE_LINES
from alignment.reading._source import Source

_ROOTS = {
    **dict.fromkeys(
        ("TEI", "TEI.2", "teiCorpus", "teiCorpus.2", "surface", "sourceDoc", "text"), "tei"
    ),
    "PcGts": "page",
    "alto": "alto",
    "rst": "rs3",
}
_FIRST_TAG = re.compile(
    r"(?>(?:\s|<\?[^>]*+>|<!--(?>(?:[^-]|-(?!->))*)-->)*)<(?P<doctype>!DOCTYPE\s+)?(?:[\w.-]+:)?(?P<name>[\w.-]+)(?P<rest>[^>]{0,2000})",
    re.IGNORECASE,
)
_HTML_START = {"html", "head", "body", "meta", "title", "link", "style", "script"}
_HTML_FRAGMENT = re.compile(r"</(?:p|div|h[1-6]|span|li|td|pre|b|i)>|<(?:br ?/?|p)>", re.IGNORECASE)


def detect(source: Source) -> str:
    """One of the formats, or `zip` for an archive of other files, or `xml` of an unknown kind."""
    content = source.content
    if re.match(rb"PK(?:\x03\x04|\x05\x06)", content):
        return _packed(source)
    if re.search(rb"(?:\A|[\r\n\xbf])\s{0,9}%PDF-\d", content[:1024]):
        return "pdf"
    if re.match(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf", content):
        return "rtf"
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise encrypted()
        raise InputError(
            "The file is in an old Office format. Open it in Word or LibreOffice and save it as "
            "DOCX."
        )
    if marked_up := _marked_up(source):
        return marked_up
    if looks_like_disrpt(source.text):
        return "disrpt"
    if not source.options.format:
        refuse_latex(source.text, source.name)
    is_markdown = not is_gutenberg(source.text) and looks_like_markdown(source.text, source.name)
    # A choice of lines asks for plain text, unless it is the one that Markdown's verse offers.
    lines = source.options.lines
    is_offered = is_markdown and lines in VERSE_LINES and has_marked_verse(source.text)
    return "markdown" if is_offered or (is_markdown and lines is None) else "text"


def _packed(source: Source) -> str:
    archive = source.archive
    kind = archive.read("mimetype") if "mimetype" in archive else b""
    if b"opendocument.text" in kind or (not kind and "content.xml" in archive):
        return "odt"
    if b"epub" in kind:
        return "epub"
    if main_part(archive):
        return "docx"
    if kind or "[Content_Types].xml" in archive or "Index/Document.iwa" in archive:
        raise InputError(
            "The file is a spreadsheet, a presentation or a Pages document. Export its text as "
            "DOCX or plain text."
        )
    return "zip"


def _marked_up(source: Source) -> str | None:
    text = source.text
    if not (tag := _FIRST_TAG.match(text)):
        return "xml" if text.lstrip().startswith("<?xml") else None
    name = tag["name"]
    if name.lower() == "html" or (name.lower() in _HTML_START and "</" in text):
        return "html"
    declared = tag["doctype"] or "<?xml" in tag[0] or "xmlns" in tag["rest"]
    if name in _ROOTS and (declared or name != "text" or "</text>" in text):
        return _ROOTS[name]
    if not declared and _HTML_FRAGMENT.search(text) and not _has_tei_elements(text):
        return "markdown" if looks_like_markdown(text, source.name) else "html"
    if not declared and not text.rstrip().endswith(f"</{name}>"):
        return None
    if "opendocument" in source.root.tag and name_of(source.root) == "document":
        return "odt"
    return "tei" if "tei-c.org" in source.root.tag or has(source.root, "app") else "xml"


def _has_tei_elements(text: str) -> bool:
    return bool(re.search(r"<(?:app|lb|pb|choice|lg|hi|s)[ />]", text))
