"""The files of a snapshot: for anybody if it is public, and as a preview for its maker."""

import gzip
import re
from pathlib import PurePosixPath

from django.contrib.auth.decorators import login_not_required
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import path
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from annotations import access
from annotations.models.publications import PublicAddress, SnapshotFile
from annotations.publishing.snapshots import require_readable
from annotations.views.request import Request

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# Not by `mimetypes`, which on Windows asks the registry.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_NAME = re.compile(r"[!-~]{1,300}")
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


@login_not_required
@require_safe
def public(request: HttpRequest, address: str, name: str = "") -> HttpResponseBase:
    """It never asks who is reading, so the session stays unread and no cookie is set."""
    files = SnapshotFile.objects.filter(snapshot__public_as__address=address)
    if response := _file(request, files, name, "public"):
        return response
    if _NAME.fullmatch(name) and files.filter(name=f"{name}/index.html").exists():
        return redirect(f"{request.path}/")
    known = PublicAddress.objects.filter(name=address).select_related("publication").first()
    edition = known.publication if known else None
    is_public = bool(edition and edition.public_id)
    if edition and is_public and edition.address != address:
        return redirect(f"{edition.public_url}{name if _NAME.fullmatch(name) else ''}")
    context = {"front": edition and edition.public_url, "is_withdrawn": known and not is_public}
    page = render_to_string("publishing/missing.html", context)
    return HttpResponse(page, status=410 if context["is_withdrawn"] else 404)


# A search fetches many files, and a whole seminar may share one address.
public.is_unlimited = True  # type: ignore[attr-defined]


@require_safe
def preview(request: Request, pk: int, name: str = "") -> HttpResponseBase:
    snapshot = access.snapshot_for(request.user, pk)
    require_readable(request.user, snapshot, name)
    if response := _file(request, snapshot.files.all(), name, "private"):
        return response
    raise Http404


def _file(
    request: HttpRequest, files: QuerySet[SnapshotFile], name: str, audience: str
) -> HttpResponseBase | None:
    if not name or name.endswith("/"):
        name += "index.html"
    if not _NAME.fullmatch(name):
        return None
    listed = files.filter(name=name).values_list("pk", "digest", "is_gzipped", "snapshot__language")
    if not (found := listed.first()):
        return None
    pk, digest, is_gzipped, language = found
    # Caches must ask each time, so that withdrawing works at once. Assets hold nothing of the
    # edition, and but for fonts their query changes with them.
    is_lasting = name.startswith("assets/") and (request.GET or name.endswith(".woff2"))
    keeping = "max-age=604800" if is_lasting else "no-cache"
    response = HttpResponse(
        headers={
            "Content-Type": _TYPES.get(PurePosixPath(name).suffix, "text/plain; charset=utf-8"),
            "Content-Language": language,
            "Content-Security-Policy": _POLICY,
            "Cache-Control": f"{audience}, {keeping}",
            "ETag": f'W/"{digest}"',
            "Vary": "Accept-Encoding",
        }
    )
    answer = get_conditional_response(request, etag=response["ETag"], response=response)
    if answer is not response:
        return answer
    stored = SnapshotFile.objects.filter(pk=pk).values_list("content", flat=True).first()
    if stored is None:
        return None
    if is_gzipped and _TAKES_GZIP.search(request.headers.get("Accept-Encoding", "")):
        response["Content-Encoding"] = "gzip"
    elif is_gzipped:
        stored = gzip.decompress(stored)
    response.content = bytes(stored)
    return response


urlpatterns = [
    path("editions/<slug:address>/", public, name="public-edition"),
    path("editions/<slug:address>/<path:name>", public, name="public-edition-file"),
    path("snapshots/<int:pk>/site/", preview, name="snapshot-site"),
    path("snapshots/<int:pk>/site/<path:name>", preview, name="snapshot-site-file"),
]
