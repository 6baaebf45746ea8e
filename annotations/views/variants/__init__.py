"""The apparatus, the table of variants, and the project's spellings and categories."""

from annotations.views.variants import (
    apparatus,
    apparatus_edits,
    categories,
    spellings,
    suggestions,
    table,
    words,
)

urlpatterns = [
    *apparatus.urlpatterns,
    *apparatus_edits.urlpatterns,
    *words.urlpatterns,
    *table.urlpatterns,
    *suggestions.urlpatterns,
    *spellings.urlpatterns,
    *categories.urlpatterns,
]
