"""Only harmless routes and operations change what is archived. New ones are tried by themselves."""

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from annotations.layers.commands.mark_rest import MarkRest
from annotations.models import Role, Run, Version, Work
from annotations.models.gold import Ruling
from annotations.models.studies import Withdrawal
from annotations.runs.requesting import start_run
from tests.api import scene as api_scene
from tests.api.calling import Api, at, operations
from tests.app import test_permissions as pages
from tests.building import do, fresh, make_pair, member
from tests.studying import OTHER_LINKS, annotate, assign, gold, settle

_IN_A_WORK = ["work", "version", "pair", "layer", "run", "assignment", "report"]
_IN_A_PATH = [*(f"{thing}s/" for thing in _IN_A_WORK), "boundary-reports/"]
# These touch no text and no link, and the first release allowed them or their like.
_HARMLESS_CALLS = """
    start_evaluation cancel_evaluation start_work_export start_pair_export
    change_work describe_version cancel_run change_assignment withdraw_assignment
    report_boundary close_boundary_report
    change_work_web_edition start_work_snapshot withdraw_work_web_edition
"""
_HARMLESS_PAGES = """
    rename-work cancel-run start-evaluation cancel-evaluation report-boundary close-boundary-report
    export work-export work-web-edition start-work-snapshot
"""
# The ways back, and what belongs to a work and not to the versions that rest in it.
_ALLOWED = {
    "work": "archive-work restore-work delete-work delete_work",
    "version": """
        archive-work restore-work rename-work arrange-work restore-version new-version
        change_work add_versions restore_version
    """,
}


def everything():
    """In plain SQL, since it is asked for hundreds of times."""
    with connection.cursor() as cursor:
        return {
            model.__name__: cursor.execute(f"SELECT * FROM {model._meta.db_table}").fetchall()
            for model in apps.get_app_config("annotations").get_models()
        }


def archive_all(kind):
    {"work": Work, "version": Version}[kind].objects.update(archived_at=timezone.now())


