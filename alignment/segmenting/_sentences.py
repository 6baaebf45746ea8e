"""Finding the ends of sentences.

Every mark that could end a sentence is judged by the few words around it. An open quotation
prevents no end: prints leave quotations unclosed, and two versions rarely agree on them.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from importlib import import_module
from types import ModuleType

from alignment._words import POINTS, unpointed
from alignment.segmenting._conventions import conventions_of
from alignment.segmenting._cutting import cut
from alignment.segmenting._language import primary_language
from alignment.segmenting._overlong import cut_overlong
from alignment.segmenting._vocabulary import vocabulary
from alignment.spans import Span, paragraph_spans

_UNSPACED_STOPS = "。！？｡"
_STOPS = ".!?…‽‼⁇⁈⁉؟۔।॥։׃።\u037e"
_QUOTES = "\"'“”„‘’‚«»‹›"
_AFTER_STOP = rf"""
    (?P<closers>(?>(?:[{_QUOTES})\]*_†¹²³⁰⁴-⁹]|\ ?\[\d{{1,3}}\]|\s[»›”](?!\S))*))
    (?P<dashes>(?>(?:[^\S\n]*+(?:[—–―]++|--++|-(?=\s)))*))
"""
_LETTERS = rf"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963\u0981-\u0df3{POINTS}&])"
_PREVIOUS_WORD = re.compile(rf"(?:{_LETTERS}|\.(?=\w))*")
_NEXT_WORD = re.compile(
    rf"(?>(?:[\s{_QUOTES}(\[<¿¡*_•§$€£#@—–―…-]|(?<=[(\[])\.\.\.[)\]]|…[)\]]|(?<=…)[)\]]){{0,40}})"
    rf"(?P<word>{_LETTERS}{{0,40}})(?P<stop>\.)?"
)
_SHORT_ASIDE = re.compile(r"\([^()]{1,160}\)|\[[^\[\]]{1,160}\]")
_ROMAN = re.compile(r"(?=.)M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})")
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]{1,2}")
_VOWELLESS = re.compile(r"[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{1,4}")
_SPEECH_TAG = re.compile(
    r"\s*(?:I|(?:Mrs?\. )?[A-Z]\w+) (?:said|asked|cried|exclaimed|replied|answered|shouted)[,.;]"
)
# The signs for saying also end other words, such as those for "know", "street" and "novel".
_CHINESE_SPEECH_TAG = re.compile(
    r"(?:(?![不没沒])[\u3400-\u9fff·A-Za-z]){1,12}?"
    r"(?:(?<![小传傳听聽学學])[说說]|(?<![知街味通大小轨軌地])道|(?<![学學疑访訪])[问問]"
    r"|(?<![理思梦夢幻感])想|[答喊叫])[着著了]?[。，]"
)
_INTRODUCED_SPEECH = re.compile(r'[：:] ?[“「『"＂][^“”「」『』"＂]*$')
_SURNAME = re.compile(
    r"\w{2,}(?:(?:[оеё]в|[иы]н|ич|ман|ер)(?:а|у|ой|ым)?|[сц]к(?:ий|ая|ой)|ого|ко|оля)|\w"
)
_CASELESS_INITIAL = re.compile("[\u05d0-\u05ea\u0621-\u06d3]")
_INTERJECTIONS = vocabulary("ach ah alas o oh ha ei ey hélas")
_BEFORE_CARDINAL = re.compile(r"(?:\b(?:S|Nr|Bd|Abs|Kap|Art|Z|V)\.|§|Seite|Kapitel)\s?[\d–-]+$")
# A last letter that is no initial: that of a clitic, or of a Hebrew acronym or year.
_CLITIC = re.compile(r"""\w['’]\w$|[\u05d0-\u05ea]["”\u05f4][\u05d0-\u05ea]$""")
_SPACED_ABBREVIATION = re.compile(r"\b(\w)\.\s\w$")
_ORDINAL = re.compile(r"\d{1,3}|\d{1,2}\.\d{1,2}")
_REACH = 40
_LONGEST_SPEECH = 400


def split_sentences(text: str, language: str, *, abbreviations: Iterable[str] = ()) -> list[Span]:
    """Trimmed spans, in order, that cover all of the text but white space.

    A blank line always ends a sentence. A single line break never does by itself. What is far
    longer than any sentence is cut into pieces at the best places that it has.
    `abbreviations`, such as "Kgl." or "a. a. O.", count beside those of the language.
    """
    finder = _EndFinder(text, language, abbreviations)
    paragraphs = paragraph_spans(text)
    ends = (end for span in paragraphs for end in finder.ends(*span))
    return cut_overlong(text, cut(text, paragraphs, ends))


def moved_starts(
    text: str, language: str, before: Iterable[str], after: Iterable[str]
) -> tuple[set[int], set[int]]:
    """The starts of sentences that go and that come, when other abbreviations count."""
    finders = _EndFinder(text, language, before), _EndFinder(text, language, after)
    changed = [f"{word}." for word in finders[0].own ^ finders[1].own]
    paragraphs = paragraph_spans(text) if changed else []
    concerned = [(a, b) for a, b in paragraphs if any(map(_key(text[a:b]).__contains__, changed))]
    old, new = (
        {a for a, _b in cut(text, concerned, (end for p in concerned for end in finder.ends(*p)))}
        for finder in finders
    )
    return old - new, new - old


class _EndFinder:
    def __init__(self, text: str, language: str, abbreviations: Iterable[str]) -> None:
        self.text = text
        self.language = primary_language(language)
        self.conventions = conventions_of(self.language)
        parts = (part.rstrip(".") for one in abbreviations for part in _key(one).split())
        self.own = {_last_word(part) for part in parts} - {""}
        stops = _STOPS + (";" if self.language == "el" else "")
        self.marks = re.compile(
            rf"(?P<unspaced>[{_UNSPACED_STOPS}]++[」』”’）》〉】]*+(?P<straight>[\"＂])?)"
            rf"|(?P<stops>[{stops}](?>(?:[{stops}]|\ \.(?!\w))*)){_AFTER_STOP}",
            re.VERBOSE,
        )

    def ends(self, start: int, end: int) -> Iterator[int]:
        """Where the sentences of a paragraph end, except for the last."""
        asides = _SHORT_ASIDE.finditer(self.text, start, end)
        aside, counted, is_quoting = next(asides, None), start, False
        for mark in self.marks.finditer(self.text, start, end):
            while aside and aside.end() <= mark.start():
                aside = next(asides, None)
            if aside and self._is_inside(mark, aside, start, end):
                continue
            if mark["straight"]:
                # With no space on either side, only their number tells what such marks do.
                quotes = sum(self.text.count(one, counted, mark.end()) for one in '"＂')
                counted, is_quoting = mark.end(), is_quoting != bool(quotes % 2)
            if mark["straight"] and is_quoting:
                start = mark.start("straight")
                yield start
            elif self._ends_sentence(mark, start, end):
                start = self._cut_after(mark)
                yield start

    def _is_inside(self, mark: re.Match[str], aside: re.Match[str], start: int, end: int) -> bool:
        """Whether a mark belongs to brackets within a sentence, as in "[...]" and "(sic!)"."""
        if mark.start() < aside.start():
            return False
        if not any(map(str.isalpha, aside[0])):
            return True
        if mark["stops"] == "." and mark.end() >= aside.end():
            following = _NEXT_WORD.match(self.text, mark.end(), end)
            if following and following["word"] and self._opens(following):
                return False
        return aside.start() > start + 2

    def _cut_after(self, mark: re.Match[str]) -> int:
        dash_opens = self.conventions.dialogue_dashes and mark["dashes"]
        return mark.start("dashes") if dash_opens else mark.end()

    def _ends_sentence(self, mark: re.Match[str], start: int, end: int) -> bool:
        text = self.text
        if mark["unspaced"]:
            return not (mark[0][-1] in '」』”"＂' and self._is_tagged(mark, end))
        if not (mark["dashes"] or text[mark.end() : mark.end() + 1].isspace()):
            return False
        following = _NEXT_WORD.match(text, mark.end(), end)
        if not following or not following["word"]:
            return False
        before = text[max(start, mark.start() - _REACH) : mark.start()]
        if len(before) < _REACH and not any(map(str.isalpha, before)):
            return False  # The number of a list item or a section.
        stops, word = mark["stops"], following["word"]
        if word[0].islower() and not (self._lower_case_style and not mark["closers"]):
            return False
        if stops == ".":
            return self._is_full_stop(before, following, closed=bool(mark["closers"]))
        if not stops.strip(". …"):
            return self._opens(following) if self.language == "de" else word != "I"
        if mark["closers"]:
            return not _SPEECH_TAG.match(text, mark.end(), end)
        return before.strip().lstrip(_QUOTES).lower() not in _INTERJECTIONS

    def _is_tagged(self, mark: re.Match[str], end: int) -> bool:
        """Whether the words after Chinese or Japanese speech say who spoke it."""
        if self.text.startswith(("と", "って"), mark.end()):
            return True
        if not _CHINESE_SPEECH_TAG.match(self.text, mark.end(), end):
            return False
        speech = self.text[max(mark.start() - _LONGEST_SPEECH, 0) : mark.start()]
        return not _INTRODUCED_SPEECH.search(speech)

    def _is_full_stop(self, before: str, following: re.Match[str], *, closed: bool) -> bool:
        word = unpointed(_last_word(before))
        key = _key(word)
        known = self.conventions
        if _CLITIC.search(before):
            return True
        spaced = _SPACED_ABBREVIATION.search(before)
        if spaced and f"{spaced[1].lower()}.{key}" in known.leading:
            return False
        is_acronym = word.isupper() and word.isalpha()
        if key in known.leading and not is_acronym:
            return closed
        if following["word"][0].isdigit() and key in known.numbering:
            return False
        if key in known.before_surnames and _SURNAME.fullmatch(following["word"]):
            return self._opens(following)
        if word[-1:].isdigit() and key not in self.own:
            return not self._is_ordinal(word, before) or self._opens(following)
        if self._may_be_abbreviation(word, key):
            return self._opens(following) or (closed and following["word"][0].isupper())
        return True

    def _is_ordinal(self, number: str, before: str) -> bool:
        return bool(
            self.conventions.ordinals
            and _ORDINAL.fullmatch(number)
            and not _BEFORE_CARDINAL.search(before)
        )

    def _may_be_abbreviation(self, word: str, key: str) -> bool:
        if key in self.own:
            return True
        if word == "я":
            return False
        if len(word) == 1:
            return word.lower() != word.upper() or bool(_CASELESS_INITIAL.match(word))
        return bool(
            key in self.conventions.trailing
            or (key in self.conventions.capitalised and word[0].isupper())
            or (len(word) == 2 and word.istitle() and self.language == "en" and word != "No")
            or _DOTTED.fullmatch(word)
            or (_VOWELLESS.fullmatch(word) and self.language not in ("cs", "sk", "hr", "sr", "cy"))
            or (self.conventions.ordinals and _ROMAN.fullmatch(word))
            or (
                not (self.conventions.is_thorough or key in self.conventions.openers)
                and _is_listed_abbreviation(word, self.language)
            )
        )

    def _opens(self, following: re.Match[str]) -> bool:
        """Whether a word has its capital only because a sentence begins with it."""
        word, known = following["word"], self.conventions
        if word[0].islower() or (len(word) <= 2 and following["stop"]):
            return False
        lower = _key(word)
        # Fraktur has one capital for I and J: "Jch", "Jn".
        if not known.openers.isdisjoint((lower, re.sub("^j", "i", lower))):
            return True
        is_countable = word[0].isupper() and not known.is_thorough
        return is_countable and self._counts[lower] >= self._counts[word]

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(re.findall(r"\w+", self.text))

    @cached_property
    def _lower_case_style(self) -> bool:
        """Whether sentences begin without a capital, as in many editions of Latin and Greek."""
        # The full stop comes first, so that the search skips from one to the next.
        initials = re.findall(r"\.(?<=[^\W\d_]{5}\.)\s+([^\W\d_])", self.text)
        exceptions = 2 if self.conventions.is_thorough else 0
        return sum(map(str.islower, initials)) > sum(map(str.isupper, initials)) + exceptions


def _key(text: str) -> str:
    return unpointed(text).lower().replace("ſ", "s")


def _last_word(text: str) -> str:
    """The word at the end of a text, with any full stops inside it."""
    found = _PREVIOUS_WORD.match(text[::-1])
    return found[0][::-1] if found else ""


@lru_cache(maxsize=50_000)
def _is_listed_abbreviation(word: str, language: str) -> bool:
    """Ask sentencex, which lists abbreviations for many languages but does not expose them."""
    if not (word.isalpha() and (sentencex := _sentencex())):
        return False
    return len(sentencex.segment(language, f"Xxx {word}. Xxx xxx")) == 1


@lru_cache
def _sentencex() -> ModuleType | None:
    """It has no build for some computers."""
    with suppress(ImportError):
        return import_module("sentencex")
    return None
