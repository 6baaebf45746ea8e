"""Finding reused sentences across versions and works."""

from annotations.views.reuse import checks, results, searches

urlpatterns = [*searches.urlpatterns, *results.urlpatterns, *checks.urlpatterns]
