"""Layers from before the shared one, brought into it."""

import pytest
from django.urls import reverse

from annotations import access
from annotations.imports.bringing_in import bring_in, take_side
from annotations.imports.disagreements import disagreements_in, said_in
from annotations.imports.meeting import Meeting
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import AcceptAbove, Link, Mark, Reject, Unlink
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Redo, Undo
from annotations.layers.commands.words import DecideWords
from annotations.layers.word_decisions import word_decisions_of
from annotations.refusals import Refused, Stale
from annotations.texts.corrections import correct_passage
from annotations.works.pairs import own_layer, shared_layer
from tests import texts
from tests.api.calling import Api
from tests.app.test_permissions import signed_in
from tests.building import anchor, do, ends, fresh, make_pair, overlay_of, states
from tests.studying import assign


@pytest.fixture
def shared(pair, lead):
    return shared_layer(pair=pair, actor=lead)


@pytest.fixture
def own(pair, annotator):
    return own_layer(pair=pair, actor=annotator)


def decided(layer):
    return {cell: state for cell, state in states(layer).items() if state != "proposed"}


def disagreements(shared, own):
    both = Meeting(fresh(shared), fresh(own))
    return [
        [" / ".join(said_in(side, one)).replace("\xa0", "") for side in (both.own, both.theirs)]
        for one in disagreements_in(both)
    ]


def take(shared, own, actor, place):
    take_side(layer=fresh(own), actor=actor, token=fresh(shared).token, place=place)


def test_what_contradicts_nobody_comes_in_signed_and_the_rest_is_listed(shared, own, lead):
    do(shared, Link(ends(shared, (0, 2), (3, 0))), lead)
    do(shared, Note(anchor(shared, "a", 0), "Sechs?"), lead)
    do(own, Link(ends(own, (0, 3), (3, 0), (4, 1))))
    do(own, Mark([anchor(own, "a", 2)], "no-counterpart"))
    do(own, Note(anchor(own, "a", 0), "Sieben."))
    before = states(own)

    assert "shared layer: 3." in bring_in(layer=fresh(own), actor=lead)

    assert decided(shared) == dict.fromkeys([(0, 2), (3, 0), (4, 1)], "confirmed")
    overlay = overlay_of(shared)
    assert (overlay.mark(("a", 2)), overlay.note(("a", 0))) == ("no-counterpart", "Sechs?\nSieben.")
    assert [overlay.cells[c].row.author_id for c in [(3, 0), (4, 1)]] == [lead.pk, own.annotator_id]
    assert disagreements(shared, own) == [["A1 ↔ B3: confirmed", "A1 ↔ B4: confirmed"]]
    assert states(own) == before

    take(shared, own, lead, ("b", 2))
    assert {cell: state for cell, state in decided(shared).items() if cell[0] == 0} == {
        (0, 2): "rejected",
        (0, 3): "confirmed",
    }
    assert disagreements(shared, own) == []
    with pytest.raises(Refused, match="no longer disagree"):
        take(shared, own, lead, ("b", 2))


def test_its_author_is_shown_the_shared_layer_until_that_is_undone(shared, own, annotator, lead):
    def shown():
        return access.preferred_layer(annotator, fresh(own).pair)

    do(own, Link(ends(own, (0, 2))))
    assert shown() == own
    bring_in(layer=fresh(own), actor=annotator)
    correct_passage(version=own.pair.b.version, actor=lead, number=1, span=(0, 2), words="Am")
    assert shown() == shared
    with pytest.raises(Refused, match="already"):
        bring_in(layer=fresh(own), actor=annotator)
    do(shared, Undo(), annotator)
    assert (shown(), decided(shared)) == (own, {})
    do(shared, Redo(), annotator)
    assert (shown(), decided(shared)) == (shared, {(0, 2): "confirmed"})


def test_bringing_in_again_restores_nothing_that_a_colleague_removed(shared, own, lead):
    do(own, Link(ends(own, (0, 2))))
    bring_in(layer=fresh(own), actor=lead)
    do(shared, Unlink([anchor(shared, "a", 0)]), lead)
    do(own, Link(ends(own, (3, 0))))
    bring_in(layer=fresh(own), actor=lead)
    assert decided(shared) == {(3, 0): "confirmed"}


