"""Threads of comments: what they outlast, who sees them, and what the API makes of them."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils.http import urlencode

from annotations import access
from annotations.comments import writing
from annotations.layers.commands.linking import Unlink
from annotations.models.comments import Comment, Thread
from annotations.people.team import set_role
from annotations.refusals import Refused
from annotations.studies.setting_up import start_study
from annotations.works.archiving import archive_version, set_archived
from annotations.works.deleting import delete_work
from tests import texts
from tests.api.calling import Api
from tests.app import deciding
from tests.app.revised_work import (
    CAPTAIN,
    FERRY,
    FOUR,
    ISLAND,
    NEW,
    RAIN,
    fix,
    linked,
    source_of,
    split_at,
    take_back,
    tei,
    upload,
)
from tests.app.test_permissions import signed_in
from tests.building import anchor, do
from tests.commenting import anchor_at, ask_about, words_of
from tests.studying import assign, finish


def markers(client, work):
    return client.get(reverse("comment-markers", args=[work.pk])).json()["open"]


def place(route, subject, **fields):
    return f"{reverse(route, args=[subject.pk])}?{urlencode(fields, doseq=True)}"


def test_a_thread_follows_its_words_and_keeps_its_quote(project, lead, annotator):
    layer = linked(project, lead, source_of(tei(*FOUR)))
    pair, client = layer.pair, signed_in(lead)
    thread = ask_about(pair, annotator, "<b>Rain?</b>", RAIN, RAIN)
    seen_then = "-".join(map(str, anchor_at(pair.a.version, RAIN)))

    do(layer, Unlink([anchor(layer, "a", 1)]))
    do(layer, split_at(layer, "als wir"))
    fix(layer, "sechs", "siebzehn")
    fix(layer, "Hafen", "Haven")
    fixed = RAIN.replace("Hafen", "Haven")
    assert words_of(thread) == [fixed, RAIN]
    on_a_stale_page = client.get(place("work-comments", pair.work, at=seen_then)).text
    assert "&lt;b&gt;Rain?" in on_a_stale_page and "When this was asked" in on_a_stale_page

    upload(layer, NEW, ISLAND, FERRY, CAPTAIN, fixed)
    assert words_of(thread) == [fixed, RAIN]
    upload(layer, NEW, ISLAND, FERRY, CAPTAIN)
    assert words_of(thread) == ["", RAIN]
    assert "no longer in the text" in client.get(thread.get_absolute_url()).text
    end = len(pair.a.version.current_text().content.rstrip())
    assert markers(client, pair.work)[0]["spans"][0] == [pair.a.version_id, end - 1, end]
    take_back(layer, 5)
    assert words_of(thread) == [fixed, RAIN]

    set_role(membership=annotator.memberships.get(), actor=lead, role=None)
    archive_version(version=pair.b.version, actor=lead)
    page = client.get(reverse("questions", args=[project.pk])).text
    assert "annotator" in page and "in the archive" in page and "In the workbench" not in page
    writing.answer(thread=thread, actor=lead, text="Yes.")
    with pytest.raises(Refused, match="in the archive"):
        ask_about(pair, lead, "And this?", FERRY, FERRY)

    set_archived(work=pair.work, actor=lead, archived=True)
    assert "Yes." in client.get(place("questions", project, work=pair.work_id)).text
    with pytest.raises(Refused, match="in the archive"):
        writing.set_resolved(thread=thread, actor=lead, resolved=True)
    assert delete_work(work=pair.work, actor=lead).comments == 2
    assert not Thread.objects.exists()


def test_a_question_on_a_variant_quotes_each_version_and_outlasts_it(project, lead):
    work, client = deciding.work_of(project, lead), signed_in(lead)
    name, _state = deciding.named(deciding.seen(lead, work), "Kahn")
    url = place("work-comments", work, variant=name)
    client.post(url, {"text": "Which boat?"})
    assert words_of(Thread.objects.get()) == ["Kahn", "Nachen", "Kahn"]

    second = work.versions.all()[1]
    Api(lead).post(f"versions/{second.pk}/corrections/", revision=1, old="Nachen", new="Kahn")
    assert "Kahn" not in deciding.lemmas(lead, work)
    client.post(url, {"text": "Typed before the correction"})
    page = client.get(url).text
    assert "Which boat?" in page and "Typed before" in page and "Nachen" in page
    assert len(markers(client, work)) == 2


def test_sending_twice_stores_once_and_every_change_has_a_way_back(pair, lead, annotator, reader):
    own, theirs, work = Api(lead), Api(annotator), f"works/{pair.work_id}/threads/"
    passages = [{"version": v.pk, "start": 0, "end": 3} for v in pair.work.versions.all()]
    asking = {"passages": passages, "pair": pair.pk, "text": "Why?", "key": "one"}
    thread = own.post(work, **asking)
    assert own.post(work, **asking) == thread and thread["subject"] == "link"
    path, comment = f"threads/{thread['id']}/", f"comments/{thread['comments'][0]['id']}/"

    assert own.patch(comment, text="How?")["comments"][0]["earlier"] == ["Why?"]
    assert own.patch(comment, deleted=True)["state"] == "deleted"
    assert (own.all(work), len(own.all(work, state="deleted"))) == ([], 1)
    theirs.get(path, expect=404)
    own.patch(comment, deleted=False)
    theirs.patch(comment, expect=403, text="Mine")

    assert own.patch(path, resolved=True)["resolved_by"] == "lead"
    assert theirs.patch(path, resolved=True)["resolved_by"] == "lead"
    for _twice in range(2):
        assert theirs.post(f"{path}comments/", text="So.", key="one")["state"] == "open"
    own.patch(comment, deleted=True)
    read = Api(reader).get(path)["comments"]
    assert [(one["text"], one["earlier"]) for one in read] == [("", []), ("So.", [])]
    assert "How?" not in signed_in(reader).get(f"/{path}").text


def test_a_bad_question_is_refused_with_its_cause(pair, lead):
    client, a = signed_in(lead), pair.a.version_id
    for at, text, cause in [
        ("", "Why?", "at least one passage"),
        (f"{a}-1-0-9999", "Why?", "no such passage"),
        (f"{a}-2-0-3", "Why?", "no such passage"),
        (f"{a + 9}-1-0-3", "Why?", "no such passage"),
        (f"{a}-1-0-3", " \n", "cannot be empty"),
        (f"{a}-1-0-3", "?" * 20_001, "this one has 20001"),
    ]:
        answer = client.post(place("work-comments", pair.work, at=at), {"text": text})
        assert answer.status_code == 422 and cause in answer.text
    assert not Thread.objects.exists()
    client.post(place("work-comments", pair.work, at=f"{a}-1-0-3"), {"text": "a\0b\r\nc"})
    assert Comment.objects.get().text == "a\ufffdb\nc"


def test_a_study_hides_comments_until_there_is_nothing_left_to_submit(pair, lead, annotator):
    thread = ask_about(pair, lead)
    assert list(access.visible_threads(annotator)) == [thread]
    start_study(project=pair.work.project, actor=lead)
    assert not access.visible_threads(annotator)
    layer = assign(pair, lead, annotator)
    assert not access.visible_threads(annotator)
    assert "comments-dialog" not in signed_in(annotator).get(layer.get_absolute_url()).text
    with pytest.raises(PermissionDenied):
        writing.answer(thread=thread, actor=annotator, text="So.")
    assert list(access.visible_threads(lead)) == [thread]
    assign(pair, lead, lead)
    assert not access.visible_threads(lead) and not access.sees_comments(lead, pair.work)
    finish(layer, texts.LINKS)
    assert list(access.visible_threads(annotator)) == [thread]
