"""LaTeX, which is not read: only TeX itself knows what a file's commands will print."""

import re
from collections.abc import Iterator
from itertools import islice

from alignment.messages import InputError, Message

_COMMAND = re.compile(r"\\[a-zA-Z]{2,30}\*?(?:\[[^\[\]\n]{0,200}\])?\{")
_OPENING = re.compile(
    r"(?>(?:\s|%.*+)*)\\(?:document(?:class|style)|usepackage|RequirePackage|PassOptionsTo\w+"
    r"|NeedsTeXFormat|DocumentMetadata|input|include|(?:re)?newcommand|def|magnification|begin"
    r"|part|chapter|(?:sub)*section|add(?:chap|sec)|title|poemtitle|label|selectlanguage"
    r"|(?:new|clear|cleardouble)page|(?:this)?pagestyle|beginnumbering|pstart|start(?:text|chapter))"
    r"(?![a-zA-Z])(?! +[a-z]+ [a-z])(?!\*?\{[^{}\n]*+\},? +[a-z])"
)
_ANY_COMMAND = re.compile(r"\\[a-zA-Z]{2}")


class IsLatex(InputError):
    """The user may know better, and choose a format."""


def refuse_latex(text: str, name: str) -> None:
    """A text that speaks of commands begins with prose, and is not named as LaTeX."""
    opening = _OPENING.match(text)
    is_named = name.lower().endswith((".tex", ".ltx", ".latex"))
    if (opening or is_named) and _ANY_COMMAND.search(text, opening.end() if opening else 0):
        raise IsLatex(
            "The file is LaTeX, whose commands would be mixed into the text. Use the PDF that is "
            "made from it, or have it converted to DOCX, as the free program Pandoc does. To read "
            "it with its commands, choose the format “Plain text”."
        )


def latex_doubts(text: str) -> Iterator[Message]:
    """A passage from the middle of a LaTeX file cannot be told from a text about LaTeX."""
    commands = list(islice(_COMMAND.finditer(text), 2))
    if len(commands) == 2:
        yield Message(
            "The text has LaTeX commands such as “%(example)s”, which were read as words. If they "
            "do not belong to it, use the PDF that is made from the file.",
            example=f"{commands[0][0]}…}}",
        )
