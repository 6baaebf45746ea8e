"""The list of works: its two forms, its filters and orders, and tags."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from annotations.catalogue.facts import Facts
from annotations.catalogue.selecting import Selection, select
from annotations.catalogue.tags import MOST_A_WORK, tag_works, tags_among
from annotations.comments.anchors import Anchor, Topic
from annotations.comments.writing import ask, set_resolved
from annotations.layers.commands.boundaries import Merge
from annotations.layers.commands.linking import Link
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.progress import recount
from annotations.models import Change, Role, Work
from annotations.people.accounts import create_project
from annotations.refusals import Refused
from annotations.texts.corrections import correct_passage
from annotations.works.archiving import set_archived
from annotations.works.deleting import delete_work
from annotations.works.pairs import shared_layer
from annotations.works.storing import create_work
from tests import texts
from tests.api.calling import Api
from tests.building import anchor, do, ends, fresh, make_pair, member, source
from tests.studying import assign, finish


def titles(user, **filters):
    return [work.title for work in select(user, Selection(**filters)).works]


def entry(user, work):
    return Facts(user, Work.objects.all()).entries([work])[0]


def question(work, user, text="Why?"):
    topic = Topic(work, [Anchor(work.versions.first().pk, 1, 0, 3)])
    return ask(topic=topic, actor=user, text=text)


def begun(project, lead, title, editor):
    pair = make_pair(project, lead, texts.FIRST, texts.SECOND, title)
    layer = shared_layer(pair=pair, actor=editor)
    do(layer, Link(ends(layer, (0, 2))), editor)
    return layer


def test_works_are_filtered_and_sorted_by_all_that_the_table_shows(project, lead, annotator):
    letters = create_project(actor=lead, name="Briefe")
    done = begun(project, lead, "Über Brücken", lead)
    do(done, MarkRest(), lead)
    under_way = begun(project, lead, "„Zoll“", annotator).pair.work
    tenth = make_pair(letters, lead, "Eins.", "Zwei.", "Brief 10").work
    single = create_work(project=letters, actor=lead, title="Brief 9", sources=[source("Drei.")])
    question(under_way, annotator)
    set_resolved(thread=question(done.pair.work, lead), actor=lead, resolved=True)
    long_ago = timezone.now() - timedelta(days=40)
    Change.objects.filter(work=tenth)._update([(Change.created_at.field, None, long_ago)])
    tag_works(works=[under_way, tenth], actor=lead, add=["Typoskript"])
    tag_works(works=[single], actor=lead, add=["abschrift"])

    bridges, toll, ten, nine = "Über Brücken", "„Zoll“", "Brief 10", "Brief 9"
    for filters, expected in [
        ({}, [nine, ten, toll, bridges]),
        ({"sort": "title"}, [nine, ten, bridges, toll]),
        ({"sort": "-project"}, [bridges, toll, nine, ten]),
        ({"sort": "tag"}, [nine, ten, toll, bridges]),
        ({"sort": "-tag"}, [ten, toll, nine, bridges]),
        ({"sort": "progress"}, [bridges, toll, ten, nine]),
        ({"sort": "-progress"}, [ten, toll, bridges, nine]),
        ({"sort": "questions"}, [toll, nine, ten, bridges]),
        ({"sort": "editor"}, [toll, bridges, nine, ten]),
        ({"sort": "changed"}, [bridges, toll, nine, ten]),
        ({"project": letters.pk}, [nine, ten]),
        ({"tag": "TYPOSKRIPT"}, [ten, toll]),
        ({"tag": "Typoskript", "project": project.pk}, [toll]),
        ({"progress": "done"}, [bridges]),
        ({"progress": "under-way"}, [toll]),
        ({"progress": "not-begun"}, [ten]),
        ({"progress": "no-pair"}, [nine]),
        ({"questions": "open"}, [toll]),
        ({"questions": "none", "q": "brü"}, [bridges]),
        ({"editor": "lead"}, [bridges]),
        ({"changed": "older"}, [ten]),
        ({"changed": "day"}, [nine, toll, bridges]),
    ]:
        assert titles(lead, **filters) == expected, filters
    assert titles(annotator, project=letters.pk) == []

    [listed] = Api(lead).all("works/", questions="open", sort="-title")
    assert listed.pop("changed_at") and listed == {
        "id": under_way.pk,
        "project": project.pk,
        "title": toll,
        "tags": ["Typoskript"],
        "progress": {"stage": "under-way", "segments": 11, "decided": 2, "accepted_by_score": 0},
        "open_questions": 1,
        "editors": ["annotator"],
        "changed_by": "annotator",
    }


def test_progress_follows_a_typo_fix_and_a_merge_in_another_layer(project, lead):
    layer = begun(project, lead, "Fähre", lead)
    do(layer, MarkRest(), lead)
    work, version = layer.pair.work, layer.pair.a.version
    assert entry(lead, work).progress.percent == 100
    correct_passage(version=version, actor=lead, number=1, span=(0, 9), words="Ein Dampfer")
    other = layer.pair.layers.create(annotator=member(project, "colleague", Role.LEAD))
    do(other, Merge(anchor(other, "a", 1)))
    recount(layer := fresh(layer))
    progress = entry(lead, work).progress
    assert (progress.decided, progress.segments) == (layer.decided, 10)
    assert progress.stage == "under-way"


def test_the_list_tells_nobody_who_is_blind_of_colleagues_work(project, lead, annotator):
    editor = member(project, "editor", Role.LEAD)
    shared = begun(project, lead, "Fähre", editor)
    pair = shared.pair
    theirs = assign(pair, lead, member(project, "colleague", Role.ANNOTATOR))
    for user in (lead, annotator):
        assign(pair, lead, user)
    before = [entry(user, pair.work) for user in (lead, annotator)]
    finish(theirs, texts.LINKS)
    question(pair.work, editor)
    assert [entry(user, pair.work) for user in (lead, annotator)] == before
    assert [(one.progress.decided, one.editors) for one in before] == [(0, []), (0, [])]
    assert titles(lead, editor="colleague") == titles(annotator, questions="open") == []
    assert entry(editor, pair.work).open_questions == 1


def test_a_few_works_are_thumbnails_and_many_a_table_unless_one_has_chosen(client, pair, lead):
    client.force_login(lead)
    few = client.get("/").text
    assert "<canvas" in few and "<select" not in few and 'type="search"' not in few
    assert "Add a tag" not in client.get(pair.work.get_absolute_url()).text
    for number in range(50):
        Work.objects.create(project=pair.work.project, title=f"Brief {number}")
    many = client.get("/", {"sort": "x", "project": "²", "changed": "\0", "page": "x"}).text
    assert many.count('name="work"') == 51 and "<canvas" not in many
    client.get("/", {"form": "thumbnails"})
    assert client.get("/").text.count('<li class="card">') == 12
    gone = client.get("/", {"tag": "<b>"}).text
    assert "No work fits" in gone and '<option value="&lt;b&gt;" selected>' in gone


def test_more_works_cost_no_more_queries(client, project, lead, annotator):
    def add():
        work = begun(project, lead, "Fähre", annotator).pair.work
        question(work, lead, "Die Fähre?")
        tag_works(works=[work], actor=lead, add=["Essay"])

    def costs():
        filters = "tag=essay&progress=under-way&questions=open&editor=annotator&changed=day"
        found = []
        for url in ("/?form=thumbnails", f"/?form=table&{filters}", "/search/?words=fähre"):
            with CaptureQueriesContext(connection) as queries:
                assert "Fähre" in client.get(url).text
                found.append(len(queries))
        return found

    client.force_login(lead)
    for _ in range(7):
        add()
    few = costs()
    for _ in range(3):
        add()
    assert costs() == few


def test_case_and_spacing_make_no_twin_tags(project, lead, annotator):
    first, second = (Work.objects.create(project=project, title=title) for title in "AB")
    tag_works(works=[first], actor=annotator, add=[" Frühe\n Schriften ", "FRÜHE SCHRIFTEN"])
    assert tag_works(works=[first, second], actor=lead, add=["fru\u0308he  schriften"]) == {
        second.pk: ["Frühe Schriften"]
    }
    assert tags_among(project.works.all()) == [("Frühe Schriften", 2)]
    for names in ([" "], ["\u00ad"], ["x" * 61], ["Essay", *map(str, range(MOST_A_WORK))]):
        with pytest.raises(Refused):
            tag_works(works=[first, second], actor=lead, add=names)

    api, path = Api(annotator), f"projects/{project.pk}/tags/"
    changes = {"add": ["Essay"], "remove": ["frühe schriften"]}
    assert api.post(path, works=[first.pk], **changes) == {"changed": [first.pk]}
    assert api.get(f"works/{first.pk}/")["tags"] == ["Essay"]
    elsewhere = Work.objects.create(project=create_project(actor=annotator, name="Own"), title="C")
    api.post(path, works=[first.pk, elsewhere.pk], add=["New"], expect=422)
    set_archived(work=second, actor=lead, archived=True)
    delete_work(work=second, actor=lead)
    assert api.all(path) == [{"name": "Essay", "works": 1}]


def test_tagging_several_works_can_be_undone_and_needs_the_right_on_each(
    client, project, lead, reader, outsider
):
    works = [Work.objects.create(project=project, title=title) for title in "ABC"]
    keys = [work.pk for work in works]
    client.force_login(lead)
    client.post(f"/works/{keys[0]}/tags/", {"tags": "Essay, 1948,"})
    page = client.post("/works/tags/", {"work": keys, "tags": "essay"}, follow=True).text
    assert "Added the tag “Essay” to 2 works." in page
    undo = {"work": re.findall(r'hidden" name="work" value="(\d+)', page), "tag": "Essay"}
    client.post("/works/tags/", undo | {"step": "remove"})
    assert [entry(lead, work).tags for work in works] == [["1948", "Essay"], [], []]

    for user, status in ((reader, 403), (outsider, 404)):
        own = Work.objects.create(project=create_project(actor=user, name="Own"), title="D")
        client.force_login(user)
        sent = client.post("/works/tags/", {"work": [own.pk, *keys], "tags": "Mine"})
        assert sent.status_code == status and not own.tags.exists()
