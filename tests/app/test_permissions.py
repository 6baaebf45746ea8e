"""Every route of the application, for every role.

A new route fails here until its name is in `RIGHTS`. Its arguments come from `Scene.arguments`,
where `pk` is looked up by the part of the path in front of it.
"""

import re
from contextlib import contextmanager
from io import BytesIO
from uuid import uuid4
from zipfile import ZipFile

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver, reverse

from annotations.layers.commands.linking import Link
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.commands.notes import Note
from annotations.models import Role
from annotations.models.comments import Comment
from annotations.models.evaluations import Evaluation
from annotations.models.imports import PendingUpload
from annotations.models.people import Invitation
from annotations.models.reuse import Finding, ReuseJudge, ReuseSample
from annotations.models.studies import BulkImport, Release
from annotations.models.tokens import ApiToken
from annotations.people import team
from annotations.people.passwords import issue_password_link
from annotations.people.tokens import issue_token
from annotations.reuse.searching import start_search
from annotations.studies.submitting import report_boundary
from tests import texts
from tests.app.deciding import decide_on_all
from tests.building import anchor, do, ends, fresh, make_pair, member, propose
from tests.commenting import ask_about
from tests.exporting import export_of_member
from tests.publishing import show_to_all, tiny_snapshot
from tests.studying import annotate, assign, carried_out, gold, measured, released

# Who gets in at the least. A name stands for GET and POST; "name:POST" where that needs more.
RIGHTS = {
    "anyone": """
        sign-in sign-in-link join new-password health set-language
        public-edition public-edition-file
    """,
    "signed in": """
        home account sign-out studies reuse new-comparison new-texts import-work upload preview
        search-works tag-works
        tokens revoke-token unsent-edits
    """,
    "reader": """
        work version revisions revision-file uploaded-file replaced-file pair-card
        pair run-status plot plot-tip outline open-workbench
        choose-export export choose-work-export work-export
        export-progress cancel-export export-file
        web-edition work-web-edition start-snapshot start-work-snapshot
        cancel-snapshot snapshot-file snapshot-site snapshot-site-file
        workbench window segment-details split-places next-segment search layer-outline
        focus edit similar-passages
        counterparts next-finding pulse layer-news layer-corrected
        work-counterparts work-next-finding pair-counterparts pair-next-finding
        work-synopsis work-rows work-passage work-status work-contradictions
        pair-synopsis pair-rows pair-passage pair-status work-citation pair-citation
        work-overview work-lines work-tip work-amounts work-heat work-figures work-closeness
        pair-overview pair-lines pair-tip pair-amounts pair-heat pair-figures pair-closeness
        reuse-project reuse-search reuse-status reuse-export reuse-finding reuse-place
        reuse-precision reuse-recall
        study project
        work-variants work-variants-export pair-variants pair-variants-export
        work-apparatus-changed pair-apparatus-changed
        work-apparatus work-apparatus-details work-words
        pair-apparatus pair-apparatus-details pair-words
        work-concordance pair-concordance project-concordance
        work-concordance-export pair-concordance-export project-concordance-export
        work-word-progress pair-word-progress news
        questions questions-pulse thread work-comments pair-comments comment-markers
        work-spellings pair-spellings spellings export-spellings categories
    """,
    "annotator": """
        work-comments:POST pair-comments:POST edit-thread edit-comment
        align-again cancel-run classify remark edit:POST
        correct-words pair-correct-words open-shared-layer
        work-variants-decide pair-variants-decide
        work-apparatus-edit pair-apparatus-edit
        retry-word-links own-layers bring-in
        tag-work
        queue submit report-boundary gold-differences
        reuse-project:POST spellings:POST categories:POST change-category
    """,
    "judge": "reuse-judge reuse-mark reuse-hand-in",
    "lead or reader": "releases release-file",
    "lead": """
        new-comparison:project_id new-texts:project_id import-work:project_id
        new-version new-pair arrange-work rename-work archive-work restore-work
        describe-version correct-text cut-segments abbreviations import-links take-over
        evaluation evaluation-status start-evaluation cancel-evaluation
        evaluation-table evaluation-grid
        learning learning-status start-learning cancel-learning use-lessons stop-lessons align-pairs
        reuse-cancel reuse-archive reuse-restore reuse-recall:POST reuse-precision:POST
        people revoke-invitation set-role password-link study-set-up start-study end-study
        bulk-import import-report assign study-pair close-boundary-report
        assignment-reopen assignment-withdraw assignment-proposals
        assignment-take-out put-back person-pairs mend-boundary ruling-confirm ruling-take-back
        archive-version restore-version delete-work reuse-judges
        web-edition:POST work-web-edition:POST publish-snapshot withdraw-edition
        new-revision gain-markup take-back-revision
        adjudicate agreement item-table releases:POST
    """,
    "administrator": "accounts account-password-link",
}
ADMITTED = {
    "administrator": set(),
    "anyone": {"lead", "annotator", "reader", "outsider", "signed out"},
    "signed in": {"lead", "annotator", "reader", "outsider"},
    "reader": {"lead", "annotator", "reader"},
    "annotator": {"lead", "annotator"},
    "judge": {"lead", "annotator"},
    "lead or reader": {"lead", "reader"},
    "lead": {"lead"},
}
NEEDS = {name: right for right, names in RIGHTS.items() for name in names.split()}
QUERY = "?at=a1&q=Kaffee&row=0&version=0&segment=0&pair=0&a=0&b=1&revision=1&start=0&end=3"


