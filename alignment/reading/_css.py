"""As much of CSS as tells whether an element is hidden, raised, set in the margin or emphasised."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from alignment._files.xml import Element
from alignment.reading._css_cascade import Cascade

Look = Mapping[str, str]

_DECLARATION = re.compile(
    r"(?<![\w-])(display|visibility|vertical-align|float|position|letter-spacing|text-transform"
    r"|font(?:-family|-style|-weight|-variant(?:-caps)?)?|text-decoration(?:-line)?)\s*:\s*([^;!]*)"
)
_IGNORED = re.compile(r"""(?is)/\*.*?(?:\*/|\Z)|<!--|-->|<!\[cdata\[|\]\]>|(["'])[{}]\1""")
_SIMPLE = re.compile(r"([a-zA-Z0-9]*)([.#][\w-]+)")
_NAME = re.compile(r"[.#][\w-]+")


class StyleSheet:
    """For `look`, only rules for a class or an id apply, and none that another might overrule."""

    def __init__(self, sheets: Iterable[str]) -> None:
        self._rules: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        self._possible: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._tags: dict[str, dict[str, str]] = defaultdict(dict)
        self._cascade = Cascade()
        for sheet in sheets:
            self._read(_IGNORED.sub("", sheet))
        self._look = cache(self._look_of)

    def look(self, element: Element) -> Look:
        return _with_inline(element, self._look(*self._selectors(element)))

    def type(self, element: Element) -> Look:
        """Like `look`, but with all rules that can be matched, since no text is at stake."""
        return _with_inline(element, self._cascade.declared(element))

    def type_of_tag(self, tag: str) -> Look:
        return self._tags.get(tag, {})

    def _selectors(self, element: Element) -> tuple[str, str, str]:
        identifier = f"#{element.get('id', '')}"
        is_styled = ("", identifier) in self._rules or (element.tag, identifier) in self._rules
        return element.tag, element.get("class", ""), identifier * is_styled

    def _read(self, sheet: str) -> None:
        heads: list[str] = []
        for text, brace in re.findall(r"([^{}]*)([{}]|\Z)", sheet):
            if brace == "{":
                heads.append(text.rpartition(";")[2])
            elif heads:
                selectors = heads.pop()
                if declared := _declarations(text):
                    for selector in selectors.split(","):
                        self._add(selector.strip(), declared, is_conditional=bool(heads))

    def _add(self, selector: str, declared: Look, *, is_conditional: bool) -> None:
        if (simple := _SIMPLE.fullmatch(selector)) and not is_conditional:
            self._rules[simple[1].lower(), simple[2]].update(declared)
        elif selector.isalpha() and not is_conditional:
            self._tags[selector.lower()].update(declared)
        if not is_conditional and not selector.isalpha():
            self._cascade.add(selector, declared)
        if not re.search("::|:(?:before|after|first-l)", selector):
            for name in _NAME.findall(re.split(r"[\s>+~]", selector)[-1]):
                for feature, value in declared.items():
                    self._possible[name, feature].add(value)

    def _look_of(self, tag: str, classes: str, identifier: str) -> Look:
        names = [*(f".{name}" for name in classes.split()), identifier]
        look: dict[str, str] = {}
        for name in names:
            look |= self._rules.get(("", name), {}) | self._rules.get((tag, name), {})
        return {
            feature: value
            for feature, value in look.items()
            if all(self._possible.get((name, feature), set()) <= {value} for name in names)
        }


def _with_inline(element: Element, named: Look) -> Look:
    return {**named, **inline_look(element)} if element.get("style") else named


def inline_look(element: Element) -> Look:
    return _declarations(element.get("style", ""))


def is_hidden(look: Look) -> bool:
    return look.get("display") == "none" or look.get("visibility") in ("hidden", "collapse")


def _declarations(text: str) -> dict[str, str]:
    return {feature: value.strip() for feature, value in _DECLARATION.findall(text.lower())}
