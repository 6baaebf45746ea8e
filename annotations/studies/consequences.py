"""What an action would do to a study's pairs, in sentences, for telling a lead beforehand.

None of them tells a lead who is blind what anybody decided.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from annotations import access
from annotations.layers.overlay import Place
from annotations.layers.rulings import placed_rulings
from annotations.layers.segment_names import segment_names
from annotations.layers.study_results import pairs_on, results_on
from annotations.models import Layer, Membership, Pair, Segmentation, User, Version
from annotations.models.gold import Ruling
from annotations.models.studies import Assignment


@dataclass(frozen=True)
class Consequence:
    pair: Pair
    effects: list[str]


def of_removing(assignments: Iterable[Assignment]) -> list[Consequence]:
    """Of withdrawing these assignments, or taking them out if they are submitted."""
    found = []
    for one in assignments:
        if one.submitted_at:
            first = _("The submission of %(name)s no longer counts. It can be put back.")
        else:
            first = _("The work of %(name)s no longer counts. It is kept for a new assignment.")
        others = [name for name in _annotators(one.pair) if name != one.layer.author]
        effects = [first % {"name": one.layer.author}, _resting_on(others), *_standing(one.pair)]
        found.append(Consequence(one.pair, effects))
    return found


def of_leaving(membership: Membership) -> list[Consequence]:
    """Of removing a member, or of making them a reader."""
    waiting = Assignment.objects.open().of(membership.user)
    return of_removing(waiting.filter(pair__work__project=membership.project_id).with_names())


def of_putting_back(layers: Iterable[Layer]) -> list[Consequence]:
    found = []
    for layer in layers:
        first = _("The submission of %(name)s counts again.") % {"name": layer.author}
        names = [*_annotators(layer.pair), layer.author]
        found.append(Consequence(layer.pair, [first, _resting_on(names), *_standing(layer.pair)]))
    return found


def of_reopening(assignment: Assignment) -> list[Consequence]:
    """Nothing for a pair without a gold."""
    pair = assignment.pair
    if not pair.layers.filter(kind=Layer.Kind.GOLD).exists():
        return []
    first = _(
        "Until %(name)s submits again, the pair has no kappa and its gold is not released. Then "
        "both follow the new submission."
    )
    return [Consequence(pair, [first % {"name": assignment.layer.author}, *_standing(pair)])]


def of_correcting(version: Version) -> list[Consequence]:
    """Of changing a version's words, or of segmenting it anew."""
    effect = _(
        "Links on the changed segments stop counting for kappa. The gold is then not complete "
        "until you have decided these segments again."
    )
    segmentations = version.segmentations.defer("starts", "automatic")
    return [Consequence(pair, [effect]) for one in segmentations for pair in results_on(one)]


def of_mending(
    segmentation: Segmentation, numbers: Sequence[int], asked: Iterable[Assignment], lead: User
) -> list[Consequence]:
    """Of changing these segments' boundaries, if the `asked` are to check them again."""
    found, asked = [], set(asked)
    for pair in pairs_on(segmentation):
        side = "a" if pair.a_id == segmentation.pk else "b"
        places = frozenset((side, number) for number in numbers)
        effects = [_for(one, one in asked) for one in pair.assignments.with_names()]
        if effects:
            effects.append(_("Kappa changes, since its items are the segments."))
        if gold := pair.layers.filter(kind=Layer.Kind.GOLD).first():
            effects.append(_("The gold is not complete until this place is decided again."))
            effects += [] if access.is_blind(lead, pair) else _rulings_at(pair, gold, places)
        if effects:
            found.append(Consequence(pair, effects))
    return found


def _for(assignment: Assignment, is_asked: bool) -> str:
    if not assignment.submitted_at:
        sentence = _("%(name)s is at work, and is told to check this place again.")
    elif is_asked:
        sentence = _("%(name)s gets the pair back to check only this place and submit again.")
    else:
        sentence = _("%(name)s is not asked. A link of theirs at this place stops counting.")
    return sentence % {"name": assignment.layer.author}


def _rulings_at(pair: Pair, gold: Layer, places: frozenset[Place]) -> Iterable[str]:
    for one in placed_rulings(pair, gold):
        if one.reach & places:
            sentence = _("The ruling on %(segments)s is kept, and may need your confirmation.")
            yield sentence % {"segments": segment_names(pair, one.reach)}


def _annotators(pair: Pair) -> list[str]:
    return [one.layer.author for one in pair.assignments.select_related("layer__annotator")]


def _resting_on(names: list[str]) -> str:
    if not names:
        return _("The pair then has no annotator and no kappa, and is not released.")
    if len(names) == 1:
        sentence = _(
            "%(names)s is then its only annotator. It has no kappa, and that person’s links go "
            "into the gold unchecked."
        )
    else:
        sentence = _("Its kappa and its gold then follow %(names)s.")
    return sentence % {"names": ", ".join(names)}


def _standing(pair: Pair) -> Iterable[str]:
    if count := Ruling.objects.filter(gold__pair=pair, active=True).count():
        sentence = ngettext("%(count)d ruling stands.", "%(count)d rulings stand.", count)
        yield sentence % {"count": count}
