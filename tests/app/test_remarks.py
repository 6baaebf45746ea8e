"""What a person wrote belongs to its passage, and outlasts links, orders and corrections."""

from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse
from lxml import html

from annotations.layers.commands.boundaries import Merge
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import Link, Mark, Reject, Unlink
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Undo
from annotations.models import Decision
from annotations.texts.corrections import correct_passage
from annotations.works.arranging import arrange_work
from annotations.works.pairs import own_layer
from tests import studying
from tests.api.calling import Api
from tests.app.three import add_third, aligned, cells, page_of, row_with, said
from tests.building import anchor, do, ends, fresh, overlay_of

NOTE = "Why an hour later?"
WRITTEN = {"change": "expanded", "labels": ("timetable",), "note": NOTE}


@pytest.fixture(autouse=True)
def classified(client, lead, layer):
    client.force_login(lead)
    do(layer, Classify(ends(layer, (0, 2)), **WRITTEN))
    do(layer, Note(anchor(layer, "a", 2), "Struck out in pencil."))


@pytest.fixture
def versions(pair, lead):
    third = add_third(pair, lead).b.version
    aligned(pair.a.version, third, lead, {(0, 2), (3, 0), (4, 1)})
    return pair.a.version, pair.b.version, third


def assert_all_is_found(client, work, **query):
    page = page_of(client, "work-synopsis", work.pk, **query)
    row = " ".join(map(said, row_with(page, "Die Fähre legte")))
    assert [row.count(words) for words in (NOTE, "timetable", "the editor’s choice")] == [1, 1, 1]
    assert said(page).count("Struck out in pencil.") == 1
    for wanted in ({"label": "timetable"}, {"q": "hour later"}):
        assert cells(page_of(client, "work-synopsis", work.pk, **query, **wanted))
    for format in ("html", "jsonl", "tei", "tei-parallel", "csv"):
        written = client.get(reverse("work-export", args=[work.pk, format]), query).text
        for words in (NOTE, "timetable", "Struck out in pencil."):
            assert words in written, (format, words)


@pytest.mark.parametrize(("order", "base"), [("acb", None), ("abc", 2), ("abc", 1), ("cba", None)])
def test_notes_labels_and_kinds_show_in_any_arrangement(client, lead, pair, versions, order, base):
    ordered = [versions["abc".index(letter)] for letter in order]
    chosen = None if base is None else versions[base]
    arrange_work(work=pair.work, actor=lead, order=ordered, base=chosen, level="sentence")
    assert_all_is_found(client, pair.work)


def test_they_show_while_the_other_version_is_hidden(client, pair, versions):
    assert_all_is_found(client, pair.work, show=[versions[0].pk, versions[2].pk])


def test_a_complete_export_has_them_once(client, lead, pair, versions):
    a, b, c = versions
    arrange_work(work=pair.work, actor=lead, order=[a, c, b], base=None, level="sentence")
    assert client.get(reverse("work-export", args=[pair.work_id, "jsonl"])).text.count(NOTE) == 1


@pytest.mark.parametrize(
    "taking_away",
    [
        lambda layer: Unlink([anchor(layer, "a", 0)]),
        lambda layer: Reject(ends(layer, (0, 2))),
        lambda layer: Mark([anchor(layer, "b", 2)], "no-counterpart"),
        lambda layer: Link(ends(layer, (0, 5)), replacing=ends(layer, (0, 2))),
    ],
)
def test_they_outlast_their_link_and_return_to_it(client, pair, layer, taking_away):
    do(layer, taking_away(layer))
    page = page_of(client, "pair-synopsis", pair.pk, label="timetable")
    assert NOTE in said(page)
    assert NOTE in client.get(reverse("export", args=[pair.pk, "jsonl"])).text
    do(layer, Link(ends(layer, (0, 2))))
    assert overlay_of(layer).remark([(0, 2)]) == WRITTEN
    assert "A 1 ↔ B 3" not in said(page_of(client, "pair-synopsis", pair.pk))


