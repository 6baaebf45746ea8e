"""Finding works by their titles or keys."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from alignment._words import searchable
from annotations.models import Work


def with_title(works: QuerySet[Work], query: str) -> QuerySet[Work]:
    """Those whose title holds the query. No database folds letters as the search in texts does."""
    if not (wanted := searchable(query)):
        return works
    titles = works.values_list("pk", "title")
    return with_keys(works, (pk for pk, title in titles if wanted in searchable(title)))


def with_keys(works: QuerySet[Work], keys: Iterable[int]) -> QuerySet[Work]:
    # As parameters, the numbers of a large corpus would be more than SQLite takes.
    listed = ",".join(f"{key:d}" for key in keys)
    return works.filter(pk__in=RawSQL(listed, ())) if listed else works.none()
