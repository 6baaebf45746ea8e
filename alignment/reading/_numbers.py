"""What a number beside the words is, on a web page or a printed one."""

import re
from collections.abc import Sequence
from itertools import pairwise

_STEPS = (3, 4, 5, 10)
_YEARS = range(1000, 2100)
_BASE_OF_A_POWER = re.compile(
    r"(?:(?<![\w'’])(?:\d{1,3}|[^\W\d]|[kcdm]m|ft|mc|sin|cos|tan)|[+−=]\s?\w\))$"
)


def is_base_of_a_power(before: str) -> bool:
    """Whether a raised number after this text is a power: "10²" and "km²", but not "in 1912²"."""
    return bool(_BASE_OF_A_POWER.search(before[-8:]))


def are_line_numbers(numbers: Sequence[tuple[int, int]], *, in_margin: bool) -> bool:
    """Each pair is the position of a line and the number beside it.

    A margin may also hold years, the numbers of a list or a column of figures.
    """
    steps = [
        (after - before, below - above, after)
        for (above, before), (below, after) in pairwise(numbers)
    ]
    regular = [
        (step, lines) for step, lines, after in steps if step in _STEPS and after % step == 0
    ]
    if not in_margin:
        return 2 * sum(step == lines for step, lines in regular) >= len(numbers)
    counting = sum(lines != 1 for _, lines in regular)
    if len(numbers) > 2:
        counting += sum(step == lines for step, lines, _ in steps if step == 1)
    are_round = all(number % 5 == 0 and number not in _YEARS for _, number in numbers)
    is_column = any(lines == 1 and step for step, lines, _ in steps)
    return 2 * counting >= len(numbers) or (are_round and not is_column)
