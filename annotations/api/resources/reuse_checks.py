"""How good a search for reuse is: precision by judges, and recall on known paraphrases."""

from typing import Any

from django.db.models import Prefetch, QuerySet
from rest_framework import serializers

from annotations import access
from annotations.api.fields import Choice, Input, JobSerializer, Notices, number, strings
from annotations.api.lookups import members_named
from annotations.api.resources.reuse import FoundSentenceSerializer, check_done, with_passages
from annotations.api.routing import Call, Listing, Routes
from annotations.models import Project, Role
from annotations.models.reuse import Grouping, RecallTrial, ReuseJudge, ReuseSample, ReuseSearch
from annotations.reuse import judging, recall

route = Routes("Reuse")


class JudgeSerializer(serializers.Serializer):
    username = serializers.CharField(source="user.username")
    handed_in = serializers.BooleanField()
    marked = serializers.IntegerField(source="marks.count")
    is_held_up = serializers.BooleanField(
        help_text="Has not handed in, and has left, only reads now, or must stay blind."
    )


class PrecisionSerializer(serializers.Serializer):
    precision = serializers.FloatField()
    low = serializers.FloatField(help_text="Of Wilson's interval.")
    high = serializers.FloatField()
    judged = serializers.IntegerField()
    right = serializers.IntegerField()
    disputed = serializers.IntegerField()


class DrawnSerializer(serializers.Serializer):
    grouping = Choice(Grouping.values)
    size = serializers.IntegerField()
    result = PrecisionSerializer(allow_null=True)


class SampleSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    search = serializers.IntegerField(source="search_id")
    seed = serializers.IntegerField()
    judges = JudgeSerializer(many=True)
    replaced = JudgeSerializer(many=True, help_text="Their marks are kept, but do not count.")
    is_final = serializers.BooleanField(help_text="Until then, results rest on your marks alone.")
    groupings = DrawnSerializer(many=True)


class JudgesSerializer(Input):
    judges = strings(min_length=1, max_length=2, help_text="Members' usernames.")


class NewSampleSerializer(JudgesSerializer):
    groupings = serializers.ListField(
        child=Choice(Grouping.values), default=list, help_text="Pairs are always drawn."
    )
    seed = number(0, default=0)


class SampledFindingSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    passages = FoundSentenceSerializer(many=True)
    right = serializers.BooleanField(allow_null=True, help_text="Your mark.")


class VerdictSerializer(Input):
    right = serializers.BooleanField()


class RecallSerializer(serializers.Serializer):
    hidden = serializers.IntegerField(help_text="Known pairs that were hidden.")
    together = serializers.IntegerField(help_text="Those of them that share a finding.")
    exact = serializers.IntegerField(help_text="Those that are a finding by themselves.")
    findings = serializers.IntegerField(source="results")


class RecallTrialSerializer(JobSerializer):
    name = serializers.CharField()
    among = serializers.IntegerField(help_text="How many other sentences there were.")
    results = serializers.DictField(child=RecallSerializer(), help_text="By grouping.")
    notices = Notices(help_text="What was passed over in the table.")
    counted_twice = serializers.IntegerField(help_text="Repeated rows that Crossline 0.1.0 kept.")


class NewRecallTrialSerializer(Input):
    file = serializers.FileField(help_text="Rows of two sentences, and perhaps a label: 1 or 0.")


class StartedTrialSerializer(serializers.Serializer):
    trial = RecallTrialSerializer()
    notices = Notices(help_text="What was passed over in the table.")


@route("GET reuse-searches/{search}/samples/", gives=[SampleSerializer])
def list_samples(call: Call, search: ReuseSearch) -> Listing:
    """A search's samples with their precision, the newest first."""
    samples = _samples().filter(search=search).order_by("-pk")
    return _listing(call, samples)


@route(
    "POST reuse-searches/{search}/samples/",
    Role.LEAD,
    takes=NewSampleSerializer,
    gives=SampleSerializer,
    status=201,
)
def draw_sample(call: Call, search: ReuseSearch) -> dict[str, Any]:
    """Draw findings at random for one or two judges."""
    check_done(search)
    said = dict(call.given)
    said["judges"] = members_named(search.project_id, said["judges"])
    return get_sample(call, judging.draw_sample(search=search, actor=call.user, **said))


@route("GET reuse-samples/{sample}/", gives=SampleSerializer)
def get_sample(call: Call, sample: ReuseSample) -> dict[str, Any]:
    """A sample with its precision."""
    return _outcome(call, _samples().get(pk=sample.pk), judging.held_up(sample.judges.all()))


