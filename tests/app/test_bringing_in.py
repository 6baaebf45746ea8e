"""Layers from before the shared one, brought into it."""

import random
from contextlib import suppress

import pytest
from django.urls import reverse

from annotations import access
from annotations.imports.bringing_in import bring_in, places_lacking, take_side
from annotations.imports.disagreements import disagreements_in, said_in
from annotations.imports.meeting import Meeting
from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import AcceptAbove, Link, Mark, Reject, Unlink
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Redo, Undo
from annotations.layers.commands.words import DecideWords
from annotations.layers.overlay import places_of
from annotations.layers.word_decisions import word_decisions_of
from annotations.refusals import Refused, Stale
from annotations.texts.corrections import correct_passage
from annotations.works.pairs import own_layer, shared_layer
from tests import texts
from tests.api.calling import Api
from tests.app.test_permissions import signed_in
from tests.building import anchor, do, ends, fresh, make_pair, overlay_of, states
from tests.sharing import Tab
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
        [" / ".join(lines).replace("\xa0", "") for lines in said_in(both, one)]
        for one in disagreements_in(both)
    ]


def on_words(kind, a, b=""):
    def spans(text, words):
        return [(text.index(one), text.index(one) + len(one)) for one in words.split()]

    return DecideWords(kind=kind, a=spans(texts.FIRST, a), b=spans(texts.SECOND, b))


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
    assert disagreements(shared, own) == [["A1 ↔ B3: confirmed (lead)", "A1 ↔ B4: confirmed"]]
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
    do(shared, on_words("link", "sechs", "Uhr"), lead)
    do(own, on_words("link", "sechs", "sieben"))
    do(own, on_words("link", "Stahl", "Beton"))
    bring_in(layer=fresh(own), actor=lead)
    assert disagreements(shared, own) == [["sechs ↔ Uhr", "sechs ↔ sieben"]]
    assert [d.words[1] for d in word_decisions_of(fresh(shared))] == ["Uhr", "Beton"]
    assert fresh(shared).word_decisions.latest("pk").author == own.annotator
    take(shared, own, lead, ("a", 0))
    assert {d.words[1] for d in word_decisions_of(fresh(shared))} == {"sieben", "Beton"}
    assert disagreements(shared, own) == []


def test_words_come_in_one_by_one_and_beside_a_dismissed_finding(shared, own, lead):
    do(shared, on_words("no-counterpart", "Morgen"), lead)
    for word in "Stahl", "sechs":
        do(shared, on_words("dismissed", word), lead)
    do(own, on_words("no-counterpart", "Morgen sechs Ufer"))
    do(own, on_words("link", "Stahl", "Beton"))
    bring_in(layer=fresh(own), actor=lead)
    assert {(d.kind, d.words[0]) for d in word_decisions_of(fresh(shared))} >= {
        ("no-counterpart", "Ufer"),
        ("link", "Stahl"),
    }
    assert disagreements(shared, own) == [
        ["sechs: dismissed finding", "Morgen sechs Ufer: no counterpart"]
    ]
    take(shared, own, lead, ("a", 0))
    assert disagreements(shared, own) == []


@pytest.mark.parametrize(("ours", "theirs"), [(1, 2), (2, 1)])
def test_a_second_partner_is_a_disagreement_on_either_side(shared, own, lead, ours, theirs):
    cells = [(1, 3), (1, 4)]
    do(shared, Link(ends(shared, *cells[:ours])), lead)
    do(own, Link(ends(own, *cells[:theirs])))
    bring_in(layer=fresh(own), actor=lead)
    assert (list(decided(shared)), len(disagreements(shared, own))) == (cells[:ours], 1)
    take(shared, own, lead, ("a", 1))
    assert [c for c, state in decided(shared).items() if state == "confirmed"] == cells[:theirs]
    assert overlay_of(shared).cells[1, 3].row.author_id == lead.pk


