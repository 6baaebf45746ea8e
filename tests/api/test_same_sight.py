"""A page and the API show each person the same, in the middle of a study."""

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from annotations import access
from annotations.models import Layer, Role
from annotations.studies.succession import take_out
from annotations.works.archiving import archive_version
from tests import texts
from tests.api.calling import Api
from tests.app.three import add_third
from tests.building import make_pair, member, propose
from tests.studying import OTHER_LINKS, annotate, assign, rule_for_the_first


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def test_a_layer_is_listed_and_opens_in_the_api_for_whom_it_opens_on_the_page(
    project, pair, lead, annotator, reader
):
    blind, idle = member(project, "blind", Role.LEAD), member(project, "idle", Role.ANNOTATOR)
    free, done = pair.layers.create(annotator=lead), annotate(pair, lead, annotator)
    begun = assign(pair, lead, blind)
    everybodys = {free, done, begun}
    for user, expected in {
        lead: everybodys,
        blind: {begun},
        annotator: {done},
        reader: {free},
        idle: set(),
    }.items():
        client, api = signed_in(user), Api(user)
        for layer in everybodys:
            page = client.get(reverse("workbench", args=[layer.pk]))
            answer = api.send("GET", f"layers/{layer.pk}/")
            assert page.status_code == answer.status_code == (200 if layer in expected else 404)
        listed = {one["id"] for one in api.all(f"pairs/{pair.pk}/layers/")}
        assert {layer for layer in everybodys if layer.pk in listed} == expected


def test_a_pair_has_the_same_layer_and_run_on_its_page_and_in_the_api(
    project, pair, lead, annotator, reader
):
    assign(pair, lead, annotator, shown=True)
    blind, idle = member(project, "blind", Role.LEAD), member(project, "idle", Role.ANNOTATOR)
    assign(pair, lead, blind)
    run = pair.runs.done().last()
    for user, sees in {
        lead: True,
        annotator: True,
        reader: True,
        blind: False,
        idle: False,
    }.items():
        api = Api(user)
        # First, since the answer must not depend on a page having been opened.
        assert api.send("GET", f"runs/{run.pk}/").status_code == (200 if sees else 404)
        assert bool(api.all(f"pairs/{pair.pk}/runs/")) == sees
        page = signed_in(user).get(pair.get_absolute_url()).context
        answer = api.get(f"pairs/{pair.pk}/")
        assert page["shown_run"] == (run if sees else None)
        assert answer["shown_run"] == (run.pk if sees else None)
        assert answer["shown_layer"] == (page["layer"] and page["layer"].pk)


def test_a_lead_sees_a_colleagues_progress_everywhere_or_nowhere(project, pair, lead, annotator):
    later = add_third(pair, lead)
    assign(pair, lead, annotator)
    assign(later, lead, lead)
    client, api = signed_in(lead), Api(lead)

    def is_hidden():
        [row] = api.all(f"projects/{project.pk}/assignments/", pair=pair.pk)
        return {
            row["decided"] is None,
            pair.work_id in client.get(reverse("study", args=[project.pk])).context["blind_on"],
            client.get(reverse("study-pair", args=[pair.pk])).context["is_blind"],
        }

    assert is_hidden() == {True}
    archive_version(version=later.b.version, actor=lead)
    assert is_hidden() == {False}


def test_a_lead_stays_blind_on_their_own_pair_while_it_rests_in_the_archive(pair, lead, annotator):
    later = add_third(pair, lead)
    theirs = assign(later, lead, annotator).assignment
    assign(later, lead, lead)
    archive_version(version=later.b.version, actor=lead)
    changed = Api(lead).send("PATCH", f"assignments/{theirs.pk}/", shows_proposals=True)
    assert changed.json()["decided"] is None


