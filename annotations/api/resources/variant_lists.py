"""A project's spellings and its categories of variants."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from rest_framework import serializers

from alignment.collating import SpellingCandidate
from alignment.exchange import read_equivalences
from annotations.api.comparisons import ViewPageQuery, for_both
from annotations.api.fields import MOST_ITEMS, Input, files, key, strings
from annotations.api.routing import FILE, Call, PageQuery, Routes
from annotations.exports.files import ExportedFile
from annotations.exports.spellings import spellings_file
from annotations.models import Project, Role
from annotations.models.variant_lists import Category, Equivalence
from annotations.synopsis.comparison import Comparison
from annotations.variants import categories, spellings

route = Routes("Spellings and categories")


def _entries(**options: Any) -> Any:
    same = strings(min_length=2, max_length=50)
    return serializers.ListField(child=same, max_length=MOST_ITEMS, required=False, **options)


class SpellingsQuery(PageQuery):
    declined = serializers.BooleanField(default=False, help_text="The declined ones instead.")


class EquivalenceSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    one = serializers.CharField()
    other = serializers.CharField()
    active = serializers.BooleanField()
    declined = serializers.BooleanField(help_text="It is no longer suggested.")
    actor = serializers.CharField(source="actor.username")
    changed_at = serializers.DateTimeField()


class SpellingsChangeSerializer(Input):
    add = _entries(help_text="Each entry lists spellings of one word.")
    decline = _entries(help_text="Suggestions that are wrong.")
    remove = serializers.ListField(child=key(), max_length=MOST_ITEMS, required=False)


class SpellingsFilesSerializer(Input):
    file = files(help_text="CSV, TSV, XLSX or text, with the spellings of one word in each line.")


class ChangedSpellingsSerializer(serializers.Serializer):
    changed = EquivalenceSerializer(many=True)


class SpellingCandidateSerializer(serializers.Serializer):
    spellings = strings()
    count = serializers.IntegerField(help_text="In how many variants they face each other.")
    pattern = serializers.CharField(help_text="The letters that differ, such as `-e` or `f/s`.")
    doubtful = serializers.BooleanField(help_text="They may well be two different words.")


class CategorySerializer(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    active = serializers.BooleanField(help_text="Whether it is still offered.")


class NewCategorySerializer(Input):
    name = serializers.CharField(max_length=categories.LONGEST)


class CategoryChangeSerializer(Input):
    name = serializers.CharField(max_length=categories.LONGEST, required=False)
    active = serializers.BooleanField(required=False)


@route("GET projects/{project}/spellings/", takes=SpellingsQuery, gives=[EquivalenceSerializer])
def list_spellings(call: Call, project: Project) -> QuerySet[Equivalence]:
    """Words that count as spellings of one another in a project, the latest first."""
    return spellings.equivalences_of(project, declined=call.given["declined"])


@route(
    "POST projects/{project}/spellings/",
    Role.ANNOTATOR,
    takes=SpellingsChangeSerializer,
    gives=ChangedSpellingsSerializer,
)
def change_spellings(call: Call, project: Project) -> dict[str, Any]:
    """Add, decline and remove spellings, all or none."""
    changed = spellings.change_equivalences(project=project, actor=call.user, **call.given)
    return {"changed": changed}


@route("GET projects/{project}/spellings/export/", gives=FILE)
def export_spellings(call: Call, project: Project) -> ExportedFile:
    """The list as CSV."""
    return spellings_file(project)


@route(
    "POST projects/{project}/spellings/import/",
    Role.ANNOTATOR,
    takes=SpellingsFilesSerializer,
    gives=ChangedSpellingsSerializer,
)
def import_spellings(call: Call, project: Project) -> dict[str, Any]:
    """Add the spellings in files to the list."""
    read = [same for one in call.given["file"] for same in read_equivalences(one.read(), one.name)]
    return {"changed": spellings.change_equivalences(project=project, actor=call.user, add=read)}


@for_both(
    route,
    "variants/spellings/",
    "list_{}_spellings",
    takes=ViewPageQuery,
    gives=[SpellingCandidateSerializer],
)
def _suggestions(call: Call, comparison: Comparison) -> list[SpellingCandidate]:
    """Variants that may be only spellings, the most frequent first."""
    return spellings.suggestions_for(comparison)


@route("GET projects/{project}/categories/", gives=[CategorySerializer])
def list_categories(call: Call, project: Project) -> QuerySet[Category]:
    """The project's categories of variants."""
    return project.categories.all()


@route(
    "POST projects/{project}/categories/",
    Role.ANNOTATOR,
    takes=NewCategorySerializer,
    gives=CategorySerializer,
)
def add_category(call: Call, project: Project) -> Category:
    """Make a category, or give the one that has this name."""
    return categories.category_named(project=project, actor=call.user, **call.given)


@route(
    "PATCH categories/{category}/",
    Role.ANNOTATOR,
    takes=CategoryChangeSerializer,
    gives=CategorySerializer,
)
def change_category(call: Call, category: Category) -> Category:
    """Rename a category, or say whether it is offered. Its variants keep it."""
    given = call.given
    with transaction.atomic():
        if "name" in given:
            categories.rename_category(category=category, actor=call.user, name=given["name"])
        if "active" in given:
            is_active = given["active"]
            categories.set_category_active(category=category, actor=call.user, active=is_active)
    return category
