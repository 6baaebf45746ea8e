"""A project's own abbreviations."""

from typing import Any

from rest_framework import serializers

from annotations.api.fields import MOST_ITEMS, Input, strings
from annotations.api.routing import Call, Routes
from annotations.models import Project, Role
from annotations.works import abbreviations

route = Routes("Projects")


class AbbreviationsSerializer(serializers.Serializer):
    abbreviations = strings()


class AbbreviationEffectSerializer(serializers.Serializer):
    version = serializers.IntegerField(source="version.pk")
    joined = serializers.IntegerField(help_text="How many boundaries of sentences go.")
    divided = serializers.IntegerField(help_text="How many are added.")
    example = serializers.CharField()
    is_held = serializers.BooleanField(help_text="A study rests on the segments, so they stay.")


class ChangedAbbreviationsSerializer(AbbreviationsSerializer):
    effects = AbbreviationEffectSerializer(many=True)


class NewAbbreviationsSerializer(Input):
    abbreviations = serializers.ListField(
        child=serializers.CharField(max_length=100), max_length=MOST_ITEMS
    )
    dry_run = serializers.BooleanField(default=False, help_text="Only say what would change.")


@route("GET projects/{project}/abbreviations/", gives=AbbreviationsSerializer)
def get_abbreviations(call: Call, project: Project) -> dict[str, Any]:
    """The project's own abbreviations, which count beside those of each language."""
    return {"abbreviations": project.abbreviations}


@route(
    "POST projects/{project}/abbreviations/",
    Role.LEAD,
    takes=NewAbbreviationsSerializer,
    gives=ChangedAbbreviationsSerializer,
)
def set_abbreviations(call: Call, project: Project) -> dict[str, Any]:
    """Replace the list, join or divide stored sentences to match, and align their pairs again.

    No decision changes. A link whose segment changes is flagged.
    """
    wanted = abbreviations.listed_in(" ".join(call.given["abbreviations"]))
    if call.given["dry_run"]:
        effects = abbreviations.effects_of(project, wanted)
    else:
        effects = abbreviations.set_abbreviations(
            project=project, actor=call.user, abbreviations=wanted
        )
    return {"abbreviations": wanted, "effects": effects}
