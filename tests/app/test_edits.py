"""Rules 7 and 8: revisions, repeats, history and undo."""

import random
from contextlib import suppress

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.linking import AcceptAbove, Link, Mark, Reject, Unlink
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Redo, Undo
from annotations.layers.overlay import Overlay, shown_run
from annotations.layers.progress import tally
from annotations.models import Change, Decision, Work
from annotations.refusals import Refused
from annotations.texts.segments import segment_id
from annotations.workbench.panes import row_of
from annotations.works.pairs import own_layer
from tests import texts
from tests.building import anchor, do, ends, fresh, make_pair, overlay_of, propose, states


@pytest.fixture
def post(client, lead):
    client.force_login(lead)

    def post(layer, **edit):
        link = [segment_id(*anchor(layer, side, n)) for side, n in (("a", 0), ("b", 2))]
        edit = {"action": "link", "links": [link], "token": layer.token} | edit
        return client.post(reverse("edit", args=[layer.pk]), edit, "application/json")

    return post


def test_a_stale_tab_gets_409_and_the_current_state(post, layer):
    first = post(layer, key="one").json()
    second = post(layer, key="two", action="reject")
    assert (second.status_code, second.json()["token"]) == (409, first["token"])
    assert states(layer)[0, 2] == "confirmed"


def test_a_colleagues_split_makes_a_tab_stale(post, layer, pair, annotator):
    do(own_layer(pair=pair, actor=annotator), Merge(anchor(layer, "b", 3)))
    assert post(layer).status_code == 409


def test_a_repeat_changes_nothing_and_leaves_the_tab_as_stale_as_it_was(post, layer):
    first = post(layer, key="one").json()
    do(layer, Reject(ends(layer, (0, 2))))
    assert post(layer, key="one").json()["token"] == first["token"]
    assert (states(layer)[0, 2], fresh(layer).revision) == ("rejected", 2)


@pytest.mark.parametrize(
    "edit",
    [
        {"action": "burn"},
        {"links": [["a-0-5", "a-6-9"]]},
        {"links": [["a-0-5", "b-7-99999"]]},
        {"links": [["a-9-5", "b-0-5"]]},
        {"links": "a-0-5"},
        {"origin": "threshold"},
        {"action": "mark"},
        {"action": "note", "segment": "a-0-5", "text": "\0"},
        {"action": "accept-above", "score": 7},
        {"action": "undo"},
    ],
)
def test_a_bad_edit_gets_a_reason_and_changes_nothing(post, layer, edit):
    response = post(layer, **edit)
    assert response.status_code == 422 and response.json()["notice"]
    assert fresh(layer).revision == 0


def test_only_its_annotator_changes_a_layer(post, client, layer, annotator, reader, outsider):
    answers = []
    for user in (annotator, reader, outsider):
        client.force_login(user)
        answers.append(post(layer).status_code)
    assert answers == [404, 403, 404]


def test_history_names_the_actor_and_undo_appends_to_it(layer, lead):
    do(layer, Link(ends(layer, *texts.LINKS), origin="screen"))
    made = list(layer.changes.values())
    do(layer, Undo())
    link, undo = layer.changes.order_by("pk")
    assert list(layer.changes.filter(pk=link.pk).values()) == made
    assert (undo.actor, undo.removed, len(link.added)) == (lead, link.added, 5)
    for tamper in (link.save, link.delete):
        with pytest.raises(TypeError):
            tamper()


def test_a_new_edit_ends_redo(layer):
    for command in (Link(ends(layer, (0, 2))), Undo(), Reject(ends(layer, (3, 0)))):
        do(layer, command)
    with pytest.raises(Refused, match="nothing to redo"):
        do(layer, Redo())


def test_deleting_a_work_archives_it(post, client, layer, pair):
    do(layer, Link(ends(layer, (3, 0))))
    client.post(reverse("archive-work", args=[pair.work_id]))
    assert pair.work.title not in client.get("/").text
    assert post(fresh(layer)).status_code == 403
    client.post(reverse("restore-work", args=[pair.work_id]))
    assert Work.objects.get().archived_at is None
    assert Decision.objects.filter(active=True).count() == 1
    assert Change.objects.filter(action="archive-work").exists()


def test_an_edit_in_a_long_text_takes_no_more_queries(post, layer, project, lead):
    pair = make_pair(project, lead, texts.numbered(900), texts.numbered(900))
    propose(pair, [(n, (n + 2) % 900) for n in range(900)])
    counts = []
    for one in (layer, own_layer(pair=pair, actor=lead)):
        do(one, AcceptAbove(0.5))
        one = fresh(one)
        with CaptureQueriesContext(connection) as queries:
            assert post(one).status_code == 200
        counts.append(len(queries))
    assert counts[1] <= counts[0]


