"""The page on which a lead mends one boundary: choose the place, read what it touches, confirm."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _

from annotations import access
from annotations.forms.studies import MendingForm
from annotations.layers.overlay import Place
from annotations.layers.segment_names import find_place, segment_name
from annotations.models import Pair, Role
from annotations.models.studies import Study
from annotations.refusals import Refused
from annotations.studies.mending import Mending, mend_boundary
from annotations.texts.segments import SIDES, segments_of
from annotations.views.request import Request
from annotations.views.studies._pages import asked_first, study_page
from annotations.workbench.split_places import split_parts


def mend(request: Request, pk: int) -> HttpResponse:
    pair = access.pair_for(request.user, pk, Role.LEAD)
    if not pair.is_segmented:
        raise Refused(_("These versions are still being split into segments."))
    if request.method == "POST":
        return _mend(request, pair)
    query = request.GET
    at = query.get("at") or query.get("side", "") + query.get("number", "")
    place = find_place(pair, at) or ("a", 0)
    context = {
        "pair": pair,
        "sides": [(side, pair.segmentation(side).version) for side in SIDES],
        **_around(pair, place),
    }
    return study_page(request, pair.work.project, "mend", context)


def _mend(request: Request, pair: Pair) -> HttpResponse:
    form, project = MendingForm(request.POST), pair.work.project
    if not form.is_valid():
        raise Refused(_("Choose a place to split or merge."))
    said = dict(form.cleaned_data)
    revisions = said.pop("revisions")
    mending, here = Mending(pair=pair, **said), reverse("mend-boundary", args=[pair.pk])
    here += f"?at={mending.side}-{mending.offset}"
    segments, numbers = segments_of(mending.segmentation), mending.numbers()
    start, end = segments.starts[numbers[0]], segments.ends[numbers[-1]]
    cut = [segments.text[start : mending.offset], segments.text[mending.offset : end]]
    is_split, touched = len(numbers) == 1, mending.consequences(request.user)
    more = {
        "passages": cut if is_split else ["".join(cut)],
        "version": mending.segmentation.version,
        "restarts_study": bool(mending.asked())
        and not Study.objects.filter(project=project, is_running=True).exists(),
    }
    action = _("Split the segment") if is_split else _("Merge the segments")
    if page := asked_first(request, action, touched, project=project, way_back=here, **more):
        return page
    mend_boundary(mending=mending, actor=request.user, revisions=revisions)
    messages.success(request, _("The boundary is mended. Mend it again to take that back."))
    return redirect(here)


def _around(pair: Pair, place: Place) -> dict[str, Any]:
    side, number = place
    segments = segments_of(pair.segmentation(side))

    def neighbour(n: int, boundary: int) -> dict[str, Any] | None:
        if not 0 <= n < len(segments):
            return None
        shown: dict[str, Any] = {"name": segment_name(pair, (side, n)), "text": segments.html_of(n)}
        shown["may_merge"] = not segments.opens_note(boundary)
        return shown | {"at": f"{side}{n + 1}", "offset": segments.starts[boundary]}

    return {
        "side": side,
        "number": number + 1,
        "name": segment_name(pair, place),
        "version": pair.segmentation(side).version,
        "parts": [(str(part.start), part.html) for part in split_parts(pair, place)],
        "before": neighbour(number - 1, number),
        "after": neighbour(number + 1, number + 1),
    }


urlpatterns = [path("pairs/<int:pk>/study/mend/", mend, name="mend-boundary")]
