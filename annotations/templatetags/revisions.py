"""What a version's pages offer and say about revisions that are more than a typo fix."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from annotations.models import Version
from annotations.works.revising import Cause, may_gain_markup
from annotations.works.revision_differences import MARKS
from annotations.works.ways_back import open_ways

register = template.Library()


@dataclass(frozen=True)
class Offers:
    version: Version
    is_lead: bool

    @cached_property
    def may_upload(self) -> bool:
        version = self.version
        return (
            self.is_lead
            and version.is_in_use
            and not version.segmentations.filter(frozen=True).exists()
        )

    @cached_property
    def may_gain_markup(self) -> bool:
        return self.may_upload and may_gain_markup(self.version)

    @cached_property
    def open_ways(self) -> list[int]:
        return open_ways(self.version) if self.may_upload else []


register.simple_tag(lambda version, is_lead: Offers(version, is_lead), name="revision_offers")


@register.filter
def cause(details: Mapping[str, Any]) -> str:
    if details["cause"] == Cause.MARKUP:
        return _("Markup and notes from the stored file")
    if details["cause"] == Cause.TAKING_BACK:
        return _("Revision %(number)d was taken back") % {"number": details["undoes"]}
    if details["cause"] == Cause.BRINGING_BACK:
        return _("Revision %(number)d was brought back") % {"number": details["undoes"] - 1}
    said = ngettext("New file: %(name)s", "New files: %(name)s and more", details["file_count"])
    return said % {"name": "".join(details["files"])}


@register.filter
def amounts(summary: Mapping[str, Any]) -> list[str]:
    """Of `Differences.summary`."""
    said = []
    if count := summary["passages"]:
        changed = ngettext("%(count)d passage changed", "%(count)d passages changed", count)
        said.append(changed % {"count": count})
    if count := summary["moved"]:
        moved = ngettext("%(count)d passage moved", "%(count)d passages moved", count)
        said.append(moved % {"count": count})
    for kind, removed, added in summary["marks"]:
        counts = [f"{sign}{n}" for sign, n in (("−", removed), ("+", added)) if n]
        said.append(" ".join([str(MARKS[kind]), *counts]))
    return said
