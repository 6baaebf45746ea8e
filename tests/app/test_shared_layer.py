"""Two editors in one layer: what they see, when they meet, and what undo takes back."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from annotations import access
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.link_and_mark import LinkAndMark
from annotations.layers.commands.linking import AcceptAbove, Link
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.commands.words import DecideWords
from annotations.layers.opening import focus_of, remember_focus
from annotations.layers.remarks import remarks_elsewhere
from annotations.layers.since import Conflict, since
from annotations.layers.word_decisions import word_decisions_of
from annotations.layers.words import tokens_in
from annotations.models import Role
from annotations.people.team import set_role
from annotations.refusals import Refused, Stale
from annotations.studies.mending import Mending, mend_boundary
from annotations.texts.segmenting import segment_anew
from annotations.works.archiving import touched_pairs
from annotations.works.pairs import create_pair, layer_to_edit, layer_to_open, own_layer
from annotations.works.storing import create_work
from tests import texts
from tests.api.calling import Api, at, links
from tests.building import do, ends, fresh, member, overlay_of, propose, source, states
from tests.sharing import Tab


@pytest.fixture
def pair(project, lead):
    """The first of two pairs, which have its second version in common."""
    sources = [source(texts.numbered(8, word)) for word in ("Satz", "Vers", "Zeile")]
    a, b, c = create_work(project=project, actor=lead, title="T", sources=sources).versions.all()
    first, _second = (create_pair(a=one, b=two, actor=lead) for one, two in ((a, b), (b, c)))
    propose(first, {(n, n) for n in range(8)})
    return first


@pytest.fixture
def one(pair, lead):
    return Tab(pair, lead)


@pytest.fixture
def two(pair, annotator):
    return Tab(pair, annotator)


def beside(tab, user):
    return Tab(tab.layer.pair.work.pairs.with_versions().last(), user)


def decided(tab):
    return {cell: state for cell, state in states(tab.layer).items() if state != "proposed"}


def first_words(tab, number):
    return [tokens_in(tab.sides[side], tab.sides[side].span(number))[:1] for side in "ab"]


def test_editors_are_shown_the_shared_layer_unless_their_own_holds_work(
    one, pair, project, lead, annotator, reader
):
    second = member(project, "second", Role.LEAD)
    old, empty = (own_layer(pair=pair, actor=user) for user in (second, annotator))
    do(old, Link(ends(old, (1, 1))))
    assert access.preferred_layer(reader, pair) == old
    one.link((0, 0))
    one.fix("a", 7, "Ein neuer Satz.")

    for ask in (layer_to_edit, layer_to_open):
        found = [ask(pair=pair, actor=user) for user in (lead, annotator, second)]
        assert found == [one.layer, one.layer, old]
    assert list(access.visible_layers(annotator, pair)) == [one.layer, empty]
    assert list(access.visible_layers(reader, pair)) == [one.layer]
    assert [access.may_edit(user, one.layer) for user in (annotator, reader)] == [True, False]


def test_edits_in_different_passages_never_meet(one, two, lead):
    one.fix("a", 0, "Ein viel längerer erster Satz steht nun hier für sich allein.")
    one.split("a", 1)
    one.link((2, 2))
    beside(one, lead).merge("a", 3)

    missed = two.link((6, 6)).missed
    two.split("b", 7)
    two.note("a", 5, "Fraglich")

    assert missed.places == {*(("a", n) for n in range(4)), ("b", 2), ("b", 3)}
    assert (missed.users(), missed.anywhere, missed.recut) == ([lead], False, True)
    assert decided(one) == {(3, 2): "confirmed", (7, 5): "confirmed"}
    assert overlay_of(one.layer).note(("a", 6)) == "Fraglich"
    assert not since(fresh(two.layer), two.look().token)


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda tab: tab.note("a", 3, "Wichtig"),
        lambda tab: tab.link((2, 3)),
        lambda tab: tab.split("a", 3),
        lambda tab: tab.merge("b", 2),
        lambda tab: beside(tab, tab.user).split("a", 3),
        lambda tab: tab.fix("b", 3, "Vers Nummer 4 steht hier für sich."),
        lambda tab: tab.send(DecideWords("link", *first_words(tab, 3))),
    ],
)
def test_the_later_edit_of_a_passage_is_refused_even_if_typed_ahead(one, two, lead, meanwhile):
    meanwhile(one)
    two.link((0, 0))
    two.unlink("a", 0)
    with pytest.raises(Conflict, match="changed meanwhile by lead") as refusal:
        two.reject((3, 3))
    assert refusal.value.users == [lead]
    two.link((6, 6))
    with pytest.raises(Conflict):
        two.reject((3, 3))
    two.look().mark("a", 3)


def test_agreeing_is_no_conflict_but_ones_own_other_tab_and_new_segments_are(one, two, pair, lead):
    other_tab = Tab(pair, lead)
    one.link((0, 0))
    assert two.link((0, 0)).change.added == []
    other_tab.link((1, 1))
    for edit in (lambda: other_tab.unlink("a", 0), other_tab.undo):
        with pytest.raises(Stale) as refusal:
            edit()
        assert not isinstance(refusal.value, Conflict)
    two.link((7, 7))
    with pytest.raises(Conflict, match="by lead"):
        other_tab.unlink("a", 0)
    with pytest.raises(Refused, match="another tab"):
        other_tab.undo()
    segment_anew(fresh(one.layer).pair.a)
    for token in (two.token, "", "99.1.1"):
        two.token = token
        with pytest.raises(Stale):
            two.link((5, 5))


@pytest.mark.parametrize(
    "bulk",
    [
        lambda tab: tab.send(AcceptAbove(0.5)),
        lambda tab: tab.send(MarkRest()),
        lambda tab: tab.link(*((n, n) for n in range(8)), origin="screen"),
        lambda tab: tab.mark("a", *range(8), origin="screen"),
        lambda tab: tab.send(LinkAndMark(tab.ends((0, 0), (2, 2)), [tab.at("a", 1)])),
    ],
)
def test_a_bulk_edit_leaves_alone_what_its_sender_has_not_seen(one, two, bulk):
    one.link((2, 2))
    one.unlink("a", 2)
    one.reject((1, 1))
    notice = bulk(two).notice
    now = overlay_of(one.layer)
    assert [now.state(("a", n)) for n in (1, 2)] == ["open", "proposed"]
    assert now.state(("a", 0)) != "proposed"
    assert "Left alone, since lead worked there meanwhile: A\xa0" in notice


def test_confirming_a_screen_spares_a_link_that_a_colleague_made_on_it(one, two):
    one.link((1, 5))
    assert "Left alone" in two.send(LinkAndMark(two.ends((0, 0)), [two.at("a", 1)])).notice
    assert [overlay_of(one.layer).state(("a", n)) for n in (0, 1)] == ["confirmed"] * 2


def test_undo_redo_and_the_remembered_place_are_each_editors_own(one, two, lead, annotator):
    one.link((0, 0))
    two.link((1, 1))
    one.link((2, 2))
    two.undo()
    with pytest.raises(Refused, match="nothing to undo"):
        two.undo()
    one.undo()
    one.link((3, 3))
    two.redo()
    assert sorted(decided(one)) == [(0, 0), (1, 1), (3, 3)]
    for user, name in ((lead, "a1"), (annotator, "b1"), (lead, "a2")):
        remember_focus(layer_id=one.layer.pk, actor=user, name=name)
    assert [focus_of(user, one.layer)[:4] for user in (lead, annotator)] == ["a-42", "b-0-"]


@pytest.mark.parametrize(
    "built",
    [
        lambda tab: tab.mark("b", 3),
        lambda tab: tab.link((3, 4)),
        lambda tab: tab.send(Classify(tab.ends((3, 3)), note="Gekürzt")),
        lambda tab: tab.send(DecideWords("link", *first_words(tab, 3))),
    ],
)
def test_undo_passes_over_what_a_colleague_has_built_on(one, two, built):
    one.link((0, 0))
    one.link((3, 3))
    built(two.look())
    before = decided(one), word_decisions_of(fresh(one.layer))
    assert "stays, because of later work by annotator at A\xa04, B\xa04" in one.undo().notice
    assert (decided(one), word_decisions_of(fresh(one.layer))) == before
    one.undo()
    assert (0, 0) not in decided(one)
    one.redo()
    with pytest.raises(Refused, match="nothing to redo"):
        one.redo()


def test_undo_takes_back_the_free_part_of_a_bulk_edit(one, two):
    one.send(AcceptAbove(0.5))
    two.look().link((1, 1))
    two.note("a", 2, "A note rests on no link.")
    two.reject((3, 3))
    two.undo()
    assert one.undo().notice == "Done, except where annotator worked since: A\xa02, B\xa02."
    assert decided(one) == {(1, 1): "confirmed"}
    two.look().mark("a", 4)
    one.redo()
    assert sorted(decided(one)) == [(n, n) for n in range(8) if n != 4]


def test_undo_restores_no_link_that_would_join_several_to_several(one, two):
    one.link((0, 0), (0, 1))
    one.reject((0, 0))
    two.look().link((1, 1))
    assert "stays" in one.undo().notice
    assert decided(one)[0, 0] == "rejected"


def test_a_split_stays_once_a_colleague_has_linked_its_parts_in_any_pair(one, annotator):
    one.split("b", 0)
    one.split("b", 5)
    beside(one, annotator).link((0, 0))
    assert (one.undo().notice, one.undo().notice[:15]) == ("", "That step stays")
    assert len(one.look().sides["b"]) == 9


def test_notes_show_in_the_other_pairs_and_keep_their_author_who_leaves(
    one, two, pair, lead, annotator
):
    two.link((0, 0))
    two.note("b", 0, "Vom Setzer")
    two.send(DecideWords("link", *first_words(two, 0)))
    set_role(membership=annotator.memberships.get(), actor=lead, role=None)
    one.look().split("a", 0)
    one.look().link((0, 0))

    elsewhere = remarks_elsewhere(beside(one, lead).layer, lead.pk, [("a", 0)])
    assert [remark.note for remark in elsewhere] == ["Vom Setzer"]
    api, path = Api(lead), f"layers/{one.layer.pk}"
    made = [(link["a"], link["author"]) for link in api.all(f"{path}/links/")]
    assert made[:3] == [(1, "lead"), (2, "annotator"), (3, None)]
    assert api.get(f"{path}/segments/b/1/")["authors"] == ["annotator", "lead"]
    for listing in ("remarks", "word-decisions"):
        assert [row["author"] for row in api.all(f"{path}/{listing}/")] == ["annotator"]
    history = [(row["action"], row["a"]) for row in api.all(f"{path}/history/", actor="lead")]
    assert history == [("link", [1, 2]), ("split", [1, 2])]
    assert touched_pairs([pair])[0].reviewers == ["annotator", "lead"]


def test_a_program_edits_the_shared_layer_and_its_own_stays_apart(one, pair, annotator):
    api = Api(annotator)
    own = api.post(f"pairs/{pair.pk}/layers/")
    shared = api.post(f"pairs/{pair.pk}/shared-layer/")
    one.link((0, 0))
    done = api.edit(shared["id"], "link", links=links((2, 2)), revision=shared["revision"])
    old = {"revision": done["revision"], "expect": 409}
    assert "by lead" in str(api.edit(shared["id"], "unlink", segments=[at("a1")], **old))
    one.split("a", 0)
    api.edit(shared["id"], "link", links=links((5, 5)), **old)
    assert api.post(f"pairs/{pair.pk}/runs/", model=None)["guided_by"] == shared["id"]

    api.edit(own["id"], "link", links=links((8, 7)))
    confirmed = api.all(f"pairs/{pair.pk}/links/", state="confirmed")
    assert [(link["a"], link["author"]) for link in confirmed] == [(8, "annotator")]


def test_a_program_that_asks_for_its_layer_finds_the_work_of_the_browser(
    one, pair, lead, annotator
):
    one.link((0, 0))
    api = Api(lead)
    layer = api.post(f"pairs/{pair.pk}/layers/")["id"]
    api.edit(layer, "link", links=links((3, 3)))
    for path in (f"pairs/{pair.pk}", f"layers/{layer}"):
        assert [link["a"] for link in api.all(f"{path}/links/", state="confirmed")] == [1, 3]
    assert layer_to_open(pair=pair, actor=lead) == one.layer
    assert Api(annotator).post(f"pairs/{pair.pk}/layers/")["kind"] == "annotator"


def test_an_old_page_and_an_old_step_need_no_query_for_each_edit_since(one, two):
    def queries(edits):
        two.look().link((0, 0))
        for number in range(edits):
            one.note("a", 5, str(number))
        with CaptureQueriesContext(connection) as asked:
            two.undo()
        return len(asked)

    assert queries(2) == queries(6)


def test_a_boundary_that_is_mended_for_a_study_meets_only_its_own_passage(one, pair, lead):
    segments = one.sides["a"]
    mending = Mending(pair=one.layer.pair, side="a", offset=segments.starts[2])
    mend_boundary(mending=mending, actor=member(pair.work.project, "second", Role.LEAD))
    one.link((5, 5))
    assert decided(one) == {(4, 5): "confirmed"}
    with pytest.raises(Conflict, match="by second"):
        one.link((2, 2))


def test_the_synopsis_form_outlasts_a_fix_elsewhere_and_shows_a_colleagues_note(
    client, one, pair, annotator
):
    client.force_login(annotator)

    def opened(number):
        start, end = one.look().at("a", number)[1]
        url = f"{reverse('classify', args=[pair.pk])}?at=a-{start}-{end}"
        form = client.get(url).context["form"]
        return url, {name: form.initial[name] for name in ("token", "target")} | {"note": "Meine"}

    (first, far), (second, near) = opened(5), opened(2)
    one.fix("a", 0, "Kurz.")
    one.send(Classify(one.ends((2, 2)), note="Seine"))
    assert client.post(first, far).status_code == 204
    assert overlay_of(one.layer).remark([(5, 5)])["note"] == "Meine"
    refused = client.post(second, near)
    assert "by lead" in refused.text
    assert "Saving again replaces this: Seine" in refused.text
    assert client.post(second, refused.context["form"].data).status_code == 204
