"""Markup is found again in the finished text, whatever joining its lines has changed."""

import re
import unicodedata
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from alignment.marked_text import Markup
from alignment.reading._flow import Flow
from alignment.reading._marking import SAME_LINE, Tag, numbered
from alignment.reading._places import Place, Places

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
ITALIC = Tag("emphasis", "", "italic")
PLAIN = ["eis", "Über", "u\u0308", "\u1112\u1161\u11ab", "氷", "😀", "ck", "7", "und"]
LOOSE = ["-", "¬", "\xad", " ", "  ", "\xa0", "\n", "\t", "\x01", "„", "»", ","]
BREAKS = [
    Flow.line_end,
    Flow.verse_end,
    Flow.paragraph,
    Flow.page,
    Flow.cut,
    lambda flow: flow.line_end(within_word=True),
    lambda flow: flow.note("Q"),
    lambda flow: flow.leave_out("hidden", "Q"),
]
interruptions = st.lists(st.sampled_from([*LOOSE, *BREAKS]), max_size=3)


def write(flow, steps):
    for step in steps:
        flow.text(step) if isinstance(step, str) else step(flow)


@seeded
@given(
    st.lists(st.tuples(st.sampled_from([*PLAIN, "x", "xx"]), interruptions), max_size=12),
    st.booleans(),
)
def test_emphasis_covers_the_letters_that_were_written_in_it_and_no_others(words, keep_spaces):
    flow = Flow(keep_spaces=keep_spaces)
    for word, after in words:
        flow.style([ITALIC] if "x" in word else [])
        write(flow, [word, *after])
    found = flow.reading("text")
    covered = {at for one in found.markup for at in range(one.start, one.end)}
    letters = {at for at in covered if unicodedata.category(found.text[at])[0] in "LNS"}
    assert {at for at in letters if found.text[at] != "¬"} == {
        letter.start() for letter in re.finditer("x", found.text)
    }
    for one in found.markup:
        piece = found.text[one.start : one.end]
        assert piece == piece.strip() != "" and "\n" not in piece
    assert all(a.end < b.start for a, b in pairwise(found.markup))


@seeded
@given(st.lists(st.sampled_from([*PLAIN, *LOOSE, *BREAKS]), max_size=20), st.randoms())
def test_marking_changes_no_text_and_keeps_nested_spans_nested(steps, chance):
    bare, flow = Flow(), Flow()
    write(bare, steps)
    a, b, c, d = sorted(chance.randint(0, len(steps)) for _ in range(4))
    write(flow, steps[:a])
    with flow.marking(Tag("quotation")):
        write(flow, steps[a:b])
        with flow.marking(Tag("name")):
            write(flow, steps[b:c])
        write(flow, steps[c:d])
    write(flow, steps[d:])
    found = flow.reading("text")
    assert found.text == bare.reading("text").text
    spans = {one.kind: one for one in found.markup}
    assert all(0 <= one.start < one.end <= len(found.text) for one in found.markup)
    if inner := spans.get("name"):
        assert spans["quotation"].start <= inner.start and inner.end <= spans["quotation"].end


@seeded
@given(st.text("aü -„\n😀", max_size=12), st.data())
def test_a_place_in_a_text_that_stayed_as_it_was_is_its_offset(text, data):
    at = data.draw(st.integers(0, len(text)))
    cut = data.draw(st.integers(0, at))
    place = Place().after(text[:cut]).after(text[cut:at])
    assert place == Place().after(text[:at])
    assert Places(text).end(place) == len(text[:at].rstrip())
    assert Places(text).start(place) == len(text) - len(text[at:].lstrip())


@seeded
@given(st.integers(1, 500), st.lists(st.booleans(), min_size=1, max_size=20).filter(any))
def test_any_printed_numbers_give_all_the_others(first, is_printed):
    numbers = [str(first + count) for count in range(len(is_printed))]
    values = [number * printed for number, printed in zip(numbers, is_printed, strict=True)]
    lines = [Markup(at, at + 1, "line", "l", value) for at, value in enumerate(values)]
    assert [line.value for line in numbered(lines)] == numbers


def test_a_line_that_is_shared_or_inserted_does_not_count():
    values = ["", SAME_LINE, "12", "12a", ""]
    lines = [Markup(at, at + 1, "line", "l", value) for at, value in enumerate(values)]
    assert [line.value for line in numbered(lines)] == ["11", "11", "12", "12a", "13"]
