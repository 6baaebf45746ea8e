"""Which rules of a style sheet apply to an element, and which of them wins."""

import re
from collections import defaultdict, deque
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from alignment._files.xml import Element

_STEP = re.compile(r"(>?)\s*([^\s>]+)")
_NAME = re.compile(r"[.#]?[\w-]+")
_MATCHABLE = re.compile(r"[\w\s.#>-]{1,200}")
_MOST_RULES_A_NAME = 30
_MOST_ANCESTORS = 20


class _Step(NamedTuple):
    """A tag, classes and an id, as in `p.first`, all of which one element must have."""

    names: frozenset[str]
    is_child: bool


class _Rule(NamedTuple):
    rank: tuple[int, ...]
    steps: tuple[_Step, ...]
    """From the element outwards."""
    declared: Mapping[str, str]


class Cascade:
    """Selectors of tags, classes and ids, also within or right under others. No others count."""

    def __init__(self) -> None:
        self._rules: dict[str, deque[_Rule]] = defaultdict(lambda: deque(maxlen=_MOST_RULES_A_NAME))
        self._count = 0

    def add(self, selector: str, declared: Mapping[str, str]) -> None:
        if not _MATCHABLE.fullmatch(selector):
            return
        steps = tuple(
            _Step(
                frozenset(n if n[0] in ".#" else n.lower() for n in _NAME.findall(step)), bool(by)
            )
            for by, step in reversed(_STEP.findall(selector))
        )
        if steps and all(step.names for step in steps):
            signs = [name[0] for step in steps for name in step.names]
            self._count += 1
            rank = signs.count("#"), signs.count("."), len(signs), self._count
            self._rules[min(steps[0].names)].append(_Rule(rank, steps, declared))

    def declared(self, element: Element) -> dict[str, str]:
        own = _names(element) if self._rules else set()
        rules = [rule for name in own for rule in self._rules.get(name, ())]
        outwards = [own]
        if any(len(rule.steps) > 1 for rule in rules):
            outwards += map(_names, islice(element.iterancestors(), _MOST_ANCESTORS))
        applying = sorted(rule for rule in rules if _matches(rule.steps, outwards))
        return {name: value for rule in applying for name, value in rule.declared.items()}


def _names(element: Element) -> set[str]:
    classes = (f".{name}" for name in element.get("class", "").split())
    return {element.tag, f"#{element.get('id', '')}", *classes}


def _matches(steps: tuple[_Step, ...], outwards: list[set[str]]) -> bool:
    """Each step takes the nearest element that fits."""
    remaining, must_be_next = iter(outwards), True
    for step in steps:
        if not any(step.names <= names for names in islice(remaining, 1 if must_be_next else None)):
            return False
        must_be_next = step.is_child
    return True