def test_one_without_its_link_can_be_reworded_deleted_and_brought_back(client, pair, layer):
    do(layer, Reject(ends(layer, (0, 2))))

    def save(**fields):
        page = page_of(client, "pair-synopsis", pair.pk)
        url = page.xpath("//@data-classify[starts-with(., '/remarks/')]")[0]
        shown = html.fromstring(client.get(url).text).fields
        given = {name: value or "" for name, value in shown.items()} | fields
        assert client.post(url, given).status_code == 204
        assert "changed or deleted" in client.post(url, given).text

    save(note="No counterpart after all.")
    assert overlay_of(layer).remark([(0, 2)]) == WRITTEN | {"note": "No counterpart after all."}
    save(note="", labels="", change="")
    assert "A 1 ↔ B 3" not in said(page_of(client, "pair-synopsis", pair.pk))
    assert overlay_of(layer).cells[0, 2].state == "rejected"
    do(layer, Undo())
    assert "A 1 ↔ B 3: No counterpart" in said(page_of(client, "pair-synopsis", pair.pk))


def test_a_merge_shows_both_and_saving_joins_them(layer):
    do(layer, Classify(ends(layer, (1, 3)), note="Second."))
    do(layer, Merge(anchor(layer, "a", 0)))
    do(layer, Merge(anchor(layer, "b", 2)))
    assert overlay_of(layer).remark([(0, 2)])["note"] == f"{NOTE}\nSecond."
    do(layer, Classify(ends(layer, (0, 2)), note="Both."))
    assert overlay_of(layer).remark([(0, 2)]) == {"change": "", "labels": (), "note": "Both."}


def test_they_outlast_the_deletion_of_their_passage(client, lead, pair, layer):
    span = anchor(layer, "a", 0)[1]
    correct_passage(version=pair.a.version, actor=lead, number=1, span=span, words="")
    assert f"A […] ↔ B 3: {NOTE}" in said(page_of(client, "pair-synopsis", pair.pk))
    assert not overlay_of(layer).cell_remarks


def test_a_leads_notes_stay_in_sight_once_there_is_a_gold(client, lead, annotator, project, pair):
    studying.annotate(pair, lead, annotator)
    studying.released(project, lead)
    assert_all_is_found(client, pair.work)


def test_nobody_sees_or_edits_a_colleagues(client, annotator, pair, layer, versions):
    client.force_login(annotator)
    assert NOTE not in said(page_of(client, "work-synopsis", pair.work_id, base=versions[2].pk))
    row = layer.decisions.get(kind="remark")
    assert client.get(reverse("remark", args=[row.pk])).status_code == 404
    own = own_layer(pair=pair, actor=annotator)
    Api(annotator).edit(own, "edit-remark", remark=row.pk, expect=422)


def test_the_workbench_shows_them_in_this_pair_and_in_others(client, lead, layer, versions):
    page = page_of(client, "workbench", layer.pk)
    assert [said(one) for one in page.xpath("//*[@role='option']/*[@class='remarked']")] == [
        f"expanded · timetable · {NOTE}"
    ] * 2
    other = own_layer(pair=layer.pair.work.pairs.latest("pk"), actor=lead)
    for shown in (layer, other):
        details = client.get(reverse("segment-details", args=[shown.pk]), {"at": "a1"}).text
        assert details.count(NOTE) == 1


def test_the_api_lists_and_rewords_them(lead, layer):
    api = Api(lead)
    do(layer, Unlink([anchor(layer, "a", 0)]))
    on_link, on_segment = api.all(f"layers/{layer.pk}/remarks/")
    assert (on_link["a"], on_link["b"], on_link["labels"]) == ([1], [3], ["timetable"])
    assert (on_segment["a"], on_segment["b"]) == ([3], [])
    api.edit(layer, "edit-remark", remark=on_segment["id"], labels=["x"], expect=422)
    api.edit(layer, "edit-remark", remark=on_segment["id"], note="Ink.")
    assert overlay_of(fresh(layer)).note(("a", 2)) == "Ink."


def test_what_the_first_release_kept_on_a_link_is_migrated_with_its_undo_step(layer):
    do(layer, Link(ends(layer, (3, 0))))
    stored = {"change": "reworded", "labels": ["count"], "note": "Two?"}
    Decision.objects.filter(pk=overlay_of(layer).cells[3, 0].row.pk).update(**stored)
    import_module("annotations.migrations.0007_notes").give_remarks_rows_of_their_own(apps, None)
    assert overlay_of(layer).remark([(3, 0)]) == stored | {"labels": ("count",)}
    assert overlay_of(layer).remark([(0, 2)]) == WRITTEN
    do(layer, Undo())
    assert (3, 0) not in overlay_of(layer).cell_remarks
