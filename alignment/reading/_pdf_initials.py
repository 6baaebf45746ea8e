"""A large initial belongs to the line beside its top, whenever the PDF draws it."""

import re
from collections import Counter
from functools import cache

from alignment._words import words
from alignment.messages import Message
from alignment.reading._flow import Flow
from alignment.reading._left_out import excerpt
from alignment.reading._pdf_rows import Row

_INITIAL = re.compile(r"\W{0,3}[^\W\d][\w\u0300-\u036f]{0,11}['’,]?")
_WORDS_OF_ONE_LETTER = "AÀÁEÈÉIOÓÔYАВИКОСУЯ"
_MAX_INITIALS_A_PAGE = 50


def join_initials(flow: Flow, sheets: list[list[Row]]) -> None:
    @cache
    def uses() -> Counter[str]:
        return Counter(word for rows in sheets for row in rows for word in words(row.text))

    guessed = []
    for rows in sheets:
        candidates = [row for row in rows if _INITIAL.fullmatch(row.text)]
        for initial in sorted(candidates, key=lambda row: -row.size)[:_MAX_INITIALS_A_PAGE]:
            if not (beside := [row for row in rows if _is_beside(initial, row)]):
                continue
            first = max(beside, key=lambda row: row.y)
            letters = "".join(filter(str.isalpha, initial.text))
            apart = initial.spaced[1] or first.spaced[0]
            if len(letters) > 2 and not apart and first.text[0].isupper():
                continue  # A heading in the margin.
            doubtful = not apart and initial.text[-1] in _WORDS_OF_ONE_LETTER and len(letters) == 1
            if doubtful and (rest := words(first.text)):
                # The rest of the word has been counted once where it stands here.
                apart = uses()[rest[0]] > 1 and not uses()[words(initial.text + first.text)[0]]
            first.text = initial.text + " " * apart + first.text
            if first.runs:
                first.runs = [(initial.text, first.runs[0][1]), *first.runs]
            first.opens_paragraph = True
            if doubtful:
                guessed.append(first.text)
            for row in beside:
                row.start = initial.start
            rows.remove(initial)
    if guessed:
        flow.notices.append(
            Message(
                "Large initials that may or may not be a word of their own: %(count)s, such as "
                "“%(example)s”.",
                count=len(guessed),
                example=excerpt(guessed[0], 30),
            )
        )


def _is_beside(initial: Row, row: Row) -> bool:
    return (
        initial.size > 1.7 * row.size
        and -row.size < row.start - initial.end < 1.5 * row.size
        and -0.5 * row.size < row.y - initial.y < initial.size - 0.5 * row.size
    )
