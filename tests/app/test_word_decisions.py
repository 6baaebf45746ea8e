"""Deciding on words: the edits, their undo, and who may make them."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from annotations.imports.layer_import import imported_layers, take_over
from annotations.layers.commands.linking import Link
from annotations.layers.commands.undoing import Redo, Undo
from annotations.layers.commands.words import ClearWords, DecideWords
from annotations.layers.word_decisions import word_decisions_of
from annotations.models import Layer
from annotations.models.word_decisions import StoredWordDecision
from annotations.refusals import Refused
from annotations.texts.segments import segment_id
from annotations.works.deleting import delete_work
from annotations.works.storing import set_archived
from tests.building import anchor, do, ends, fresh, states
from tests.deciding_words import confirm, decide, decided, passages, spans
from tests.studying import annotate

STEEL = {"Brücke": "Brücke", "Stahl": "Beton"}


def test_words_share_the_layers_undo_stack_and_count_for_no_progress(layer):
    decide(layer, "link", "Stahl", "Beton")
    assert fresh(layer).decided == 0
    do(layer, Link(ends(layer, (0, 2))))
    decide(layer, "no-counterpart", b="zwei")
    decide(layer, "no-counterpart", b="zwei")
    assert do(layer, Undo()).focus == ("b", 0)
    assert decided(layer) == ["link: Stahl | Beton"] and states(layer)[0, 2] == "confirmed"
    do(layer, Undo())
    do(layer, Undo())
    assert decided(layer) == [] and states(layer)[0, 2] == "proposed"
    for _step in range(3):
        do(layer, Redo())
    assert decided(layer) == ["link: Stahl | Beton", "no-counterpart:  | zwei"]


def test_a_new_decision_takes_its_words_out_of_earlier_ones(layer):
    decide(layer, "link", "in das Dorf", "ins Dorf")
    decide(layer, "link", "Dorf", "Dorf")
    assert decided(layer) == ["link: Dorf | Dorf", "link: in das | ins"]
    decide(layer, "no-counterpart", b="ins Dorf")
    assert decided(layer) == ["no-counterpart:  | ins Dorf"]
    decide(layer, "dismissed", b="ins")
    assert decided(layer) == ["dismissed:  | ins", "no-counterpart:  | Dorf", "unlinked:  | ins"]
    decide(layer, "link", "das", "ins")
    do(layer, ClearWords(b=spans(layer, "b", "Dorf")))
    assert decided(layer) == ["dismissed:  | ins", "link: das | ins"]
    do(layer, ClearWords(segment=anchor(layer, "a", 3)))
    assert decided(layer) == []
    do(layer, Undo())
    assert decided(layer) == ["dismissed:  | ins", "link: das | ins"]


def test_a_confirmed_passage_stays_decided_when_one_link_is_corrected(layer):
    def whole():
        return [one.a.segments for one in passages(layer) if one.is_decided]

    first = confirm(layer, 4, STEEL, lacking="alles verändern").change
    assert whole() == [(4,)]
    assert decided(layer)[:3] == [
        "link: Brücke | Brücke",
        "link: Stahl | Beton",
        "no-counterpart: alles verändern |",
    ]
    confirm(layer, 4, STEEL)
    assert fresh(layer).undoable == first
    decide(layer, "link", "Stahl", "Brücke")
    assert whole() == [(4,)] and len(passages(layer)[-1].links) == 1
    do(layer, ClearWords(a=spans(layer, "a", "Stahl")))
    assert whole() == []


def test_what_is_no_word_or_in_no_one_passage_is_refused_by_name(layer):
    steel, concrete = spans(layer, "a", "Stahl"), spans(layer, "b", "Beton")
    for command, cause in [
        (DecideWords("link", steel), "needs words of both versions"),
        (DecideWords("unlinked"), "at least one word"),
        (DecideWords("link", [(4, 7)], concrete), "“Fäh” is not one whole word or sign of A"),
        (DecideWords("link", [(0, 9)], concrete), "“Die Fähre” is not one whole word"),
        (DecideWords("link", steel, [(9000, 9004)]), "not in the text"),
        (DecideWords("link", [(4, 9)], concrete), "B\xa02 is not linked with A\xa01"),
        (DecideWords("unlinked", spans(layer, "a", "Winter")), "A\xa03 has no link"),
        (ClearWords(decisions=[7]), "taken back meanwhile"),
    ]:
        with pytest.raises(Refused, match=cause):
            do(layer, command)
    assert fresh(layer).revision == 0


def test_an_edit_is_made_once_and_not_on_a_stale_page(client, lead, layer):
    def send(**fields):
        return client.post(reverse("edit", args=[layer.pk]), sent | fields, "application/json")

    client.force_login(lead)
    word = segment_id("a", spans(layer, "a", "Stahl")[0])
    sent = {"action": "decide-words", "kind": "unlinked", "a": [word], "token": fresh(layer).token}
    assert [send(key=key).status_code for key in "112"] == [200, 200, 409]
    assert send(b=[word]).status_code == 422
    assert [change.action for change in layer.changes.all()] == ["decide-words"]


def test_only_who_may_edit_the_layer_decides_on_its_words(pair, layer, lead, annotator):
    decide(layer, "link", "Stahl", "Beton")
    submitted = annotate(pair, lead, annotator)
    assert decided(submitted) == []
    for closed, actor in (layer, annotator), (submitted, annotator), (submitted, lead):
        with pytest.raises(PermissionDenied):
            decide(closed, "unlinked", "Stahl", actor=actor)
    set_archived(work=pair.work, actor=lead, archived=True)
    with pytest.raises(PermissionDenied):
        decide(layer, "unlinked", "Stahl")
    assert delete_work(work=pair.work, actor=lead)
    assert not StoredWordDecision.objects.exists()


def test_taking_over_a_layer_keeps_ones_own_word_links_unless_told(pair, layer, lead):
    source = Layer.objects.create(pair=pair, kind=Layer.Kind.IMPORTED, name="file")
    decide(source, "link", "Stahl", "Beton", lead)
    decide(source, "link", "sechs", "sieben", lead)
    decide(layer, "no-counterpart", "sechs")
    assert imported_layers(pair, lead) == [(source, layer, "A\xa01")]
    assert "your own links: 1. Passed over" in take_over(source=fresh(source), actor=lead)
    assert decided(layer) == ["link: Stahl | Beton", "no-counterpart: sechs |"]
    take_over(source=fresh(source), actor=lead, replacing=True)
    assert decided(layer) == decided(source)
    do(layer, Undo())
    assert "no-counterpart: sechs |" in decided(layer)


def test_reading_near_a_segment_asks_the_database_nothing_twice(layer, django_assert_num_queries):
    decide(layer, "link", "Stahl", "Beton")
    decide(layer, "link", "sechs", "sieben")
    word_decisions_of(fresh(layer))
    do(layer, Link(ends(layer, (0, 2))))
    layer = fresh(layer)
    with django_assert_num_queries(0):
        assert [one.words for one in word_decisions_of(layer, [("b", 1)])] == [("Stahl", "Beton")]
