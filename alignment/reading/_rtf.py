"""Rich Text Format."""

import codecs
import re
from contextlib import ExitStack
from dataclasses import dataclass, replace

from lxml import etree

from alignment._files.limits import MAX_DEPTH, too_deep
from alignment._files.storable import storable
from alignment._files.xml import Element
from alignment._files.zip import damaged
from alignment.reading._documents import document_reading, level_of_style, write_field
from alignment.reading._formulas import write_formula
from alignment.reading._left_out import Kind
from alignment.reading._marking import Tag
from alignment.reading._note_signs import NoteNumbers
from alignment.reading._result import Reading
from alignment.reading._rtf_styles import StyleSheet, Type, set_numbering
from alignment.reading._source import Source
from alignment.reading._styled_flow import StyledFlow
from alignment.reading._symbols import PRIVATE, is_symbol_font, symbol_of, write_in_font

_TYPED_MARK = re.compile(r"[*†‡§¶]{1,4}\)?$")
_RAISED_MARK = re.compile(r"^\S{1,5}$")
_NO_TEXT = rb"(?>(?:[{}\r\n]|\\\*|\\(?!chftn|footnote|par\b|u-?\d)[a-z]++-?\d*+ ?){0,200})"
_UNNUMBERED_NOTE = re.compile(rb"%b\\footnote ?+%b(?!\\chftn)" % (_NO_TEXT, _NO_TEXT))
_PLAIN = Type()
_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,10})? ?|\\'(?P<hex>[0-9a-fA-F]{2})"
    rb"|\\(?P<symbol>.)|(?P<brace>[{}])|(?P<text>[^\\{}\r\n]+)|[\r\n]+",
    re.DOTALL,
)
_SIGNS = {
    "tab": " ", "emdash": "—", "endash": "–", "emspace": " ", "enspace": " ", "qmspace": " ",
    "bullet": "•", "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”",
    "~": "\xa0", "-": "\xad", "_": "-", "\\": "\\", "{": "{", "}": "}",
}  # fmt: skip
_CHARSETS = {
    77: "mac-roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "cp950", 161: "cp1253",
    162: "cp1254", 163: "cp1258", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251",
    222: "cp874", 238: "cp1250",
}  # fmt: skip
_DOCUMENT_CHARSETS = {"mac": "mac-roman", "pc": "cp437", "pca": "cp850"}
_PARAGRAPH_ENDS = {"par", "sect", "cell", "nestcell", "row", "\n", "\r"}
_NOTES: dict[str, Kind] = {"footnote": "notes", "annotation": "comments", "shptxt": "figures"}
_SKIPPED = {"colortbl", "pict", "objdata", "mmathPict", "nonshppict", "xe", "tc", "sp", "filetbl"}
_SKIPPED |= {"listtable", "revtbl", "shprslt", "nonesttables", "ftnsep", "ftnsepc", "pn"}
_COLLECTED = re.compile("fonttbl|stylesheet|info|title|fldinst|objclass|(?:header|footer)[lrf]?")
_SWITCHES = {
    "deleted": "deleted",
    "revised": "added",
    "mvf": "deleted",
    "mvt": "added",
    "v": "hidden",
}
_BULLETS = re.compile("[•·◦▪\ue000-\uf8ff]")


@dataclass
class _Group:
    destination: str = ""
    """Empty for running text."""
    font: int = 0
    fallback_length: int = 1
    level: int = 0
    deleted: bool = False
    added: bool = False
    hidden: bool | None = None
    """`None` leaves it to the style."""
    style_hides: bool = False
    style_font: int | None = None
    """A symbol font that the style gives."""
    type: Type = _PLAIN
    is_list_label: bool = False
    note: ExitStack | None = None
    formula: Element | None = None
    """The part of a formula that the group is, as DOCX would have it."""


def read_rtf(source: Source) -> Reading:
    flow = StyledFlow()
    parser = _Parser(flow, first_state=source.options.state == "first")
    parser.parse(source.content)
    return document_reading(flow, "rtf", source.options, tracked=parser.tracked)


