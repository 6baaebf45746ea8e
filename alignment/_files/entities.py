"""The entities of an XML file whose DTD is not loaded."""

import re
import sys
import unicodedata
from functools import cache
from html.entities import html5

_QUOTED = r""""[^"]*+"|'[^']*+'"""
_COMMENT = r"<!--.*?(?:-->|\Z)|<\?.*?(?:\?>|\Z)"
_DECLARATION = rf"""<!(?>(?:[^>"']|{_QUOTED})*)>"""
_DOCTYPE = re.compile(
    rf"""(?>(?:\s|{_COMMENT})*)<!DOCTYPE(?P<head>(?>(?:[^>\["']|{_QUOTED})*))"""
    rf"\[?(?P<subset>(?>(?:[^<\]>]|{_COMMENT}|{_DECLARATION})*))",
    re.DOTALL,
)
_IN_SUBSET = re.compile(rf"{_COMMENT}|{_DECLARATION}|%[\w.:-]+;", re.DOTALL)
_DECLARED = re.compile(rf"<!ENTITY\s+([\w.:-]+)\s+(?:(SYSTEM|PUBLIC)|({_QUOTED}))?")
_CHARACTER = re.compile(r"&#(?:x0*([0-9a-fA-F]{1,6})|0*([0-9]{1,7}));")
_REFERENCE = re.compile(
    rf"{_COMMENT}|<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?P<name>[\w.:-]{{1,64}});", re.DOTALL
)

_GREEK = (
    "a:α b:β g:γ d:δ e:ε z:ζ ee:η th:θ i:ι k:κ l:λ m:μ n:ν x:ξ o:ο p:π r:ρ s:σ sf:ς t:τ u:υ ph:φ "
    "kh:χ ps:ψ oh:ω aac:ά eac:έ eeac:ή iac:ί oac:ό uac:ύ ohac:ώ idi:ϊ udi:ϋ idia:ΐ udia:ΰ"
)
_MEDIEVAL = {
    "slong": "ſ", "rrot": "ꝛ", "drot": "ꝺ", "fins": "ꝼ", "vins": "ꝩ", "wynn": "ƿ", "yogh": "ȝ",
    "et": "⁊", "bar": "\u0305",
}  # fmt: skip
_ACCENTS = {
    "grave": "\u0300", "acute": "\u0301", "circ": "\u0302", "tilde": "\u0303", "macr": "\u0304",
    "breve": "\u0306", "dot": "\u0307", "uml": "\u0308", "ring": "\u030a", "dblac": "\u030b",
    "caron": "\u030c", "dotbl": "\u0323", "cedil": "\u0327", "ogon": "\u0328",
}  # fmt: skip
_ACCENT = re.compile("|".join(sorted(_ACCENTS, key=len, reverse=True)))
_ACCENTED = re.compile(rf"((?i:aelig|oelig|oslash|[a-z]))((?:{_ACCENT.pattern})+)")


class Entities:
    """`declared` has what the file's own stand for. Its DOCTYPE ends at `prolog_end`."""

    def __init__(self, text: str) -> None:
        self._own = {"amp", "lt", "gt", "quot", "apos"}
        self._has_outside = False
        self.declared: dict[str, str] = {}
        self.prolog_end = 0
        if doctype := _DOCTYPE.match(text):
            self._has_outside = bool(re.search(r"\s(?:SYSTEM|PUBLIC)\s", doctype["head"]))
            self.prolog_end = text.find(">", doctype.end()) + 1
            subset = _IN_SUBSET.sub(self._declare, doctype["subset"])
            text = text[: doctype.start("subset")] + subset + text[doctype.end("subset") :]
        self._text = text

    def resolved(self, unknown: str | None) -> str:
        """The text with characters for standard names, and without calls of parameter entities.

        `unknown` stands in for what only another file declares. With `None` the parser refuses it.
        """

        def replacement(found: re.Match[str]) -> str:
            if not (name := found["name"]) or name in self._own:
                return found[0]
            signs = _standard(name) or (unknown if self._has_outside else None)
            return "".join(f"&#{ord(sign)};" for sign in signs) if signs else found[0]

        return _REFERENCE.sub(replacement, self._text)

    def unknown(self, *, after: str) -> list[str]:
        """The names that `resolved` cannot resolve, behind the first `after` if there is one."""
        references = _REFERENCE.finditer(self._text, max(self._text.find(after), 0))
        names = dict.fromkeys(found["name"] for found in references)
        return [name for name in names if name and name not in self._own and not _standard(name)]

    def signs(self, name: str) -> str:
        """What a reference stands for that is not `declared`, such as "auml" or "#228"."""
        return _characters(f"&{name};") if name.startswith("#") else _standard(name) or "\ufffd"

    def _declare(self, found: re.Match[str]) -> str:
        # lxml refuses every call of a parameter entity while it is told to load nothing.
        if found[0].startswith("%"):
            self._has_outside = True
            return ""
        if entity := _DECLARED.match(found[0]):
            if entity[2]:
                self._has_outside = True
            else:
                self._own.add(entity[1])
                self.declared.setdefault(entity[1], _characters((entity[3] or "")[1:-1]))
        return found[0]


def _characters(text: str) -> str:
    def character(found: re.Match[str]) -> str:
        return chr(min(int(found[1], 16) if found[1] else int(found[2]), sys.maxunicode))

    return _CHARACTER.sub(character, text)


def _standard(name: str) -> str | None:
    """HTML has most of ISO 8879's names. Perseus and MUFI form more of them in the same way."""
    if signs := html5.get(f"{name};") or _MEDIEVAL.get(name) or _greek().get(name):
        return signs
    if accented := _ACCENTED.fullmatch(name):
        letter = html5.get(f"{accented[1]};", accented[1])
        accents = _ACCENT.sub(lambda accent: _ACCENTS[accent[0]], accented[2])
        return unicodedata.normalize("NFC", letter + accents) if len(letter) == 1 else None
    return None


@cache
def _greek() -> dict[str, str]:
    """ISOgrk1 and ISOgrk2, with names such as `thgr`, `THgr` and `EEacgr`."""
    letters: dict[str, str] = {}
    for name, letter in (entry.split(":") for entry in _GREEK.split()):
        capital = re.sub("^(?:ee|[tkpo]h|ps|.)", lambda start: start[0].upper(), name)
        letters |= {f"{name}gr": letter, f"{capital}gr": letter.upper()}
    return letters
