"""The editor's comparison: synopsis, overview and contradictions, and links from other tools."""

from annotations.views.synopsis import classifying, contradictions, imports, overview, page

urlpatterns = [
    *page.urlpatterns,
    *classifying.urlpatterns,
    *overview.urlpatterns,
    *contradictions.urlpatterns,
    *imports.urlpatterns,
]
