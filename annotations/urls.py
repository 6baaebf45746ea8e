"""Each module of views lists its own routes."""

from annotations.views import accounts, comparisons, edits, exports, pairs, plots, workbench, works

urlpatterns = [
    *accounts.urlpatterns,
    *works.urlpatterns,
    *comparisons.urlpatterns,
    *pairs.urlpatterns,
    *plots.urlpatterns,
    *exports.urlpatterns,
    *workbench.urlpatterns,
    *edits.urlpatterns,
]
