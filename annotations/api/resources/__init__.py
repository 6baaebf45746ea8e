"""Each module declares the operations on one kind of thing, with what they take and give."""

from annotations.api.resources import (
    abbreviations,
    adjudication,
    agreement,
    archive,
    assignments,
    bringing_in,
    concordance,
    edits,
    evaluations,
    exports,
    figures,
    imports,
    news,
    projects,
    releases,
    reuse,
    reuse_checks,
    revisions,
    rulings,
    runs,
    study_changes,
    synopsis,
    texts,
    uploads,
    variant_edits,
    variant_lists,
    variant_table,
    word_decisions,
    word_links,
    works,
)

_IN_ORDER_OF_USE = (
    *(projects, news, abbreviations, variant_lists),
    *(works, uploads, archive, texts, revisions, runs, edits, word_decisions, synopsis),
    *(variant_table, variant_edits, figures, word_links, concordance),
    *(bringing_in, exports, imports),
    *(assignments, study_changes, agreement, adjudication, rulings, releases),
    *(evaluations, reuse, reuse_checks),
)
OPERATIONS = [operation for module in _IN_ORDER_OF_USE for operation in module.route.operations]
