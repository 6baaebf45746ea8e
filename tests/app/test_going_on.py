"""Where the work goes on, and what the server says about edits that it did not store."""

import json

import pytest
from django.urls import reverse

from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.linking import AcceptAbove, Link, Mark, Unlink
from annotations.layers.progress import next_doubtful, next_undecided
from annotations.layers.segment_names import id_of
from tests.building import anchor, do, ends, fresh, overlay_of, propose


def send(client, layer, links, **fields):
    layer = fresh(layer)
    ids = [[id_of(layer.pair, ("a", i)), id_of(layer.pair, ("b", j))] for i, j in links]
    edit = {"action": "link", "links": ids, "token": layer.token, **fields}
    answer = client.post(reverse("edit", args=[layer.pk]), json.dumps(edit), "application/json")
    return answer.json()["notice"].replace("\xa0", " ")


def test_a_link_that_was_accepted_by_score_is_still_undecided(layer):
    do(layer, AcceptAbove(0))
    assert next_undecided(layer, ("a", 0)) == ("a", 1)
    assert next_undecided(layer, ("a", 0), unreviewed_first=True) == ("a", 2)


def test_links_accepted_by_score_come_when_nothing_else_is_left(layer, pair):
    propose(pair, [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (4, 5)])
    do(layer, AcceptAbove(0))
    assert next_undecided(layer, ("a", 0), unreviewed_first=True) == ("a", 1)


def test_a_skipped_doubt_waits_until_the_round_is_over(layer, pair):
    propose(pair, {(0, 0): 0.9, (1, 1): 0.5, (2, 2): 0.6, (3, 3): 0.7, (4, 4): 0.7})
    do(layer, Link(ends(layer, (2, 2))))
    visited = [next_doubtful(layer, None), next_doubtful(layer, ("a", 2))]
    for _ in range(4):
        visited.append(next_doubtful(layer, visited[-1]))
    assert visited == [("a", 1), ("a", 3), ("a", 4), ("a", 0), ("b", 5), ("a", 1)]


def test_taking_back_half_a_mark_does_not_spread_the_other_half(layer):
    side, (start, end) = anchor(layer, "a", 2)
    do(layer, Mark([(side, (start, end))], "no-counterpart"))
    do(layer, Split((side, (start + len("Niemand "), end))))
    do(layer, Merge(anchor(layer, "a", 3)))
    do(layer, Unlink([anchor(layer, "a", 2)]))
    assert overlay_of(layer).state(("a", 3)) == "proposed"


def test_a_refusal_names_its_segments(client, lead, layer):
    client.force_login(lead)
    square = [(0, 0), (0, 1), (1, 1)]
    assert send(client, layer, square).startswith("Not saved at A 1, A 2, B 1, B 2: That would")
    assert send(client, layer, square, origin="screen").endswith("to several: A 2, B 2.")


@pytest.mark.parametrize("who", ["lead", "annotator", "outsider"])
def test_unsent_edits_are_named_only_to_those_who_see_their_layer(client, layer, request, who):
    client.force_login(request.getfixturevalue(who))
    claims = [f"{layer.uuid}:2:k", "nonsense", f"{'0' * 8}-{'0000-' * 3}{'0' * 12}:1:k"]
    page = client.get(reverse("unsent-edits"), {"layer": claims}).text
    assert ("2 edits of “Die Fähre”" in page) == (who == "lead") == bool(page.strip())


def test_an_edit_whose_answer_was_lost_is_not_called_unsent(client, lead, layer):
    client.force_login(lead)
    send(client, layer, [(0, 2)], key="k")
    assert not client.get(reverse("unsent-edits"), {"layer": f"{layer.uuid}:1:k"}).text.strip()
