"""Teaching the aligner a project's manner."""

from typing import Any

from rest_framework import serializers

from annotations.api.fields import Choice, Input, JobSerializer, Notices
from annotations.api.routing import Call, Routes
from annotations.learning import realigning, requesting
from annotations.learning.standing import Standing
from annotations.models import Level, Project, Role

route = Routes("Learning")


class CheckedLinksSerializer(serializers.Serializer):
    level = Choice(Level.values)
    languages = serializers.ListField(child=serializers.CharField(), help_text="One code, or two.")
    pairs = serializers.IntegerField()
    links = serializers.IntegerField()
    is_enough = serializers.BooleanField()


class LessonSerializer(serializers.Serializer):
    name = serializers.CharField(help_text="The `lesson` of the runs that used it.")
    level = Choice(Level.values)
    languages = serializers.ListField(child=serializers.CharField())
    model = serializers.CharField(allow_null=True, help_text="Null for wording alone.")
    links = serializers.IntegerField(help_text="Those that it was learned from and tested on.")
    f1_without = serializers.FloatField()
    f1_with = serializers.FloatField(help_text="Cross-validated.")
    is_empty = serializers.BooleanField(help_text="It would gain nothing, and is not used.")
    is_outdated = serializers.BooleanField(help_text="It must be learned again to be used.")
    notices = Notices()


class LearningSerializer(serializers.Serializer):
    is_on = serializers.BooleanField()
    in_study = serializers.BooleanField(help_text="Nothing is learned or used while one runs.")
    checked = CheckedLinksSerializer(many=True)
    job = JobSerializer(allow_null=True, help_text="The latest one.")
    lessons = LessonSerializer(many=True, help_text="Of the last job that finished.")
    pairs_behind = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="Those that a new run would align with another lesson than they have, or none.",
    )


class LearningChangeSerializer(Input):
    is_on = serializers.BooleanField()


class RealignedSerializer(serializers.Serializer):
    pairs = serializers.IntegerField(help_text="How many got a new run.")


@route("GET projects/{project}/learning/", Role.LEAD, gives=LearningSerializer)
def get_learning(call: Call, project: Project) -> dict[str, Any]:
    """The checked links, what was learned from them, and whether runs use it."""
    standing = Standing(call.user, project)
    return {
        "is_on": standing.is_on,
        "in_study": standing.in_study,
        "checked": [
            {"level": one.level, "languages": one.languages.split(), "is_enough": one.is_enough}
            | {"pairs": one.pairs, "links": one.links}
            for one in standing.stocks
        ],
        "job": standing.job,
        "lessons": [
            vars(one.lesson)
            | {"name": one.lesson.name, "languages": one.languages.split()}
            | {"is_empty": one.lesson.is_empty, "is_outdated": one.is_outdated}
            | {"notices": [notice.to_json() for notice in one.lesson.notices]}
            for one in standing.results
        ],
        "pairs_behind": [pair.pk for pair in standing.pairs_behind],
    }


@route("POST projects/{project}/learning/", Role.LEAD, gives=LearningSerializer, status=202)
def start_learning(call: Call, project: Project) -> dict[str, Any]:
    """Learn from the checked links. The result replaces the earlier lessons."""
    requesting.start_learning(project=project, actor=call.user)
    return get_learning(call, project)


@route(
    "PATCH projects/{project}/learning/",
    Role.LEAD,
    takes=LearningChangeSerializer,
    gives=LearningSerializer,
)
def switch_learning(call: Call, project: Project) -> dict[str, Any]:
    """Let further runs use the lessons, or no longer. No proposal and no decision changes."""
    requesting.switch_lessons(project=project, actor=call.user, on=call.given["is_on"])
    return get_learning(call, project)


@route("POST projects/{project}/learning/cancel/", Role.LEAD, gives=LearningSerializer)
def cancel_learning(call: Call, project: Project) -> dict[str, Any]:
    """Stop the learning that is under way, and keep the earlier lessons."""
    requesting.cancel_learning(project=project, actor=call.user)
    return get_learning(call, project)


@route("POST projects/{project}/learning/align/", Role.LEAD, gives=RealignedSerializer, status=202)
def align_pairs_behind(call: Call, project: Project) -> dict[str, int]:
    """Align the `pairs_behind` again, each with its method and model. No decision changes."""
    return {"pairs": realigning.align_pairs_behind(project=project, actor=call.user)}
