"""Users' words as LaTeX that prints them and does nothing else."""

from collections.abc import Callable

from alignment._files.storable import storable
from alignment._runs import Point, classes_of
from alignment.exchange._blocks import Block, Blocks, spaced, struck_words
from alignment.exchange._critical_text import GAP
from alignment.spans import Span

_SPECIALS = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"\xa0": "~", "\u202f": r"\,", "\xad": r"\-"}
    | {chr(code): "\ufffd" for code in range(0x7F, 0xA0)}
)
_COMMANDS = {
    "m-italic": "textit",
    "m-emphasis": "emph",
    "m-bold": "textbf",
    "m-underlined": "underlined",
    "m-spaced": "spaced",
    "m-small-caps": "textsc",
    "m-capitals": "capitals",
    "m-superscript": "textsuperscript",
    "m-subscript": "textsubscript",
    "m-typeface": "textsf",
    "m-struck": "struck",
    "m-speaker": "speaker",
    "m-stage": "direction",
}
_BLOCKS = {
    "heading": "heading",
    "speaker": "speakerline",
    "stage": "directionline",
    "verse": "verseline",
    "note": "authorsnote",
}


def escaped(text: str) -> str:
    """Any white space becomes one space, so that no text can end a paragraph."""
    return spaced(storable(text)).translate(_SPECIALS)


def command(name: str, *arguments: str) -> str:
    return f"\\{name}" + "".join(f"{{{one}}}" for one in arguments)


def filled(text: str, latex: str) -> str:
    """The text with LaTeX in its last `GAP`, and kept on one line with the word before that."""
    before, _, after = text.rpartition(GAP)
    return (
        escaped(before.removesuffix(" ") + "\xa0" * before.endswith(" ")) + latex + escaped(after)
    )


def styled(latex: str, classes: str) -> str:
    for name in reversed(classes.split()):
        latex = command(_COMMANDS[name], latex) if name in _COMMANDS else latex
    return latex


def as_block(block: Block, latex: str) -> str:
    name = _BLOCKS.get(block.kind) or ("prose" if block.opens else "proseline")
    number = [escaped(block.number)] if block.kind in ("verse", "note") else []
    return command(name, *number, latex + r"\goeson" * block.goes_on)


def words(
    layout: Blocks,
    span: Span,
    note: Callable[[Point], str],
    form: Callable[[str], str] = escaped,
) -> str:
    """A part of a block with its markup. `note` gives what stands at the sign of any note."""
    text, parts = layout.version.text, []
    for one in layout.runs.cut(span):
        if not isinstance(one, Point):
            parts.append(styled(form(text[one.start : one.end]), classes_of(one.markup)))
        elif one.kind == "page":
            parts.append(command("sourcepage", escaped(one.value.strip("[]"))))
        elif one.kind == "struck":
            parts.append(command("gone", escaped(struck_words(text, one))))
        elif one.kind != "line":
            parts.append(note(one))
    return "".join(parts)
