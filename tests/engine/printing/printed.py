"""What a LaTeX or Word file would print, read without TeX or Word."""

import io
import re
import zipfile
from typing import NamedTuple

from lxml import etree

from alignment.exchange import View, write

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_TOKEN = re.compile(r"\\([A-Za-z]+\*?)(?:\[([\d,]+)\])? ?|\\(.)|[^\\{}]+|[{}]", re.S)
_SIGNS = {"textbackslash": "\\", "textasciicircum": "^", "textasciitilde": "~", "samewordsign": "~"}
_SIGNS["newline"] = "\n"
_UNPRINTED = {"edlabel", "sourcepage", "notesign", "gone", "sourcenote", "elsewhere", "inserted"}
_BLOCKS = {"heading", "prose", "proseline", "speakerline", "directionline", "verseline"}


class Command(NamedTuple):
    name: str
    option: str
    arguments: list


def latex(edition, format="latex", **view):
    """The document's body."""
    file = write(edition, format, View(**view)).content.decode()
    return file.partition("\\begin{document}")[2].replace("\n", " ")


def parsed(source):
    """Strings and commands. A sign that TeX would take as an order fails."""
    groups = [[]]
    for token in _TOKEN.finditer(source):
        name, option, sign = token.groups()
        if name:
            groups[-1].append(Command(name, option or "", []))
        elif sign:
            groups[-1].append({"-": "\xad", ",": " "}.get(sign, sign))
        elif token[0] == "{":
            groups[-1][-1].arguments.append(inner := [])
            groups.append(inner)
        elif token[0] == "}":
            groups.pop()
        else:
            is_quoted = groups[-1] and groups[-1][-1] == Command("string", "", [])
            assert not re.search(r"[#$%&_^]", token[0][bool(is_quoted) :]), token[0]
            groups[-1].append(token[0].replace("~", " "))
    (outermost,) = groups
    return outermost


def commands(nodes, *names):
    """In the order of the file, at any depth."""
    for node in nodes:
        if isinstance(node, Command):
            yield from [node] * (node.name in names)
            for argument in node.arguments:
                yield from commands(argument, *names)


def shown(nodes):
    """The words in the line, without what the editor has put among them."""
    return "".join(node if isinstance(node, str) else _shown(node) for node in nodes)


def _shown(command):
    if command.name in _SIGNS:
        return _SIGNS[command.name]
    if command.name in _UNPRINTED or not command.arguments:
        return ""
    return shown(command.arguments[0 if command.name in ("edtext", "showwordrank") else -1])


def running_words(nodes):
    return " ".join(shown([one]) for one in commands(nodes, *_BLOCKS)).split()


def parts(content):
    """The XML of a Word file by the names of its parts, such as "footnotes"."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = (re.fullmatch(r"word/(\w+)\.xml", name) for name in archive.namelist())
        return {name[1]: etree.fromstring(archive.read(name[0])) for name in names if name}


def style_of(element):
    found = element.find(f"{W}*/{W}{etree.QName(element).localname}Style")
    return "" if found is None else found.get(f"{W}val")


def words_of(element):
    return "".join(one.text or "" for one in element.iter(f"{W}t"))
