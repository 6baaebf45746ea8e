"""The versions of two languages that a concordance reads against each other."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from alignment._differing.groups import are_two_languages
from alignment.word_links._decided import WordPassage
from annotations.models import Project, User, Version, Work
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.texts.segments import Segments, segments_of
from annotations.word_links.asking import WordProgress
from annotations.word_links.passages import layer_hindrance, layer_passages


@dataclass(frozen=True)
class Direction:
    """From the version that is searched to one in another language."""

    comparison: Comparison
    source: Version
    target: Version

    @cached_property
    def own(self) -> Segments:
        return segments_of(self.comparison.segmentation(self.source))

    @cached_property
    def other(self) -> Segments:
        return segments_of(self.comparison.segmentation(self.target))

    def passages(self, segments: Collection[int]) -> tuple[list[WordPassage], bool]:
        """Those with these segments of the source, and whether the source is their `b`."""
        comparison = self.comparison
        if seen := comparison.between(self.source, self.target):
            # Read apart from the comparison, since a project's works would crowd its memory.
            side = "a" if seen.pair.a.version == self.source else "b"
            places = [(side, n) for n in segments]
            return layer_passages(seen.pair, seen.layer, places, finds=False), side == "b"
        a, b = map(comparison.columns.index, (self.source, self.target))
        (pair,) = comparison.arranged([(a, b)]).pairs
        return comparison.word_passages(pair, segments, finds=False), False


def hindrance(directions: Iterable[Direction]) -> WordProgress | None:
    """The first reason why one of them gets no word proposals."""
    pairs = dict.fromkeys(one.comparison.between(one.source, one.target) for one in directions)
    told = (layer_hindrance(seen.pair, seen.layer) for seen in pairs if seen)
    return next((one for one in told if one.notice), None)


def has_translation(versions: Iterable[Version]) -> bool:
    return _are_several(version.language for version in versions)


def translated_works(project: Project) -> list[Work]:
    """Those in use that have versions in two languages, by title."""
    versions = Version.objects.in_use().filter(work__project=project)
    languages: dict[int, set[str]] = {}
    for work, language in versions.values_list("work", "language"):
        languages.setdefault(work, set()).add(language)
    keys = [work for work, own in languages.items() if _are_several(own)]
    return list(project.works.filter(pk__in=keys).order_by("title", "pk")) if keys else []


def directions_of_project(user: User, project: Project) -> list[Direction]:
    comparisons = (Comparison(user, work, ViewChoices()) for work in translated_works(project))
    return [one for comparison in comparisons for one in directions_of(comparison)]


def directions_of(comparison: Comparison) -> list[Direction]:
    return [
        Direction(comparison, *ends)
        for one, other in _translations(comparison)
        for ends in ((one, other), (other, one))
    ]


def _translations(comparison: Comparison) -> Iterator[tuple[Version, Version]]:
    """All that are aligned across languages, and each translation with the base text's language.

    So a second translation is read against the original even if it was aligned with the first.
    """
    columns = comparison.columns
    across = [two for two in combinations(columns, 2) if has_translation(two)]
    aligned = [two for two in across if comparison.between(*two)]
    yield from aligned
    first = columns[comparison.base or 0] if columns else None
    originals = [one for one in columns if first and not has_translation((first, one))]
    for version in columns:
        own = [two for two in across if version in two and {*two} & {*originals}]
        if version not in originals and own and not any(two in aligned for two in own):
            yield min(own, key=lambda two: columns.index(two[1]) - columns.index(two[0]))


def _are_several(languages: Iterable[str]) -> bool:
    return any(are_two_languages(*two) for two in combinations(set(languages), 2))
