"""Alignments from other tools."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from annotations.layers.as_edition import edition_of
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import Link, Mark, Reject
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Undo
from annotations.models import Layer, Pair, Work
from tests import texts
from tests.app.three import add_third, page_of, said
from tests.building import anchor, do, ends, overlay_of, states

VECALIGN = b"[0]:[2]\n[2]:[5]\n[3]:[0]\n"


@pytest.fixture(autouse=True)
def signed_in(client, lead):
    client.force_login(lead)


def upload(client, url, content, **fields):
    files = [SimpleUploadedFile("other.txt", content)]
    return client.post(url, {"files": files, **fields}, follow=True)


def onto(client, pair, content, kind, **fields):
    return upload(client, reverse("import-links", args=[pair.pk]), content, kind=kind, **fields)


def test_an_imported_layer_can_be_opened_and_changes_no_other(client, pair, layer):
    assert "Links imported: 3" in onto(client, pair, VECALIGN, "layer", confirmed="on").text
    imported = Layer.objects.get(kind="imported")
    assert states(imported) == dict.fromkeys([(0, 2), (2, 5), (3, 0)], "confirmed")
    assert "Imported layer: other.txt" in client.get(imported.get_absolute_url()).text
    assert states(layer) == dict.fromkeys(texts.LINKS, "proposed")


def test_links_that_nobody_checked_do_not_become_decisions(client, pair):
    assert "Nobody confirmed any" in onto(client, pair, VECALIGN, "layer").text
    assert not Layer.objects.exists()


def test_taking_a_layer_over_keeps_own_decisions_and_is_one_undo_step(client, pair, layer):
    do(layer, Reject(ends(layer, (3, 0))))
    do(layer, Mark([anchor(layer, "b", 5)], "no-counterpart"))
    before = states(layer)
    onto(client, pair, VECALIGN + b"[1]:[3, 4]\n", "layer", confirmed="on")
    url = reverse("take-over", args=[Layer.objects.get(kind="imported").pk])
    assert "yourself: 2" in client.post(url, follow=True).text
    assert states(layer) == before | dict.fromkeys([(0, 2), (1, 3), (1, 4)], "confirmed")
    do(layer, Undo())
    assert states(layer) == before


def test_an_imported_run_replaces_the_proposals_and_no_decision(client, pair, layer):
    do(layer, Link(ends(layer, (4, 1))))
    onto(client, pair, VECALIGN, "run")
    proposed = dict.fromkeys([(0, 2), (2, 5), (3, 0)], "proposed")
    assert states(layer) == proposed | {(4, 1): "confirmed"}
    assert "imported from other.txt" in client.get(pair.get_absolute_url()).text


def test_another_aligner_is_scored_on_what_people_decided(client, pair, layer):
    assert "nothing to score them against" in onto(client, pair, VECALIGN, "scored").text
    assert set(states(layer)) == texts.LINKS
    do(layer, Link(ends(layer, (0, 2), (1, 3), (1, 4))))
    do(layer, Mark([anchor(layer, "a", 2)], "no-counterpart"))
    table = page_of(client, "import-links", pair.pk).get_element_by_id("scores")
    figures = [[said(cell) for cell in row[1:4]] for row in table.xpath("tbody/tr")]
    assert figures == [["0.500", "0.333", "0.400"], ["1.000"] * 3]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"[0]:[99]\n", "does not have"), (b"Just a text.", "other.txt: ")],
)
def test_a_file_that_does_not_fit_gets_a_reason(client, pair, content, cause):
    assert cause in onto(client, pair, content, "run").text
    assert pair.runs.count() == 1


def test_annotators_neither_import_nor_see_imported_layers(client, pair, annotator):
    onto(client, pair, VECALIGN, "layer", confirmed="on")
    client.force_login(annotator)
    assert onto(client, pair, VECALIGN, "run").status_code == 403
    url = reverse("take-over", args=[Layer.objects.get(kind="imported").pk])
    assert client.post(url).status_code == 404


@pytest.mark.parametrize("format", ["tei", "jsonl"])
def test_a_work_moves_here_with_texts_links_labels_and_notes(client, pair, layer, lead, format):
    add_third(pair, lead)
    do(layer, Classify(ends(layer, (0, 2)), "expanded", ["Stil"], "Später"))
    do(layer, Mark([anchor(layer, "a", 2)], "lacuna"))
    do(layer, Note(anchor(layer, "b", 5), "Neu"))
    content = client.get(reverse("work-export", args=[pair.work_id, format])).content
    upload(client, reverse("import-work"), content)

    def whole(work):
        pairs = Pair.objects.with_versions().filter(work=work)
        edition = edition_of([(one, one.layers.first()) for one in pairs])
        links = [
            (link.a, link.b, link.confirmed, link.score, link.change, link.labels, link.note)
            for one in edition.pairs
            for link in one.links
        ]
        return edition.title, edition.versions, links, [one.marks for one in edition.pairs]

    old, new = Work.objects.order_by("pk")
    assert whole(new) == whole(old)


def test_a_table_of_edus_becomes_a_work_with_those_segments(client, project):
    record = (
        b'{"level": "edu", "a": ["It rained", "so we stayed."],'
        b' "b": ["We stayed", "as it rained."], "links": [[0, 1], [1, 0]]}'
    )
    upload(client, reverse("import-work"), record, confirmed="on")
    layer = Layer.objects.get()
    assert layer.pair.level == "edu"
    assert overlay_of(layer).sides["b"].texts() == ("We stayed", "as it rained.")
    assert states(layer) == {(0, 1): "confirmed", (1, 0): "confirmed"}
    assert "as it rained" in said(page_of(client, "work-synopsis", layer.pair.work_id))


def test_of_a_file_with_too_many_versions_some_can_be_taken(client, project):
    sigla = [*"PQRSTUV", *(f"W{number}" for number in range(24))]
    witnesses = [{"id": siglum, "content": f"Text of {siglum}."} for siglum in sigla]
    content, url = json.dumps({"witnesses": witnesses}).encode(), reverse("import-work")
    assert "Name those to take: P, Q, R" in upload(client, url, content).text
    assert "no version “X”" in upload(client, url, content, sigla="P, X").text
    upload(client, url, content, sigla="V, R, T")
    assert [str(pair) for pair in Pair.objects.all()] == ["V ↔ R", "R ↔ T"]
