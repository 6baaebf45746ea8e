"""A walk through XML or HTML that needs no recursion."""

from collections.abc import Callable, Iterable, Iterator

from alignment._files.xml import Element
from alignment.reading._flow import Flow

Steps = Iterator[Element]
"""A visit to an element. It yields each element that is to be visited at that point."""


def content(flow: Flow, element: Element) -> Steps:
    """Write an element's text, and visit its children between."""
    flow.text(element.text)
    for child in element:
        yield child
        flow.text(child.tail)


def walk(steps: Iterable[Element], visit: Callable[[Element], Steps | None]) -> None:
    stack = [iter(steps)]
    while stack:
        element = next(stack[-1], None)
        if element is None:
            stack.pop()
        elif (inner := visit(element)) is not None:
            stack.append(inner)
