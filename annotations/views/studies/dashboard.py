"""The lead's view of a study, and assigning its pairs."""

from collections import Counter
from functools import partial

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from alignment._words import searchable
from annotations import access
from annotations.forms.studies import AssignOneForm, PlanForm, annotators_of
from annotations.models import Layer, Role
from annotations.refusals import Refused
from annotations.studies import assigning, consequences, figures, submitting, succession
from annotations.studies.adjudicating import look_at_gold
from annotations.studies.gold_layer import catch_up
from annotations.studies.stages import STAGES, standings, to_adjudicate, workloads
from annotations.studies.submissions import all_submitted
from annotations.texts.in_use import require_in_use
from annotations.views.request import Request
from annotations.views.studies._pages import asked_first, posted, study_page
from annotations.views.studies.rulings import gold_context

_PAIRS_A_PAGE = 50


@require_safe
def dashboard(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk)
    role = access.require(request.user, pk)
    if role != Role.LEAD:
        return redirect("queue" if role == Role.ANNOTATOR else "releases", pk)
    catch_up(project=project, actor=request.user)
    has_sight = not access.results_would_unblind(request.user, pk)
    pairs = standings(project, figures.stored_figures(project) if has_sight else None)
    loads = workloads(pairs)
    is_stale = any(load.submitted for load in loads) and figures.refresh_figures(project)
    counts, stage = Counter(one.stage for one in pairs), request.GET.get("stage", "")
    query = searchable(request.GET.get("q", ""))
    listed = [p for p in pairs if stage in ("", p.stage) and query in searchable(p.pair.work.title)]
    blind_on = access.blind_works(request.user)
    context = {
        "page": Paginator(listed, _PAIRS_A_PAGE).get_page(request.GET.get("page")),
        "stages": [(key, label, counts[key]) for key, label in STAGES.items()],
        "stage": stage,
        "counts": counts,
        "total": len(pairs),
        "workloads": loads,
        "is_stale": is_stale,
        "members": project.memberships.count(),
        "first_disputed": next(iter(to_adjudicate(pairs, blind_on)), None),
        "blind_on": blind_on,
        "reports": access.visible_reports(request.user, pk),
    }
    return study_page(request, project, "dashboard", context)


def assign(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.LEAD)
    usual = list(project.memberships.filter(role=Role.ANNOTATOR).values_list("user", flat=True))
    form = PlanForm(posted(request), people=annotators_of(project), initial={"annotators": usual})
    if form.is_valid():
        said = dict(form.cleaned_data)
        which = {"level": said.pop("level"), "most": said.pop("most")}
        try:
            plan = assigning.Plan(**said)
            count = assigning.assign_pairs(project=project, actor=request.user, plan=plan, **which)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            done = ngettext("%(count)d pair is assigned.", "%(count)d pairs are assigned.", count)
            messages.success(request, done % {"count": count})
            return redirect("study", pk)
    waiting = assigning.unassigned_pairs(project).count()
    return study_page(request, project, "assign", {"form": form, "waiting": waiting})


def study_pair(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk, Role.LEAD)
    assignments = list(pair.assignments.select_related("layer__annotator"))
    taken = [one.layer.annotator_id for one in assignments if one.layer.annotator_id]
    people = annotators_of(pair.work.project).exclude(pk__in=taken)
    form = AssignOneForm(posted(request), people=people)
    if form.is_valid():
        assigning.assign_pair(pair=pair, actor=request.user, **form.cleaned_data)
        return redirect("study-pair", pk)
    is_blind = access.is_blind(request.user, pair)
    layers = pair.layers.select_related("annotator").order_by("pk")
    visible = access.visible_layers(request.user, pair).select_related("annotator")
    others = visible.filter(assignment=None, withdrawal=None, revision__gt=0)
    withdrawn = layers.filter(withdrawal__isnull=False).select_related("withdrawal__successor")
    context = {
        "pair": pair,
        "assignments": [(one, submitting.still_annotates(one)) for one in assignments],
        "withdrawn": [(layer, succession.set_aside_since(layer)) for layer in withdrawn],
        "is_blind": is_blind,
        "visible_layers": set(visible),
        "is_submitted": all_submitted(assignments),
        "other_layers": others.exclude(kind=Layer.Kind.GOLD),
        "form": form if people.exists() else None,
    }
    if not is_blind:
        context |= gold_context(look_at_gold(pair=pair, actor=request.user))
    return study_page(request, pair.work.project, "pair", context)


@require_POST
def change_assignment(request: Request, pk: int, change: str) -> HttpResponse:
    assignment = access.assignment_for(request.user, pk)
    pair, actor = assignment.pair, request.user
    require_in_use(pair)
    way_back = reverse("study-pair", args=[pair.pk])
    ask = partial(asked_first, request, project=pair.work.project, way_back=way_back)
    if change == "reopen":
        if page := ask(_("Reopen"), consequences.of_reopening(assignment)):
            return page
        submitting.reopen(assignment=assignment, actor=actor)
    elif change == "withdraw":
        if page := ask(_("Withdraw"), consequences.of_removing([assignment])):
            return page
        assigning.withdraw(assignment=assignment, actor=actor)
    elif change == "take-out":
        if page := ask(_("Take out"), consequences.of_removing([assignment])):
            return page
        succession.take_out(assignments=[assignment], actor=actor)
    else:
        shown = request.POST.get("shown") == "yes"
        assigning.show_proposals(assignment=assignment, actor=actor, shown=shown)
    return redirect(way_back)


@require_POST
def close_report(request: Request, pk: int) -> HttpResponse:
    report = access.report_for(request.user, pk)
    submitting.close_report(report=report, actor=request.user)
    return redirect("study", report.pair.work.project_id)


urlpatterns = [
    path("projects/<int:pk>/study/", dashboard, name="study"),
    path("projects/<int:pk>/study/assign/", assign, name="assign"),
    path("pairs/<int:pk>/study/", study_pair, name="study-pair"),
    *(
        path(
            f"assignments/<int:pk>/{change}/",
            change_assignment,
            {"change": change},
            name=f"assignment-{change}",
        )
        for change in ("reopen", "withdraw", "take-out", "proposals")
    ),
    path("boundary-reports/<int:pk>/close/", close_report, name="close-boundary-report"),
]
