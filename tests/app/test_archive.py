"""A version goes to the archive and comes back whole, and an archived work is deleted for good."""

import pytest
from django.apps import apps
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.urls import reverse

from annotations import access, jobs
from annotations.layers.commands.linking import Link
from annotations.layers.commands.notes import Note
from annotations.models import Change, Pair, Run, Version, Work
from annotations.models.evaluations import Evaluation
from annotations.models.reuse import ReuseSearch
from annotations.models.studies import Assignment, BulkImport, Release
from annotations.refusals import Refused
from annotations.runs.requesting import start_run
from annotations.works.archiving import archive_version, restore_version, set_archived
from annotations.works.arranging import arrange_work, arrangement_of
from annotations.works.deleting import delete_work
from annotations.works.new_comparisons import extend_work
from annotations.works.pairs import own_layer
from annotations.works.storing import add_versions
from tests import studying, texts
from tests.api.calling import Api
from tests.api.scene import Scene
from tests.app.three import add_third, page_of, said
from tests.building import anchor, do, ends, source, states


@pytest.fixture
def client(client, lead):
    client.force_login(lead)
    return client


def sigla(work):
    return "".join(version.siglum for version in arrangement_of(work).versions())


def pairs(work):
    return [str(pair) for pair in work.pairs.listed()]


def finish_runs():
    for run in Run.objects.unfinished():
        studying.carried_out(run)


def test_the_middle_of_a_chain_rests_and_comes_back_whole(client, pair, layer, lead):
    work, middle = pair.work, pair.b.version
    add_third(pair, lead)
    do(layer, Link(ends(layer, (2, 5))))
    do(layer, Note(anchor(layer, "b", 0), "See the letter of May"))
    before = states(layer)

    warning = said(page_of(client, "archive-version", middle.pk))
    assert "A ↔ B (Sentences) · reviewed by lead" in warning
    assert "these are aligned now: A ↔ C" in warning
    client.post(reverse("archive-version", args=[middle.pk]))
    finish_runs()
    assert (sigla(work), pairs(work)) == ("AC", ["A ↔ C"])
    assert middle not in access.searchable_versions(lead, work.project)
    for name, *more in (["work-synopsis"], ["work-export", "tei"]):
        content = client.get(reverse(name, args=[work.pk, *more])).content.decode()
        assert "Holz" in content and "Beton" not in content and "letter of May" not in content
    assert "A ↔ B" not in client.get("/").content.decode()
    assert "“B” is in the archive" in said(page_of(client, "pair", pair.pk))

    client.post(reverse("restore-version", args=[middle.pk]))
    assert (sigla(work), arrangement_of(work).base) == ("ABC", None)
    assert states(layer) == before
    assert "letter of May" in said(page_of(client, "work-synopsis", work.pk))


def test_a_base_text_is_the_base_again_once_it_is_restored(pair, lead):
    work, base = pair.work, pair.a.version
    add_versions(work=work, actor=lead, sources=[source(texts.SECOND + " Ende.")])
    arrange_work(
        work=work, actor=lead, order=list(work.versions.all()), base=base, level="sentence"
    )
    assert archive_version(version=base, actor=lead).is_base
    assert (arrangement_of(work).base, pairs(work)) == (None, ["B ↔ C"])
    extend_work(work=work, actor=lead, sources=[source("Neu.", siglum="D")])
    restore_version(version=base, actor=lead)
    assert arrangement_of(work).base == base
    assert "A ↔ D" in pairs(work)


def test_the_wrong_one_of_two_versions_is_replaced_under_its_siglum(client, pair, lead):
    work, wrong = pair.work, pair.b.version
    archive_version(version=wrong, actor=lead)
    assert "has a single text" in said(page_of(client, "work", work.pk))
    for name in ("work-synopsis", "work-overview", "choose-work-export", "work-contradictions"):
        page_of(client, name, work.pk)
    with pytest.raises(Refused, match="only version"):
        archive_version(version=pair.a.version, actor=lead)

    extend_work(work=work, actor=lead, sources=[source("Die richtige Datei.")])
    assert pairs(work) == ["A ↔ B"]
    answer = client.post(reverse("restore-version", args=[wrong.pk]), follow=True)
    assert "back as “B-2”" in answer.content.decode()


