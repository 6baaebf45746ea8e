"""The list of works across projects, their tags, and the search through them."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from annotations.api.fields import MOST_ITEMS, Choice, Input, integers, key, strings, words
from annotations.api.routing import Call, Listing, PageQuery, Routes
from annotations.catalogue.hits import KINDS, Hits
from annotations.catalogue.matching import Query
from annotations.catalogue.progress import STAGES
from annotations.catalogue.searching import WITHIN, search_works
from annotations.catalogue.selecting import PERIODS, QUESTIONS, SORTS, Selected, Selection, select
from annotations.catalogue.tags import MOST_A_WORK, Used, tag_works, tags_among
from annotations.models import Project, Role
from annotations.refusals import Refused
from annotations.works.finding import with_keys

route = Routes("Works")


class SelectionQuery(PageQuery):
    q = words(300, help_text="Part of the title.")
    archived = serializers.BooleanField(default=False)
    project = key(required=False)
    tag = words(300)
    progress = Choice(STAGES, required=False)
    questions = Choice(QUESTIONS, required=False, help_text="Whether it has open questions.")
    editor = words(300, help_text="The name of somebody who has worked on it.")
    changed = Choice(
        PERIODS, required=False, help_text="Within the last 1, 7 or 30 days, or before those."
    )
    sort = Choice(
        SORTS,
        default="newest",
        help_text="Names from A to Z, numbers and dates from the highest. A `-` reverses that.",
    )


class SearchQuery(SelectionQuery):
    words = serializers.CharField(max_length=300, help_text="Words in a row, or part of a word.")
    whole = serializers.BooleanField(default=False, help_text="Only whole words.")
    within = Choice(WITHIN, required=False)
    work = key(required=False)


class WorkProgressSerializer(serializers.Serializer):
    """Over all pairs, in the layers that you are shown."""

    stage = Choice(STAGES)
    segments = serializers.IntegerField()
    decided = serializers.IntegerField()
    accepted_by_score = serializers.IntegerField()


class ListedWorkSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="work.pk")
    project = serializers.IntegerField(source="work.project_id")
    title = serializers.CharField(source="work.title")
    tags = strings()
    progress = WorkProgressSerializer()
    open_questions = serializers.IntegerField()
    editors = strings(help_text="Who has worked on it, the latest first.")
    changed_at = serializers.DateTimeField(source="last_change.when")
    changed_by = serializers.CharField(source="last_change.by")


class HitSerializer(serializers.Serializer):
    work = serializers.IntegerField(source="work.pk")
    kind = Choice(KINDS)
    before = serializers.CharField(source="excerpt.before")
    found = serializers.CharField(source="excerpt.found", help_text="As it is written there.")
    after = serializers.CharField(source="excerpt.after")
    place = serializers.CharField(help_text="Such as the siglum, the chapter and the page.")
    author = serializers.CharField(help_text="Of a person's note or a comment.")
    version = serializers.IntegerField(source="version.pk", allow_null=True)
    span = integers(allow_null=True, help_text="In that version's latest text, in code points.")
    url = serializers.CharField(help_text="The page that shows it.")


class TagSerializer(serializers.Serializer):
    name = serializers.CharField()
    works = serializers.IntegerField(help_text="How many have it, those in the archive included.")


class TaggingSerializer(Input):
    works = serializers.ListField(child=key(), min_length=1, max_length=MOST_ITEMS)
    add = strings(required=False, max_length=MOST_A_WORK)
    remove = strings(required=False, max_length=MOST_ITEMS)


class TaggedSerializer(serializers.Serializer):
    changed = integers(help_text="The works that gained or lost a tag.")


def _selected(call: Call, given: dict[str, Any]) -> Selected:
    filters = {name: value for name, value in given.items() if name not in ("page", "page_size")}
    return select(call.user, Selection(**filters))


@route("GET works/", takes=SelectionQuery, gives=[ListedWorkSerializer])
def list_all_works(call: Call) -> Listing:
    """The works of all your projects, filtered and sorted as in the list of works."""
    works, facts = _selected(call, call.given)
    return Listing(works, facts.entries)


@route("GET search/", takes=SearchQuery, gives=[HitSerializer])
def search_in_works(call: Call) -> Hits:
    """Search the texts, notes and comments of the works that the filters leave.

    Hits come work by work: in comments, in people's notes, and then in each version.
    """
    given = dict(call.given)
    query = Query(given.pop("words"), whole=given.pop("whole"))
    within, only = given.pop("within", ""), given.pop("work", None)
    works = [work for work in _selected(call, given).works if only in (None, work.pk)]
    found = search_works(call.user, works, query, within)
    return Hits([group for hits in found.values() for group in hits.groups])


@route("GET projects/{project}/tags/", gives=[TagSerializer])
def list_tags(call: Call, project: Project) -> list[Used]:
    """The tags of a project's works."""
    return tags_among(project.works.all())


@route(
    "POST projects/{project}/tags/", Role.ANNOTATOR, takes=TaggingSerializer, gives=TaggedSerializer
)
def change_tags(call: Call, project: Project) -> dict[str, Any]:
    """Add tags to works, and remove tags from them.

    Case and spacing make no difference, and a tag that the project has keeps its spelling.
    """
    keys = call.given.pop("works")
    works = list(with_keys(project.works.order_by("pk"), keys))
    if unknown := set(keys) - {work.pk for work in works}:
        raise Refused(_("The project has no work %(id)d.") % {"id": min(unknown)})
    return {"changed": list(tag_works(works=works, actor=call.user, **call.given))}
