"""The flow that the TEI reader writes to, and one that remembers where each run came from."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from alignment._files.xml import Element, name_of
from alignment._files.xml_steps import visible
from alignment.reading._flow import Flow
from alignment.reading._walk import Steps


class TeiFlow(Flow):
    """What is written by `text`, and so is no run of the file, stands for `element`."""

    element: Element = None

    def run(self, element: Element, *, tail: bool = False) -> None:
        """Write the text at the start of an element, or that after its end."""
        self.text(element.tail if tail else element.text)

    def content(self, element: Element) -> Steps:
        """Write an element's text, and visit its children between."""
        self.run(element)
        for child in element:
            yield child
            self.run(child, tail=True)


class Run(NamedTuple):
    """The visible characters of an element's text or tail, or those that stand for all of it.

    Those of the `end` are written after what the element holds.
    """

    text: str
    element: Element
    part: Literal["text", "tail", "whole", "end"]


class TracedFlow(TeiFlow):
    """`runs` are those of the running text, and `note_runs` those of each of the notes."""

    def __init__(self) -> None:
        super().__init__()
        self.runs: list[Run] = []
        self.note_runs: list[list[Run]] = []
        self._noted: tuple[Element, list[Run]] | None = None

    def run(self, element: Element, *, tail: bool = False) -> None:
        before = len(self.runs)
        super().run(element, tail=tail)
        # The text of a `g` may be filled in from the header.
        part: Any = "tail" if tail else "whole" if name_of(element) == "g" else "text"
        self.runs[before:] = [Run(run.text, element, part) for run in self.runs[before:]]

    def text(self, text: str | None) -> None:
        super().text(text)
        if not self._mutes and (seen := visible(text)):
            self.runs.append(Run(seen, self.element, "whole"))

    @contextmanager
    def noting(self, *args: Any, **kwargs: Any) -> Iterator[None]:
        element, outer, self.runs = self.element, self.runs, []
        with super().noting(*args, **kwargs):
            yield
            self._noted, self.runs = (element, self.runs), outer

    def note(self, text: str, *args: Any, **kwargs: Any) -> None:
        noted, self._noted = self._noted, None
        before, anchors = len(self.runs), len(self._main.anchors)
        super().note(text, *args, **kwargs)
        if len(self._main.anchors) > anchors:
            self.note_runs.append(noted[1] if noted else [])
        elif noted and (written := "".join(run.text for run in self.runs[before:])):
            # A note within a note is a part of that one, in brackets.
            element, runs = noted
            brackets = Run(written[0], element, "whole"), Run(written[-1], element, "end")
            self.runs[before:] = [brackets[0], *runs, brackets[1]]
