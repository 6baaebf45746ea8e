"""The list of works, a work with its versions and pairs, and what a version is called."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from annotations import access
from annotations.forms.comparing import ArrangementForm
from annotations.forms.versions import VersionForm, WorkForm
from annotations.models import Level, Pair, Role, Work
from annotations.refusals import Refused
from annotations.services import works
from annotations.services.arranging import arrange_work, arrangement_of
from annotations.services.pairs import compare_versions
from annotations.views.request import Request

_WORKS_A_PAGE = 12


@require_safe
def home(request: Request) -> HttpResponse:
    visible = Work.objects.filter(project__memberships__user=request.user).order_by("-pk")
    in_archive, query = "archive" in request.GET, request.GET.get("q", "").replace("\0", "")
    listed = visible.filter(archived_at__isnull=not in_archive, title__icontains=query)
    pairs = Prefetch("pairs", Pair.objects.with_versions())
    pages = Paginator(listed.prefetch_related("versions", pairs), _WORKS_A_PAGE)
    context = {
        "page": pages.get_page(request.GET.get("page")),
        "query": query,
        "in_archive": in_archive,
        "has_archive": visible.exclude(archived_at=None).exists(),
    }
    return render(request, "works/home.html", context)


@require_safe
def work(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk)
    arrangement = arrangement_of(work)
    versions = arrangement.versions()
    context = {
        "work": work,
        "arrangement_form": ArrangementForm(arrangement=arrangement),
        "version_count": len(versions),
        "versions": versions,
        "pairs": Pair.objects.with_versions().filter(work=work),
        "levels": Level.choices,
        "is_lead": access.require(request.user, work.project_id) == Role.LEAD,
        "has_room": len(versions) < works.MOST_VERSIONS,
    }
    return render(request, "works/work.html", context)


@require_POST
def arrange(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    form = ArrangementForm(request.POST, arrangement=arrangement_of(work))
    if not form.is_valid():
        raise Refused(_("Each version must have exactly one place in the order."))
    base, level = form.versions.get(form.cleaned_data["base"]), form.cleaned_data["level"]
    arrange_work(work=work, actor=request.user, order=form.order(), base=base, level=level)
    return redirect("work-synopsis", pk)


@require_POST
def rename(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    form = WorkForm(request.POST)
    if not form.is_valid() or not form.cleaned_data["title"]:
        raise Refused(_("A work needs a title of up to 300 characters."))
    works.rename_work(work=work, actor=request.user, title=form.cleaned_data["title"])
    return redirect(work)


@require_POST
def archive(request: Request, pk: int, archived: bool) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    works.set_archived(work=work, actor=request.user, archived=archived)
    if archived:
        messages.success(request, _("The work is in the archive. You can restore it from there."))
    return redirect("home" if archived else work)


@require_POST
def new_pair(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    versions = {str(version.pk): version for version in work.versions.all()}
    a, b = (versions.get(request.POST.get(side, "")) for side in ("a", "b"))
    level = request.POST.get("level", Level.SENTENCE)
    if a is None or b is None or level not in Level.values:
        raise Refused(_("Choose two different versions of one work."))
    return redirect(compare_versions(a=a, b=b, actor=request.user, level=level))


def describe_version(request: Request, pk: int) -> HttpResponse:
    version = access.version_for(request.user, pk, Role.LEAD)
    given = request.POST if request.method == "POST" else None
    form = VersionForm(given, initial=model_to_dict(version))
    if form.is_valid():
        try:
            works.describe_version(version=version, actor=request.user, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(version.work)
    return render(request, "works/describe.html", {"version": version, "form": form})


urlpatterns = [
    path("", home, name="home"),
    path("works/<int:pk>/", work, name="work"),
    path("works/<int:pk>/arrange/", arrange, name="arrange-work"),
    path("works/<int:pk>/rename/", rename, name="rename-work"),
    path("works/<int:pk>/archive/", archive, {"archived": True}, name="archive-work"),
    path("works/<int:pk>/restore/", archive, {"archived": False}, name="restore-work"),
    path("works/<int:pk>/pairs/", new_pair, name="new-pair"),
    path("versions/<int:pk>/describe/", describe_version, name="describe-version"),
]
