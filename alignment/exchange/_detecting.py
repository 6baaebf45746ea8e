"""Which kind of alignment a file holds, by its content."""

import re

from alignment._files.storable import storable
from alignment._files.xml import has, name_of, parse_xml_text
from alignment._files.zip import is_zip
from alignment._importing.tei_frame import is_own
from alignment._importing.tei_links import is_links_file
from alignment.exchange._collatex_results import is_xml_collation
from alignment.exchange._source import File
from alignment.exchange._vecalign import LINE

# The first keys decide, since the word "witnesses" may also stand in a text.
_JSON_KEY = re.compile(r'(?<!\\)"(witnesses|links|a|b)"\s*:')
_PHARAOH = re.compile(r"(?>(?:\d++[-p?]\d++\s*+)+)")


def kind_of(file: File) -> str:
    """XML without links is a "text". Whatever is not recognised may still be a "table"."""
    if is_zip(file.content):
        return "xlsx"
    text = file.text().lstrip()
    if re.match(
        r"<(?:\?xml|!DOCTYPE|!--|(?:tmx|TEI|teiCorpus|linkGrp|doc|text|root|alignment|(?:\w+:)?apparatus)\b)",
        text,
    ):
        return _kind_of_xml(file)
    if re.match(r'\[?\s*\{\s*"', text):
        key = _JSON_KEY.search(text)
        return "collatex" if key and key[1] == "witnesses" else "jsonl"
    first = re.split(r"[\r\n]", text, maxsplit=1)[0]
    if _PHARAOH.fullmatch(first) and _PHARAOH.fullmatch(text):
        return "pharaoh"
    return "vecalign" if LINE.fullmatch(first) else "table"


def _kind_of_xml(file: File) -> str:
    # A text that links point into may have entities that only its DTD knows.
    root = parse_xml_text(storable(file.text()), unknown="\ufffd")

    if name_of(root) == "tmx":
        return "tmx"
    if name_of(root) == "linkGrp" and "toDoc" in root.attrib:
        return "intertext"
    if is_xml_collation(root):
        return "collation"
    if is_links_file(root):
        return "own-links"
    if is_own(root):
        return "own-parallel" if has(root, "variantEncoding") else "own-tei"
    return "apparatus" if has(root, "app") else "linked-tei" if has(root, "link") else "text"
