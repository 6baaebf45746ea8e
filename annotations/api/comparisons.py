"""What the operations on a work's or a pair's comparison share: its choices, and both routes."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment._files.limits import MOST_VERSIONS
from annotations.api.fields import Choice, Input, key
from annotations.api.lookups import versions_among
from annotations.api.routing import Call, PageQuery, Routes
from annotations.models import Pair, Work
from annotations.refusals import Refused
from annotations.synopsis.comparison import SWITCHES, Comparison, ViewChoices

SEARCH_HELP = "Whole words in a row. `*` stands for any letters. It follows `ignore=spelling`."


def any_of(choices: Any, **options: Any) -> Any:
    return serializers.ListField(child=Choice(choices), required=False, **options)


class ViewQuery(Input):
    versions = serializers.ListField(
        child=key(),
        min_length=2,
        max_length=MOST_VERSIONS,
        required=False,
        help_text="Show only these.",
    )
    base = serializers.RegexField(
        "^(chain|[1-9][0-9]{0,14})$",
        required=False,
        help_text="The version that all are compared with, or `chain`.",
    )
    leading = key(required=False, help_text="The version whose order the rows have.")
    ignore = any_of(SWITCHES, help_text="Differences that are not marked.")


class ViewPageQuery(ViewQuery, PageQuery):
    pass


def for_both(
    route: Routes, path: str, name: str, method: str = "GET", **declared: Any
) -> Callable[[Callable[..., Any]], None]:
    """One operation for a work and one for a pair. The function gets the call's `Comparison`."""

    def add(function: Callable[[Call, Comparison], Any]) -> None:
        for of in ("work", "pair"):

            def operation(call: Call, of: str = of, **named: Any) -> Any:
                return function(call, comparison_for(call, named[of]))

            operation.__name__, operation.__doc__ = name.format(of), function.__doc__
            route(f"{method} {of}s/{{{of}}}/{path}", **declared)(operation)

    return add


def comparison_for(call: Call, subject: Work | Pair) -> Comparison:
    """A page passes over a version that it cannot show. A script is told."""
    given, base = call.given, call.given.get("base")
    choices = ViewChoices(
        versions=given.get("versions", ()),
        base=base if base in (None, "chain") else int(base),
        leading=given.get("leading"),
        ignore=given.get("ignore", ()),
        colour=given.get("colour", "distance"),
    )
    comparison = Comparison(call.user, subject, choices)
    if len(comparison.versions) == 1:
        raise Refused(_("A comparison needs two versions. Add another one."))
    if not comparison.seen:
        raise Refused(_("There are no links yet. Wait until the versions are aligned."))
    versions_among(comparison.aligned, choices.versions)
    named = choices.base, choices.leading
    versions_among(comparison.columns, [pk for pk in named if isinstance(pk, int)])
    return comparison
