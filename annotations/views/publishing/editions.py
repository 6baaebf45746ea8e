"""The page "Web edition" of a work or a project."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from annotations import access
from annotations.exports.imprints import publication_of
from annotations.forms.publishing import LICENCES, ImprintForm
from annotations.models import Job, Project, Role, Work
from annotations.models.publications import Publication
from annotations.publishing import public
from annotations.publishing.describing import describe, works_in
from annotations.publishing.snapshots import refusal_of, start_snapshot
from annotations.refusals import Stale
from annotations.views.request import Request


@require_http_methods(["GET", "HEAD", "POST"])
def edition(request: Request, pk: int, of: str) -> HttpResponse:
    is_sent = request.method == "POST"
    subject = _subject(request, of, pk, Role.LEAD if is_sent else Role.READER)
    publication = publication_of(subject)
    form = ImprintForm(request.POST if is_sent else None, publication)
    if form.is_valid():
        try:
            describe(subject=subject, actor=request.user, **form.cleaned_data)
        except Stale:
            form.meet(publication_of(subject))
        else:
            if "preview" in request.POST:
                return start(request, pk, of)
            messages.success(request, _("Saved. It goes into the next preview."))
            return redirect(publication)
    context = _snapshots(request, publication) | {
        of: subject,
        "frame": "works/base.html" if publication.work else "studies/base.html",
        "publication": publication,
        "is_lead": access.is_lead(request.user, publication.project_id),
        "form": form,
        "licences": LICENCES,
        "chosen": works_in(publication),
        "others": _others(publication),
    }
    return render(request, "publishing/edition.html", context)


@require_POST
def start(request: Request, pk: int, of: str) -> HttpResponse:
    snapshot = start_snapshot(subject=_subject(request, of, pk), actor=request.user)
    return redirect(snapshot.publication)


@require_POST
def withdraw(request: Request, pk: int) -> HttpResponse:
    publication = access.publication_for(request.user, pk, Role.LEAD)
    public.withdraw(publication=publication, actor=request.user)
    said = _("The edition is withdrawn. Its address is kept, and you can publish it again.")
    messages.success(request, said)
    return redirect(publication)


def _subject(request: Request, of: str, pk: int, least: Role = Role.READER) -> Work | Project:
    if of == "work":
        return access.work_for(request.user, pk, least)
    return access.project_for(request.user, pk, least)


def _snapshots(request: Request, publication: Publication) -> dict[str, Any]:
    visible = access.visible_snapshots(request.user, publication.project_id)
    own = visible.filter(publication=publication.pk or 0).exclude(state=Job.State.CANCELLED)
    preview = own.filter(published_at=None).first()
    published = own.exclude(published_at=None).order_by("-published_at")
    return {
        "preview": preview,
        "refusal": preview and refusal_of(request.user, preview),
        "earlier": published.exclude(pk=publication.public_id or 0),
    }


def _others(publication: Publication) -> list[Publication]:
    """What else is public of the project, or of the work. So none is ever lost sight of."""
    others = public.public_editions().filter(project=publication.project_id)
    if publication.work:
        others = others.filter(public__works__work=publication.work)
    return [other for other in others if other.pk != publication.pk]


urlpatterns = [
    path("works/<int:pk>/web-edition/", edition, {"of": "work"}, name="work-web-edition"),
    path("projects/<int:pk>/web-edition/", edition, {"of": "project"}, name="web-edition"),
    path("works/<int:pk>/snapshots/", start, {"of": "work"}, name="start-work-snapshot"),
    path("projects/<int:pk>/snapshots/", start, {"of": "project"}, name="start-snapshot"),
    path("publications/<int:pk>/withdraw/", withdraw, name="withdraw-edition"),
]
