"""Each module of views lists its own routes."""

from annotations.views import (
    accounts,
    archive,
    comparisons,
    edits,
    evaluations,
    operations,
    pairs,
    passwords,
    plots,
    reuse,
    studies,
    synopsis,
    texts,
    tokens,
    workbench,
    works,
)

urlpatterns = [
    *accounts.urlpatterns,
    *passwords.urlpatterns,
    *tokens.urlpatterns,
    *works.urlpatterns,
    *archive.urlpatterns,
    *comparisons.urlpatterns,
    *pairs.urlpatterns,
    *plots.urlpatterns,
    *workbench.urlpatterns,
    *edits.urlpatterns,
    *texts.urlpatterns,
    *synopsis.urlpatterns,
    *evaluations.urlpatterns,
    *studies.urlpatterns,
    *reuse.urlpatterns,
    *operations.urlpatterns,
]
