"""Which results of a study rest on a version's segments, without reading any layer."""

from django.db.models import Q

from annotations.models import Layer, Pair, Segmentation
from annotations.models.gold import GoldCheck, Ruling


def pairs_on(segmentation: Segmentation) -> list[Pair]:
    """Also those in the archive, since they can be restored."""
    return list(Pair.objects.with_versions().filter(Q(a=segmentation) | Q(b=segmentation)))


def results_on(segmentation: Segmentation) -> list[Pair]:
    """The pairs with a submission that counts, or with a gold that came without any."""
    submitted = Q(assignments__submitted_at__isnull=False)
    imported = Q(layers__rulings__origin=Ruling.Origin.UNEXPLAINED)
    pairs = Pair.objects.with_versions().filter(Q(a=segmentation) | Q(b=segmentation))
    return list(pairs.filter(pk__in=pairs.filter(submitted | imported).values("pk")))


def is_held_by_study(segmentation: Segmentation) -> bool:
    return segmentation.frozen or bool(results_on(segmentation))


def known_doubts(pair: Pair, gold: Layer | None) -> list[str] | None:
    """What the gold's last check found, or `None` if something has changed since."""
    if gold is None or gold.awaits_merge:
        return None
    gold.pair = pair
    try:
        check = gold.last_check
    except GoldCheck.DoesNotExist:
        return None
    return check.doubts if check.token == gold.token else None
