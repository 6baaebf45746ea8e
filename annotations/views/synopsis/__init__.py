"""The editor's comparison: synopsis, overview, contradictions, exports, other tools' links."""

from annotations.views.synopsis import classifying, contradictions, exports, imports, overview, page

urlpatterns = [
    *page.urlpatterns,
    *classifying.urlpatterns,
    *overview.urlpatterns,
    *contradictions.urlpatterns,
    *exports.urlpatterns,
    *imports.urlpatterns,
]
