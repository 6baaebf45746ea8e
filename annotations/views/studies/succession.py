"""One person's pairs in a study, and what a lead does with them when that person leaves."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from annotations import access
from annotations.forms.studies import SuccessorForm, annotators_of
from annotations.models import Layer, Project, Role, User
from annotations.refusals import Refused
from annotations.studies import consequences, succession
from annotations.views.request import Request
from annotations.views.studies._pages import asked_first, posted, study_page


def person_pairs(request: Request, pk: int, person: int) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.LEAD)
    own = succession.layers_in_study(pk).filter(annotator=person)
    user = get_object_or_404(User, pk=person)
    if not (own.exists() or project.memberships.filter(user=user).exists()):
        raise Http404
    layers = list(own.select_related("assignment", "withdrawal__successor", "pair__work"))
    form = SuccessorForm(posted(request), people=annotators_of(project).exclude(pk=person))
    error = ""
    if request.method == "POST":
        chosen = [layer for layer in layers if str(layer.pair_id) in request.POST.getlist("pairs")]
        try:
            return _act(request, project, user, chosen, form) or redirect(request.path)
        except Refused as refusal:
            error = str(refusal)
    context = {"person": user, "layers": layers, "form": form, "error": error}
    context["ticked"] = request.POST.getlist("pairs") if error else None
    return study_page(request, project, "person", context)


def _act(
    request: Request, project: Project, person: User, layers: list[Layer], form: SuccessorForm
) -> HttpResponse | None:
    """Each action takes those of the ticked pairs that it applies to."""
    action, actor = request.POST.get("action"), request.user
    asking: dict[str, Any] = {"project": project, "way_back": request.path}
    if action == "take-out":
        counting = [layer.assignment for layer in layers if hasattr(layer, "assignment")]
        if not (submitted := [one for one in counting if one.submitted_at]):
            raise Refused(_("Tick a pair that is submitted."))
        touched = consequences.of_removing(submitted)
        if page := asked_first(request, _("Take out"), touched, **asking):
            return page
        succession.take_out(assignments=submitted, actor=actor)
    elif action == "put-back":
        if not (aside := [layer for layer in layers if succession.set_aside_since(layer)]):
            raise Refused(_("Tick a pair whose submission was taken out."))
        touched = consequences.of_putting_back(aside)
        if page := asked_first(request, _("Put back"), touched, **asking):
            return page
        succession.put_back(layers=aside, actor=actor)
    else:
        if not form.is_valid() or not form.cleaned_data["successor"]:
            raise Refused(_("Choose a successor."))
        keys = {layer.pair_id for layer in layers}
        handover = succession.Handover(
            project=project, person=person, pairs=keys, **form.cleaned_data
        )
        if page := asked_first(request, _("Hand over"), handover.consequences(), **asking):
            return page
        say_handed_over(request, succession.hand_over(handover=handover, actor=actor))
        return None
    messages.success(request, _("The change is saved."))
    return None


def say_handed_over(request: Request, count: int) -> None:
    done = ngettext("%(count)d pair is handed over.", "%(count)d pairs are handed over.", count)
    messages.success(request, done % {"count": count})


@require_POST
def put_back(request: Request, pk: int) -> HttpResponse:
    layer = access.layer_to_manage(request.user, pk)
    way_back = reverse("study-pair", args=[layer.pair_id])
    touched = consequences.of_putting_back([layer] if succession.set_aside_since(layer) else [])
    project = layer.pair.work.project
    if page := asked_first(request, _("Put back"), touched, project=project, way_back=way_back):
        return page
    succession.put_back(layers=[layer], actor=request.user)
    return redirect(way_back)


urlpatterns = [
    path("projects/<int:pk>/people/<int:person>/pairs/", person_pairs, name="person-pairs"),
    path("layers/<int:pk>/put-back/", put_back, name="put-back"),
]
