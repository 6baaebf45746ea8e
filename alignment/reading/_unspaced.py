"""Scripts without spaces between words, in which the end of a line is no space either."""

import regex

from alignment._words import UNSPACED

# Tibetan runs on after U+0F0B, the dot between its syllables.
_OWN = rf"(?:{UNSPACED}|[\p{{Bopomofo}}\p{{Yi}}\u0f0b\u3000-\u30ff\uff00-\uffef])"
# Signs that other scripts use too, and what stands for a character that has no code or is lost.
_SHARED = r"[“”‘’…—·□■○●\ufffd\p{Co}\p{Variation_Selector}]"
_END = regex.compile(rf"(?<={_OWN}{_SHARED}{{0,3}})")
_START = regex.compile(rf"{_OWN}|{_SHARED}|\p{{Tibetan}}")
_SPACED_PHRASES = regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
_NEWLINE = regex.compile(rf"\n(?<={_OWN}{_SHARED}{{0,3}}[ \t\r]{{0,80}}\n)")


def runs_on(before: str, after: str, *, spaced: bool = False) -> bool:
    """Whether no space belongs between two pieces of text.

    `spaced` says that the file has one after `before`. In Thai and its like, that ends a phrase.
    """
    if spaced and _SPACED_PHRASES.match(after):
        return False
    return bool(_START.match(after) and _END.match(before, len(before)))


def mark_newlines(before: str, text: str, mark: str) -> str:
    """Put `mark` for each newline that follows such a script. `before` has no newline."""
    if "\n" not in text or (before.isascii() and text.isascii()):
        return text
    return str(_NEWLINE.sub(mark, before + text)[len(before) :])
