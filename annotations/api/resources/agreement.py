"""A study's statistics, and how far its annotators agree."""

from typing import Any

from rest_framework import serializers

from annotations import access
from annotations.api.fields import Choice, Input, JobSerializer, figure
from annotations.api.routing import FILE, Call, Routes
from annotations.exports.files import ExportedFile
from annotations.exports.studies import item_table
from annotations.models import Level, Project, Role
from annotations.studies import figures

route = Routes("Agreement")
_count = serializers.IntegerField


class IntervalSerializer(serializers.Serializer):
    """A bootstrap interval for kappa."""

    low = serializers.FloatField()
    high = serializers.FloatField()
    confidence = serializers.FloatField()
    unit = Choice(["pairs", "groups"], help_text="What was drawn.")
    resamples = _count()
    seed = _count()


class _ItemsSerializer(serializers.Serializer):
    items = _count(help_text="Segments that both decided.")
    items_a = _count()
    items_b = _count()
    reason = serializers.CharField(allow_null=True, help_text="Why a figure is null.")


class _KappaSerializer(_ItemsSerializer):
    first = serializers.CharField(help_text="An annotator.")
    kappa = figure(help_text="The mean of Cohen's kappa over each version's segments.")
    kappa_a = figure()
    kappa_b = figure()
    interval = IntervalSerializer(allow_null=True)
    link_f1 = figure()
    observed = figure()
    chance = figure()
    links_first = _count()
    links_second = _count()
    links_shared = _count()


class MachineAgreementSerializer(_KappaSerializer):
    pairs = _count()
    shared_proposals = _count(help_text="The pairs on which proposals were seen, by both if two.")


class AnnotatorAgreementSerializer(MachineAgreementSerializer):
    second = serializers.CharField()
    not_blind = _count(help_text="The pairs on which one could have seen another's work.")


class PairAgreementSerializer(_KappaSerializer):
    second = serializers.CharField()
    pair = serializers.IntegerField()
    level = Choice(Level.values)
    disputes = _count()


class AlphaSerializer(_ItemsSerializer):
    """Krippendorff's alpha, where there are three annotators or more."""

    alpha = figure()
    alpha_a = figure()
    alpha_b = figure()


class LevelAgreementSerializer(serializers.Serializer):
    """Over the pairs that all their annotators have submitted."""

    level = Choice(Level.values)
    pairs = _count()
    segments = _count()
    pairs_twice = _count()
    segments_twice = _count()
    links = _count()
    percent_not_aligned = serializers.FloatField()
    percent_not_aligned_a = serializers.FloatField()
    percent_not_aligned_b = serializers.FloatField()
    annotators = AnnotatorAgreementSerializer(many=True)
    alpha = AlphaSerializer(allow_null=True)
    machine = MachineAgreementSerializer(many=True)


class CorpusSerializer(serializers.Serializer):
    pairs = _count()
    documents = _count()
    documents_with_edus = _count()
    sentences = _count()
    edus = _count(allow_null=True)
    words = _count()
    edus_a_sentence = figure()
    words_a_sentence = figure()
    words_an_edu = figure()


class AgreementSerializer(serializers.Serializer):
    job = JobSerializer(allow_null=True, help_text="Null once the figures are current.")
    corpus = CorpusSerializer(allow_null=True)
    levels = LevelAgreementSerializer(many=True)


class ItemQuery(Input):
    level = Choice(Level.values, default=Level.SENTENCE.value)


@route("GET projects/{project}/agreement/", Role.LEAD, gives=AgreementSerializer)
def get_agreement(call: Call, project: Project) -> dict[str, Any]:
    """The stored figures, and the job that brings them up to date."""
    access.require_results(call.user, project)
    job = figures.refresh_figures(project)
    return _stored(project) | {"job": job}


@route("POST projects/{project}/agreement/retry/", Role.LEAD, gives=AgreementSerializer)
def retry_agreement(call: Call, project: Project) -> dict[str, Any]:
    """Compute the figures again after their job failed."""
    figures.request_retry(project=project, actor=call.user)
    return get_agreement(call, project)


@route("GET projects/{project}/agreement/pairs/", Role.LEAD, gives=[PairAgreementSerializer])
def list_pair_agreement(call: Call, project: Project) -> list[dict[str, Any]]:
    """The stored figures of each pair, for every two of its annotators."""
    access.require_results(call.user, project)
    levels = _stored(project)["levels"]
    return [row | {"level": level["level"]} for level in levels for row in level["per_pair"]]


@route("GET projects/{project}/agreement/items/", Role.LEAD, takes=ItemQuery, gives=FILE)
def download_items(call: Call, project: Project) -> ExportedFile:
    """The table of items behind the stored figures, from which kappa can be recomputed."""
    return item_table(call.user, project, call.given["level"])


def _stored(project: Project) -> dict[str, Any]:
    stored = figures.stored_figures(project)
    return dict(stored.result) if stored else {"corpus": None, "levels": []}
