"""The editor's comparison: synopsis, overview, contradictions, exports, other tools' links."""

from annotations.views.synopsis import (
    background_exports,
    classifying,
    contradictions,
    exports,
    imports,
    overview,
    page,
)

urlpatterns = [
    *page.urlpatterns,
    *classifying.urlpatterns,
    *overview.urlpatterns,
    *contradictions.urlpatterns,
    *exports.urlpatterns,
    *background_exports.urlpatterns,
    *imports.urlpatterns,
]
