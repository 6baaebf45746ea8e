"""A script gets the files that a browser gets, and the same refusals."""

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
    ]
    files = [as_saved(client.get(url, on_page)) for on_page, _sent in choices]
    assert [as_saved(api.send("GET", path, format="html", **sent)) for _, sent in choices] == files
    assert len(set(files)) == len(choices)


def test_page_and_api_refuse_a_huge_table_of_known_paraphrases(client, api, project, pair, lead):
    search, table = searched(project, lead, between="versions"), b"One.\tTwo.\n" * 600_000
    client.force_login(lead)
    path = f"reuse-searches/{search.pk}/recall-trials/"
    refused = api.post(path, expect=422, file={"known.tsv": table})
    sent = {"table": SimpleUploadedFile("known.tsv", table)}
    page = client.post(reverse("reuse-recall", args=[search.pk]), sent)
    assert page.context["form"].errors["table"] == [refused["detail"]]
    assert "larger than 5 MB" in refused["detail"] and not search.trials.exists()