class _Parser:
    def __init__(self, flow: StyledFlow, *, first_state: bool) -> None:
        self.tracked = False
        self._flow, self._first = flow, first_state
        self._groups = [_Group()]
        self._code_page = "cp1252"
        self._fonts: dict[int, str] = {}
        self._font_names: dict[int, str] = {}
        self._levels: dict[int, int] = {}
        self._looks: dict[int, tuple[bool, int]] = {}
        """For each style, whether it hides its text, and its font."""
        self._sheet, self._numbers = StyleSheet(), NoteNumbers()
        self._numbered = ""
        """What the open note counts as, until it has its number."""
        self._typed_mark = ""
        self._content, self._position = b"", 0
        self._style = self._to_skip = self._default_font = 0
        self._instruction = ""
        self._field_is_written = self._group_is_new = False
        self._bytes = bytearray()
        self._text: list[str] = []
        self._optional = False
        self._paragraph_is_due = True

    def parse(self, content: bytes) -> None:
        position = max(content.find(b"{\\rtf"), 0)
        self._content = content
        while token := _TOKEN.match(content, position):
            self._position, position = token.span()
            if token["text"] or token["hex"]:
                self._add_bytes(token["text"] or bytes([int(token["hex"], 16)]))
            elif token["brace"]:
                self._open() if token["brace"] == b"{" else self._close()
                # Some programs close one group too many, and go on.
                if len(self._groups) == 1 and content.find(b"}", position) < 0:
                    return
            elif token["word"] == b"bin":
                position += max(int(token["number"] or 0), 0)
            elif word := token["word"] or token["symbol"]:
                number = int(token["number"]) if token["number"] else None
                self._control(word.decode("latin-1"), number)
        if len(self._groups) > 1:
            raise damaged()

    def _add_bytes(self, text: bytes) -> None:
        if self._groups[-1].destination != "skipped":
            self._bytes += text[self._to_skip :]
        self._to_skip = max(self._to_skip - len(text), 0)

    def _decode(self) -> None:
        if self._bytes:
            group = self._groups[-1]
            if not group.destination and is_symbol_font(self._font_name(group)):
                self._text += (chr(byte + PRIVATE * (byte > 0x20)) for byte in self._bytes)
            else:
                code_page = self._fonts.get(group.font, self._code_page)
                self._text.append(self._bytes.decode(code_page, "replace"))
            self._bytes.clear()

    def _flush(self) -> None:
        self._decode()
        if not self._text:
            return
        text = "".join(self._text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        self._text.clear()
        group = self._groups[-1]
        if group.destination == "title":
            self._flow.title += text
        elif group.destination == "stylesheet" and text.strip("; "):
            self._levels[self._style] = group.level or level_of_style(text.strip("; "))
            self._looks[self._style] = bool(group.hidden), group.font
            is_heading = bool(self._levels[self._style])
            self._sheet.define(self._style, text.strip("; "), group.type, is_heading=is_heading)
        elif group.destination == "fonttbl":
            self._font_names[group.font] = (self._font_names.get(group.font, "") + text)[:99]
        elif group.destination == "fldinst":
            self._instruction = (self._instruction + text)[:500]
        elif group.destination == "objclass":
            self._flow.leave_out("figures", text)
        elif group.destination.startswith(("header", "footer")):
            self._flow.left_out.add("furniture", text)
        elif group.destination:
            return
        elif kind := self._absence():
            self._flow.leave_out(kind, text)
        elif group.formula is not None:
            etree.SubElement(group.formula, "t").text = storable(text)
        else:
            self._begin_paragraph()
            text = _BULLETS.sub("", text) if group.is_list_label else text
            tags = self._sheet.tags(group.type)
            self._flow.style(tags)
            write_in_font(self._flow, self._without_typed_mark(text, tags), self._font_name(group))

    def _without_typed_mark(self, text: str, tags: frozenset[Tag]) -> str:
        """A note that has no automatic number has its mark as text right before it."""
        is_raised = any(tag.value == "superscript" for tag in tags)
        mark = is_raised and _RAISED_MARK.match(text)
        mark = mark or _TYPED_MARK.search(text, max(len(text) - 5, 0))
        if not mark or not _UNNUMBERED_NOTE.match(self._content, self._position):
            return text
        self._typed_mark = mark[0]
        if is_symbol_font(self._font_name(self._groups[-1])):
            self._typed_mark = "".join(symbol_of(ord(sign)) for sign in mark[0])
        return text[: mark.start()]

    def _font_name(self, group: _Group) -> str:
        return self._font_names.get(
            group.font if group.style_font is None else group.style_font, ""
        )

    def _begin_paragraph(self) -> None:
        if self._paragraph_is_due and not self._flow.in_note:
            self._paragraph(self._groups[-1].level)
            self._paragraph_is_due = False

    def _paragraph(self, level: int) -> None:
        self._flow.paragraph_in_role(*self._sheet.role(self._groups[-1].type.paragraph_style))
        self._flow.paragraph(level)

    def _absence(self) -> Kind | None:
        group = self._groups[-1]
        if group.added if self._first else group.deleted:
            return "additions" if self._first else "deletions"
        is_hidden = group.style_hides if group.hidden is None else group.hidden
        return "hidden" if is_hidden else None

    def _open(self) -> None:
        self._flush()
        if len(self._groups) > MAX_DEPTH:
            raise too_deep()
        self._groups.append(replace(self._groups[-1], note=None))
        self._to_skip, self._group_is_new = 0, True

    def _close(self) -> None:
        self._flush()
        self._to_skip = 0
        if len(self._groups) == 1:
            return
        closed, around = self._groups.pop(), self._groups[-1]
        if closed.note:
            closed.note.close()
        if around.destination or around.formula is not None:
            return
        if closed.formula is not None:
            self._begin_paragraph()
            self._flow.style(())
            write_formula(self._flow, closed.formula)
        elif closed.destination == "fldinst" and not self._absence():
            self._begin_paragraph()
            font = self._font_name(around)
            self._field_is_written = write_field(self._flow, self._instruction, font)

    def _control(self, word: str, number: int | None) -> None:
        group = self._groups[-1]
        optional, self._optional = self._optional, word == "*"
        is_first, self._group_is_new = self._group_is_new, self._group_is_new and word == "*"
        if group.destination == "skipped":
            return
        if word == "u" and number is not None:
            self._decode()
            self._text.append(chr(number % 0x10000))
            self._to_skip = group.fallback_length
        elif self._to_skip:
            self._to_skip -= 1
        elif word in _SIGNS:
            self._decode()
            self._text.append(_SIGNS[word])
        elif word == "uc":
            group.fallback_length = max(number or 0, 0)
        else:
            self._flush()
            if is_first and self._enter_formula(word):
                return
            if not self._enter(word, optional):
                group.type = group.type.after(word, number)
                self._format(word, number)
                self._describe_note(word, number)
                self._break(word)

    def _enter_formula(self, word: str) -> bool:
        """RTF names the parts of a formula as DOCX does, with an "m" in front."""
        group = self._groups[-1]
        if group.formula is not None and re.fullmatch("m[a-zA-Z]+", word) and word not in _SKIPPED:
            group.formula = etree.SubElement(group.formula, word[1:])
        elif word in ("moMath", "moMathPara") and not group.destination:
            group.formula = etree.Element("oMath")
        else:
            return False
        return True

    def _enter(self, word: str, optional: bool) -> bool:
        """Whether the word says what its group holds."""
        group = self._groups[-1]
        if word in _NOTES and not group.destination and not group.note and not self._absence():
            group.note, group.level, group.type = ExitStack(), 0, _PLAIN
            label, self._typed_mark = self._typed_mark, ""
            noting = self._flow.noting(_NOTES[word], label, repeats_label=bool(label))
            group.note.enter_context(noting)
            self._numbered = word if word == "footnote" else ""
        elif _COLLECTED.fullmatch(word):
            group.destination = word
        elif word == "field" and not group.destination:
            self._instruction, self._field_is_written = "", False
        elif word in ("listtext", "pntext") and not optional:
            group.is_list_label = True
        elif word == "fldrslt":
            group.destination = "skipped" if self._field_is_written else group.destination
            group.type = group.type._replace(in_link="HYPERLINK" in self._instruction)
        elif word in _SKIPPED or word in _NOTES or (optional and word not in ("shpinst", "cs")):
            group.destination = "skipped"
        else:
            return False
        return True

    def _format(self, word: str, number: int | None) -> None:
        group = self._groups[-1]
        if word in _SWITCHES:
            setattr(group, _SWITCHES[word], number != 0)
            self.tracked |= word != "v" and number != 0
        elif word == "plain":
            group.deleted = group.added = group.style_hides = False
            group.font, group.hidden, group.style_font = self._default_font, None, None
        elif word == "pard":
            group.level, group.style_hides, group.style_font = 0, False, None
        elif word in _DOCUMENT_CHARSETS:
            self._code_page = _DOCUMENT_CHARSETS[word]
        elif number is None:
            return
        elif word == "f":
            group.font, group.style_font = number, None
        elif word == "deff":
            group.font = self._default_font = number
        elif word == "fcharset" and number in _CHARSETS:
            self._fonts[group.font] = _CHARSETS[number]
        elif word == "ansicpg":
            self._code_page = _code_page(number)
        elif word in ("s", "cs"):
            self._apply_style(number, to_paragraph=word == "s")
        elif word == "outlinelevel":
            group.level = (number + 1) % 10

    def _describe_note(self, word: str, number: int | None) -> None:
        if not self._flow.in_note:
            set_numbering(self._numbers, word, number)
        elif word == "ftnalt" and self._numbered:
            self._numbered = "endnote"
        elif word == "chftn" and self._numbered:
            self._flow.label_note(self._numbers.next(self._numbered))
            self._numbered = ""
        elif word == "s" and self._sheet.role(number)[0] == "editor":
            self._flow.note_is("editors_notes")

    def _apply_style(self, style: int, *, to_paragraph: bool) -> None:
        """Word repeats what a style says after its number, but not every program does."""
        group, self._style = self._groups[-1], style
        if to_paragraph:
            group.level, group.style_hides = self._levels.get(style, 0), False
        hidden, font = self._looks.get(style, (False, self._default_font))
        group.style_hides |= hidden
        group.style_font = font if is_symbol_font(self._font_names.get(font, "")) else None

    def _break(self, word: str) -> None:
        if self._groups[-1].destination or self._absence():
            return
        if word in _PARAGRAPH_ENDS and self._flow.in_note:
            self._flow.paragraph()
        elif word in _PARAGRAPH_ENDS:
            if self._paragraph_is_due:
                self._paragraph(0)
            self._paragraph_is_due = True
        elif word == "line":
            self._flow.line_break()
        elif word in ("page", "column"):
            self._flow.line_end()


def _code_page(number: int) -> str:
    try:
        return codecs.lookup({10000: "mac-roman", 65001: "utf-8"}.get(number, f"cp{number}")).name
    except LookupError:
        return "cp1252"
