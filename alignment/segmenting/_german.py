"""German EDUs, by rule: main clauses and adjunct clauses are units, complement clauses are not.

A clause in the middle of another stays with it, so that no unit is torn in two.
"""

import re
from collections.abc import Iterator, Sequence

from alignment._words import fold
from alignment.segmenting import _german_words as german
from alignment.segmenting._german_clauses import Clause, Kind, clauses_of, kind_of
from alignment.segmenting._vocabulary import vocabulary

_FINITE = (Kind.MAIN, Kind.VERB_FIRST)
_DEPENDENT = (Kind.ADJUNCT, Kind.COMPLEMENT, Kind.RELATIVE, Kind.INFINITIVE)
_CONNECTIVES = vocabulary("""
    aber doch sondern denn und oder nämlich zumindest jedenfalls wenigstens allerdings nicht desto
    umso
""")
_REPORTING = vocabulary("""
    sagt sagte sagen sagten meint meinte meinen heisst hiess glaubt glaube glaubte glauben denkt
    dachte denke denken behauptet behaupten behauptete erklärt erklärte betont betonte fragt
    fragte rief antwortete versetzte scheint schien gesagt angekündigt findet finde hofft hoffe
    fürchte fürchtet weiss
""")
_ANTECEDENTS = vocabulary("""
    der die das dem den denen jene jener jenen jenem diejenigen derjenige denjenigen alle alles
    allem allen jeder solche etwas nichts allein nur
""")
_POINTERS = vocabulary("jene jener jenen jenem diejenigen derjenige denjenigen alle denen")
_POINTS_IN_TIME = vocabulary("jetzt nun damals heute dann gestern kaum")
_REPORTED = vocabulary("sei seien habe werde könne müsse solle wolle dürfe möge gebe")
_CONTINUING = vocabulary("was wo wovon worin womit worauf woraus weshalb weswegen wie")
_ASKING = re.compile(
    "frag|wiss|weiss|wusst|klar|klär|sag|zeig|seh|sieh|sah|denk|dacht|überleg|erfahr|versteh|"
    "erinner|erzähl|merk|hör|les|ahn|egal|entscheid|lern|erleb|begreif|vorstell|^dar|^davon"
)
_COMPARATIVE = re.compile(r"mehr|anders|(?!aber|oder|wieder|immer|hier|über|der)[a-zäöüß]+er")
_REACH = 40


def edu_starts(sentence: str) -> list[int]:
    """The offsets at which the units after the first begin."""
    clauses = clauses_of(sentence)
    starts = [
        clause.start
        for place, clause in enumerate(clauses)
        if place and _opens_unit(clauses, place)
    ]
    for place, clause in enumerate(clauses):
        before, after = _around(clauses, place)
        if not (before and clause.kind in _DEPENDENT and _is_embedded(before, after)):
            starts += _coordinated(clause)
    return sorted(starts)


def _around(clauses: Sequence[Clause], place: int) -> tuple[Sequence[Clause], Sequence[Clause]]:
    return clauses[max(0, place - 8) : place], clauses[place + 1 : place + 8]


def _opens_unit(clauses: Sequence[Clause], place: int) -> bool:
    clause, previous = clauses[place], clauses[place - 1]
    before, after = _around(clauses, place)
    if clause.mark in (";", ":"):
        return place > 1 or not _is_bare_conjunction(previous)
    if clause.mark == "-":
        return _after_dash(before, clause, after)
    if _resumes(before, clause):
        return False
    if clause.kind in _FINITE:
        return _opens_main_clause(before, clause)
    if clause.kind is Kind.PHRASE:
        return clause.first in _CONNECTIVES and _has_predicate(before)
    if clause.kind is Kind.INFINITIVE:
        return clause.first in _CONNECTIVES
    if clause.kind is Kind.COMPLEMENT:
        return _is_free_clause(before, clause, after)
    if _is_embedded(before, after):
        return False
    if clause.kind is Kind.RELATIVE:
        return _adds_information(before)
    if clause.first == "als" and any(map(_COMPARATIVE.fullmatch, previous.words[-3:])):
        return False
    return place > 1 or previous.kind is not Kind.PHRASE or len(previous.words) > 2


def _resumes(before: Sequence[Clause], clause: Clause) -> bool:
    """Whether a clause brings the verb that an interrupted dependent clause is waiting for."""
    return (
        len(before) > 1
        and _lacks_verb(before[-2])
        and before[-1].kind in _DEPENDENT
        and clause.ends_in_verb
    )


def _lacks_verb(clause: Clause) -> bool:
    return clause.kind in _DEPENDENT and not (
        clause.ends_in_verb
        or german.finite_verbs(clause.words)
        or german.has_zu_infinitive(clause.words)
    )


def _is_bare_conjunction(clause: Clause) -> bool:
    return len(clause.words) == 1 and (
        clause.first in german.COORDINATORS or clause.kind in _DEPENDENT
    )


def _adds_information(before: Sequence[Clause]) -> bool:
    """Whether a relative clause says something new, and does not just name what is meant."""
    host = [fold(word) for word in before[-1].words]
    if not _ANTECEDENTS.isdisjoint(host[-1:]) or not _POINTERS.isdisjoint(host[-4:]):
        return False
    is_cleft = "es" in host and not {"ist", "sind", "war", "waren", "sein"}.isdisjoint(host)
    return not is_cleft and not all(clause.kind is Kind.PHRASE for clause in before)


