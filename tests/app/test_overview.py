"""The plots that show where a work changed."""

import numpy as np
import pytest
from django.urls import reverse

from annotations.runs.embeddings import StoredEmbeddings
from annotations.texts.segments import sides_of
from tests import texts
from tests.app.marked_work import marked_pairs
from tests.app.three import add_third, cells, page_of, said
from tests.building import make_pair, propose
from tests.studying import assign


@pytest.fixture(autouse=True)
def signed_in(client, lead):
    client.force_login(lead)


def heat(client, pair, measure):
    return client.get(reverse("pair-heat", args=[pair.pk]), {"measure": measure}).json()


def test_the_rewritten_chapter_heads_the_list_and_leads_into_the_text(client, project, lead):
    def book(word):
        return f"Kapitel 1\n\n{texts.numbered(20)}\n\nKapitel 2\n\n{texts.numbered(20, word)}"

    pair = make_pair(project, lead, book("Vers"), book("Spruch"))
    propose(pair, {(n, n) for n in range(42)})
    [link] = page_of(client, "pair-overview", pair.pk).find_class("most-changed")[0].iter("a")
    assert said(link) == "Kapitel 2"
    assert 'data-target="21"' in client.get(link.get("href")).text


def test_without_chapters_or_pages_a_place_is_named_by_its_opening_words(client, project, lead):
    first = texts.numbered(50)
    pair = make_pair(project, lead, first, first.replace("Nummer 33 steht", "Nummer 33 liegt"))
    propose(pair, {(n, n) for n in range(50)})
    [link] = page_of(client, "pair-overview", pair.pk).find_class("most-changed")[0].iter("a")
    assert said(link) == "Satz Nummer 33 steht hier …"


def test_a_long_addition_is_one_place_and_leaves_room_for_the_others(client, project, lead):
    later = texts.numbered(50).replace("Nummer 3 steht", "Nummer 3 liegt")
    pair = make_pair(project, lead, texts.numbered(20), later)
    propose(pair, {(n, n) for n in range(20)})
    links = page_of(client, "pair-overview", pair.pk).find_class("most-changed")[0].iter("a")
    assert [said(link).split()[2] for link in links] == ["21", "3"]


@pytest.mark.parametrize(
    ("body", "place"),
    [
        ('<lg><l n="7">Der Tag geht.</l><l n="8">Die Nacht {} still.</l></lg>', "A, l. 8"),
        ('<p><pb n="[3]"/>Der Tag geht. <pb n="4"/>Die Nacht {} still.</p>', "A, p. 4"),
    ],
)
def test_a_place_is_named_by_its_line_or_page(client, project, lead, body, place):
    (pair,) = marked_pairs(project, lead, body.format("kommt"), body.format("bleibt"))
    [link] = page_of(client, "pair-overview", pair.pk).find_class("most-changed")[0].iter("a")
    assert said(link) == f"{place}: Die Nacht kommt still."


def test_an_address_of_the_first_release_still_leads_to_a_substitutions_rows(client, pair):
    [row] = cells(
        page_of(client, "pair-synopsis", pair.pk, swap=f"{pair.b.version_id}:Stahl>Beton")
    )
    assert "Stahl" in said(row[0])


def test_the_lines_run_through_all_versions_in_sequence(client, pair, lead):
    add_third(pair, lead)
    url = reverse("work-lines", args=[pair.work_id])
    pairs = client.get(url, {"base": pair.a.version_id}).json()["pairs"]
    assert [(one["a"], one["b"], len(one["links"])) for one in pairs] == [(0, 1, 5), (1, 2, 6)]
    assert "Holz" in client.get(pairs[1]["tip"] + "&at=a2&at=b2").text
    assert "data-target" in client.get(pairs[1]["open"] + "&at=a2", follow=True).text


def test_the_heat_map_of_meaning_is_pending_until_all_segments_are_read(client, pair):
    assert "not been aligned with a language model" in heat(client, pair, "meaning")["notice"]
    pair.runs.update(model="some-model")
    assert heat(client, pair, "meaning")["pending"]
    for segments in sides_of(pair).values():
        StoredEmbeddings().put("some-model", dict(zip(segments.texts(), np.eye(6), strict=False)))
    assert heat(client, pair, "meaning")["figure"]["data"][0]["z"] == np.eye(5, 6).tolist()


def test_sumo_needs_no_model_but_is_kept_from_those_who_work_without_proposals(client, pair, lead):
    first = heat(client, pair, "sumo")["figure"]["data"][0]["z"][0]
    assert first.index(max(first)) == 2
    assign(pair, lead, lead, shown=False)
    assert "figure" not in heat(client, pair, "sumo")
