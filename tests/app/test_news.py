"""What colleagues did since one's last visit."""

from datetime import timedelta

from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from annotations.comments.writing import set_deleted
from annotations.layers.commands.linking import Link
from annotations.layers.commands.notes import Note
from annotations.models import Change, Membership, Project, Role
from annotations.news.deeds import DEEDS, wording_of
from annotations.news.visits import projects_with_news
from annotations.texts.corrections import correct_passage
from annotations.works.archiving import set_archived
from annotations.works.deleting import delete_work
from annotations.works.pairs import own_layer, shared_layer
from tests.api.calling import Api
from tests.app.test_permissions import signed_in
from tests.building import anchor, do, ends, make_pair, member
from tests.commenting import ask_about
from tests.studying import assign


def visit(user, project):
    answer = signed_in(user).get(reverse("news", args=[project.pk]))
    return [
        (one.actor.username, [deed.wording for deed in one.deeds])
        for one in answer.context["entries"]
        if one.is_new
    ]


def an_hour_passes():
    hour = timedelta(hours=1)
    Membership.objects.update(news_read_at=F("news_read_at") - hour)
    Change.objects.update(created_at=F("created_at") - hour)


def test_a_visit_tells_colleagues_edits_once_and_never_ones_own(project, pair, lead, annotator):
    shared = shared_layer(pair=pair, actor=lead)
    for cell in (0, 2), (3, 0):
        do(shared, Link(ends(shared, cell)), lead)
    do(shared, Note(anchor(shared, "a", 0), "Sechs?"), lead)
    correct_passage(version=pair.a.version, actor=lead, number=1, span=(0, 3), words="Eine")
    assert [list(projects_with_news(user)) for user in (lead, annotator)] == [[], [project]]
    assert reverse("news", args=[project.pk]) in signed_in(annotator).get("/").text

    told = [("lead", ["1 correction of a text", "2 edits of links", "1 edit of a note"])]
    assert visit(annotator, project) == told
    assert not projects_with_news(annotator)
    assert visit(annotator, project) == told, "a reload is the same visit"
    an_hour_passes()
    do(shared, Link(ends(shared, (4, 1))), lead)
    [new, *_earlier] = Api(annotator).all(f"projects/{project.pk}/news/")
    assert (new["is_new"], new["work"], new["deeds"][0]["pair"]) == (True, pair.work_id, pair.pk)
    assert visit(annotator, project) == [("lead", ["1 edit of links"])]
    assert visit(lead, project) == []


def test_news_tell_nothing_of_layers_that_one_does_not_see(project, pair, lead, annotator):
    colleague = member(project, "colleague", Role.ANNOTATOR)
    own, shared = own_layer(pair=pair, actor=colleague), shared_layer(pair=pair, actor=lead)
    do(own, Link(ends(own, (0, 2))))
    do(shared, Link(ends(shared, (0, 2))), lead)
    assert [name for name, _deeds in visit(annotator, project)] == ["lead"]
    assert [name for name, _deeds in visit(lead, project)] == ["colleague"]
    for user in annotator, lead:
        assign(pair, lead, user)
        assert visit(user, project) == []


def test_of_a_deleted_work_only_its_deletion_is_told(project, pair, lead, annotator):
    correct_passage(version=pair.a.version, actor=lead, number=1, span=(0, 3), words="Eine")
    set_archived(work=pair.work, actor=lead, archived=True)
    delete_work(work=pair.work, actor=lead)
    assert visit(annotator, project) == [("lead", ["Deleted a work"])]


def test_a_deleted_comment_is_told_without_its_words(project, pair, lead, annotator):
    thread = ask_about(pair, lead, "Geheim", a="sechs", b="sieben")
    set_deleted(comment=thread.comments.get(), actor=lead, deleted=True)
    assert visit(annotator, project) == [("lead", ["Commented"])]
    assert "Geheim" not in signed_in(annotator).get(reverse("news", args=[project.pk])).text


def test_news_begin_a_month_before_the_last_visit(project, pair, lead, annotator):
    long_ago = timezone.now() - timedelta(days=400)
    Project.objects.update(created_at=long_ago)
    Change.objects.update(created_at=long_ago)
    api, url = Api(annotator), f"projects/{project.pk}/news/"
    assert api.all(url) == []
    Membership.objects.update(news_read_at=long_ago - timedelta(days=1))
    assert [one["is_new"] for one in api.all(url)] == [True]


def test_more_news_cost_no_more_queries(project, lead, annotator):
    api, costs = Api(annotator), []
    for _round in range(3):
        pair = make_pair(project, lead, "Eins hier.", "Zwei dort.")
        shared = shared_layer(pair=pair, actor=lead)
        do(shared, Link(ends(shared, (0, 0))), lead)
        ask_about(pair, lead, a="Eins")
        with CaptureQueriesContext(connection) as queries:
            count = api.get(f"projects/{project.pk}/news/")["count"]
        costs.append(len(queries))
    assert (count, costs[2]) == (3, costs[1])


def test_every_deed_has_words_of_its_own():
    deeds = set(DEEDS.values())
    assert len({wording_of(deed, 2) for deed in deeds}) == len(deeds)