@pytest.mark.parametrize("kind", _ALLOWED)
def test_no_operation_of_the_api_changes_what_is_archived(project, lead, annotator, kind):
    """Each is sent a request that succeeds on the same things while they are in use."""
    scene = api_scene.Scene(project, lead, annotator)
    apis = {user: Api(user) for user in (lead, annotator)}
    requests = [
        (name, user, method, path.format(**ids), given)
        for name, (method, path) in operations().items()
        if method != "GET" and any(f"{{{thing}}}" in path for thing in _IN_A_WORK)
        for user in apis
        for ids, given in [scene.request(name, user)]
        if name not in (_ALLOWED[kind] + _HARMLESS_CALLS).split()
    ]
    archive_all(kind)
    before, wrong = everything() | {"ApiToken": []}, []
    for name, user, method, path, given in requests:
        with pages.undone():
            status = apis[user].send(method, path, **given).status_code
            if status >= 500 or everything() | {"ApiToken": []} != before:
                wrong.append(f"{user}: {name} gave {status}")
    assert len(requests) > 30
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("kind", _ALLOWED)
def test_no_page_changes_what_is_archived(pair, lead, annotator, kind):
    scene = pages.Scene(pair, lead, annotator)
    at_work = assign(make_pair(pair.work.project, lead, "Eins.", "Zwei."), lead, annotator)
    a, b = pair.a.version_id, pair.b.version_id
    filled = {
        **{"title": "Neu", "siglum": "N", "language": "fr", "words": "Eine", "a-text": "Neu."},
        **{"a": a, "b": b, "place1": b, "place2": a, "level": "edu", "annotator": lead.pk},
        **{"method": "crossline", "model": "none", "distance": "cosine", "at": "a1"},
        **{"segment": "a1", "shown": "on", "choice": "neither", "token": fresh(scene.gold).token},
    }
    do(at_work, MarkRest())
    undoing = {"action": "undo", "token": fresh(at_work).token}
    visits = [
        (route[0], client, scene.url(route, user, layer))
        for user, layer in ((lead, scene.gold), (annotator, at_work))
        for client in [pages.signed_in(user)]
        for route in pages.routes()
        if route[1].startswith(tuple(_IN_A_PATH))
        if route[0] not in (_ALLOWED[kind] + _HARMLESS_PAGES).split()
    ]
    archive_all(kind)
    before, wrong = everything(), []
    for name, client, url in visits:
        with pages.undone():
            client.get(url + pages.QUERY)
            sent = (undoing, "application/json") if name == "edit" else (filled,)
            status = client.post(url + pages.QUERY, *sent).status_code
            if changed := [table for table, rows in everything().items() if rows != before[table]]:
                wrong.append(f"{name} gave {status} and changed {changed}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("kind", _ALLOWED)
def test_a_study_is_told_that_the_archive_is_why_it_cannot_change_a_pair(
    pair, project, lead, annotator, kind
):
    kept = annotate(pair, lead, annotator)
    annotate(pair, lead, lead, OTHER_LINKS)
    third = annotate(pair, lead, member(project, "colleague", Role.ANNOTATOR))
    settle(pair, lead, 0, 0)
    api = Api(lead)
    api.post(f"assignments/{third.assignment.pk}/take-out/")
    ruling, revision = Ruling.objects.get().pk, {"revision": gold(pair).token}
    requests = {
        f"rulings/{ruling}/confirm/": revision,
        f"rulings/{ruling}/take-back/": revision,
        f"assignments/{kept.assignment.pk}/take-out/": {},
        f"withdrawals/{Withdrawal.objects.get().pk}/put-back/": {},
        f"pairs/{pair.pk}/mendings/": {"action": "merge", "segment": at("a1")},
    }
    archive_all(kind)
    for path, given in requests.items():
        assert "in the archive" in api.post(path, expect=422, **given)["detail"], path


def test_harmless_calls_work_in_the_archive_and_change_no_text_or_link(project, lead, annotator):
    scene, api = api_scene.Scene(project, lead, annotator), Api(lead)
    requests = [(name, *scene.request(name, lead)) for name in _HARMLESS_CALLS.split()]
    archive_all("work")
    before, wrong = everything(), []
    for name, ids, given in requests:
        method, path = operations()[name]
        with pages.undone():
            status, after = api.send(method, path.format(**ids), **given).status_code, everything()
        changed = [one for one in ("Text", "Decision", "Ruling") if after[one] != before[one]]
        if status >= 300 or changed:
            wrong.append(f"{name} gave {status} and changed {changed}")
    assert not wrong, "\n".join(wrong)


def test_an_archived_work_can_be_named_and_described_but_not_split_or_paired_anew(pair, lead):
    api, work, version = Api(lead), f"works/{pair.work_id}/", f"versions/{pair.a.version_id}/"
    api.patch(work, archived=True)
    assert api.patch(work, title="Irrtum")["title"] == "Irrtum"
    described = api.patch(version, siglum="H", date="1948", language=pair.a.version.language)
    assert (described["siglum"], described["date"]) == ("H", "1948")
    ends = {"a": pair.a.version_id, "b": pair.b.version_id}
    assert api.post(f"{work}pairs/", **ends)["id"] == pair.pk

    before = everything() | {"ApiToken": []}
    assert "in the archive" in api.patch(version, expect=422, language="fr")["detail"]
    assert "in the archive" in api.post(f"{work}pairs/", expect=422, level="edu", **ends)["detail"]
    assert everything() | {"ApiToken": []} == before


def test_an_archived_version_can_be_described_while_another_has_its_siglum(pair, lead):
    api, version = Api(lead), f"versions/{pair.b.version_id}/"
    api.post(f"{version}archive/")
    api.patch(f"versions/{pair.a.version_id}/", siglum="B")
    assert api.patch(version, source_note="Falsche Datei")["siglum"] == "B"


def test_a_run_that_is_cancelled_in_the_archive_does_not_go_on_afterwards(pair, lead):
    api, run = Api(lead), start_run(pair=pair, actor=lead)
    api.patch(f"works/{pair.work_id}/", archived=True)
    api.post(f"runs/{run.pk}/cancel/")
    api.patch(f"works/{pair.work_id}/", archived=False)
    assert not Run.objects.unfinished().exists()