def routes(patterns=None, prefix=""):
    """The name, path and arguments of each. The admin and the API are tested apart."""
    for one in get_resolver().url_patterns if patterns is None else patterns:
        if not hasattr(one, "url_patterns"):
            yield one.name, prefix + str(one.pattern), list(one.pattern.regex.groupindex)
        elif str(one.pattern) not in ("admin/", "api/"):
            yield from routes(one.url_patterns, prefix + str(one.pattern))


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Scene:
    """A project with a finished study, in which every route has something to act on."""

    def __init__(self, pair, lead, annotator):
        project = pair.work.project
        self.colleague = member(project, "colleague", Role.ANNOTATOR)
        self.own = annotate(pair, lead, annotator, shown=True)
        self.theirs = annotate(pair, lead, self.colleague)
        released(project, lead)
        measured(project)
        self.gold = gold(pair)
        pair.a.version.uploads.create(name="a.txt", content=b"a")
        carried_out(Evaluation.objects.create(layer=self.gold, started_by=lead, model_names=[""]))
        self.token = team.invite(project=project, actor=lead, role=Role.READER)
        membership = project.memberships.get(user=self.colleague)
        self.password_token = issue_password_link(user=self.colleague, actor=lead)
        report = report_boundary(layer=self.own, actor=annotator, place=("a", 0), remark="")
        replaced = pair.a.version.replaced_uploads.create(name="a.txt", content=b"a", replaced_in=2)
        ruled = {"actor": lead, "origin": "dispute", "choice": "neither"}
        self.ruling = self.gold.rulings.create(**ruled)
        thread = pair.work.threads.create(spans=[[pair.a.version_id, 1, 0, 3]], subject="passage")
        thread.comments.create(author=lead, text="Why?")
        self.keys = {
            "threads": thread.pk,
            "projects": project.pk,
            "works": pair.work_id,
            "versions": pair.a.version_id,
            "pairs": pair.pk,
            "members": membership.pk,
            "accounts": self.colleague.pk,
            "assignments": self.theirs.assignment.pk,
            "boundary-reports": report.pk,
            "bulk-imports": BulkImport.objects.create(project=project, actor=lead).pk,
            "releases": Release.objects.get().pk,
            "categories": project.categories.create(name="Style").pk,
            "rulings": self.ruling.pk,
            "replaced-files": replaced.pk,
            "places": pair.a.text_id,
            **self._reuse(pair, lead, annotator),
        }

    def _reuse(self, pair, lead, annotator):
        search = start_search(project=pair.work.project, actor=lead, between="anywhere")
        finding = Finding.objects.filter(search=carried_out(search)).first()
        drawn = {"items": [finding.pk], "drawn": {finding.grouping: [finding.pk]}}
        sample = ReuseSample.objects.create(search=search, seed=1, **drawn)
        for user in (lead, annotator):
            ReuseJudge.objects.create(sample=sample, user=user)
        return {"reuse": search.pk, "findings": finding.pk, "samples": sample.pk}

    def arguments(self, name, path, user, layer):
        before_pk = re.search(r"([\w-]+)/<int:pk>", path)
        own = {"layers": layer.pk}
        if name == "remark":
            own["remarks"] = layer.decisions.create(kind="note", a_start=0, a_end=3, note="!").pk
        if name == "edit-comment":
            written = {"thread_id": self.keys["threads"], "text": "So"}
            own["comments"] = Comment.objects.create(author=user or self.colleague, **written).pk
        if path.startswith("exports/"):
            own["exports"] = export_of_member(self.gold.pair, user, self.colleague).pk
        if path.startswith(("snapshots/", "publications/", "editions/")):
            snapshot = tiny_snapshot(self.gold.pair.work.project, user, self.colleague)
            own |= {"snapshots": snapshot.pk, "publications": snapshot.publication_id}
            if path.startswith("editions/"):
                show_to_all(snapshot, "tiny")
        if name == "revoke-token":
            issue_token(actor=user or self.colleague, name="Script")
            own["tokens"] = ApiToken.objects.latest("pk").pk
        return {
            "pk": before_pk and (self.keys | own).get(before_pk[1]),
            "project_id": self.keys["projects"],
            "finding": self.keys["findings"],
            "invitation": Invitation.objects.get().pk,
            "token": self.password_token if name == "new-password" else self.token,
            "format": "tsv" if name == "reuse-export" else "jsonl",
            "person": self.colleague.pk,
            "level": "sentence",
            "number": 1,
            "offset": 0,
            "prefix": "a",
            "address": "tiny",
            "name": "index.html",
            "key": PendingUpload.objects.create(owner=user).pk if user else uuid4(),
        }

    def url(self, route, user, layer):
        name, path, wanted = route
        known = self.arguments(name, path, user, layer) if wanted else {}
        return reverse(name, kwargs={key: known[key] for key in wanted})


