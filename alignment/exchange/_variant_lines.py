"""A variant as one line of JSON."""

from collections.abc import Sequence

from alignment._differing.emphasis import described
from alignment.collating import Variant


def variant_record(variant: Variant, sigla: Sequence[str]) -> dict[str, object]:
    readings, place = {sigla[n]: one for n, one in variant.readings.items()}, variant.place
    record: dict[str, object] = {
        "lemma": variant.lemma,
        "readings": {siglum: one.text for siglum, one in readings.items()},
        "kind": variant.kind,
        "in_note": variant.in_note,
        "place": {
            "chapter": place.chapter,
            "page": place.page,
            "line": place.line,
            "note": place.note,
            "segment": place.segment,
        },
        "before": variant.before,
        "after": variant.after,
        "groups": [[sigla[one.version] for one in group] for group in variant.groups],
        "kinds": {siglum: one.kind for siglum, one in readings.items() if one.kind},
        "spans": {siglum: one.span for siglum, one in readings.items()},
        "lacunae": [sigla[n] for n in variant.lacunae],
        "category": variant.category,
        "note": variant.note,
        "dismissed": variant.dismissed,
    }
    if variant.kind == "move":
        record["moved_to"] = {s: one.moved_to for s, one in readings.items() if one.kind}
    if variant.kind == "emphasis":
        record["emphasis"] = {s: described(r.emphasis) for s, r in readings.items() if r.emphasis}
    if variant.finding:
        record |= {"finding": variant.finding, "confirmed": variant.confirmed}
    return record
