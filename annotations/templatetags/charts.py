"""A chart's figure and file name, and the colouring of the crossing plots."""

import json
from typing import Any

from django import template
from django.http import HttpRequest

from alignment.plots import COLOURINGS
from annotations.models import Pair
from annotations.synopsis.comparison import Comparison

_LONGEST_SIGLA = 30

register = template.Library()


@register.filter
def as_json(figure: dict[str, Any]) -> str:
    return json.dumps(figure, ensure_ascii=False)


@register.filter
def chart_subject(of: Pair | Comparison) -> str:
    """The work's title, and the sigla unless they are many."""
    versions = (of.a.version, of.b.version) if isinstance(of, Pair) else of.columns
    title, sigla = of.work.title[:60], "-".join(version.siglum for version in versions)
    return f"{title} {sigla}" if len(sigla) <= _LONGEST_SIGLA else title


def colouring_of(request: HttpRequest) -> str:
    """What the address names, or else what `colouring.js` keeps in a cookie."""
    named = request.GET.get("colour"), request.COOKIES.get("crossline_colouring")
    return next((one for one in named if one in COLOURINGS), "moved")


@register.inclusion_tag("pairs/_colouring.html", takes_context=True)
def colouring_choice(context: template.Context) -> dict[str, Any]:
    return {"colourings": COLOURINGS, "chosen": colouring_of(context["request"])}
