"""A new file for a version, by a program."""

from annotations.models import Version
from tests.app.revised_work import FOUR, MARKED, NEW, chapters, tei


def added(api, project, content, **choices):
    work = api.post(f"projects/{project.pk}/works/", title="Fähre")["id"]
    answer = api.post(f"works/{work}/versions/", file={"a.xml": content}, **choices)
    return f"versions/{answer['versions'][0]['id']}/"


def test_a_revision_is_previewed_saved_and_taken_back(api, project):
    version = added(api, project, chapters(*FOUR), chapter=2)
    first, file = api.get(f"{version}text/")["text"], {"b.xml": chapters(*FOUR, NEW)}
    shown = api.post(f"{version}revisions/", file=file, preview=True)
    assert (shown["revision"], [one["new"].strip() for one in shown["passages"]]) == (1, [NEW])
    api.post(f"{version}revisions/", expect=409, file=file, revision=7)
    assert api.post(f"{version}revisions/", file=file, revision=1) == shown | {"revision": 2}
    assert api.get(f"{version}file/") == file["b.xml"]
    assert api.post(f"{version}revisions/take-back/", take_back=2)["revision"] == 3
    assert api.get(f"{version}text/")["text"] == first
    api.post(f"{version}revisions/", file=file, same_choices=False)
    assert api.get(f"{version}text/")["text"].startswith("Eins")


def test_a_revision_that_loses_a_typo_fix_must_be_forced(api, project):
    version = added(api, project, tei(*FOUR))
    api.post(f"{version}corrections/", revision=1, old="sechs", new="sieben")
    file = {"b.xml": tei(*FOUR, NEW)}
    assert "1 typo fix" in api.post(f"{version}revisions/", expect=422, file=file)["detail"]
    (lost,) = api.post(f"{version}revisions/", file=file, force=True)["lost_fixes"]
    assert (lost["old"], lost["new"]) == ("sechs", "sieben")


def test_a_stored_version_gains_its_markup_once(api, project):
    version = added(api, project, tei(MARKED))
    Version.objects.update(read_as=None)
    Version.objects.get().texts.update(markup=[], records_emphasis=False)
    (marks,) = api.post(f"{version}revisions/markup/")["marks"]
    assert marks == {"kind": "emphasis", "removed": 0, "added": 1, "examples": ["Fähre"]}
    assert "already has" in api.post(f"{version}revisions/markup/", expect=422)["detail"]
