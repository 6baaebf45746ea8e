"""How good a search is: precision by judges, and recall on known paraphrases."""

from typing import Any

from django.contrib import messages
from django.db.models import Prefetch
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from alignment.messages import InputError, Message
from alignment.paraphrases import Recall, sample_size
from annotations import access
from annotations.forms.reuse import JudgesForm, KnownPairsForm, SampleForm
from annotations.models import Role
from annotations.models.reuse import Grouping, RecallTrial, ReuseJudge, ReuseSample, ReuseSearch
from annotations.refusals import Refused, reason_of
from annotations.reuse import judging, recall
from annotations.reuse.findings import shown
from annotations.views.request import Request
from annotations.views.reuse.results import search_context

_MEMBERS_JUDGED = 20


def precision(request: Request, pk: int) -> HttpResponse:
    search = _checked_search(request, pk)
    given = request.POST if request.method == "POST" else None
    judges = judging.possible_judges(search)
    form = SampleForm(given, initial={"first": request.user}, judges=judges)
    if form.is_valid():
        try:
            sample = judging.draw_sample(search=search, actor=request.user, **form.settings())
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(sample.judges.filter(user=request.user).first() or request.path)
    with_marks = ReuseJudge.objects.select_related("user").prefetch_related("marks")
    samples = search.samples.order_by("-pk").prefetch_related(Prefetch("judges", with_marks))
    context = {
        "form": form,
        "size": sample_size(),
        "samples": [_sample_card(request, sample) for sample in samples],
    }
    return render(request, "reuse/precision.html", search_context(request, search) | context)


@require_POST
def set_judges(request: Request, pk: int) -> HttpResponse:
    sample = access.sample_for(request.user, pk, Role.LEAD)
    form = JudgesForm(request.POST, judges=judging.eligible_judges(sample))
    try:
        if not form.is_valid():
            raise Refused(_("A judge must be a lead or an annotator of this project."))
        judging.set_judges(sample=sample, actor=request.user, judges=form.judges())
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("The judges are saved. All marks are kept."))
    return redirect("reuse-precision", sample.search_id)


@require_safe
def judge_sample(request: Request, pk: int) -> HttpResponse:
    judge = _judge_for(request, pk)
    numbers = {str(number + 1): number for number in range(len(judge.sample.items))}
    return _judging_page(request, judge, numbers.get(request.GET.get("at", "")))


@require_POST
def mark(request: Request, pk: int, finding: int) -> HttpResponse:
    judge, verdict = _judge_for(request, pk), request.POST.get("mark")
    if verdict not in ("right", "wrong"):
        raise Http404
    judging.mark(judge=judge, actor=request.user, finding_id=finding, right=verdict == "right")
    if not request.htmx:
        return redirect(judge)
    return _judging_page(request, judge, None, after=judge.sample.items.index(finding))


@require_POST
def hand_in(request: Request, pk: int) -> HttpResponse:
    judge = _judge_for(request, pk)
    judging.hand_in(judge=judge, actor=request.user)
    return redirect("reuse-precision", judge.sample.search_id)


def try_recall(request: Request, pk: int) -> HttpResponse:
    search = _checked_search(request, pk)
    posted = (request.POST, request.FILES) if request.method == "POST" else ()
    form = KnownPairsForm(*posted)
    if form.is_valid():
        table = form.cleaned_data["table"]
        try:
            recall.start_trial(
                search=search, actor=request.user, name=table.name, content=table.read()
            )
        except (Refused, InputError) as error:
            form.add_error("table", reason_of(error))
        else:
            return redirect(request.path)
    if request.htmx:
        return render(request, "reuse/recall.html#trials", _trials(search))
    context = {"form": form, "hidden": recall.HIDDEN, "among": recall.AMONG}
    context |= search_context(request, search) | _trials(search)
    return render(request, "reuse/recall.html", context)


def _checked_search(request: Request, pk: int) -> ReuseSearch:
    """Everybody may look at the checks, and leads start them."""
    search = access.search_for(request.user, pk, done=True)
    if request.method == "POST":
        access.require_search(request.user, search, Role.LEAD)
    return search


def _sample_card(request: Request, sample: ReuseSample) -> dict[str, Any]:
    outcome = judging.outcome_for(request.user, sample)
    form = JudgesForm(
        initial=dict(zip(("first", "second"), (one.user for one in outcome.judges), strict=False)),
        judges=judging.eligible_judges(sample),
        auto_id=f"sample-{sample.pk}-%s",
    )
    held_up = judging.held_up(outcome.judges)
    return {"outcome": outcome, "form": form, "held_up": held_up}


def _trials(search: ReuseSearch) -> dict[str, Any]:
    def rows(trial: RecallTrial) -> list[tuple[str, Recall]]:
        choices = Grouping.choices if trial.results else []
        return [(str(label), Recall(**trial.results[name])) for name, label in choices]

    def notices(trial: RecallTrial) -> list[Message]:
        return [Message.from_json(notice) for notice in trial.notices]

    trials = search.trials.defer("known").order_by("-pk")
    return {
        "search": search,
        "trials": [(trial, rows(trial), notices(trial)) for trial in trials],
        "is_measuring": any(trial.is_unfinished for trial in trials),
    }


def _judge_for(request: Request, pk: int) -> ReuseJudge:
    return access.judge_in(request.user, access.sample_for(request.user, pk))


def _judging_page(
    request: Request, judge: ReuseJudge, at: int | None, after: int = -1
) -> HttpResponse:
    """At that item, or else at the next without a mark, or else at the end."""
    items, search, marks = judge.sample.items, judge.sample.search, judging.marks_of(judge)
    if at is None:
        unmarked = [n for n, item in enumerate(items) if item not in marks]
        at = min(unmarked, key=lambda n: (n <= after, n), default=len(items))
    findings = shown(
        search, search.findings.filter(pk__in=items[at : at + 1]), slice(_MEMBERS_JUDGED)
    )
    context = {
        "search": search,
        "judge": judge,
        "item": findings[0] if findings else None,
        "right": marks.get(items[at]) if findings else None,
        "number": at + 1,
        "marked": len(marks),
        "total": len(items),
    }
    return render(request, f"reuse/judging.html{'#item' if request.htmx else ''}", context)


urlpatterns = [
    path("reuse/<int:pk>/precision/", precision, name="reuse-precision"),
    path("reuse/<int:pk>/recall/", try_recall, name="reuse-recall"),
    path("reuse/samples/<int:pk>/", judge_sample, name="reuse-judge"),
    path("reuse/samples/<int:pk>/judges/", set_judges, name="reuse-judges"),
    path("reuse/samples/<int:pk>/mark/<int:finding>/", mark, name="reuse-mark"),
    path("reuse/samples/<int:pk>/hand-in/", hand_in, name="reuse-hand-in"),
]
