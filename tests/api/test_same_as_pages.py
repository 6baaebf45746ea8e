"""A script gets the files that a browser gets, and the same refusals."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.api.scene import Scene
from tests.app.three import add_third
from tests.reusing import searched


def as_saved(response):
    assert response.status_code == 200
    return response["Content-Disposition"], response["Content-Type"], response.content


def test_page_and_api_give_the_same_files(client, api, project, lead, annotator):
    scene = Scene(project, lead, annotator)
    pair, version, release, search = (
        scene.ids[name] for name in ("pair", "version", "release", "search")
    )
    client.force_login(lead)
    for name, ids, path, query in [
        ("export", [pair, "csv"], f"pairs/{pair}/export/", {"format": "csv"}),
        ("uploaded-file", [version], f"versions/{version}/file/", {}),
        ("release-file", [release], f"releases/{release}/file/", {}),
        ("item-table", [project.pk, "sentence"], f"projects/{project.pk}/agreement/items/", {}),
        ("evaluation-table", [pair], f"pairs/{pair}/evaluation/table/", {}),
        ("evaluation-grid", [pair], f"pairs/{pair}/evaluation/grid/", {}),
        ("reuse-export", [search, "tsv"], f"reuse-searches/{search}/export/", {"format": "tsv"}),
    ]:
        from_page = as_saved(client.get(reverse(name, args=ids)))
        assert as_saved(api.send("GET", path, **query)) == from_page, name


def test_each_choice_changes_an_export_alike_on_the_page_and_in_the_api(client, api, pair, lead):
    first, third = pair.a.version_id, add_third(pair, lead).b.version_id
    client.force_login(lead)
    url, path = reverse("work-export", args=[pair.work_id, "html"]), f"works/{pair.work_id}/export/"
    choices = [
        ({}, {}),
        ({"show": [first, third]}, {"versions": [first, third]}),
        ({"base": first}, {"base": first}),
        ({"lead": third}, {"leading": third}),
        ({"ignore": "spelling"}, {"ignore": "spelling"}),
        ({"colour": "moved"}, {"colour": "moved"}),
    ]
    client.cookies["crossline_colouring"] = "distance"  # The API's default, but not the pages'.
    files = [as_saved(client.get(url, on_page)) for on_page, _sent in choices]
    assert [as_saved(api.send("GET", path, format="html", **sent)) for _, sent in choices] == files
    assert len(set(files)) == len(choices)
    for format in ("latex", "latex-parallel", "tei-parallel"):
        on_page = client.get(reverse("work-export", args=[pair.work_id, format]), {"base": third})
        assert as_saved(api.send("GET", path, format=format, base=third)) == as_saved(on_page)


def test_page_and_api_refuse_a_huge_table_of_known_paraphrases(client, api, project, pair, lead):
    search, table = searched(project, lead, between="versions"), b"One.\tTwo.\n" * 600_000
    client.force_login(lead)
    path = f"reuse-searches/{search.pk}/recall-trials/"
    refused = api.post(path, expect=422, file={"known.tsv": table})
    sent = {"table": SimpleUploadedFile("known.tsv", table)}
    page = client.post(reverse("reuse-recall", args=[search.pk]), sent)
    assert page.context["form"].errors["table"] == [refused["detail"]]
    assert "larger than 5 MB" in refused["detail"] and not search.trials.exists()


def add_on_the_page(client, work, *, file=None, **fields):
    fields["file"] = [SimpleUploadedFile(*one) for one in (file or {}).items()]
    given = {f"a-{name}": value for name, value in fields.items()}
    return client.post(reverse("new-version", args=[work.pk]), given | {"a-same": "on"})


@pytest.mark.parametrize(
    "sent",
    [
        {"file": {"empty.txt": b""}},
        {"file": {"broken.docx": b"PK\x03\x04 and no more"}},
        {"file": {"text.txt": b"One."}, "text": "Two."},
        {"file": {"text.txt": b"One."}, "encoding": "unheard-of"},
        {"file": {"text.txt": b"One."}, "first_words": "Two"},
        {"file": {"text.txt": b"One."}, "chapter": 9},
    ],
)
def test_page_and_api_refuse_the_same_uploads_in_the_same_words(client, api, pair, lead, sent):
    client.force_login(lead)
    (form,) = add_on_the_page(client, pair.work, **sent).context["forms"]
    refused = api.post(f"works/{pair.work_id}/versions/", expect=422, **sent)
    assert form.non_field_errors() == [refused["detail"]]
    assert pair.work.versions.count() == 2


def test_page_and_api_make_the_same_version_of_an_upload(client, api, pair, lead):
    client.force_login(lead)
    sent = {"file": {"Brief.txt": b"Vorwort. Der Zug kam. Ende."}, "language": "nl"}
    sent |= {"first_words": "Der", "last_words": "kam."}
    add_on_the_page(client, pair.work, **sent)
    api.post(f"works/{pair.work_id}/versions/", **sent)
    added = pair.work.versions.order_by("pk")[2:]
    made = [(version.title, version.language, version.current_text().content) for version in added]
    assert made == [("Brief", "nl", "Der Zug kam.")] * 2
