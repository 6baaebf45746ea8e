"""Threads of comments on a passage, a link or a variant."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers

from annotations import access
from annotations.api.fields import Choice, Input, key, number, words
from annotations.api.lookups import versions_of
from annotations.api.routing import Call, Listing, PageQuery, Routes
from annotations.comments import anchors, writing
from annotations.comments.anchors import Anchor, Topic
from annotations.comments.reading import STATES, in_state, read_threads, threads_on
from annotations.models import Project, Role, Work
from annotations.models.comments import Comment, Thread
from annotations.refusals import Refused
from annotations.synopsis.comparison import Comparison, ViewChoices

route = Routes("Comments")


class CommentSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    author = serializers.CharField()
    text = serializers.CharField(help_text="Empty once it is deleted, but for its author.")
    earlier = serializers.ListField(
        child=serializers.CharField(), help_text="Earlier wordings. Only its author gets them."
    )
    created_at = serializers.DateTimeField()
    changed_at = serializers.DateTimeField(allow_null=True)
    deleted_at = serializers.DateTimeField(allow_null=True)


class CommentedPassageSerializer(serializers.Serializer):
    """Where the words stand in today's text. `start` equals `end` if there are none."""

    version = serializers.IntegerField()
    revision = serializers.IntegerField()
    start = serializers.IntegerField()
    end = serializers.IntegerField()
    text = serializers.CharField()
    quote = serializers.CharField(help_text="How it read when the question was asked.")


class ThreadSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    work = serializers.IntegerField()
    pair = serializers.IntegerField(allow_null=True, help_text="The one in which it was asked.")
    subject = Choice(Thread.Subject.values)
    variant = serializers.CharField(help_text="The name that its variant had.")
    state = Choice(STATES)
    resolved_by = serializers.CharField(allow_null=True)
    resolved_at = serializers.DateTimeField(allow_null=True)
    passages = CommentedPassageSerializer(many=True)
    comments = CommentSerializer(many=True)


class ThreadQuery(PageQuery):
    state = Choice(
        STATES, default="open", help_text="`deleted` lists those that you could restore."
    )


class AnchorSerializer(Input):
    """Offsets count code points, as those of segments do."""

    version = key()
    start = number(least=0)
    end = number(least=0)
    revision = number(required=False, help_text="Of the version's text. Left out, the latest.")


class AnswerSerializer(Input):
    text = serializers.CharField(max_length=writing.LONGEST_COMMENT)
    key = serializers.CharField(
        max_length=64, default="", help_text="With a key, sending it twice stores it once."
    )


class QuestionSerializer(AnswerSerializer):
    """Give either `passages` or a `variant`."""

    passages = AnchorSerializer(many=True, required=False, max_length=anchors.MOST_SPANS)
    variant = words(200, help_text="A variant's name.")
    pair = key(required=False, help_text="With a passage in both its versions, it is on a link.")


class ThreadChangeSerializer(Input):
    resolved = serializers.BooleanField()


class CommentChangeSerializer(Input):
    text = serializers.CharField(max_length=writing.LONGEST_COMMENT, required=False)
    deleted = serializers.BooleanField(required=False, help_text="False restores it.")


@route("GET projects/{project}/threads/", takes=ThreadQuery, gives=[ThreadSerializer])
def list_project_threads(call: Call, project: Project) -> Listing:
    """The questions on a project's works in use, those with the latest comment first."""
    return _listing(call, threads_on(call.user, project))


@route("GET works/{work}/threads/", takes=ThreadQuery, gives=[ThreadSerializer])
def list_work_threads(call: Call, work: Work) -> Listing:
    """The questions on a work. Whoever is blind on it gets none."""
    return _listing(call, threads_on(call.user, work))


@route(
    "POST works/{work}/threads/",
    Role.ANNOTATOR,
    takes=QuestionSerializer,
    gives=ThreadSerializer,
    status=201,
)
def start_thread(call: Call, work: Work) -> dict[str, Any]:
    """Ask a question on a passage, a link or a variant."""
    access.require_commenting(call.user, work)
    sent = {name: call.given[name] for name in ("text", "key")}
    return get_thread(call, writing.ask(topic=_topic(call, work), actor=call.user, **sent))


@route("GET threads/{thread}/", gives=ThreadSerializer)
def get_thread(call: Call, thread: Thread) -> dict[str, Any]:
    """A thread with its comments."""
    return next(_shown(call, [Thread.objects.get(pk=thread.pk)]))


@route(
    "PATCH threads/{thread}/", Role.ANNOTATOR, takes=ThreadChangeSerializer, gives=ThreadSerializer
)
def change_thread(call: Call, thread: Thread) -> dict[str, Any]:
    """Resolve a thread, or open it again."""
    writing.set_resolved(thread=thread, actor=call.user, **call.given)
    return get_thread(call, thread)


@route(
    "POST threads/{thread}/comments/",
    Role.ANNOTATOR,
    takes=AnswerSerializer,
    gives=ThreadSerializer,
    status=201,
)
def add_comment(call: Call, thread: Thread) -> dict[str, Any]:
    """Answer in a thread. A resolved one is open again afterwards."""
    writing.answer(thread=thread, actor=call.user, **call.given)
    return get_thread(call, thread)


@route(
    "PATCH comments/{comment}/",
    Role.ANNOTATOR,
    takes=CommentChangeSerializer,
    gives=ThreadSerializer,
)
def change_comment(call: Call, comment: Comment) -> dict[str, Any]:
    """Change, delete or restore a comment of your own."""
    with transaction.atomic():
        if "text" in call.given:
            writing.change_comment(comment=comment, actor=call.user, text=call.given["text"])
        if "deleted" in call.given:
            writing.set_deleted(comment=comment, actor=call.user, deleted=call.given["deleted"])
    return get_thread(call, comment.thread)


def _topic(call: Call, work: Work) -> Topic:
    given, pair = call.given, None
    if bool(given.get("passages")) == bool(given.get("variant")):
        raise Refused(_("Give either passages or a variant."))
    if "pair" in given and not (
        pair := work.pairs.with_versions().filter(pk=given["pair"]).first()
    ):
        raise Refused(_("This work has no such pair."))
    if given.get("variant"):
        comparison = Comparison(call.user, pair or work, ViewChoices())
        return anchors.on_variant(comparison, given["variant"])
    versions = set(versions_of(work, [one["version"] for one in given["passages"]]))
    latest = {version.pk: version.current_text().number for version in versions}
    named = [Anchor(**{"revision": latest[one["version"]]} | one) for one in given["passages"]]
    return Topic(work, named, pair)


def _listing(call: Call, threads: QuerySet[Thread]) -> Listing:
    return Listing(in_state(threads, call.given["state"]), lambda page: _shown(call, page))


def _shown(call: Call, threads: list[Thread]) -> Iterator[dict[str, Any]]:
    for read in read_threads(call.user, threads):
        thread = read.thread
        yield vars(thread) | {
            "work": thread.work_id,
            "pair": thread.pair_id,
            "state": read.state,
            "resolved_by": thread.resolved_by,
            "comments": read.comments,
            "passages": [
                {
                    "version": one.version.pk,
                    "revision": one.sentences.revision.number,
                    "start": one.span[0],
                    "end": one.span[1],
                    "text": one.words,
                    "quote": one.quote,
                }
                for one in read.passages
            ],
        }