def test_an_edit_and_its_details_take_sixteen_queries(client, lead, layer):
    client.force_login(lead)
    do(layer, Note(anchor(layer, "a", 0), "Counted."))
    link = [segment_id(*anchor(layer, side, n)) for side, n in (("a", 0), ("b", 2))]
    edit = {"action": "link", "links": [link], "token": fresh(layer).token}
    with CaptureQueriesContext(connection) as queries:
        edited = client.post(reverse("edit", args=[layer.pk]), edit, "application/json")
        details = client.get(reverse("segment-details", args=[layer.pk]), {"at": "a1"})
    assert (edited.status_code, details.status_code) == (200, 200)
    # Where a test has a savepoint and its release, a server has only a BEGIN.
    assert len(queries) - 1 <= 16


@pytest.mark.parametrize("seed", range(3))
def test_rows_that_an_edit_remembers_show_what_the_database_would(layer, seed):
    rng = random.Random(seed)
    for _ in range(40):
        with suppress(Refused):
            outcome = do(layer, any_command(fresh(layer), rng))
            for place in sorted(outcome.touched or ()):
                now = fresh(layer)
                stored = Overlay(now.pair, now, shown_run(now.pair, now), [place])
                opened = outcome.opened
                known = Overlay(now.pair, now, opened.run, [place], outcome.known)
                assert row_of(known, place) == row_of(stored, place)


@pytest.mark.parametrize("at", ["a1", "a2", "b3", "b6"])
@pytest.mark.parametrize("action", ["link", "reject"])
def test_the_answer_brings_the_details_that_a_request_would(post, client, layer, action, at):
    brought = post(layer, action=action, details_at=at).json()["details"]
    assert brought == client.get(reverse("segment-details", args=[layer.pk]), {"at": at}).text


@pytest.mark.parametrize("at", ["c1", "", None, ["a1"]])
def test_an_edit_is_stored_though_its_details_cannot_be_found(post, layer, at):
    assert "details" not in post(layer, details_at=at).json()
    assert states(layer)[0, 2] == "confirmed"


def test_a_layer_beyond_the_databases_numbers_is_not_found(post, client, layer):
    beyond = 2**70
    assert client.get(reverse("segment-details", args=[beyond]), {"at": "a1"}).status_code == 404
    undo = {"action": "undo", "token": layer.token}
    assert client.post(reverse("edit", args=[beyond]), undo, "application/json").status_code == 404


def any_command(layer, rng):
    sides = overlay_of(layer).sides
    side = rng.choice("ab")
    segment = anchor(layer, side, rng.randrange(len(sides[side])))
    cells = ends(layer, *((rng.randrange(len(sides["a"])), rng.randrange(len(sides["b"]))),))
    offset = rng.randrange(*segment[1])
    return rng.choice(
        [
            Link(cells),
            Link(cells),
            Reject(cells),
            Mark([segment], rng.choice(["no-counterpart", "lacuna"])),
            Unlink([segment]),
            Note(segment, rng.choice(["", "😀", "zwei"])),
            Split((side, (offset, offset + 1))),
            Merge(segment),
            AcceptAbove(0.5),
        ]
    )


def picture(layer):
    """All that the workbench shows, checked against the window's view and the stored counts."""
    layer, whole = fresh(layer), overlay_of(layer)
    rows = [row_of(whole, place) for place in whole.places()]
    assert (layer.decided, layer.accepted_by_score) == tally(whole, whole.places())
    for side, segments in whole.sides.items():
        assert "".join("".join(segments.texts()).split()) == "".join(segments.text.split())
        place = side, len(segments) // 2
        near = Overlay(layer.pair, layer, shown_run(layer.pair, layer), [place])
        assert row_of(near, place).links == row_of(whole, place).links
    return rows


@pytest.mark.parametrize("seed", range(6))
def test_any_edits_are_undone_and_redone_exactly(layer, seed):
    rng = random.Random(seed)
    pictures = [picture(layer)]
    while len(pictures) < 16:
        try:
            change = do(layer, any_command(layer, rng)).change
        except Refused:
            continue
        if fresh(layer).undoable_id == change.pk:
            pictures.append(picture(layer))
    for expected in reversed(pictures[:-1]):
        do(layer, Undo())
        assert picture(layer) == expected
    for expected in pictures[1:]:
        do(layer, Redo())
        assert picture(layer) == expected
