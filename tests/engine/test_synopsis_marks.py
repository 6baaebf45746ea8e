"""The synopsis marks the collation's variants, and nothing else."""

from dataclasses import replace
from itertools import accumulate

from alignment.collating import Collation, decide
from alignment.comparing import Ignore, Synopsis, change_by_chapter
from alignment.edition import Edition, Link, Pair, VariantDecision, Version


def edition_of(old, new, links=None, **more):
    def version(siglum, sentences):
        starts = accumulate((len(one) + 1 for one in sentences), initial=0)
        spans = tuple((at, at + len(one)) for at, one in zip(starts, sentences, strict=False))
        return Version(siglum=siglum, text=" ".join(sentences), segments=spans, language="de")

    ends = links or [(n, n) for n in range(len(old))]
    pair = Pair(a=0, b=1, links=tuple(Link(a=a, b=b) for a, b in ends))
    return Edition(versions=(version("A", old), version("B", new)), pairs=(pair,), **more)


def marked(edition, **switches):
    synopsis = Synopsis(edition)
    cells = (cell for row in synopsis.rows for cell in synopsis.wording(row, Ignore(**switches)))
    return [
        sign + one.text
        for cell in cells
        for segment in cell
        for one in segment
        for sign, applies in zip("+-~", (one.added, one.dropped, one.transposed), strict=True)
        if applies
    ]


def states(edition):
    return [row.cells[1].state for row in Synopsis(edition).rows]


def decided(edition, **said):
    (variant,) = Collation(edition).variants()
    spans = tuple((at, reading.span) for at, reading in variant.readings.items())
    decision = VariantDecision(spans=spans, kind=variant.kind, **said)
    return replace(edition, variant_decisions=(decision,))


def test_words_that_crossed_a_sentence_boundary_are_neither_added_nor_cut():
    edition = edition_of(
        ["Die Fähre legte spät ab.", "Der Wind stand gut, und wir kamen vor Abend an."],
        ["Die Fähre legte spät ab, der Wind stand gut.", "Und wir kamen vor Nacht an."],
    )
    assert marked(edition, case=True, punctuation=True) == ["-Abend", "+Nacht"]
    assert [row.changes for row in Synopsis(edition).rows] == [{"shifted"}, {"shifted", "reworded"}]


def test_a_sentence_without_a_link_is_not_cut_if_its_neighbour_has_its_words():
    edition = edition_of(
        ["Die Fähre legte spät ab.", "Der Wind stand gut.", "Wir kamen vor Abend an."],
        ["Die Fähre legte spät ab, der Wind stand gut.", "Wir kamen vor Abend an."],
        links=[(0, 0), (2, 1)],
    )
    assert states(edition) == ["shifted", "identical"]
    assert [cell.segments for cell in Synopsis(edition).rows[0].cells] == [(0, 1), (0,)]
    assert [one.share for one in change_by_chapter(Synopsis(edition))] == [0]


def test_words_that_changed_places_have_a_mark_of_their_own():
    edition = edition_of(["Die Stadt ist selbst unangenehm."], ["Die Stadt selbst ist unangenehm."])
    assert marked(edition) == ["~ist selbst", "~selbst ist"]


def test_listed_spellings_and_one_that_was_decided_follow_the_switch():
    edition = edition_of(["Ich hab den Fährmann gesehen."], ["Ich habe den Fährmann gesehen."])
    assert marked(edition, spelling=True) == ["-hab", "+habe"]
    listed = replace(edition, equivalences=(("hab", "habe"),))
    for one in (listed, decided(edition, as_spelling=True)):
        assert (marked(one), marked(one, spelling=True)) == (["-hab", "+habe"], [])
        assert states(one) == ["spelling"]


def test_a_dismissed_variant_is_no_change_and_a_note_on_one_stands_in_its_row():
    edition = edition_of(["Die Fähre legte spät ab."], ["Die Fähre legte früh ab."])
    dismissed = decided(edition, dismissed=True)
    assert (marked(dismissed), states(dismissed)) == ([], ["identical"])
    (row,) = Synopsis(decided(edition, category="Zeit", note="Nach dem Fahrplan")).rows
    assert (row.cells[1].labels, row.cells[1].notes) == (("Zeit",), ("spät: Nach dem Fahrplan",))


def test_a_dismissal_holds_for_a_version_that_agrees_with_the_base_text():
    two = edition_of(["Das Thal ist still."], ["Das Feld ist still."])
    (a, c), (pair,) = two.versions, two.pairs
    chain = Edition(versions=(a, replace(a, siglum="M"), c), pairs=(pair, replace(pair, a=1, b=2)))
    assert marked(chain) == ["-Thal", "+Feld"]
    collation = Collation(chain)
    assert marked(decide(collation, collation.variants(), dismissed=True).edition) == []
