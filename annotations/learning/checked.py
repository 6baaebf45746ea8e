"""The links that people have checked in a project."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Exists, OuterRef

from alignment.agreement import Annotation
from alignment.aligning import FEWEST_CHECKED_LINKS
from annotations.layers.decided import decided_in
from annotations.layers.overlay import Cell
from annotations.models import Layer, Pair
from annotations.models.lessons import languages_of, pairs_being_studied, pairs_closed_to_lessons
from annotations.studies.gold import Gold
from annotations.texts.segments import sides_of


@dataclass(frozen=True)
class Checked:
    annotation: Annotation
    rejected: frozenset[Cell] = frozenset()

    def rules_out(self, link: Cell) -> bool:
        people = self.annotation
        is_judged = link[0] in people.decided_a or link[1] in people.decided_b
        return link not in people.links and (is_judged or link in self.rejected)


@dataclass(frozen=True)
class Stock:
    """The checked pairs of one level and the same languages, which make one lesson."""

    level: str
    languages: str
    checked: dict[Pair, Checked]

    @property
    def pairs(self) -> int:
        return len(self.checked)

    @cached_property
    def links(self) -> int:
        """Without those of the author's notes, from which the aligner learns nothing."""
        count = 0
        for pair, one in self.checked.items():
            a, b = sides_of(pair).values()
            count += sum(not (a.note_of(i) or b.note_of(j)) for i, j in one.annotation.links)
        return count

    @property
    def is_enough(self) -> bool:
        return self.links >= FEWEST_CHECKED_LINKS


def stocks_of(project_id: int) -> list[Stock]:
    """The largest first. They hold nothing to which anybody, a lead included, must be blind."""
    pairs = Pair.objects.with_versions().in_use().filter(work__project=project_id)
    pairs = pairs.filter(Exists(Layer.objects.filter(pair=OuterRef("pk"), revision__gt=0)))
    pairs = pairs.exclude(pk__in=pairs_being_studied().filter(work__project=project_id))
    closed = pairs_closed_to_lessons().filter(work__project=project_id)
    studied = set(closed.values_list("pk", flat=True))
    layers = defaultdict(list)
    edited = Layer.objects.by_editors().with_own_work().filter(pair__work__project=project_id)
    for layer in edited.filter(assignment=None, withdrawal=None):
        layers[layer.pair_id].append(layer)
    by_kind: dict[tuple[str, str], dict[Pair, Checked]] = defaultdict(dict)
    for pair in pairs:
        checked = _in_gold(pair) if pair.pk in studied else None
        checked = checked or _in_layers(pair, layers[pair.pk])
        if checked.annotation.links:
            by_kind[pair.level, languages_of(pair)][pair] = checked
    stocks = (Stock(*kind, checked) for kind, checked in by_kind.items())
    return sorted(stocks, key=lambda stock: -stock.links)


def _in_gold(pair: Pair) -> Checked | None:
    """What was ruled or agreed, also where no lead has opened the gold yet."""
    decisions = Gold(pair).decisions
    return Checked(decisions.annotation(pair.a.count, pair.b.count)) if decisions.links else None


def _in_layers(pair: Pair, layers: Sequence[Layer]) -> Checked:
    """All that anybody decided, but for the links that somebody else ruled out."""
    decided = (decided_in(pair, layer) for layer in layers)
    said = [Checked(one.annotation, one.rejected) for one in decided]
    links = {link for one in said for link in one.annotation.links}
    disputed = {link for link in links if any(one.rules_out(link) for one in said)}
    annotation = Annotation(
        pair.a.count,
        pair.b.count,
        links - disputed,
        decided_a={i for one in said for i in one.annotation.decided_a} - {i for i, _j in disputed},
        decided_b={j for one in said for j in one.annotation.decided_b} - {j for _i, j in disputed},
    )
    return Checked(annotation, frozenset(link for one in said for link in one.rejected) - links)
