"""Adding and removing tags, on a work's page and for several works in the list."""

from typing import Any

from django.http import Http404, HttpResponse
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from annotations import access
from annotations.catalogue.tags import tag_works
from annotations.models import Role
from annotations.refusals import Refused
from annotations.views.request import Request, go_to
from annotations.works.finding import with_keys

_LAST = "last tagging"


@require_POST
def tag_one(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.ANNOTATOR)
    remove = request.POST.getlist("remove")
    tag_works(
        works=[work], actor=request.user, add=[] if remove else _typed(request), remove=remove
    )
    return go_to(request, work.get_absolute_url())


@require_POST
def tag_several(request: Request) -> HttpResponse:
    keys = {int(key) for key in request.POST.getlist("work") if key.isdecimal() and len(key) < 19}
    if not keys:
        raise Refused(_("First tick the works that you mean."))
    works = list(with_keys(access.visible_works(request.user), keys))
    if len(works) < len(keys):
        raise Http404
    step, names = "remove" if request.POST.get("step") == "remove" else "add", _typed(request)
    changed = tag_works(works=works, actor=request.user, **{step: names})
    request.session[_LAST] = {"step": step, "changed": list(changed.items())}
    return HttpResponseClientRefresh() if request.htmx else go_to(request, reverse("home"))


def last_tagging(request: Request) -> list[dict[str, Any]]:
    """For the page that follows it: each tag, with the works that gained or lost it."""
    last = request.session.pop(_LAST, None)
    if not last:
        return []
    works: dict[str, list[int]] = {}
    for key, names in last["changed"]:
        for name in names:
            works.setdefault(name, []).append(key)
    told = [{"name": name, "works": keys, "step": last["step"]} for name, keys in works.items()]
    return told or [{"works": []}]


def _typed(request: Request) -> list[str]:
    """Commas divide them. Undo sends a `tag` as it is, since one from the API may hold a comma."""
    typed = [name for name in request.POST.get("tags", "").split(",") if name.strip()]
    return request.POST.getlist("tag") or typed or [""]


urlpatterns = [
    path("works/<int:pk>/tags/", tag_one, name="tag-work"),
    path("works/tags/", tag_several, name="tag-works"),
]