def _has_predicate(clauses: Sequence[Clause]) -> bool:
    return any(clause.kind in _FINITE for clause in clauses)


def _is_embedded(before: Sequence[Clause], after: Sequence[Clause]) -> bool:
    """Whether the clause before a dependent one is resumed after it."""
    host = before[-1]
    resumed = next((clause for clause in after if clause.kind not in _DEPENDENT), None)
    if _is_bare_conjunction(host) or (after and _lacks_verb(host)):
        return True
    if resumed is None or resumed.mark in (";", ":"):
        return False
    if (
        before[0].kind is Kind.PHRASE
        and resumed.kind is Kind.VERB_FIRST
        and not _has_predicate(before)
    ):
        return True
    if host.kind is Kind.PHRASE and (not _has_predicate(before) or not host.ends_in_verb):
        return resumed.kind is Kind.VERB_FIRST or not _has_predicate(before)
    if host.ends_in_verb and host.kind is not Kind.MAIN:
        return False
    return resumed.kind is Kind.PHRASE and resumed.mark == "," and resumed.first not in _CONNECTIVES


def _is_free_clause(before: Sequence[Clause], clause: Clause, after: Sequence[Clause]) -> bool:
    """Whether a clause that looks like a complement is none, or is a second one."""
    host = before[-1]
    if _is_embedded(before, after):
        return False
    if clause.first in german.COORDINATORS:
        return True
    if host.kind is Kind.COMPLEMENT and host.first == clause.first:
        return True
    if clause.first == "dass":
        return "so" in host.words[1:]
    keys = [fold(word) for word in host.words]
    return (
        clause.first in _CONTINUING
        and _has_predicate(before)
        and _ANTECEDENTS.isdisjoint(keys[-2:])
        and "so" not in keys
        and not any(map(_ASKING.search, keys))
    )


def _opens_main_clause(before: Sequence[Clause], clause: Clause) -> bool:
    previous = before[-1]
    if clause.first in german.COORDINATORS:
        return True
    if clause.kind is Kind.MAIN:
        if fold(previous.words[-1]) in _REPORTING or _is_reported(previous, clause):
            return False
        return _has_predicate(before) or any(earlier.kind in _DEPENDENT for earlier in before)
    if clause.after_quotation or (clause.first in _REPORTING and _has_predicate(before)):
        return False
    # The verb belongs to whatever opened the sentence: a unit if it is an adjunct, else a part.
    opener = _opener(before)
    if opener.kind is Kind.COMPLEMENT:
        return opener.first == "wer"
    if opener.kind is Kind.PHRASE and previous.kind is Kind.ADJUNCT:
        return opener.first in _POINTS_IN_TIME
    return opener.kind not in (Kind.PHRASE, Kind.INFINITIVE)


def _is_reported(previous: Clause, clause: Clause) -> bool:
    return (
        previous.kind is not Kind.ADJUNCT
        and not _REPORTED.isdisjoint(clause.words[:4])
        and "ich" not in clause.words[:5]
        and _REPORTED.isdisjoint(previous.words)
    )


def _opener(before: Sequence[Clause]) -> Clause:
    """The first of the clauses since the last that had a main verb."""
    opener = before[-1]
    for clause in reversed(before):
        if clause.kind in _FINITE:
            return clause if opener.kind is not Kind.PHRASE or opener is before[-1] else opener
        opener = clause
        if clause.mark in (";", ":") or clause.first in german.COORDINATORS:
            break
    return opener


def _after_dash(before: Sequence[Clause], clause: Clause, after: Sequence[Clause]) -> bool:
    """Two dashes enclose an aside, and one adds an afterthought."""
    if any(other.mark == "-" for other in (*before, *after)):
        return False
    if clause.kind is Kind.PHRASE:
        return clause.first in _CONNECTIVES or len(clause.words) == 1
    return not all(earlier.kind is Kind.PHRASE for earlier in before)


def _coordinated(clause: Clause) -> Iterator[int]:
    """Where "und" or "oder" joins two predicates, as opposed to two words or phrases."""
    words = clause.words
    joints = [
        place for place, word in enumerate(words) if place and word in ("und", "oder", "sondern")
    ]
    left = 0
    for joint, end in zip(joints, [*joints[1:], len(words)], strict=False):
        if _joins_predicates(
            clause.kind, words[max(left, joint - _REACH) : joint], words[joint + 1 : end]
        ):
            left = joint + 1
            yield clause.starts[joint]


def _joins_predicates(kind: Kind, left: Sequence[str], right: Sequence[str]) -> bool:
    if len(right) < 2 or not left:
        return False
    if right[0] == "zwar":
        return True
    left_closed = german.is_verb_form(left[-1])
    if left_closed and german.is_verb_form(right[-1]):
        return True
    if not (left_closed or (kind is not Kind.PHRASE and german.finite_verbs(left))):
        return False
    right_kind = kind_of(right)
    if right_kind is Kind.MAIN and not left_closed:
        # "Land und Leute haben": the nouns are joined, unless a verb came well before them.
        return kind in _FINITE and (right[0].islower() or len(left) > 3)
    return right_kind in (*_FINITE, Kind.ADJUNCT) or (left_closed and right_kind is Kind.COMPLEMENT)
