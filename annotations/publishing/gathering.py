"""A snapshot's works as the engine takes them, each read only when its turn comes."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from alignment.edition import Edition
from alignment.exchange import View
from alignment.messages import Progress
from annotations.exports.comparisons import edition_for, shown_in, view_for
from annotations.exports.word_links import SITE, awaiting, completed, proposing
from annotations.layers.as_edition import version_of
from annotations.models import Level, User, Version, Work
from annotations.models.publications import SnapshotWork
from annotations.synopsis.comparison import Comparison, ViewChoices

_STEPS_A_WORK = 100


def has_something_to_show(user: User, work: Work) -> bool:
    """Versions that wait for their first links would look as if they had nothing in common."""
    return work.versions.listed().count() == 1 or bool(Comparison(user, work, ViewChoices()).seen)


class Gathered(Sequence[tuple[Edition, View]]):
    """As the user is shown them. Reading one fills in its row, which the caller saves."""

    def __init__(self, user: User, rows: Sequence[SnapshotWork], report: Progress) -> None:
        self._user, self._rows, self._report = user, rows, report

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, number: Any) -> Any:
        row, progress = self._rows[number], partial(self._progress, number)
        progress("writing", 0, 1)
        comparison = Comparison(self._user, row.work, ViewChoices())
        shown = comparison.columns or comparison.versions[:1]
        row.sigla = [version.siglum for version in shown]
        row.left_out = [version.siglum for version in comparison.versions if version not in shown]
        if not comparison.seen:
            return _single(shown[0]), view_for(0, 0, (), "distance", progress)
        edition = edition_for(comparison, SITE)
        proposed = proposing(comparison, edition, SITE, "usual")
        edition, row.lacks_word_links = completed(awaiting(comparison, edition, proposed), progress)
        links = [link for pair in edition.pairs if not pair.derived for link in pair.links]
        row.links, row.checked = len(links), sum(link.confirmed for link in links)
        vars(row).update(shown_in(comparison))
        choices = comparison.leading, comparison.apparatus_base, (), comparison.colour
        return edition, view_for(*choices, progress)

    def _progress(self, number: int, stage: str, done: int, total: int) -> None:
        within = _STEPS_A_WORK * done // max(total, 1)
        self._report(stage, number * _STEPS_A_WORK + within, len(self) * _STEPS_A_WORK)


def _single(version: Version) -> Edition:
    sentences = version.segmentations.get(level=Level.SENTENCE)
    return Edition(title=version.work.title, versions=(version_of(sentences),), pairs=())
