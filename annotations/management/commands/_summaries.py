"""What `collate` writes about the variants as a whole."""

import json
from collections.abc import Sequence
from itertools import combinations

from alignment.collating import (
    Collation,
    Variant,
    closeness,
    recurring_changes,
    spelling_candidates,
    totals,
)
from alignment.exchange._csv import delimited


def figures(collation: Collation, variants: Sequence[Variant]) -> bytes:
    """As in the API, with sigla. Closeness is always that of the whole texts."""
    sigla = [version.siglum for version in collation.edition.versions]
    counted, close = totals(collation, variants), closeness(collation)
    record = vars(counted) | {
        "base": sigla[collation.base],
        "versions": [
            vars(one) | {"version": sigla[one.version], "variants": one.variants}
            for one in counted.versions
        ],
        "recurring_changes": list(map(vars, recurring_changes(collation, variants))),
        "closeness": [
            {"a": sigla[a], "b": sigla[b], "agreement": close.agreement(a, b)}
            | {"words": close.words[a][b], "differing": close.differing[a][b]}
            for a, b in combinations(range(len(sigla)), 2)
        ],
    }
    return f"{json.dumps(record, ensure_ascii=False)}\n".encode()


def spellings(collation: Collation, variants: Sequence[Variant]) -> bytes:
    """The suggestions as a table, which `--equivalences` reads once the wrong rows are deleted."""
    rows = (
        (*one.spellings, one.count, one.pattern, "yes" * one.doubtful)
        for one in spelling_candidates(collation, variants)
    )
    heads = ("spelling", "other spelling", "count", "pattern", "doubtful")
    return delimited([heads, *rows], ",").encode("utf-8-sig")
