"""What is done with a snapshot: cancelling, downloading and publishing it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from annotations import access
from annotations.forms.publishing import PublishForm
from annotations.models import Layer, Role
from annotations.models.studies import Study
from annotations.publishing import public, snapshots
from annotations.refusals import Refused
from annotations.views.downloads import download
from annotations.views.request import Request


@require_POST
def cancel(request: Request, pk: int) -> HttpResponse:
    snapshot = access.snapshot_for(request.user, pk)
    return redirect(snapshots.cancel_snapshot(snapshot=snapshot, actor=request.user).publication)


@require_safe
def file(request: Request, pk: int) -> HttpResponse:
    return download(snapshots.snapshot_file(request.user, access.snapshot_for(request.user, pk)))


@require_http_methods(["GET", "HEAD", "POST"])
def publish(request: Request, pk: int) -> HttpResponse:
    snapshot = access.snapshot_for(request.user, pk, Role.LEAD)
    snapshots.require_readable(request.user, snapshot)
    publication = snapshot.publication
    initial = {
        "address": public.suggested_address(publication),
        "replacing": publication.public_id or 0,
    }
    form = PublishForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        try:
            public.publish(snapshot=snapshot, actor=request.user, **form.cleaned_data)
        except Refused as refusal:
            form.add_error("address", str(refusal))
        else:
            messages.success(request, _("The edition is on the web."))
            return redirect(publication)
    works = list(snapshot.works.select_related("work"))
    held = [one.work_id for one in works if one.sigla]
    changes = access.visible_changes(request.user).filter(work__in=held)
    since = changes.filter(created_at__gt=snapshot.created_at)
    shown = Layer.objects.filter(pk__in=[pk for one in works for pk in one.layer_ids])
    shared = Layer.objects.filter(kind=Layer.Kind.SHARED, revision__gt=0, pair__work__in=held)
    now_public = publication.public.works.exclude(work__in=held) if publication.public else ()
    passed_over = shared.filter(pair__in=shown.exclude(annotator=None).values("pair"))
    context = {
        "snapshot": snapshot,
        "publication": publication,
        "form": form,
        "works": works,
        "obstacle": public.obstacle_to_publishing(snapshot),
        "is_study": Study.objects.filter(project=snapshot.project_id, is_running=True).exists(),
        "is_behind": snapshot.revision != publication.revision
        or since.exclude(action__in=["publish", "unpublish"]).exists(),
        "from_own_layer": set(
            passed_over.exclude(pk__in=shown).values_list("pair__work", flat=True)
        ),
        "dropped": [one for one in now_public if one.sigla],
    }
    return render(request, "publishing/publish.html", context)


urlpatterns = [
    path("snapshots/<int:pk>/cancel/", cancel, name="cancel-snapshot"),
    path("snapshots/<int:pk>/file/", file, name="snapshot-file"),
    path("snapshots/<int:pk>/publish/", publish, name="publish-snapshot"),
]
