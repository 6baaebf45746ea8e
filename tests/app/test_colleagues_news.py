"""What an open page is told of colleagues' work, and whose names it shows."""

import logging
import re
from functools import partial

import pytest
from django.test import Client
from django.urls import reverse

from annotations.layers.commands.notes import Note
from annotations.layers.commands.words import DecideWords
from annotations.layers.segment_names import id_of
from annotations.models import Change, Membership, Run
from annotations.studies.assigning import withdraw
from annotations.studies.setting_up import end_study
from annotations.variants.names import name_of
from annotations.works.pairs import own_layer
from tests.app.deciding import decide_on_all, seen
from tests.building import anchor, do, fresh, propose
from tests.commenting import ask_about
from tests.sharing import Tab
from tests.studying import assign


def get(user, route, pk, **query):
    client = Client()
    client.force_login(user)
    return client.get(reverse(route, args=[pk]), query)


def pulse(user, pair):
    return get(user, "pulse", pair.work_id).json()


def test_the_pulse_tells_edits_from_comments(pair, lead, annotator):
    tab, quiet = Tab(pair, lead), pulse(annotator, pair)
    assert pulse(annotator, pair) == quiet
    tab.link((0, 2))
    edited = pulse(annotator, pair)
    assert (edited["edits"] != quiet["edits"], edited["comments"]) == (True, "")
    ask_about(pair, lead, "Six or seven?", a="sechs", b="sieben")
    assert pulse(annotator, pair) == edited | {"comments": "1"}


def test_the_pulse_tells_nothing_to_whoever_is_blind(pair, lead, annotator):
    assign(pair, lead, annotator)
    quiet = pulse(annotator, pair)
    Tab(pair, lead).link((0, 2))
    ask_about(pair, lead, "Six or seven?", a="sechs", b="sieben")
    decide_on_all(lead, pair.work)
    guided = Run.objects.filter(pk=propose(pair, []).pk)
    guided.update(guided_by=Tab(pair, lead).layer)
    assert pulse(annotator, pair) == quiet
    assert pulse(lead, pair)["edits"].endswith(f".{guided.get().pk}")


def test_the_pulse_notices_a_change_that_is_committed_after_a_later_one(pair, lead):
    change = partial(Change.objects.create, project=pair.work.project, work=pair.work, actor=lead)
    for pk in range(10_000, 10_200, 2):
        change(pk=pk)
    before = pulse(lead, pair)
    change(pk=10_191)
    assert pulse(lead, pair) != before


def test_only_polls_that_fail_are_logged(pair, lead, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("crossline.requests"), "handlers", [caplog.handler])
    caplog.set_level(logging.INFO, "crossline.requests")
    for pk in pair.work_id, 0:
        get(lead, "pulse", pk)
    lines = [one for name, _level, one in caplog.record_tuples if name == "crossline.requests"]
    assert {line.split()[3] for line in lines} == {"404"}


@pytest.mark.parametrize(("mine", "offered"), [("Snow", "Ice"), ("Ice, or snow", ""), ("", "")])
def test_keeping_both_notes_is_offered_only_if_one_would_be_lost(
    pair, lead, annotator, client, mine, offered
):
    theirs, token = Tab(pair, lead), Tab(pair, annotator).token
    theirs.note("a", 2, "Ice")
    client.force_login(annotator)
    edit = {"action": "note", "segment": id_of(pair, ("a", 2)), "text": mine, "key": "k"}
    url = reverse("edit", args=[theirs.layer.pk])
    answer = client.post(url, edit | {"token": token}, content_type="application/json")
    assert (answer.status_code, answer.json()["note"]) == (409, offered)


def test_somebody_alone_hears_of_layers_only_if_their_own_hides_shared_work(pair, lead):
    own, shared = own_layer(pair=pair, actor=lead), Tab(pair, lead)
    do(own, Note(anchor(own, "a", 0), "From a program."))
    assert 'id="whose"' not in get(lead, "workbench", own.pk).text
    shared.link((0, 0))
    assert "Bring in…" in get(lead, "workbench", own.pk).text
    assert not re.search('id="(whose|live)"', get(lead, "workbench", shared.layer.pk).text)


def test_the_layer_of_a_withdrawn_assignment_can_be_brought_in(pair, lead, annotator):
    own = assign(pair, lead, annotator)
    do(own, Note(anchor(own, "a", 0), "Half done."))
    withdraw(assignment=own.assignment, actor=lead)
    end_study(project=pair.work.project, actor=lead)
    assert "Bring in…" in get(annotator, "workbench", own.pk).text


def test_news_bring_the_changed_segments_and_their_author(pair, lead, annotator):
    theirs, token = Tab(pair, lead), Tab(pair, annotator).token
    assert "token" not in get(annotator, "layer-news", theirs.layer.pk, token=token).json()
    theirs.note("a", 2, "Ice <b>")
    news = get(annotator, "layer-news", theirs.layer.pk, token=token).json()
    assert (news["token"], news["told"]) == (theirs.token, "lead just changed A\xa03")
    assert news["segments"].count('class="segment') == 1
    assert "Ice &lt;b&gt;" in news["segments"]
    assert not news["own"]
    theirs.split("a", 0)
    for given in token, "nonsense":
        assert get(annotator, "layer-news", theirs.layer.pk, token=given).json()["segments"] is None


@pytest.mark.parametrize("odd", ["", ",a-9-3,b-99999-100000,c-1,a12"])
def test_a_page_learns_its_segments_ids_after_a_correction(pair, lead, odd):
    tab = Tab(pair, lead)
    old = [id_of(pair, place) for place in (("a", 3), ("b", 1))]
    tab.fix("a", 0, "Kurz.")
    today = get(lead, "layer-corrected", tab.layer.pk, texts="1.1", of=",".join(old) + odd).json()
    new = id_of(fresh(tab.layer).pair, ("a", 3))
    assert new != old[0]
    assert (today["texts"], [today["ids"][one] for one in old]) == ("2.1", [new, old[1]])
    assert f'data-anchor="{new}"' in today["windows"][0]


def test_names_show_only_where_there_is_somebody_else(project, pair, lead, annotator):
    mine = Tab(pair, lead)
    mine.link((0, 2))
    mine.note("a", 0, "Seen in the print.")
    mine.send(DecideWords("no-counterpart", a=[(0, 3)], b=[]))
    decide_on_all(lead, pair.work)
    Tab(pair, annotator).mark("a", 2)

    def pages():
        comparison = seen(lead, pair.work)
        variant = name_of(comparison, comparison.variants[0])
        return [
            get(lead, "segment-details", mine.layer.pk, at="a1").text,
            get(lead, "correct-words", mine.layer.pk, at="a1").text,
            get(lead, "pair-apparatus-details", pair.pk, variant=variant).text,
            get(lead, "pair-synopsis", pair.pk).text,
        ]

    details, words, variant, synopsis = pages()
    assert "<bdi>lead</bdi></b>: B\xa03 confirmed, note" in details
    assert "Decided by lead." in words
    assert "last edited by lead" in variant
    assert 'Seen in the print. <span class="hint by">– <bdi>lead</bdi>' in synopsis
    Membership.objects.filter(project=project, user=annotator).delete()
    assert not [page for page in pages() if 'by">' in page or 'id="live"' in page]
    left = get(lead, "segment-details", mine.layer.pk, at="a3").text
    assert "<bdi>annotator</bdi></b>: no counterpart" in left
