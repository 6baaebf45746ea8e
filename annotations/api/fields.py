"""What the serializers of several resources share."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from alignment.messages import Message
from annotations.models import Job
from annotations.texts.segments import SIDES

LARGEST_ID = 2**53 - 1
MOST_ITEMS = 2000


class Input(serializers.Serializer):
    """A field that is not listed is refused, so that no misspelt one goes unnoticed."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, QueryDict):
            lists = [n for n, f in self.fields.items() if isinstance(f, serializers.ListField)]
            filled = {name: [v for v in values if v != ""] for name, values in data.lists()}
            data = {name: v if name in lists else v[-1] for name, v in filled.items() if v}
        if isinstance(data, Mapping) and (unknown := [n for n in data if n not in self.fields]):
            cause = _("There is no such field. These exist: %(names)s.")
            cause %= {"names": ", ".join(self.fields) or "–"}
            raise serializers.ValidationError({name: [cause] for name in unknown[:5]})
        return super().to_internal_value(data)


class Choice(serializers.ChoiceField):
    def __init__(self, choices: Iterable[str], **options: Any) -> None:
        super().__init__([str(choice) for choice in choices], **options)

    def fail(self, key: str, **details: Any) -> None:
        if key != "invalid_choice":
            super().fail(key, **details)
        cause = _("Choose one of these: %(names)s.") % {"names": ", ".join(self.choices)}
        raise serializers.ValidationError(cause)


@extend_schema_field({"type": "array", "items": {"type": "string"}})
class Notices(serializers.Field):
    """The engine's messages, or a template and its values for each, as translated sentences."""

    def to_representation(self, value: Iterable[Any]) -> list[str]:
        messages = (one if isinstance(one, Message) else Message.from_json(one) for one in value)
        return [message.translated(_) for message in messages]


def key(**options: Any) -> Any:
    return serializers.IntegerField(min_value=1, max_value=LARGEST_ID, **options)


def number(least: int = 1, most: int = 999_999_999, **options: Any) -> Any:
    return serializers.IntegerField(min_value=least, max_value=most, **options)


def words(most: int | None = None, **options: Any) -> Any:
    """A string that may be empty or left out."""
    return serializers.CharField(max_length=most, allow_blank=True, required=False, **options)


def figure(**options: Any) -> Any:
    return serializers.FloatField(allow_null=True, **options)


def integers(**options: Any) -> Any:
    return serializers.ListField(child=serializers.IntegerField(), **options)


def strings(**options: Any) -> Any:
    return serializers.ListField(child=serializers.CharField(), **options)


def files(**options: Any) -> Any:
    child = serializers.FileField(allow_empty_file=True)
    return serializers.ListField(child=child, min_length=1, **options)


def from_one(numbers: Iterable[int]) -> list[int]:
    return [n + 1 for n in numbers]


class EndsSerializer(Input):
    """A segment of each version, by its number from one."""

    a = number()
    b = number()


class PlaceSerializer(Input):
    """A segment of the pair's first or second version, by its number from one."""

    side = Choice(SIDES)
    number = number()


class JobSerializer(serializers.Serializer):
    """Background work. Ask again while it is `queued` or `running`."""

    id = serializers.IntegerField()
    state = Choice(Job.State.values)
    stage = serializers.CharField(help_text="What `steps` counts at present.")
    steps_done = serializers.IntegerField()
    steps = serializers.IntegerField()
    error = serializers.SerializerMethodField(help_text="Why it failed.")
    created_at = serializers.DateTimeField()

    def get_error(self, job: Job) -> str:
        return job.error and _(job.error)