def test_an_archived_version_makes_room_for_another(pair, lead):
    on = {"work": pair.work, "actor": lead}
    add_versions(sources=[source(f"Fassung {n}.") for n in range(28)], **on)
    archive_version(version=pair.b.version, actor=lead)
    add_versions(sources=[source("Noch eine.")], **on)
    with pytest.raises(Refused, match="Archive another one first"):
        restore_version(version=pair.b.version, actor=lead)


def test_a_run_under_way_stops_in_the_archive_and_goes_on_afterwards(pair, lead):
    run = start_run(pair=pair, actor=lead)
    archive_version(version=pair.b.version, actor=lead)
    set_archived(work=pair.work, actor=lead, archived=True)
    set_archived(work=pair.work, actor=lead, archived=False)
    assert studying.carried_out(run).state == "cancelled"
    restore_version(version=pair.b.version, actor=lead)
    assert studying.carried_out(run).state == "done"


def test_a_study_is_named_first_and_counts_the_pair_only_while_it_is_in_use(
    client, pair, project, lead, annotator
):
    studying.annotate(pair, lead, annotator)
    studying.annotate(pair, lead, lead)
    studying.released(project, lead)
    warning = said(page_of(client, "archive-version", pair.b.version_id))
    assert "assigned to annotator, lead · has a gold" in warning
    assert "agreement figures and future releases" in warning
    assert "has a gold" in said(page_of(client, "work", pair.work_id))
    assert Api(lead).all(f"works/{pair.work_id}/archive/")[0]["has_gold"]
    before = studying.measured(project)

    archive_version(version=pair.b.version, actor=lead)
    assert not Assignment.objects.within(project.pk).exists()
    assert studying.measured(project)["corpus"]["pairs"] == 0
    restore_version(version=pair.b.version, actor=lead)
    assert studying.measured(project) == before


def test_a_resting_assignment_does_not_blind_and_is_marked_if_that_showed_anything(
    pair, lead, annotator
):
    later = add_third(pair, lead)
    studying.annotate(pair, lead, annotator)
    assignment = studying.assign(later, lead, lead).assignment
    Assignment.objects.update(could_see_others=False)
    archive_version(version=later.b.version, actor=lead)
    assert not access.is_blind(lead, pair)
    restore_version(version=later.b.version, actor=lead)
    assert access.is_blind(lead, pair)
    assert Assignment.objects.get(pk=assignment.pk).could_see_others


def test_only_leads_archive_restore_and_delete(client, pair, annotator, outsider):
    version, work = f"versions/{pair.b.version_id}", f"works/{pair.work_id}"
    for user, status in ((annotator, 403), (outsider, 404)):
        client.force_login(user)
        for path in (f"{version}/archive", f"{version}/restore", f"{work}/delete"):
            assert client.post(f"/{path}/").status_code == status
        for path in (f"{version}/archive", f"{version}/restore", f"{work}/deletion"):
            Api(user).post(f"{path}/", expect=status)
        for path in (f"{version}/archive", f"{work}/archive", f"{work}/deletion"):
            Api(user).get(f"{path}/", expect=status)
    assert client.get(reverse("pair-card", args=[pair.pk])).status_code == 404
    for act in (archive_version, restore_version):
        with pytest.raises(PermissionDenied):
            act(version=pair.b.version, actor=annotator)
    with pytest.raises(PermissionDenied):
        delete_work(work=pair.work, actor=annotator)


def rows():
    models = apps.get_app_config("annotations").get_models(include_auto_created=True)
    return {model.__name__: model._base_manager.count() for model in models}