def test_a_blind_lead_sees_only_their_own_progress_on_the_page_and_in_the_api(
    project, pair, lead, annotator
):
    theirs, own = assign(pair, lead, annotator), assign(pair, lead, lead)
    rows = Api(lead).all(f"projects/{project.pk}/assignments/")
    assert [row["annotator"] for row in rows if row["decided"] is not None] == [own.author]
    page = signed_in(lead).get(reverse("study-pair", args=[pair.pk])).content.decode()
    assert own.get_absolute_url() in page and theirs.get_absolute_url() not in page
    assert page.count(f"0 / {pair.segment_count}") == page.count("at work") == 1


def test_pages_offer_new_proposals_and_releases_only_to_those_who_would_see_them(
    project, pair, lead, annotator, reader
):
    blind, own = member(project, "blind", Role.LEAD), member(project, "own", Role.ANNOTATOR)

    def offers_to_align(user):
        page = signed_in(user).get(pair.get_absolute_url()).content.decode()
        return reverse("align-again", args=[pair.pk]) in page

    assert [offers_to_align(user) for user in (lead, own, reader)] == [True, True, False]
    assign(pair, lead, annotator)
    assign(pair, lead, blind)
    assert [offers_to_align(user) for user in (lead, annotator, blind)] == [True, False, False]
    for user, gets in {lead: True, reader: True, annotator: False}.items():
        page = signed_in(user).get(reverse("study", args=[project.pk]), follow=True)
        assert (reverse("releases", args=[project.pk]) in page.content.decode()) == gets
        answer = Api(user).send("GET", f"projects/{project.pk}/releases/")
        assert answer.status_code == (200 if gets else 403)


def test_asking_what_somebody_sees_stores_nothing(pair, lead, annotator):
    other = add_third(pair, lead)
    propose(other, {(0, 0)})
    assign(pair, lead, annotator)
    with CaptureQueriesContext(connection) as queries:
        assert access.preferred_layer(annotator, other) is None
        assert not access.visible_layers(annotator, other)
        assert not access.visible_runs(annotator, other)
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert not Layer.objects.filter(pair=other).exists()


def test_an_annotator_is_not_offered_a_run_that_their_study_would_refuse(
    project, pair, lead, annotator
):
    done, blind = member(project, "done", Role.ANNOTATOR), member(project, "blind", Role.LEAD)
    annotate(pair, lead, done, shown=True)
    for user in (annotator, blind):
        assign(pair, lead, user, shown=True)
    for user, is_offered in {annotator: False, done: False, blind: True}.items():
        page = signed_in(user).get(pair.get_absolute_url()).text
        assert (reverse("align-again", args=[pair.pk]) in page) == is_offered


def test_a_lead_is_sent_on_only_to_disputes_that_they_may_see(project, pair, lead, annotator):
    colleague = member(project, "colleague", Role.ANNOTATOR)
    finished, waiting = (make_pair(project, lead, texts.FIRST, texts.SECOND, t) for t in "XY")
    for one in (pair, finished, waiting):
        annotate(one, lead, annotator)
        annotate(one, lead, colleague, OTHER_LINKS)
    assign(add_third(pair, lead), lead, lead)
    rule_for_the_first(finished, lead)
    client, way = signed_in(lead), reverse("adjudicate", args=[waiting.pk])
    assert way in client.get(reverse("adjudicate", args=[finished.pk])).text
    assert client.get(reverse("study", args=[project.pk])).context["first_disputed"] == waiting
    rule_for_the_first(waiting, lead)
    page = client.get(way)
    assert page.context["next_pair"] is None
    assert "Go to the releases" not in page.text
    assert f'{reverse("queue", args=[project.pk])}" autofocus' in page.text


def test_a_lead_whose_layer_is_closed_aligns_again_without_it(pair, lead):
    annotate(pair, lead, lead, shown=True)
    take_out(assignments=list(pair.assignments.all()), actor=lead)
    page = signed_in(lead).get(reverse("align-again", args=[pair.pk]))
    assert "guided" not in page.context["form"].fields
