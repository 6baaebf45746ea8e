import re

from hypothesis import given, settings
from hypothesis import strategies as st

from alignment._runs import Point, Run, Runs, classes_of, run_html
from alignment.marked_text import Aside, MarkedText, Markup, Note, in_order


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.text("ab<😀", min_size=1, max_size=4), min_size=1, max_size=6),
    st.lists(st.tuples(st.integers(0, 30), st.integers(0, 9)), max_size=6),
)
def test_words_keep_their_markup_and_each_sign_stands_at_one_of_them(words, spans):
    text = " \n".join(words)
    spans = {(min(at, len(text)), min(at + size, len(text))) for at, size in spans}
    markup = sorted((Markup(*span, "struck", value="x") for span in spans), key=in_order)
    asides = tuple(Aside(start, str(end)) for start, end in spans)
    runs = Runs(MarkedText(text=text, markup=tuple(markup), asides=asides))
    pieces = [piece for word in re.finditer(r"\S+", text) for piece in runs.cut(word.span())]
    cut = [piece for piece in pieces if isinstance(piece, Run)]
    assert "".join(text[start:end] for start, end, _ in cut) == "".join(words)
    for run in cut:
        for at in range(run.start, run.end):
            assert list(run.markup) == [one for one in markup if one.start <= at < one.end]
    sources = [piece.source for piece in pieces if isinstance(piece, Point)]
    assert set(sources) == {*asides, *(one for one in markup if one.start == one.end)}
    assert len(sources) == len(set(sources))


def test_a_passage_of_a_play_is_cited_by_its_lines_and_its_speaker():
    text = "Hafen.\n\nLotse.\n\nDer Wind\ndreht.\n\nJa."
    markup = (
        Markup(8, 31, "speech", value="pilot"),
        Markup(8, 14, "speaker"),
        Markup(16, 24, "line", value="12"),
        Markup(25, 31, "line", value="13"),
        Markup(33, 36, "speech", value="Wirt"),
    )
    runs = Runs(MarkedText(text=text, markup=markup))
    spans = [(0, 6), (8, 24), (20, 27)]
    assert [runs.line_numbers(span) for span in spans] == ["", "12", "12–13"]
    assert [runs.speaker_at(at) for at in (0, 27, 34)] == ["", "Lotse", "Wirt"]


def test_a_note_is_called_by_its_label_or_else_by_its_number():
    notes = (Note(6, 7, 1, "a)"), Note(9, 10, 2), Note(12, 13, 4, kind="stage"))
    marked = MarkedText(text="A bc\n\nx\n\ny\n\nz", notes=notes, asides=(Aside(4, "?", "editor"),))
    signs = [call[::2] for call in Runs(marked).calls_in((0, 4))]
    assert signs == [(1, "a)"), (1, "2"), (4, "*1"), (4, "[1]")]


def test_no_word_of_a_file_becomes_a_class_or_a_tag():
    markup = (Markup(0, 3, "emphasis", '"', '"><b>'), Markup(0, 3, "emphasis", "hi", "bold"))
    assert classes_of(markup) == "m-emphasis m-bold"
    assert run_html("<i>", Run(0, 3, markup)) == '<span class="m-emphasis m-bold">&lt;i&gt;</span>'