def test_deleting_needs_the_archive_and_a_warning_and_spares_releases_and_other_works(
    client, project, lead, annotator
):
    scene = Scene(project, lead, annotator)
    work, url = scene.done.work, reverse("delete-work", args=[scene.done.work_id])
    BulkImport.objects.update(report=[{"name": "a", "outcome": "known", "work": work.pk}])
    release, others = bytes(Release.objects.get().content), states(scene.imported)
    assert client.post(url, {"understood": "on"}).status_code == 422
    set_archived(work=work, actor=lead, archived=True)
    before = rows()
    warning = client.post(url).content.decode()
    assert rows() == before
    for words in ("cannot be undone", "has a gold", "searches for reuse", "marks in them"):
        assert words in warning

    client.post(url, {"understood": "on"})
    connection.check_constraints()
    assert set(Work.objects.values_list("title", flat=True)) == {"Open", "Free"}
    assert not ReuseSearch.objects.exists() and not Evaluation.objects.exists()
    assert bytes(Release.objects.get().content) == release
    assert states(scene.imported) == others
    assert "work" not in BulkImport.objects.get().report[0]
    assert Change.objects.get(action="delete-work").details["title"] == "Done"
    for name in ("study", "agreement", "releases", "reuse-project"):
        page_of(client, name, project.pk)

    for work in Work.objects.all():
        set_archived(work=work, actor=lead, archived=True)
        delete_work(work=work, actor=lead)
    connection.check_constraints()
    of_the_project = "User Project Membership Invitation Study Release BulkImport Change Figures"
    left = {name for name, count in rows().items() if count}
    without_works = "Publication Snapshot SnapshotFile"  # The scene's snapshots hold none.
    assert left <= {*of_the_project.split(), *without_works.split(), "Pseudonym", "Category"}
    assert not Change.objects.filter(action="correct-text").exists()


def test_a_worker_whose_work_is_deleted_under_it_leaves_nothing_behind(pair, lead):
    own_layer(pair=pair, actor=lead)
    run = start_run(pair=pair, actor=lead)

    def delete(*_progress):
        if Work.objects.exists():
            set_archived(work=pair.work, actor=lead, archived=True)
            delete_work(work=pair.work, actor=lead)

    jobs.execute(Run, run.pk, progress=delete)
    jobs.execute(Run, run.pk)
    connection.check_constraints()
    assert not Pair.objects.exists() and not Run.objects.exists()


def test_the_api_says_what_it_would_touch_and_then_does_it(pair, lead):
    api, work, middle = Api(lead), f"works/{pair.work_id}/", f"versions/{pair.b.version_id}/"
    third = add_third(pair, lead).b.version
    asked = api.get(f"{middle}archive/")
    assert asked["bridges"] == [[pair.a.version_id, third.pk]] and len(asked["pairs"]) == 2
    assert api.post(f"{middle}archive/") == asked
    assert [version["siglum"] for version in api.get(work)["versions"]] == ["A", "C"]
    assert len(api.all(f"projects/{pair.work.project_id}/pairs/")) == 1
    assert [version["archived"] for version in api.all(f"{work}archived-versions/")] == [True]
    assert not api.post(f"{middle}restore/")["archived"]

    api.get(f"{work}deletion/", expect=422)
    api.patch(work, archived=True, title="Alt")
    assert api.patch(work, archived=False, title="Neu")["title"] == "Neu"
    api.patch(work, archived=True)
    api.post(f"{work}deletion/", title="Another", expect=422)
    assert api.get(f"{work}deletion/") == api.post(f"{work}deletion/", title="Neu")
    assert not Version.objects.exists()


def test_the_pages_of_an_archived_work_offer_what_can_be_done_and_no_more(client, pair, lead):
    add_third(pair, lead)
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (0, 2))))
    client.force_login(lead)
    work, version = pair.work_id, pair.a.version_id
    assert "Also align" in said(page_of(client, "work-contradictions", work))
    set_archived(work=pair.work, actor=lead, archived=True)
    assert "Also align" not in said(page_of(client, "work-contradictions", work))
    assert "Start the evaluation" in said(page_of(client, "evaluation", pair.pk))
    for name in ("version", "revisions"):
        assert "Delete for good" in said(page_of(client, name, version))
