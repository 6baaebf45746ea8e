"""How well the methods, models and levels find the links that people made."""

from typing import Any

from django.http import Http404
from rest_framework import serializers

from alignment.aligning import METHODS
from annotations.api.fields import Choice, JobSerializer, Notices, figure
from annotations.api.routing import FILE, Call, Listing, PageQuery, Routes
from annotations.evaluations import requesting
from annotations.exports.evaluations import evaluation_table
from annotations.exports.files import ExportedFile
from annotations.models import Level, Pair, Role

route = Routes("Evaluation")
_KINDS = ("wrong", "missed")


class MeasurementSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    method = Choice(METHODS)
    model = serializers.CharField(allow_null=True, help_text="Null for wording alone.")
    level = Choice(Level.values)
    threshold = serializers.FloatField()
    window = serializers.IntegerField(allow_null=True)
    signature = serializers.CharField()
    precision = figure()
    recall = figure()
    f1 = figure()
    kappa = figure()
    items = serializers.IntegerField()
    notices = Notices(help_text="Why kappa is null.")
    wrong = serializers.IntegerField()
    missed = serializers.IntegerField()
    seconds = serializers.FloatField()


class EvaluationSerializer(serializers.Serializer):
    job = JobSerializer(allow_null=True, help_text="The latest one.")
    layer = serializers.IntegerField(
        allow_null=True, help_text="The gold, or else the one you work in."
    )
    measurements = MeasurementSerializer(many=True, help_text="Of the last job that finished.")
    is_stale = serializers.BooleanField(help_text="Links, segments or the program have changed.")
    notices = Notices()


class MistakeSerializer(serializers.Serializer):
    """With the numbers and words that the segments had when they were measured."""

    kind = Choice(_KINDS)
    score = figure()
    a = serializers.IntegerField()
    b = serializers.IntegerField()
    text_a = serializers.CharField()
    text_b = serializers.CharField()


class MistakeQuery(PageQuery):
    kind = Choice(_KINDS, required=False)


@route("GET pairs/{pair}/evaluation/", Role.LEAD, gives=EvaluationSerializer)
def get_evaluation(call: Call, pair: Pair) -> dict[str, Any]:
    """A pair's evaluation and its progress."""
    layer = requesting.measured_layer(call.user, pair)
    done = requesting.last_finished(layer)
    rows = done.measurements.defer("grid", "mistakes") if done else []
    return {
        "job": layer and layer.evaluations.defer("gold").last(),
        "layer": layer and layer.pk,
        "measurements": [
            vars(row)
            | {"number": n, "model": row.model or None, "notices": filter(None, [row.reason])}
            for n, row in enumerate(rows, 1)
        ],
        "is_stale": bool(layer and done and requesting.is_stale(done, layer)),
        "notices": done.notices if done else [],
    }


@route("POST pairs/{pair}/evaluation/", Role.LEAD, gives=EvaluationSerializer, status=202)
def start_evaluation(call: Call, pair: Pair) -> dict[str, Any]:
    """Measure every method and model against what people decided."""
    requesting.start_evaluation(pair=pair, actor=call.user)
    return get_evaluation(call, pair)


@route("POST pairs/{pair}/evaluation/cancel/", Role.LEAD, gives=EvaluationSerializer)
def cancel_evaluation(call: Call, pair: Pair) -> dict[str, Any]:
    """Stop the evaluation that is under way."""
    requesting.cancel_evaluation(pair=pair, actor=call.user)
    return get_evaluation(call, pair)


@route("GET pairs/{pair}/evaluation/table/", Role.LEAD, gives=FILE)
def download_evaluation(call: Call, pair: Pair) -> ExportedFile:
    """The measurements as CSV."""
    return evaluation_table(call.user, pair)


@route("GET pairs/{pair}/evaluation/grid/", Role.LEAD, gives=FILE)
def download_grid(call: Call, pair: Pair) -> ExportedFile:
    """The figures for every threshold and window, as CSV."""
    return evaluation_table(call.user, pair, with_grid=True)


@route(
    "GET pairs/{pair}/evaluation/measurements/{number}/mistakes/",
    Role.LEAD,
    takes=MistakeQuery,
    gives=[MistakeSerializer],
)
def list_mistakes(call: Call, pair: Pair, number: int) -> Listing:
    """The links that one measurement got wrong or missed."""
    done = requesting.last_finished(requesting.measured_layer(call.user, pair))
    if done is None or not 1 <= number <= done.measurements.count():
        raise Http404
    assert done.a_text and done.b_text
    first, second = done.a_text.content, done.b_text.content

    def shown(mistake: list[Any]) -> dict[str, Any]:
        kind, score, (a, *span_a), (b, *span_b) = mistake
        texts = {"text_a": first[slice(*span_a)], "text_b": second[slice(*span_b)]}
        return {"kind": kind, "score": score, "a": a, "b": b} | texts

    mistakes = done.measurements.all()[number - 1].mistakes
    wanted = [one for one in mistakes if one[0] == call.given.get("kind", one[0])]
    return Listing(wanted, lambda page: map(shown, page))
