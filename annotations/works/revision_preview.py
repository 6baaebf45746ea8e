"""What a planned revision does to people's work, for telling a lead beforehand."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from alignment._carrier import Carrier
from alignment._revising import replacements
from alignment.edition import WordDecision
from alignment.word_links._matching import has_changed
from annotations import access
from annotations.layers.word_decisions import stored_word_decisions
from annotations.models import Decision, Layer, Pair, User, Version
from annotations.models.word_decisions import StoredWordDecision
from annotations.texts.anchors import Move
from annotations.texts.segments import SIDES, Segments, segments_of
from annotations.texts.steps import Step
from annotations.texts.word_places import lost_in_step
from annotations.works.regained_links import regained_links
from annotations.works.revising import Cause, Plan
from annotations.works.revision_differences import Differences
from annotations.works.stored_files import LEAST_LIKENESS
from annotations.works.ways_back import last_given


@dataclass(frozen=True)
class Touched:
    """Of the links that people made: those `kept` as they are, `flagged`, `lost` with all their
    words, or `restored` by a way back. `notes` are users' notes and labels on changed words, and
    `words` the decisions on words that would no longer be applied."""

    kept: int = 0
    flagged: int = 0
    lost: int = 0
    restored: int = 0
    notes: int = 0
    words: int = 0


@dataclass(frozen=True)
class Preview:
    """`lost_fixes` are excerpts of the typo fixes that the revision does not have."""

    plan: Plan
    differences: Differences
    touched: Touched
    lost_fixes: list[dict[str, Any]]
    warnings: list[str]

    @property
    def is_another_text(self) -> bool:
        return self.differences.likeness < LEAST_LIKENESS


def preview_of(user: User, plan: Plan) -> Preview:
    differences = plan.differences
    lost = [] if plan.cause == Cause.MARKUP else _lost_fixes(plan.step)
    seen = _seen_by(user, plan.step.version)
    warnings = list(_doubts(plan.step, differences, seen)) if plan.cause == Cause.FILE else []
    if lost:
        said = ngettext(
            "%(count)d typo fix that was made here would be lost.",
            "%(count)d typo fixes that were made here would be lost.",
            len(lost),
        )
        warnings.append(said % {"count": len(lost)})
    return Preview(plan, differences, _touched(plan.step, seen), lost, warnings)


def _seen_by(user: User, version: Version) -> Q:
    """A lead who is blind on a pair learns nothing here of what others decided on it."""
    pairs = Pair.objects.with_versions().of_version(version)
    open_pairs = [pair for pair in pairs if access.sees_all(user, pair)]
    return Q(layer__pair__in=open_pairs) | Q(layer__annotator=user)


def _doubts(step: Step, differences: Differences, seen: Q) -> Iterator[str]:
    if regained := regained_links(step, seen):
        said = ngettext(
            "%(links)d link was lost or flagged with words that this file has again. To get it "
            "back as it was, take back revision %(number)d before you upload the file.",
            "%(links)d links were lost or flagged with words that this file has again. To get them "
            "back as they were, take back revision %(number)d before you upload the file.",
            regained.links,
        )
        yield said % regained._asdict()
    elif differences.likeness < LEAST_LIKENESS:
        said = _(
            "This seems to be another text, or another part of it: the two have only "
            "%(share)d%% in common. To compare them, add the file as a version of its own."
        )
        yield said % {"share": 100 * differences.likeness}
    words = step.new.content.split()
    if words == step.old.content.split():
        return
    for other in step.version.work.versions.listed().exclude(pk=step.version.pk):
        if other.current_text().content.split() == words:
            said = _("This is the text of the version %(siglum)s. Is it the right file?")
            yield said % {"siglum": other.siglum}


def _lost_fixes(step: Step) -> list[dict[str, Any]]:
    """What was changed here since the last file came, wherever the step changes that again."""
    version, old = step.version, step.old
    given = last_given(version, old.number)
    if given.content == old.content:
        return []
    changes = step.carrier.changes
    text, new = step.carrier.reordered(old.content), step.new.content
    worded = [one for one in changes if f"{text[one[0] : one[1]]}{new[one[2] : one[3]]}".strip()]

    def is_lost(fix: tuple[int, int, int, int]) -> bool:
        start, end = step.carrier.in_order(fix[2:])
        # A fix that only divided or joined words is undone by a change of white space.
        among = worded if old.content[fix[2] : fix[3]].strip() else changes
        at = bisect_left(among, start - 1, key=lambda change: change[1])
        return at < len(among) and among[at][0] <= end + 1

    fixes = [fix for fix in replacements(given.content, old.content) if is_lost(fix)]
    return Step(version, given, {"content": old.content}, Carrier(fixes)).excerpts()


def _touched(step: Step, seen: Q) -> Touched:
    counts = Counter[str]()
    for one in step.version.segmentations.filter(level__in=step.boundaries):
        before = set(segments_of(one).spans())
        after = set(Segments(step.new, step.boundaries[one.level].starts).spans())
        for side in SIDES:
            mover = step.mover(one, side)
            for move in mover.moves(mover.decisions.filter(seen, active=True)):
                if move.kind == Decision.Kind.LINK:
                    counts[_fate(move, move.before in before, move.after in after)] += 1
                elif move.kind in Decision.WRITTEN:
                    counts["notes"] += not step.keeps_words(move.before, move.after)
    del counts[""]
    return Touched(**counts, words=sum(_lapsing(step, seen)))


def _lapsing(step: Step, seen: Q) -> Iterator[int]:
    """For each layer, how many of its decisions on words lose too many of those."""
    for side in SIDES:
        on_it = {f"layer__pair__{side}__version": step.version}
        rows = StoredWordDecision.objects.filter(seen, active=True, **on_it)
        for layer in Layer.objects.filter(pk__in=rows.values("layer")):
            layer.pair = Pair.objects.with_versions().get(pk=layer.pair_id)
            standing = [one for one in stored_word_decisions(layer) if not has_changed(one)]
            yield sum(map(has_changed, _after(step, side, standing)))


def _after(step: Step, side: str, decisions: list[WordDecision]) -> Iterator[WordDecision]:
    words = list({span for one in decisions for span in getattr(one, side) if span[0] < span[1]})
    lost = lost_in_step(words, step.carrier, step.old.content, step.new.content)
    for one in decisions:
        left = tuple((0, 0) if span in lost else span for span in getattr(one, side))
        yield replace(one, a=left) if side == "a" else replace(one, b=left)


def _fate(move: Move, fitted: bool, fits: bool) -> str:
    was_gone, is_gone = (start == end for start, end in (move.before, move.after))
    if is_gone:
        return "" if was_gone else "lost"
    was_sound, is_sound = fitted and not move.was_flagged, fits and not move.flagged
    if was_gone or (is_sound and not was_sound):
        return "restored"
    return "flagged" if was_sound and not is_sound else "kept"
