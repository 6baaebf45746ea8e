"""The editor's comparison: synopsis, overview, contradictions, exports, other tools' links."""

from annotations.views.synopsis import (
    background_exports,
    citing,
    classifying,
    contradictions,
    counterparts,
    exports,
    figures,
    imports,
    overview,
    page,
)

urlpatterns = [
    *page.urlpatterns,
    *counterparts.urlpatterns,
    *citing.urlpatterns,
    *classifying.urlpatterns,
    *overview.urlpatterns,
    *figures.urlpatterns,
    *contradictions.urlpatterns,
    *exports.urlpatterns,
    *background_exports.urlpatterns,
    *imports.urlpatterns,
]
