"""What a line of JSONL says about its pair. Commands and imports all read it here."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from alignment._files.json_lines import json_values
from alignment.messages import InputError

FORMAT_VERSION = 1


@dataclass(frozen=True)
class PairLine:
    """A key is checked when it is asked for, so one that a caller does not use stops nothing.

    A key that is null counts as absent.
    """

    number: int
    fields: dict[str, Any]

    def id(self) -> str | int | None:
        name = self.fields.get("id")
        if name is None or type(name) in (str, int):
            return name
        if type(name) is float:
            return str(name)
        raise InputError(
            'In line %(line)s, "id" must be a text or a whole number.', line=self.number
        )

    def level(self) -> str:
        """Only EDUs have the number of their sentence."""
        is_numbered = any(self.sentences(side) for side in "ab")
        return "edu" if is_numbered or self.fields.get("level") == "edu" else "sentence"

    def has_segments(self, side: str) -> bool:
        return self.fields.get(side) is not None

    def segments(self, side: str) -> list[str]:
        texts = self.fields.get(side)
        if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
            raise InputError(
                'In line %(line)s, "%(key)s" must be a list of texts.', line=self.number, key=side
            )
        return texts

    def paragraphs(self, side: str) -> tuple[int, ...] | None:
        return self._numbering(side, f"{side}_par")

    def sentences(self, side: str) -> tuple[int, ...] | None:
        return self._numbering(side, f"{side}_sent")

    def is_graded(self) -> bool:
        """A gold of words has sure and possible links in place of plain ones."""
        return self.fields.get("sure") is not None and self.fields.get("links") is None

    def is_of_words(self) -> bool:
        """Whether `a` and `b` are the words of one passage, and the links join those."""
        signed = "level:word" in str(self.fields.get("signature")).split("|")
        return signed or self.is_graded() or self.fields.get("level") == "word"

    def links(self, key: str = "links") -> list[tuple[int, int]]:
        """In the file's order, which is also that of their scores."""
        given = self.fields.get(key)
        if not isinstance(given, list) or not all(type(k) is list and len(k) == 2 for k in given):
            raise InputError(
                'In line %(line)s, "%(key)s" must be a list of [i, j].', line=self.number, key=key
            )
        links = [(self._end(i), self._end(j)) for i, j in given]
        if self.has_segments("a") and self.has_segments("b"):
            self._check_ends(links, len(self.segments("a")), len(self.segments("b")))
        return links

    def _end(self, value: object) -> int:
        if (number := whole_number(value)) is None:
            raise InputError(
                "In line %(line)s, the list of links has “%(value)s” in place of a segment's "
                "number.",
                line=self.number,
                value=str(value)[:40],
            )
        return number

    def _check_ends(self, links: list[tuple[int, int]], in_a: int, in_b: int) -> None:
        for i, j in links:
            if not (0 <= i < in_a and 0 <= j < in_b):
                raise InputError(
                    "In line %(line)s, the link [%(i)s, %(j)s] names a segment that does not "
                    "exist. Segments are counted from zero.",
                    line=self.number,
                    i=i,
                    j=j,
                )

    def _numbering(self, side: str, key: str) -> tuple[int, ...] | None:
        """Names, such as "p1", are numbered in the order in which they first occur."""
        given = self.fields.get(key)
        if given in (None, []):
            return None
        if not isinstance(given, list) or (
            self.has_segments(side) and len(given) != len(self.segments(side))
        ):
            raise InputError(
                'In line %(line)s, "%(key)s" must hold one whole number for each segment.',
                line=self.number,
                key=key,
            )
        if all(type(entry) is int for entry in given):
            return tuple(given)
        numbers: dict[str, int] = {}
        return tuple(numbers.setdefault(str(entry), len(numbers)) for entry in given)


def pair_lines(content: bytes) -> Iterator[tuple[int, PairLine | InputError]]:
    """Each pair with the number of its line, or what is wrong with that line."""
    for number, fields in _values(content):
        if not isinstance(fields, dict):
            cause = InputError("Line %(line)s is not a JSON object in UTF-8.", line=number)
            yield number, cause
        elif _is_newer(fields):
            cause = InputError(
                "The file comes from a newer Crossline. Update Crossline to read it."
            )
            yield number, cause
        else:
            yield number, PairLine(number, fields)


def sound_lines(content: bytes) -> Iterator[PairLine]:
    """For those who need the whole file: the first bad line raises its `InputError`."""
    for _number, line in pair_lines(content):
        if isinstance(line, InputError):
            raise line
        yield line


def _values(content: bytes) -> list[tuple[int, Any]]:
    """A damaged file is taken line by line, so that its sound lines can still be had."""
    try:
        return json_values(content.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        lines = enumerate(content.split(b"\n"), 1)
        values = [(number, _value(line)) for number, line in lines if line.strip()]
        if isinstance(error, json.JSONDecodeError) and not any(type(v) is dict for _, v in values):
            return [(error.lineno, None)]  # It is indented, and no line is a pair by itself.
        return values


def _value(line: bytes) -> Any:
    try:
        return json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None


def _is_newer(fields: dict[str, Any]) -> bool:
    version = whole_number(fields.get("format_version")) or 0
    return fields.get("format") == "crossline" and version > FORMAT_VERSION


def whole_number(value: object) -> int | None:
    """Some programs write a whole number as 1.0 or as "1"."""
    if type(value) is int and abs(value) < 10**18:
        return value
    found = re.fullmatch(r"(-?\d{1,18})(?:\.0+)?", str(value))
    return int(found[1]) if found else None