def test_a_persons_decision_goes_before_a_score_on_either_side(shared, own, lead):
    do(shared, AcceptAbove(0.5), lead)
    do(shared, Reject(ends(shared, (4, 1))), lead)
    do(own, AcceptAbove(0.5))
    do(own, Link(ends(own, (0, 2))))
    do(own, Reject(ends(own, (3, 0))))
    bring_in(layer=fresh(own), actor=lead)
    assert decided(shared) == {
        (0, 2): "confirmed",
        (1, 3): "threshold",
        (1, 4): "threshold",
        (3, 0): "rejected",
        (4, 1): "rejected",
    }
    assert disagreements(shared, own) == []


def test_taking_the_other_kind_of_change_keeps_both_notes(shared, own, lead):
    do(shared, Classify(ends(shared, (0, 2)), change="reworded", note="Mine"), lead)
    do(own, Classify(ends(own, (0, 2)), change="identical", note="Theirs"))
    bring_in(layer=fresh(own), actor=lead)
    assert len(disagreements(shared, own)) == 1
    take(shared, own, lead, ("a", 0))
    remark = overlay_of(shared).remark([(0, 2)])
    assert (remark["change"], set(remark["note"].split())) == ("identical", {"Mine", "Theirs"})


def test_decisions_on_words_come_in_and_disagree_too(shared, own, lead):
    def word(text, wanted):
        return [(text.index(wanted), text.index(wanted) + len(wanted))]

    def link(a, b):
        return DecideWords(kind="link", a=word(texts.FIRST, a), b=word(texts.SECOND, b))

    do(shared, link("sechs", "Uhr"), lead)
    do(own, link("sechs", "sieben"))
    do(own, link("Stahl", "Beton"))
    bring_in(layer=fresh(own), actor=lead)
    assert [d.words[1] for d in word_decisions_of(fresh(shared))] == ["Uhr", "Beton"]
    assert fresh(shared).word_decisions.latest("pk").author == own.annotator
    take(shared, own, lead, ("a", 0))
    assert {d.words[1] for d in word_decisions_of(fresh(shared))} == {"sieben", "Beton"}
    assert disagreements(shared, own) == []


def test_a_side_is_not_taken_over_what_a_colleague_decided_meanwhile(shared, own, lead, annotator):
    do(shared, Link(ends(shared, (0, 2))), lead)
    do(own, Link(ends(own, (0, 3))))
    seen = fresh(shared).token
    do(shared, Mark([anchor(shared, "a", 0)], "lacuna"), annotator)
    with pytest.raises(Stale):
        take_side(layer=fresh(own), actor=lead, token=seen, place=("a", 0))


def test_a_running_study_keeps_its_layers_and_its_annotators_blind(pair, own, lead, annotator):
    do(own, Link(ends(own, (0, 2))))
    assign(pair, lead, annotator)
    for actor in lead, annotator:
        assert not access.bringable_layers(actor).exists()
        with pytest.raises(Refused, match="study"):
            bring_in(layer=fresh(own), actor=actor)


def test_the_pages_lead_from_a_notice_to_all_layers_brought_in(project, pair, own, lead, annotator):
    second = own_layer(pair=make_pair(project, lead, "Eins.", "Zwei.", "Kurz"), actor=lead)
    do(own, Link(ends(own, (0, 3))))
    do(second, Link(ends(second, (0, 0))))
    shared = shared_layer(pair=pair, actor=lead)
    do(shared, Link(ends(shared, (0, 2))), lead)
    client, page = signed_in(lead), reverse("bring-in", args=[own.pk])
    assert page in client.get(pair.get_absolute_url()).text
    assert [one["id"] for one in Api(annotator).all(f"projects/{project.pk}/own-layers/")] == [
        own.pk
    ]

    answer = client.post(reverse("own-layers", args=[project.pk]), follow=True)
    assert "2 layers were brought in" in answer.text
    assert page not in client.get(pair.get_absolute_url()).text
    assert decided(shared_layer(pair=second.pair, actor=lead)) == {(0, 0): "confirmed"}
    [case] = client.get(page).context["cases"]
    [listed] = Api(lead).all(f"layers/{own.pk}/disagreements/")
    assert (listed["a"], listed["b"]) == ([1], [3, 4])
    answer = client.post(page, {"at": case["at"], "token": fresh(shared).token}, follow=True)
    assert "do not disagree anywhere" in answer.text
