from django.urls import reverse

from annotations.models import Run
from annotations.models.reuse import ReuseSearch
from annotations.models.studies import BulkImport
from tests import reusing, source_files, texts
from tests.api.calling import Api, links
from tests.api.scene import TMX
from tests.app.three import add_third, aligned
from tests.studying import carried_out


def new_work(api, project):
    return api.post(f"projects/{project.pk}/works/", title="Fähre")["id"]


def test_a_version_is_read_with_the_choices_of_its_preview(api, project):
    file, versions = {"print.xml": source_files.PRINT}, f"works/{new_work(api, project)}/versions/"
    preview = api.post("previews/", file=file)
    assert (preview["chapters"], preview["pages"]) == (["Am Ufer", "Im Dorf"], ["7", "8", "9"])
    choices = {"chapter": 2, "last_words": "Stangen.", "siglum": "D", "date": "1948"}
    (version,) = api.post(versions, file=file, language="de", **choices)["versions"]
    assert (version["siglum"], version["date"]) == ("D", "1948")
    segments = api.all(f"versions/{version['id']}/segments/")
    assert [one["text"] for one in segments] == ["Im Dorf", "Landvermesser kamen mit Stangen."]
    assert api.get(f"versions/{version['id']}/file/") == source_files.PRINT
    assert api.post(versions, text="Eins.", align=False)["pairs"] == []
    assert "empty.txt" in api.post(versions, file={"empty.txt": b""}, expect=422)["detail"]
    assert "siglum" in api.post(versions, text="Zwei.", siglum="D", expect=422)["detail"]
    api.post(versions, expect=422)


def test_separate_texts_become_works_of_one_version(api, project):
    files = {"essay.txt": texts.FIRST.encode(), "vortrag.txt": texts.SECOND.encode()}
    works = api.post(f"projects/{project.pk}/texts/", file=files)["works"]
    found = [(one["title"], len(one["versions"]), one["pairs"]) for one in works]
    assert found == [("Essay", 1, []), ("Vortrag", 1, [])]
    refusal = api.get(f"works/{works[0]['id']}/export/", format="tei", expect=422)
    assert "needs two versions" in refusal["detail"]
    assert len(api.post(f"works/{works[0]['id']}/versions/", text="Eins.")["pairs"]) == 1
    (work,) = api.post(f"projects/{project.pk}/texts/", text="Zwei.", title="Notiz")["works"]
    assert work["title"] == "Notiz"


def test_an_apparatus_gives_several_versions_and_their_pairs(api, project):
    file, work = {"a.xml": source_files.apparatus("ABC")}, new_work(api, project)
    variants = api.post("previews/", file=file)["variants"]
    api.post(f"works/{work}/versions/", file=file, variants=["witness:Z"], expect=422)
    added = api.post(f"works/{work}/versions/", file=file, variants=variants)
    assert [(p["a"]["siglum"], p["b"]["siglum"]) for p in added["pairs"]] == [
        ("A", "B"),
        ("B", "C"),
    ]
    assert "no links yet" in api.get(f"works/{work}/synopsis/", expect=422)["detail"]
    order = [version["id"] for version in added["versions"]]
    arrangement = {"order": order, "base": order[0], "level": "sentence"}
    assert len(api.ask("PUT", f"works/{work}/arrangement/", **arrangement)["pairs"]) == 3
    assert api.get(f"works/{work}/arrangement/") == arrangement


def test_a_work_without_versions_can_be_opened_in_the_browser(api, project, client, lead):
    work = new_work(api, project)
    client.force_login(lead)
    for name in ("work", "work-synopsis", "work-overview", "choose-work-export", "new-version"):
        assert client.get(reverse(name, args=[work])).status_code == 200
    for name in ("home", "reuse"):
        assert client.get(reverse(name), follow=True).status_code == 200
    api.patch(f"works/{work}/", archived=True)
    assert api.all(f"projects/{project.pk}/works/") == []
    assert len(api.all(f"projects/{project.pk}/works/", archived=True, q="fäh")) == 1


