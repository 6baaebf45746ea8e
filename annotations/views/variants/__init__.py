"""The apparatus, the table of variants, and the project's spellings and categories."""

from annotations.views.variants import categories, spellings, suggestions, table

urlpatterns = [
    *table.urlpatterns,
    *suggestions.urlpatterns,
    *spellings.urlpatterns,
    *categories.urlpatterns,
]
