"""Hyphens at line ends that the file itself explains, settled in a marked text.

A hyphen that must stay moves behind the line end, where the rules for broken words do not see it.
"""

import re

from alignment.reading._hyphens import HYPHENS
from alignment.reading._marks import BLOCKS, CUT, JOIN, LINE, MARKS, TURN, VERSE

_GAP = rf"(?>(?:(?![{BLOCKS}{VERSE}])[{MARKS} ])+)"
_LINE_END = rf"(?=[{MARKS} ]*?[{LINE}{JOIN}{TURN}])(?P<gap>{_GAP})"
_BROKEN = re.compile(rf"(?P<hyphen>[{HYPHENS}]){_LINE_END}(?=(?P<next>.?))")
_REPEATED = re.compile(
    rf"(?P<hyphen>[{HYPHENS}])(?:(?<=\w.)|(?<=\w{CUT}.)){_LINE_END}[{HYPHENS}](?=[^\W\d])"
)
_HYPHEN = re.compile(f"[{HYPHENS}]")
_MARK = re.compile(f"[{MARKS}]")
_REPEATING_TRUE_HYPHENS = ("pt", "gl", "es", "pl", "cs", "sk", "sl", "hr", "sr")


def without_repeated_hyphens(marked: str, language: str | None) -> str:
    """Some writers repeat every hyphen on the next line, and some languages only a true one."""

    def single(found: re.Match[str]) -> str:
        is_true = language in _REPEATING_TRUE_HYPHENS if language else JOIN not in found["gap"]
        return _kept(found) if is_true and found["hyphen"] == "-" else found[0][:-1]

    return _REPEATED.sub(single, marked)


def hyphenated_like(regular: str, marked: str) -> str:
    """Only the hyphens of the editor's regular form count, since its spelling may differ."""
    joined, breaks = _BROKEN.subn("", marked)
    if not breaks or len(_MARK.sub("", joined).split()) != len(regular.split()):
        return marked
    more = len(_HYPHEN.findall(regular)) - len(_HYPHEN.findall(joined))
    if more == breaks:
        return _BROKEN.sub(_kept, marked)
    return marked if more else _BROKEN.sub(_dropped, marked)


def _kept(found: re.Match[str]) -> str:
    return found["gap"] + JOIN + ("-" if found["hyphen"] in "¬\xad" else found["hyphen"])


def _dropped(found: re.Match[str]) -> str:
    """The regular "Ostufer" does not make "OstUfer" of "Ost-Ufer"."""
    return found[0] if found["next"].isupper() else found["gap"] + JOIN