def test_after_a_split_each_part_comes_in_by_itself(shared, own, lead):
    do(own, Mark([anchor(own, "a", 2)], "lacuna"))
    do(own, Classify(ends(own, (0, 2)), change="identical", note="Mine"))
    do(own, Note(anchor(own, "b", 0), "S. 1"))
    tab = Tab(shared.pair, lead)
    for number in 2, 0:
        tab.split("a", number)
    tab.look().send(Mark([tab.at("a", 3)], "lacuna"))
    tab.send(Classify(tab.ends((1, 2)), change="reworded"))
    tab.note("b", 0, "S. 12")
    bring_in(layer=fresh(own), actor=lead)
    overlay = overlay_of(shared)
    assert (overlay.mark(("a", 4)), overlay.note(("b", 0))) == ("lacuna", "S. 12\nS. 1")
    assert overlay.remark([(1, 2)]) == {"change": "reworded", "labels": (), "note": "Mine"}
    assert disagreements(shared, own) == [
        [
            "A2 ↔ B3: confirmed, reworded (lead)",
            "A1 ↔ B3: check again, identical / A2 ↔ B3: check again, identical",
        ]
    ]


def test_what_an_undo_took_from_a_second_layer_is_named_and_comes_again(pair, shared, own, lead):
    second = own_layer(pair=pair, actor=lead)
    for layer in own, second:
        do(layer, Link(ends(layer, (0, 2))))
        bring_in(layer=fresh(layer), actor=layer.annotator)
    do(shared, Undo(), own.annotator)
    client, page = signed_in(lead), reverse("bring-in", args=[second.pk])
    assert client.get(page).context["lacking"] == "A\xa01, B\xa03"
    assert not client.post(page, {"again": ""}, follow=True).context["lacking"]
    assert decided(shared) == {(0, 2): "confirmed"}


@pytest.mark.parametrize("seed", range(3))
def test_at_random_each_decision_stays_comes_in_or_is_listed(shared, own, lead, seed):
    chance = random.Random(seed)

    def by_people(layer):
        overlay = overlay_of(layer)
        said = {
            places_of(cell): one.state == "rejected"
            for cell, one in overlay.cells.items()
            if one.state != "proposed" and one.row.origin != "threshold"
        }
        return said | {(at,): overlay.mark(at) for at in overlay.places() if overlay.mark(at)}

    for _step in range(14):
        layer, actor = chance.choice([(shared, lead), (own, own.annotator)])
        cell = tuple(chance.randrange(min(len(one), 4)) for one in overlay_of(layer).sides.values())
        at = anchor(layer, *chance.choice(places_of(cell)))
        middle = at[0], (sum(at[1]) // 2, at[1][1])
        link = ends(layer, cell)
        commands = Link(link), Link(link), Reject(link), Mark([at], "lacuna"), AcceptAbove(0.5)
        with suppress(Refused):
            do(layer, chance.choice([*commands, Split(middle), Merge(at)]), actor)
    ours, theirs = by_people(shared), by_people(own)

    bring_in(layer=fresh(own), actor=lead)
    both, after = Meeting(fresh(shared), fresh(own)), by_people(shared)
    found = disagreements_in(both)
    listed = {place for one in found for place in one.places}
    assert after.items() >= ours.items()
    assert all(after.get(at) == said or listed.issuperset(at) for at, said in theirs.items())
    assert not places_lacking(both)
    for one in found:
        take(shared, own, lead, one.places[0])
    assert by_people(shared).items() >= theirs.items()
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
    assert answer.text.count("with 1 disagreement at") == 1
    plot = client.get(pair.get_absolute_url()).text
    assert ("Bring in…" in plot, page in plot) == (False, True)
    assert decided(shared_layer(pair=second.pair, actor=lead)) == {(0, 0): "confirmed"}
    [case] = client.get(page).context["cases"]
    [listed] = Api(lead).all(f"layers/{own.pk}/disagreements/")
    assert (listed["a"], listed["b"]) == ([1], [3, 4])
    answer = client.post(page, {"at": case["at"], "token": fresh(shared).token}, follow=True)
    assert "do not disagree anywhere" in answer.text