@route("GET projects/{project}/waiting-samples/", gives=[SampleSerializer])
def list_waiting_samples(call: Call, project: Project) -> Listing:
    """The samples that you have yet to judge, and for a lead those whose judge cannot go on."""
    waiting = [judge.sample_id for judge in judging.waiting_for(call.user, project.pk)]
    samples = _samples().filter(pk__in=waiting).order_by("pk")
    return _listing(call, samples)


@route(
    "PUT reuse-samples/{sample}/judges/", Role.LEAD, takes=JudgesSerializer, gives=SampleSerializer
)
def set_judges(call: Call, sample: ReuseSample) -> dict[str, Any]:
    """Name the judges anew. One who is left out keeps their marks, and can be put back."""
    known = {user.username: user for user in judging.eligible_judges(sample)}
    project_id = sample.search.project_id
    judges = [known.get(n) or members_named(project_id, [n])[0] for n in call.given["judges"]]
    judging.set_judges(sample=sample, actor=call.user, judges=judges)
    return get_sample(call, sample)


@route("GET reuse-samples/{sample}/findings/", Role.ANNOTATOR, gives=[SampledFindingSerializer])
def list_sampled_findings(call: Call, sample: ReuseSample) -> Listing:
    """What you are to judge."""
    marks = judging.marks_of(access.judge_in(call.user, sample))

    def shape(page: list[int]) -> list[dict[str, Any]]:
        findings = sample.search.findings.in_bulk(page)
        shown = with_passages(sample.search, (findings[pk] for pk in page))
        return [one | {"right": marks.get(one["id"])} for one in shown]

    return Listing(sample.items, shape)


@route("PUT reuse-samples/{sample}/marks/{finding}/", Role.ANNOTATOR, takes=VerdictSerializer)
def mark_finding(call: Call, sample: ReuseSample, finding: int) -> None:
    """Say whether a finding is right."""
    judge, right = access.judge_in(call.user, sample), call.given["right"]
    judging.mark(judge=judge, actor=call.user, finding_id=finding, right=right)


@route("POST reuse-samples/{sample}/hand-in/", Role.ANNOTATOR, gives=SampleSerializer)
def hand_in(call: Call, sample: ReuseSample) -> dict[str, Any]:
    """Make your marks final."""
    judging.hand_in(judge=access.judge_in(call.user, sample), actor=call.user)
    return get_sample(call, sample)


@route("GET reuse-searches/{search}/recall-trials/", gives=[RecallTrialSerializer])
def list_recall_trials(call: Call, search: ReuseSearch) -> QuerySet[RecallTrial]:
    """A search's trials of recall and their progress, the newest first."""
    return search.trials.defer("known").order_by("-pk")


@route(
    "POST reuse-searches/{search}/recall-trials/",
    Role.LEAD,
    takes=NewRecallTrialSerializer,
    gives=StartedTrialSerializer,
    status=202,
)
def start_recall_trial(call: Call, search: ReuseSearch) -> dict[str, Any]:
    """Hide known paraphrases among a search's sentences, and count those that it finds."""
    check_done(search)
    table = call.given["file"]
    notices = recall.start_trial(
        search=search, actor=call.user, name=table.name, content=table.read()
    )
    return {"trial": list_recall_trials(call, search)[0], "notices": notices}


def _samples() -> QuerySet[ReuseSample]:
    judges = ReuseJudge.objects.select_related("user").prefetch_related("marks")
    return ReuseSample.objects.prefetch_related(Prefetch("judges", judges))


def _listing(call: Call, samples: QuerySet[ReuseSample]) -> Listing:
    judges = ReuseJudge.objects.filter(sample__in=samples).select_related("user")
    held_up = judging.held_up(judges)
    return Listing(samples, lambda page: (_outcome(call, sample, held_up) for sample in page))


def _outcome(call: Call, sample: ReuseSample, held_up: list[ReuseJudge]) -> dict[str, Any]:
    outcome = judging.outcome_for(call.user, sample)
    for judge in (*outcome.judges, *outcome.replaced):
        vars(judge)["is_held_up"] = judge in held_up
    names = {str(label): name for name, label in Grouping.choices}
    drawn = [
        {"grouping": names[label], "size": size, "result": precision}
        for label, size, precision in outcome.rows
    ]
    return vars(sample) | vars(outcome) | {"groupings": drawn}
