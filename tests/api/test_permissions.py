"""Every operation of the API, for every role. A new one fails here until it is in `RIGHTS`."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver

from annotations.layers.commands.linking import Link
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.commands.notes import Note
from annotations.models import Layer, Role
from annotations.models.studies import BulkImport
from annotations.people import team
from annotations.people.accounts import create_project
from annotations.reuse import judging
from annotations.reuse.searching import start_search
from annotations.studies.assigning import show_proposals
from annotations.studies.releasing import start_release
from annotations.studies.submitting import report_boundary
from annotations.texts.corrections import correct_passage
from annotations.works.pairs import compare_versions
from annotations.works.storing import create_work
from tests import texts
from tests.api.calling import Api, operations, schema
from tests.api.scene import Scene, proposed_pair
from tests.app.deciding import decide_on_all
from tests.app.test_permissions import lasting, undone
from tests.app.three import add_third
from tests.building import anchor, do, ends, member, propose
from tests.commenting import ask_about
from tests.reusing import searched
from tests.studying import assign, measured

RIGHTS = {
    "lead annotator reader outsider": """
        get_account list_projects create_project accept_invitation preview
        list_all_works search_in_works
    """,
    "lead annotator reader": """
        list_project_threads list_work_threads get_thread
        get_project list_works get_work get_arrangement get_version list_pairs get_pair
        list_archived_versions get_text download_upload list_segments list_corrections
        list_tags
        list_runs get_run list_proposals
        list_layers get_layer list_pair_links list_layer_links
        list_layer_word_decisions list_layer_history
        list_layer_remarks list_layer_segments get_layer_segment get_similar
        list_work_rows list_work_changes list_work_substitutions list_work_formats export_work
        list_pair_rows list_pair_changes list_pair_substitutions list_pair_formats export_pair
        start_work_export start_pair_export list_exports get_export cancel_export download_export
        list_contradictions list_news
        get_work_web_edition get_project_web_edition start_work_snapshot start_project_snapshot
        list_snapshots get_snapshot cancel_snapshot download_snapshot
        list_work_word_links list_pair_word_links list_layer_word_links
        get_work_word_progress get_pair_word_progress get_layer_word_progress
        get_work_concordance list_work_occurrences export_work_concordance
        get_pair_concordance list_pair_occurrences export_pair_concordance
        get_project_concordance list_project_occurrences export_project_concordance
        list_work_variants export_work_variants get_work_words
        list_pair_variants export_pair_variants get_pair_words
        list_work_loose_decisions list_pair_loose_decisions
        get_work_totals list_work_recurring_changes get_work_closeness
        get_pair_totals list_pair_recurring_changes get_pair_closeness
        list_spellings export_spellings list_work_spellings list_pair_spellings list_categories
        get_abbreviations list_searches get_search list_findings export_findings
        list_samples list_waiting_samples get_sample list_recall_trials
    """,
    "lead annotator": """
        open_shared_layer
        start_run open_own_layer edit list_assignments submit report_boundary list_differences
        start_search change_search cancel_search list_sampled_findings mark_finding hand_in
        list_own_layers bring_in list_disagreements take_side
        edit_work_variants edit_pair_variants retry_word_links
        start_thread change_thread add_comment change_comment
        change_tags
        change_spellings import_spellings add_category change_category
    """,
    "lead reader": "list_releases get_release download_release",
    "lead": """
        change_project set_abbreviations list_members change_member remove_member
        list_invitations invite revoke_invitation
        create_work change_work arrange describe_version create_pair add_versions correct_text
        add_single_texts
        cancel_run cut_segments import_links take_over score_run import_works
        list_bulk_imports start_bulk_import get_bulk_import list_import_report
        get_study list_stages start_study end_study
        assign_pairs assign_pair change_assignment withdraw_assignment reopen_assignment
        list_boundary_reports close_boundary_report
        get_agreement retry_agreement list_pair_agreement download_items
        get_adjudication list_disputes rule start_release
        get_evaluation start_evaluation cancel_evaluation download_evaluation download_grid
        get_learning start_learning cancel_learning switch_learning align_pairs_behind
        list_mistakes draw_sample set_judges start_recall_trial
        get_gold list_rulings confirm_ruling take_back_ruling
        list_consequences_of_withdrawing list_consequences_of_leaving
        list_consequences_of_correcting take_out_submission list_withdrawals put_back_submission
        hand_over_pairs mend_a_boundary
        preview_archiving archive_version restore_version preview_work_archiving
        change_work_web_edition change_project_web_edition publish_snapshot
        withdraw_work_web_edition withdraw_project_web_edition
        preview_deletion delete_work upload_revision gain_markup take_back_revision
    """,
}
ADMITTED = {name: roles.split() for roles, names in RIGHTS.items() for name in names.split()}
# They have the right, but a study is running.
REFUSED = {("lead", "end_study"), ("lead", "start_learning"), ("annotator", "start_run")}
# Nor can they delete a work that is not in the archive.
REFUSED |= {("lead", "preview_deletion"), ("lead", "delete_work")}
# Nothing is published from somebody's own computer.
REFUSED |= {("lead", "publish_snapshot")}
# A plain text has no markup to gain, and a typo fix cannot be taken back.
REFUSED |= {("lead", "gain_markup"), ("lead", "take_back_revision")}
# A study hides the shared layer from annotators.
REFUSED |= {("annotator", "open_shared_layer")}
# A running study keeps its layers.
REFUSED |= {
    (role, name)
    for role in ("lead", "annotator")
    for name in ("bring_in", "list_disagreements", "take_side")
}


@pytest.fixture
def scene(project, lead, annotator):
    return Scene(project, lead, annotator)


def send(api, scene, name, user, **other_ids):
    (method, path), (ids, given) = operations()[name], scene.request(name, user)
    with undone():
        return api.send(method, path.format(**ids | other_ids), **given)


def reading():
    return [name for name, (method, _path) in operations().items() if method == "GET"]


def test_every_operation_has_its_rights_in_the_table(db):
    assert set(operations()) == set(ADMITTED)
    api = next(one for one in get_resolver().url_patterns if str(one.pattern) == "api/")
    declared, *others = api.url_patterns
    assert len(declared.url_patterns) == len(schema()["paths"])
    assert [str(one.pattern) for one in others] == ["v1/schema/", "v1/docs/", ""]


def test_each_role_gets_in_where_it_should_and_nowhere_else(
    scene, lead, annotator, reader, outsider
):
    cast = {"lead": lead, "annotator": annotator, "reader": reader, "outsider": outsider}
    wrong = []
    for role, user in (cast | {"nobody": None}).items():
        api = Api(user)
        for name, admitted in ADMITTED.items():
            response = send(api, scene, name, user)
            expected = {"nobody": 401, "outsider": 404}.get(role, 403)
            if role in admitted:
                expected = 422 if (role, name) in REFUSED else 200
            if (200 if response.status_code < 300 else response.status_code) != expected:
                wrong.append(f"{role}: {name} gave {response.status_code} {response.content[:200]}")
        for name in ("edit", "assign_pairs", "rule") if role == "outsider" else ():
            method, path = operations()[name]
            api.ask(method, path.format(**scene.request(name, user)[0]), expect=404, nonsense=1)
    assert not wrong, "\n".join(wrong)

    for user in (annotator, reader):
        api = Api(user)
        for name in (name for name, (_method, path) in operations().items() if "{layer}" in path):
            assert send(api, scene, name, user, layer=scene.theirs.pk).status_code == 404, name

    for api in map(Api, (lead, annotator, reader)):
        listed = [
            one["id"] for p in (scene.done, scene.open) for one in api.all(f"pairs/{p.pk}/layers/")
        ]
        layers = Layer.objects.filter(pair__in=[scene.done, scene.open]).order_by("pair", "pk")
        assert listed == [
            k.pk for k in layers if api.send("GET", f"layers/{k.pk}/").status_code == 200
        ]


def test_no_answer_to_a_blind_annotator_changes_with_colleagues_or_hidden_proposals(
    scene, lead, annotator
):
    pair, theirs = scene.open, assign(scene.open, lead, scene.colleague)
    for layer in scene.at_work.values():
        show_proposals(assignment=layer.assignment, actor=lead, shown=False)
    ids = {"pair": pair.pk, "work": pair.work_id, "version": pair.a.version_id}
    apis = {user: Api(user) for user in scene.at_work}
    editor = member(scene.project, "editor", Role.LEAD)

    def answers():
        # As on its page, a lead's overview has each annotator's total, and no more.
        return {
            (user.username, name): lasting(send(api, scene, name, user, **ids, layer=own.pk))
            for (user, api), own in zip(apis.items(), scene.at_work.values(), strict=True)
            for name in reading()
            if name != "get_study"
        }

    measured(scene.project)
    before = answers()
    do(theirs, Link(ends(theirs, (2, 5))))
    do(theirs, Note(anchor(theirs, "a", 0), "A colleague's secret"))
    do(theirs, MarkRest())
    decide_on_all(editor, pair.work)
    ask_about(pair, editor, "A colleague's secret")
    report_boundary(layer=theirs, actor=scene.colleague, place=("a", 0), remark="Another")
    run = propose(pair, {(0, 0), (1, 1)})
    search = searched(scene.project, lead, versions=[scene.done.a.version], between="anywhere")
    search.versions.add(pair.a.version)
    assert [key for key, body in answers().items() if body != before[key]] == []
    for api in apis.values():
        api.get(f"runs/{run.pk}/proposals/", expect=404)
        api.get(f"layers/{theirs.pk}/links/", expect=404)
        api.get(f"reuse-searches/{search.pk}/findings/", expect=403)

    assign(add_third(scene.done, lead), lead, lead)
    results = ["get_agreement", "list_pair_agreement", "download_items", "list_disputes"]
    for name in (*results, "list_releases", "get_release", "download_release"):
        assert send(apis[lead], scene, name, lead).status_code == 403, name


def test_what_is_not_ready_yet_gives_no_server_error(scene, api, project, lead, annotator):
    empty = create_work(project=project, actor=lead, title="Empty", sources=[])
    a, b = scene.free.a.version, scene.free.b.version
    unsplit = compare_versions(a=a, b=b, actor=lead, level="edu")
    waiting = {
        "work": empty.pk,
        "pair": unsplit.pk,
        "run": unsplit.runs.get().pk,
        "search": start_search(project=project, actor=lead).pk,
        "release": start_release(project=project, actor=lead, name="Next", licence="CC0").pk,
    }
    theirs = Api(annotator)
    layer = {"layer": theirs.get(f"pairs/{unsplit.pk}/")["shown_layer"]}
    for caller, user, ids in ((api, lead, waiting), (theirs, annotator, layer)):
        for name, (_method, path) in operations().items():
            if any(f"{{{kind}}}" in path for kind in ids):
                assert send(caller, scene, name, user, **ids).status_code < 500


def test_a_longer_list_costs_no_more_queries(scene, api, project, lead, annotator):
    lists = [name for name in reading() if name.startswith("list_")]
    # The news skip the queries for what a page has none of, and have a test of their own.
    lists = [name for name in lists if ("lead", name) not in REFUSED and name != "list_news"]

    def cost(name, size):
        ids, given = scene.request(name, lead)
        with CaptureQueriesContext(connection) as queries:
            page = api.get(operations()[name][1].format(**ids), page_size=size, **given)
        return len(queries), page["count"]

    def costs():
        return {name: [cost(name, 1000) for _warm in range(2)][-1] for name in lists}

    before = costs()
    _add_more(scene)
    after = costs()
    assert {name: after[name][0] for name in lists} == {name: before[name][0] for name in lists}
    assert [name for name in lists if cost(name, 1)[0] != after[name][0]] == []
    assert sum(after[name][1] > before[name][1] for name in lists) >= 15


def _add_more(scene):
    project, lead, annotator = scene.project, scene.lead, scene.annotator
    on, version = {"project": project, "actor": lead}, scene.free.a.version
    create_project(actor=lead, name="Second")
    team.invite(role=Role.READER, **on)
    start_release(name="Second", licence="CC0 1.0", **on)
    BulkImport.objects.create(**on)
    assign(proposed_pair(project, lead, "Fourth"), lead, member(project, "new", Role.ANNOTATOR))
    propose(scene.done, texts.LINKS)
    correct_passage(version=version, actor=lead, number=2, span=(0, 4), words="Die")
    report_boundary(layer=scene.own, actor=annotator, place=("a", 1), remark="")
    ask_about(scene.done, annotator, b="Die Fähre")
    searched(project, lead)
    search = project.reuse_searches.earliest("pk")
    judging.draw_sample(search=search, actor=lead, groupings=[], judges=[lead], seed=1)
    search.trials.create(name="More", known=[])
