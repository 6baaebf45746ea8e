"""A witness's lacuna, from the upload to the synopsis and its exports."""

import io
import json
from importlib import import_module

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from annotations.layers.commands.linking import Mark
from annotations.models import Pair, Text
from annotations.texts.corrections import correct_text
from annotations.works.pairs import own_layer
from tests.app.test_import_preview import send, upload
from tests.app.test_layer_import import onto
from tests.app.three import cells, page_of, said
from tests.building import anchor, do, propose
from tests.engine.test_lacunae import DAMAGED

LINKS = {(0, 0), (2, 1)}
SHOWN = ["identical", "lacuna", "identical", "cut"]


@pytest.fixture(autouse=True)
def signed_in(client, lead, project):
    client.force_login(lead)


def the_pair():
    return Pair.objects.with_versions().get()


def shown(client):
    rows = cells(page_of(client, "pair-synopsis", the_pair().pk))
    return [list(row[1].classes)[1] for row in rows]


@pytest.fixture
def compared(client):
    key = upload(client, DAMAGED)
    send(client, "/new/", a_upload=key, a_witness="A", b_upload=key, b_witness="B")
    propose(the_pair(), LINKS)


def test_a_new_comparison_shows_and_exports_the_lacuna_even_after_a_correction(
    client, compared, lead
):
    assert shown(client) == SHOWN
    assert "derived" in said(cells(page_of(client, "pair-synopsis", the_pair().pk))[1][1])
    version = the_pair().b.version
    content = version.current_text().content.replace("The mare", "The very old grey mare")
    correct_text(version=version, actor=lead, number=1, content=content)
    propose(the_pair(), LINKS)
    assert shown(client)[1:] == SHOWN[1:]
    assert "night.,B,,,lacuna,no" in client.get(reverse("export", args=[the_pair().pk, "csv"])).text


def test_a_persons_mark_counts_before_the_file(client, compared, lead):
    layer = own_layer(pair=the_pair(), actor=lead)
    do(layer, Mark([anchor(layer, "a", 1)], "no-counterpart"))
    assert shown(client)[1] == "cut"


def test_an_imported_apparatus_keeps_its_lacuna_when_it_is_aligned_again(client):
    client.post(reverse("import-work"), {"files": [SimpleUploadedFile("a.xml", DAMAGED)]})
    assert shown(client) == SHOWN
    propose(the_pair(), LINKS)
    assert shown(client) == SHOWN


def test_texts_from_the_first_release_gain_their_lacunae(compared):
    stored = list(Text.objects.order_by("pk").values_list("lacunae", flat=True))
    for pk, notes in list(Text.objects.values_list("pk", "notes")):
        Text.objects.filter(pk=pk).update(lacunae=[], notes=[note[:2] for note in notes])
    migration = import_module("annotations.migrations.0005_exchange")
    migration.find_lacunae(apps, connection.schema_editor())
    assert list(Text.objects.order_by("pk").values_list("lacunae", flat=True)) == stored != [[], []]


def test_the_command_line_tells_a_lacuna_from_a_cut(tmp_path):
    def align(*more):
        file, out = str(tmp_path / "a.xml"), io.StringIO()
        options = "--witness", "A", "--witness", "B", "--model", "none"
        call_command("align", file, file, *options, *more, stdout=out, stderr=io.StringIO())
        return out.getvalue()

    (tmp_path / "a.xml").write_bytes(DAMAGED)
    assert json.loads(align())["a_lacunae"] == [1]
    assert "lacuna It rained" in align("--format", "text")
    assert '<rdg wit="#B"><gap reason="lacuna"/>' in align("--format", "tei-parallel")


@pytest.mark.parametrize("format", ["jsonl", "tei", "tei-parallel", "csv", "tmx"])
def test_a_lacuna_that_nobody_marked_does_not_come_back_as_a_decision(client, compared, format):
    content = client.get(reverse("export", args=[the_pair().pk, format])).content
    assert "Nobody confirmed" in onto(client, the_pair(), content, "layer").text


def test_a_table_keeps_its_lacuna_in_a_new_work_that_cannot_infer_it(client, compared):
    content = client.get(reverse("export", args=[the_pair().pk, "csv"])).content
    client.post(reverse("import-work"), {"files": [SimpleUploadedFile("a.csv", content)]})
    new = Pair.objects.latest("pk")
    assert "night.,B,,,lacuna" in client.get(reverse("export", args=[new.pk, "csv"])).text
