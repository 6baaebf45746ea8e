"""Finding works by their titles."""

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from alignment._words import searchable
from annotations.models import Work


def with_title(works: QuerySet[Work], query: str) -> QuerySet[Work]:
    """Those whose title holds the query. No database folds letters as the search in texts does."""
    if not (wanted := searchable(query)):
        return works
    found = [
        str(pk) for pk, title in works.values_list("pk", "title") if wanted in searchable(title)
    ]
    # As parameters, the numbers of a large corpus would be more than SQLite takes.
    return works.filter(pk__in=RawSQL(",".join(found), ())) if found else works.none()
