"""Importing many pairs, or a release, and the report on that."""

from collections import Counter

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from alignment.messages import Message
from annotations import access
from annotations.exports.texts import as_uploaded
from annotations.forms.studies import ImportForm, paths_in
from annotations.imports.bulk.importing import start_import
from annotations.imports.uploads import by_path
from annotations.models import Role
from annotations.models.imports import ReplacedUpload
from annotations.models.studies import BulkImport
from annotations.views.downloads import download
from annotations.views.request import Request, go_to
from annotations.views.studies._pages import posted, study_page

_URGENCY = {"failed": 0, "updated": 1}


def bulk_import(request: Request, pk: int) -> HttpResponse:
    project = access.project_for(request.user, pk, Role.LEAD)
    form = ImportForm(posted(request))
    if form.is_valid():
        uploads = [*request.FILES.getlist("files"), *request.FILES.getlist("folder")]
        files = by_path(uploads, paths_in(request.POST.get("paths", "")))
        job = start_import(project=project, actor=request.user, files=files, **form.cleaned_data)
        return go_to(request, reverse("import-report", args=[job.pk]))
    earlier = BulkImport.objects.filter(project=project).defer("report").order_by("-pk")[:10]
    return study_page(request, project, "import", {"form": form, "earlier": earlier})


@require_safe
def import_report(request: Request, pk: int) -> HttpResponse:
    job = access.bulk_import_for(request.user, pk)
    project = job.project
    entries = [
        entry | {"notices": [Message.from_json(one) for one in entry["notices"]]}
        for entry in job.report
    ]
    entries.sort(key=lambda entry: (_URGENCY.get(entry["outcome"], 2), not entry["notices"]))
    counts = Counter(entry["outcome"] for entry in entries)
    context = {"job": job, "entries": entries, "counts": counts}
    return study_page(request, project, "import_report", context)


@require_safe
def replaced_file(request: Request, pk: int) -> HttpResponse:
    upload = get_object_or_404(ReplacedUpload, pk=pk)
    access.version_for(request.user, upload.version_id)
    return download(as_uploaded(upload))


urlpatterns = [
    path("projects/<int:pk>/study/import/", bulk_import, name="bulk-import"),
    path("bulk-imports/<int:pk>/", import_report, name="import-report"),
    path("replaced-files/<int:pk>/", replaced_file, name="replaced-file"),
]
