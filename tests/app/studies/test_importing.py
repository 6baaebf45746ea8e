import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from alignment._corpus import group_files
from annotations.models import Pair, Work
from annotations.models.studies import BulkImport
from annotations.texts.segments import sides_of
from tests import texts
from tests.releasing import outcomes
from tests.studying import carried_out, imported, zipped

A, B = texts.FIRST.encode(), texts.SECOND.encode()


@pytest.mark.parametrize("shape", ["all/{}_{}.txt", "all/{}.{}.txt", "{}/{}.txt", "c/{1}/{0}.txt"])
def test_each_way_of_naming_files_is_detected(shape):
    titles = ["die-faehre", "das-dorf", "eis"]
    groups = group_files([shape.format(title, side) for title in titles for side in ("b", "a")])
    assert [group.title for group in groups] == sorted(titles)
    assert {tuple(name for name, _ in group.versions) for group in groups} == {("a", "b")}


def test_one_bad_file_blocks_no_other(project, lead):
    files = {"x_a.txt": A, "x_b.txt": B, "y_a.txt": A, "y_b.txt": b"", "z_a.txt": A, ".DS_Store": A}
    report = imported(project, lead, {"texts.zip": zipped(files), "cut.zip": b"PK\x03\x04"})
    assert outcomes(report) == {
        "cut.zip": "failed",
        **dict.fromkeys(["texts/x_a.txt", "texts/x_b.txt"], "imported"),
        **dict.fromkeys(["texts/y_a.txt", "texts/y_b.txt", "texts/z_a.txt"], "failed"),
    }
    pair = Pair.objects.get()
    assert (pair.work.title, str(pair), pair.runs.count()) == ("x", "a ↔ b", 1)


def test_importing_again_adds_only_what_is_new(project, lead):
    imported(project, lead, {"x_a.txt": A, "x_b.txt": B})
    report = imported(project, lead, {"x_a.txt": A, "x_b.txt": B, "y_a.txt": A, "y_b.txt": B})
    assert [report[name]["outcome"] for name in ("x_a.txt", "y_a.txt")] == ["known", "imported"]
    assert Work.objects.count() == Pair.objects.count() == 2


@pytest.mark.parametrize("more", [{}, {"a_sent": [0, 0], "b_sent": [0]}])
def test_jsonl_keeps_its_segments_and_survives_bad_lines(project, lead, more):
    record = {"id": "one", "a": ["Es regnete. Wir blieben,", "weil 𝔞 da war"], "b": ["Wir. Sie."]}
    bad = ["{", '{"a": [1], "b": []}', '{"a": ["x"], "b": ["y"], "a_version": 3}']
    lines = "\n".join([*bad, json.dumps(record | more)])
    report = imported(project, lead, {"pairs.jsonl": lines.encode()})
    assert list(outcomes(report).values()) == ["failed"] * 3 + ["imported"]
    pair = Pair.objects.get()
    assert [list(side.texts()) for side in sides_of(pair).values()] == [record["a"], record["b"]]
    assert pair.level == ("edu" if more else "sentence")


def test_pairs_of_edus_can_be_assigned_straight_after_their_import(project, lead):
    imported(project, lead, {"x_a.txt": A, "x_b.txt": B}, level="edu", language="de")
    assert Pair.objects.get().a.count > 5


def test_a_folder_keeps_its_paths_and_gets_a_report(client, project, lead):
    client.force_login(lead)
    paths = ["corpus/<b>/a.txt", "corpus/<b>/b.txt", "corpus/alone/a.txt"]
    folder = [SimpleUploadedFile(path[-5:], A) for path in paths]
    fields = {"folder": folder, "paths": json.dumps(paths), "level": "sentence", "layout": "folder"}
    report = client.post(reverse("bulk-import", args=[project.pk]), fields).url
    assert not carried_out(BulkImport.objects.get()).files.exists()
    page = client.get(report).content.decode()
    assert "Imported: 2. Here already: 0. Not imported: 1." in page
    assert "corpus/&lt;b&gt;/a.txt" in page
