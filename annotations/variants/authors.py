"""Who decided on a variant."""

from alignment.collating import Variant
from annotations.synopsis.comparison import Comparison


def authors_of(comparison: Comparison, variant: Variant) -> list[str]:
    """Of each decision that lies on it, the person who changed it last."""
    if not variant.decisions:
        return []
    signed = comparison.work.variant_decisions.filter(active=True, author__isnull=False)
    names = comparison.of_variants(
        "authors", lambda: dict(signed.values_list("pk", "author__username"))
    )
    return sorted({names[one.key] for one in variant.decisions if one.key in names})
