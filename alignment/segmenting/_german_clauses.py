"""The stretches between a German sentence's punctuation marks, and what kind of clause each is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from alignment._words import fold, word_spans
from alignment.segmenting import _german_words as german
from alignment.segmenting._vocabulary import vocabulary

_SEPARATOR = re.compile(r"(?:[,;:](?!\d)|[—–](?!\d)|--++|(?<!\S)-(?!\w))(?:[\"'“”«»‹›‘’]++(?!\S))?")
_QUOTATION_END = re.compile(r"[\"“”«»],?$")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_LEAD_INS = german.COORDINATORS | vocabulary("""
    auch selbst erst nur gerade besonders vor allem eben zumindest schon noch kurz lange so
    sogar insbesondere etwa nämlich jedenfalls vielleicht immer nicht also allein bloss zwar
""")


class Kind(Enum):
    MAIN = auto()
    VERB_FIRST = auto()
    ADJUNCT = auto()
    COMPLEMENT = auto()
    RELATIVE = auto()
    INFINITIVE = auto()
    PHRASE = auto()


@dataclass(frozen=True)
class Clause:
    """`mark` is the punctuation before it. `starts` holds the offset of each word."""

    mark: str
    words: tuple[str, ...]
    starts: tuple[int, ...]
    start: int
    kind: Kind
    after_quotation: bool

    @property
    def first(self) -> str:
        return fold(self.words[0])

    @property
    def ends_in_verb(self) -> bool:
        return german.is_verb_form(self.words[-1])


def clauses_of(sentence: str) -> list[Clause]:
    # Brackets hold asides, which say nothing about the clauses around them.
    sentence = _BRACKETED.sub(lambda aside: "\0" * len(aside[0]), sentence)
    marks = list(_SEPARATOR.finditer(sentence))
    clauses: list[Clause] = []
    start, mark = 0, ""
    for following in (*marks, None):
        end = following.start() if following else len(sentence)
        spans = word_spans(sentence[start:end])
        if spans:
            words = [sentence[start + left : start + right] for left, right in spans]
            if not clauses or mark == ":":
                words[0] = _without_capital(words)
            starts = tuple(start + left for left, _ in spans)
            quoted = bool(_QUOTATION_END.search(sentence[max(0, start - 3) : start]))
            clauses.append(Clause(mark, tuple(words), starts, start, kind_of(words), quoted))
        if following:
            start, mark = following.end(), following[0][0] if following[0][0] in ",;:" else "-"
    return clauses


def _without_capital(words: Sequence[str]) -> str:
    """The first word of a sentence, in lower case if it seems to be a verb."""
    key, after = fold(words[0]), fold(words[1]) if len(words) > 1 else ""
    subject_follows = after in german.PERSONAL_PRONOUNS or after in german.DETERMINERS
    is_verb = key in german.AUXILIARIES or (subject_follows and german.is_verb_form(key))
    return words[0].lower() if is_verb else words[0]


def kind_of(words: Sequence[str]) -> Kind:
    keys = [fold(word) for word in words]
    lead = 0
    while lead < min(3, len(keys) - 1) and keys[lead] in _LEAD_INS:
        lead += 1
    finite = german.finite_verbs(words)
    if kind := _subordinate_kind(words, keys, lead, finite):
        return kind
    if _is_infinitive(words, finite):
        return Kind.INFINITIVE
    if not finite:
        return Kind.PHRASE
    if finite[0] == 0 or (finite[0] == 1 and keys[0] in ("und", "oder", "aber", "sondern")):
        return Kind.VERB_FIRST
    verb_last = all(map(german.is_verb_form, words[finite[0] :]))
    if fold(words[finite[0]]) in german.AUXILIARIES and finite[0] < len(words) - 1:
        return Kind.MAIN
    has_subject = finite[0] <= 2 and (
        keys[0] in german.PERSONAL_PRONOUNS or keys[0] in german.DETERMINERS
    )
    return Kind.PHRASE if verb_last and not has_subject else Kind.MAIN


def _is_infinitive(words: Sequence[str], finite: Sequence[int]) -> bool:
    """Whether there is an infinitive with "zu", and no verb where a main clause would have it."""
    return german.has_zu_infinitive(words) and not any(
        fold(words[place]) in german.AUXILIARIES or not words[place].endswith("en")
        for place in finite
        if place < len(words) - 3
    )


def _subordinate_kind(
    words: Sequence[str], keys: Sequence[str], lead: int, finite: Sequence[int]
) -> Kind | None:
    first, second = keys[lead], keys[lead + 1] if lead + 1 < len(keys) else ""
    verb_second = lead + 1 in finite and len(keys) > lead + 2
    if first in german.ADJUNCT_CONJUNCTIONS and (first, second) != ("je", "nach"):
        return Kind.ADJUNCT
    if first == "dass":
        return Kind.ADJUNCT if lead and keys[lead - 1] == "so" else Kind.COMPLEMENT
    if first in german.INFINITIVE_CONJUNCTIONS and (
        second == "dass" or _is_infinitive(words, finite)
    ):
        return Kind.ADJUNCT
    if german.ends_in_zu_infinitive(words) and first not in german.COMPLEMENTIZERS:
        return None
    if (
        first.startswith("welch")
        and len(keys) > 2
        and words[lead + 1][0].isupper()
        and first[-1] == "n"
    ):
        return Kind.COMPLEMENT
    if first == "als" and (second in ("ob", "wenn") or verb_second):
        return Kind.COMPLEMENT
    verb_last = _is_verb_last(words, finite) and not verb_second
    if first in german.AMBIGUOUS_CONJUNCTIONS and verb_last:
        return Kind.COMPLEMENT if first == "wie" else Kind.ADJUNCT
    if first in german.COMPLEMENTIZERS and not verb_second:
        return Kind.COMPLEMENT
    pronoun = second if first in german.PREPOSITIONS else first
    if pronoun in german.RELATIVES and verb_last and set(keys[:lead]) <= {"und", "oder"}:
        return Kind.RELATIVE
    return None


def _is_verb_last(words: Sequence[str], finite: Sequence[int]) -> bool:
    """Whether the first finite verb closes a clause, which a comparison or "und" may follow."""
    for place in finite:
        rest = words[place + 1 : place + 6]
        while rest and german.is_verb_form(rest[0]):
            rest = rest[1:]
        if not rest or rest[0] in ("und", "oder", "als", "wie"):
            return True
        if fold(words[place]) in german.AUXILIARIES or not words[place].endswith("en"):
            return False
    return german.is_verb_form(words[-1]) and not german.has_zu_infinitive(words[-2:])
