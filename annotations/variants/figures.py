"""What a comparison's variants add up to, for the overview and the API."""

from alignment.collating import (
    Closeness,
    RecurringChange,
    Totals,
    closeness,
    recurring_changes,
    totals,
)
from annotations.synopsis.comparison import Comparison


def totals_of(comparison: Comparison) -> Totals:
    return comparison.of_variants(
        "totals", lambda: totals(comparison.collation, comparison.variants)
    )


def recurring_in(comparison: Comparison, column: int | None = None) -> list[RecurringChange]:
    """In one column, or in any."""
    return comparison.of_variants(
        ("recurring", column),
        lambda: recurring_changes(comparison.collation, comparison.variants, version=column),
    )


def closeness_of(comparison: Comparison) -> Closeness:
    return comparison.of_variants("closeness", lambda: closeness(comparison.collation))