@pytest.fixture
def scene(pair, lead, annotator):
    return Scene(pair, lead, annotator)


def signed_in(user):
    client = Client()
    if user:
        client.force_login(user)
    return client


def send(client, method, url):
    cookies = client.cookies.copy()
    with undone():
        if method == "GET":
            response = client.get(url + QUERY)
        elif url.endswith("/edits/"):
            response = client.post(url, {"action": "undo", "token": "0"}, "application/json")
        else:
            response = client.post(url + QUERY, {"mark": "right"})
    client.cookies.update(cookies)
    return response


def lasting(response):
    """Without what differs each time: a page's CSRF token, and the time in a workbook."""
    if (body := response.content).startswith(b"PK"):
        archive = ZipFile(BytesIO(body))
        return {name: archive.read(name) for name in archive.namelist() if "docProps" not in name}
    return re.sub(rb"\b[A-Za-z0-9]{64}\b", b"", body)


def outcome(response):
    if response.status_code == 401 or response.get("Location", "").startswith("/sign-in/?next="):
        return "sign in"
    return {403: "403", 404: "404", 405: "no such method"}.get(response.status_code, "admitted")


def test_every_route_has_its_rights_in_the_table():
    assert {name for name, _path, _wanted in routes()} == {key.split(":")[0] for key in NEEDS}


def test_each_role_gets_in_where_it_should_and_nowhere_else(
    scene, lead, annotator, reader, outsider
):
    cast = {"lead": lead, "annotator": annotator, "reader": reader, "outsider": outsider}
    wrong = []
    for role, user in (cast | {"signed out": None}).items():
        client = signed_in(user)
        for route in routes():
            name, _path, wanted = route
            # Only its annotator submits or reports from a layer, and only while it is open.
            is_own = name in ("submit", "report-boundary", "gold-differences", "edit", "remark")
            with undone():
                layer = scene.own if role == "annotator" else scene.gold
                if is_own and role in ("lead", "annotator"):
                    layer = _own_layer(scene, name, lead, user)
                url = scene.url(route, user, layer)
                got = {method: outcome(send(client, method, url)) for method in ("GET", "POST")}
            for method, found in got.items():
                keys = [f"{name}:{part}" for part in (method, *wanted)]
                right = next(NEEDS[key] for key in (*keys, name) if key in NEEDS)
                refusal = {"signed out": "sign in", "outsider": "404"}.get(role, "403")
                if right == "judge" and role == "reader":
                    refusal = "404"  # A sample's pages exist for its judges only.
                if right == "administrator" and role == "outsider":
                    refusal = "403"  # These pages belong to no project.
                expected = "admitted" if role in ADMITTED[right] else refusal
                if found not in (expected, "no such method"):
                    wrong.append(f"{role}: {method} {name} gave {found}, not {expected}")
        door = client.get("/admin/annotations/change/", follow=True)
        assert door.status_code == 403 or door.resolver_match.url_name == "sign-in"
    assert not wrong, "\n".join(wrong)


def _own_layer(scene, name, lead, user):
    if name == "gold-differences":
        return scene.own if user != lead else annotate(scene.gold.pair, lead, lead)
    return assign(make_pair(scene.gold.pair.work.project, lead, "Eins.", "Zwei."), lead, user)


def test_a_colleagues_layer_does_not_exist_for_annotators_and_readers(scene, annotator, reader):
    for user in (annotator, reader):
        client = signed_in(user)
        for route in (route for route in routes() if "layers/<" in route[1]):
            url = scene.url(route, user, scene.theirs)
            found = {outcome(send(client, method, url)) for method in ("GET", "POST")}
            assert found <= {"404", "no such method"}, route


@pytest.mark.parametrize("who", ["annotator", "lead"])
def test_no_page_of_a_blind_annotator_changes_with_a_colleagues_work(scene, lead, annotator, who):
    user = annotator if who == "annotator" else lead
    pair = make_pair(scene.gold.pair.work.project, lead, texts.FIRST, texts.SECOND)
    propose(pair, texts.LINKS)
    own, theirs = assign(pair, lead, user, shown=True), assign(pair, lead, scene.colleague)
    scene.keys |= {"pairs": pair.pk, "works": pair.work_id, "versions": pair.a.version_id}
    client, editor = signed_in(user), member(pair.work.project, "editor", Role.LEAD)
    urls = [scene.url(route, user, own) for route in routes()]

    def pages():
        # A lead's overview has each annotator's total of decided segments, and no more.
        overview = reverse("study", args=[scene.keys["projects"]])
        return {url: lasting(send(client, "GET", url)) for url in urls if url != overview}

    before = pages()
    do(theirs, Link(ends(theirs, (2, 5))))
    do(theirs, Note(anchor(theirs, "a", 0), "A colleague's secret"))
    do(theirs, MarkRest())
    decide_on_all(editor, pair.work)
    ask_about(pair, editor, "A colleague's secret")
    assert fresh(theirs).decided == pair.segment_count
    assert [url for url, body in pages().items() if body != before[url]] == []
