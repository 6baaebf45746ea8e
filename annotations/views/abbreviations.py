"""A project's own abbreviations."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _

from annotations import access
from annotations.forms.abbreviations import AbbreviationsForm
from annotations.models import Role
from annotations.refusals import Stale
from annotations.views.request import Request
from annotations.works.abbreviations import effects_of, set_abbreviations


def abbreviations(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.LEAD)
    given = request.POST if request.method == "POST" else None
    saved = " ".join(project.abbreviations)
    if request.POST.get("saved", saved) != saved:
        raise Stale
    form = AbbreviationsForm(given, initial={"abbreviations": saved})
    effects, shown = [], ""
    if form.is_valid():
        wanted = form.cleaned_data["abbreviations"]
        shown = " ".join(wanted)
        # The field can be changed once more under the table of what it does.
        effects = [] if request.POST.get("confirmed") == shown else effects_of(project, wanted)
        if not effects:
            set_abbreviations(project=project, actor=request.user, abbreviations=wanted)
            messages.success(request, _("The abbreviations are saved."))
            return redirect("abbreviations", pk)
    context = {"project": project, "form": form, "effects": effects, "shown": shown, "saved": saved}
    return render(request, "works/abbreviations.html", context)


urlpatterns = [path("projects/<int:pk>/abbreviations/", abbreviations, name="abbreviations")]
