"""What editors have decided about a work's variants, as the engine takes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from alignment.collating._decisions import says
from alignment.edition import VariantDecision
from annotations import access
from annotations.models import Segmentation, Text, User, Version, Work
from annotations.models.variant_decisions import StoredDecision
from annotations.models.variant_lists import Category
from annotations.synopsis.memory import following
from annotations.texts.places import carry_words


@dataclass(frozen=True)
class _Read:
    """By the keys of the rows. `None` is for one that is about other versions."""

    decisions: Mapping[int, VariantDecision | None]


def decisions_on(user: User, work: Work, columns: Sequence[Version]) -> tuple[VariantDecision, ...]:
    """Those on which two of the columns differed, at the places that their words have today."""
    rows = StoredDecision.objects.filter(work=work, active=True).order_by("position")
    keys = tuple(rows.values_list("pk", flat=True))
    if not keys or not access.sees_variant_decisions(user, work, columns):
        return ()
    segmentations = Segmentation.objects.filter(version__in=columns).order_by("pk")
    texts = tuple(segmentations.values_list("stamp", "version", "text__number"))
    numbers = {version: number for _stamp, version, number in texts}
    revisions = [Text(version_id=one.pk, number=numbers[one.pk]) for one in columns]
    categories = tuple(Category.objects.filter(project=work.project_id).values_list("pk", "name"))

    def read(earlier: _Read | None) -> _Read:
        known = dict(earlier.decisions if earlier else {})
        new = StoredDecision.objects.in_bulk([key for key in keys if key not in known])
        known |= _today(list(new.values()), revisions, dict(categories))
        return _Read({key: known[key] for key in keys})

    series = "variant decisions", tuple(one.pk for one in columns), texts, categories
    return tuple(filter(None, following(series, (series, keys), read).decisions.values()))


def _today(
    rows: Sequence[StoredDecision], revisions: Sequence[Text], categories: Mapping[int, str]
) -> dict[int, VariantDecision | None]:
    places: dict[int, set[tuple[int, tuple[int, int]]]] = {t.version_id: set() for t in revisions}
    for version, number, start, end in (one for row in rows for one in row.spans + row.agreeing):
        places.get(version, set()).add((number, (start, end)))
    carried = {
        (text.version_id, number, *span): found
        for text in revisions
        for (number, span), found in carry_words(text, places[text.version_id]).items()
    }
    positions = {text.version_id: at for at, text in enumerate(revisions)}

    def spans(entries: list[list[int]]) -> tuple[tuple[int, tuple[int, int]], ...]:
        return tuple(
            (v, carried[v, n, start, end].span if v in positions else (start, end))
            for v, n, start, end in entries
        )

    found = {}
    for row in rows:
        decision = VariantDecision(
            spans=spans(row.spans),
            agreeing=spans(row.agreeing),
            kind=row.kind,
            is_bounded=row.is_bounded,
            dismissed=row.dismissed,
            as_spelling=row.as_spelling,
            category=categories.get(row.category_id or 0, ""),
            note=row.note,
            key=row.pk,
        )
        # Words that have replaced the ones that the editor saw must not be hidden unseen.
        if not all(carried[tuple(one)].is_alike for one in row.spans if one[0] in positions):
            decision = replace(decision, dismissed=False, as_spelling=False)
        is_left = decision.is_bounded or says(decision)
        found[row.pk] = decision.among(positions) if is_left else None
    return found