def test_a_run_takes_its_settings_shows_its_progress_and_can_be_cancelled(api, pair, annotator):
    runs = f"pairs/{pair.pk}/runs/"
    run = api.post(runs, method="context-window", window=9, threshold=0.3, model=None)
    assert (run["state"], api.all(f"runs/{run['id']}/proposals/")) == ("queued", [])
    carried_out(Run.objects.get(pk=run["id"]))
    assert "threshold:0.3|window:9" in api.get(f"runs/{run['id']}/")["signature"]
    assert (1, 3) in [(one["a"], one["b"]) for one in api.all(f"runs/{run['id']}/proposals/")]
    later = api.post(runs)
    api.post(f"runs/{run['id']}/cancel/", expect=422)
    assert api.post(f"runs/{later['id']}/cancel/")["state"] == "cancelled"
    assert api.get(f"pairs/{pair.pk}/")["shown_run"] == run["id"]
    assert "administrator" in api.post(runs, model="somebody/model", expect=422)["detail"]

    theirs = Api(annotator)
    theirs.post(runs, guided=False, expect=403)
    guided = theirs.post(runs)
    api.get(f"runs/{guided['id']}/", expect=404)
    assert guided["guided_by"] and theirs.post(f"runs/{guided['id']}/cancel/")


def test_the_synopsis_and_the_exports_are_those_of_the_pages(api, client, layer, pair, lead):
    third = add_third(pair, lead).b.version
    aligned(pair.a.version, third, lead, {(0, 0)})
    api.edit(layer, "classify", links=links((5, 2)), labels=["material"])
    work = f"works/{pair.work_id}/"
    (row,) = api.all(f"{work}synopsis/", label="material")
    assert [cell["segments"] for cell in row["cells"]] == [[5], [2], [2]]
    assert [one["text"] for one in row["cells"][1]["wording"][0] if one["added"]] == ["Beton"]
    assert ("Beton", "Holz") in [(s["old"], s["new"]) for s in api.all(f"{work}substitutions/")]
    assert api.all(f"{work}contradictions/")[0]["segment"] == 1
    api.get(f"{work}synopsis/", leading=third.pk + 1, expect=422)

    client.force_login(lead)
    shown = [pair.a.version_id, third.pk]
    page = client.get(reverse("work-export", args=[pair.work_id, "csv"]), {"show": shown})
    assert api.get(f"{work}export/", format="csv", versions=shown) == page.content
    assert b"Beton" not in page.content
    assert api.get(f"{work}export/", format="collatex")[0]["witnesses"]


def test_another_tools_links_are_imported_scored_and_taken_over(api, pair, layer):
    imports, file = f"pairs/{pair.pk}/imports/", {"a.tmx": TMX}
    api.post(imports, file=file, kind="layer", expect=422)
    imported = api.post(imports, file=file, kind="layer", confirmed=True)
    run = api.post(imports, file=file, kind="scored")["run"]
    api.get(f"runs/{run}/score/", expect=422)
    own = api.post(f"layers/{imported['layer']}/take-over/")["layer"]
    assert (imported["links"], own["id"], own["decided"]) == (1, layer.pk, 2)
    assert api.get(f"runs/{run}/score/")["links"]["f1"] == 1
    assert api.get(f"pairs/{pair.pk}/")["shown_run"] != run


def test_a_bulk_import_reports_on_each_file(api, project):
    files = {"1.txt": texts.FIRST.encode(), "2.txt": texts.SECOND.encode(), "3.txt": b"Allein."}
    paths = ["ferry/print.txt", "ferry/radio.txt", "alone/print.txt"]
    imports = f"projects/{project.pk}/bulk-imports/"
    api.post(imports, file=files, paths=paths[:2], expect=400)
    job = api.post(imports, file=files, paths=paths, layout="folder", language="de")
    carried_out(BulkImport.objects.get())
    report = {one["name"]: one["outcome"] for one in api.all(f"bulk-imports/{job['id']}/report/")}
    assert report == dict(zip(paths, ["imported", "imported", "failed"], strict=True))


def test_reuse_is_found_and_judged(api, project, pair, lead):
    reusing.add_lecture(project, lead)
    search = f"reuse-searches/{api.post(f'projects/{project.pk}/reuse-searches/')['id']}/"
    api.get(f"{search}findings/", expect=422)
    carried_out(ReuseSearch.objects.get())
    every, reworded = (api.all(f"{search}findings/", only=only) for only in ("", "reworded"))
    (copy,) = [one for one in every if one not in reworded]
    assert {(one["sentence"], one["text"]) for one in copy["passages"]} == {
        *((1, reusing.COPY), (2, reusing.COPY))
    }
    sample = f"reuse-samples/{api.post(f'{search}samples/', judges=['lead'])['id']}/"
    api.post(f"{sample}hand-in/", expect=422)
    for one in api.all(f"{sample}findings/"):
        api.ask("PUT", f"{sample}marks/{one['id']}/", right=one["id"] == copy["id"])
    result = api.post(f"{sample}hand-in/")["groupings"][0]["result"]
    assert (result["right"], result["judged"]) == (1, len(every))
