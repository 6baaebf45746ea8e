"""Revisions that can be taken back: from a new file, and with the markup of the stored one."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from alignment.reading._regaining import with_markup_of
from annotations import access
from annotations.models import Pair, Role, Text, Upload, User, Version
from annotations.models.revisions import WayBack
from annotations.refusals import Refused, Stale
from annotations.runs.requesting import align_as_before
from annotations.texts.in_use import require_in_use
from annotations.texts.steps import Step, require_no_study, take_step
from annotations.texts.whole_revisions import step_back, step_to_markup, step_to_reading
from annotations.works.revision_differences import Differences
from annotations.works.stored_files import has_files, likely_choices, refitted
from annotations.works.storing import Files, Source
from annotations.works.ways_back import last_imported, open_ways

Cause = WayBack.Cause


@dataclass(frozen=True)
class Plan:
    """A revision that is worked out but not stored. Without `files`, the version keeps its own."""

    step: Step
    cause: WayBack.Cause
    files: Files | None
    read_as: dict[str, Any] | None

    @cached_property
    def differences(self) -> Differences:
        return Differences(self.step, only_markup=self.cause == Cause.MARKUP)


def plan_upload(user: User, version: Version, source: Source) -> Plan:
    old = text_to_revise(user, version)
    step = step_to_reading(version, old, source.reading)
    is_same = step.new.marked == old.marked and not _moves_boundaries(step)
    if is_same and has_files(version, source.files):
        raise Refused(_("This is the file that the version already has, so nothing would change."))
    return Plan(step, Cause.FILE, source.files, dict(source.read_as))


def plan_markup(user: User, version: Version) -> Plan:
    """No word, offset or boundary changes. The author's notes come after the running text."""
    old = text_to_revise(user, version)
    if not version.uploads.exists():
        raise Refused(_("This version came without a file. Upload one as a new revision."))
    if _has_markup(old):
        raise Refused(_("This version already has the markup and the notes of its file."))
    found = refitted(version, old)
    marked = with_markup_of(found.reading, old.marked)
    read_as = likely_choices(found) if version.read_as is None else version.read_as
    if not (marked.markup or marked.notes or marked.records_emphasis):
        # Noted, so that the version's page does not go on offering it.
        Version.objects.filter(pk=version.pk).update(read_as=read_as)
        raise Refused(_("The stored file has no markup and no notes of the author’s."))
    return Plan(step_to_markup(version, old, marked), Cause.MARKUP, None, read_as)


def plan_return(user: User, version: Version, number: int) -> Plan:
    """Back to all that was before revision `number`, which must be one of `open_ways`."""
    old = text_to_revise(user, version)
    way = version.ways_back.filter(number=number).first()
    if 1 < number <= last_imported(version):
        raise Refused(_("An import has replaced this text since. Upload the earlier file instead."))
    if way is None:
        raise Refused(_("A typo fix cannot be taken back. Fix the passage again."))
    if number not in open_ways(version):
        raise Refused(_("That revision cannot be taken back now. Begin with the latest one."))
    replaced = version.replaced_uploads.filter(replaced_in=number).order_by("pk")
    files = [(one.name, bytes(one.content)) for one in replaced] if way.replaced_files else None
    cause = Cause.BRINGING_BACK if way.cause == Cause.TAKING_BACK else Cause.TAKING_BACK
    return Plan(step_back(version, old, way), cause, files, way.read_as)


def revise(*, plan: Plan, actor: User, number: int) -> Text:
    """`number` is the revision that the actor saw. Pairs with new segments are aligned again."""
    step, version = plan.step, plan.step.version
    access.require(actor, version.work.project_id, Role.LEAD)
    require_in_use(version)
    if number != step.old.number:
        raise Stale
    undoes = step.along.number if step.along else None
    names = [name for name, _content in plan.files or ()]
    said = {"cause": plan.cause, "undoes": undoes, "files": names[:1], "file_count": len(names)}
    said |= plan.differences.summary() | ({"excerpts": []} if plan.cause == Cause.MARKUP else {})
    has_new_segments = _moves_boundaries(step)
    with transaction.atomic():
        text, noted = take_step(step, actor, with_way_back=True, **said)
        stored = Version.objects.filter(pk=version.pk)
        version.ways_back.create(
            number=text.number,
            cause=plan.cause,
            undoes=undoes,
            replaced_files=plan.files is not None,
            read_as=stored.values_list("read_as", flat=True).get(),
            **noted,
        )
        stored.update(read_as=plan.read_as)
        if plan.files is not None:
            replace_files(version, plan.files, text.number)
    version.read_as = plan.read_as
    if has_new_segments:
        _align_again(version, actor)
    return text


def text_to_revise(user: User, version: Version) -> Text:
    """The current revision, if the user may replace it now."""
    access.require(user, version.work.project_id, Role.LEAD)
    require_in_use(version)
    require_no_study(list(version.segmentations.defer("starts", "automatic")))
    return version.current_text()


def replace_files(version: Version, files: Files, number: int) -> None:
    """Those that the version had are kept, as replaced in that revision."""
    for given in version.uploads.order_by("pk").values("name", "content"):
        version.replaced_uploads.create(replaced_in=number, **given)
    version.uploads.all().delete()
    for name, content in files:
        Upload.objects.create(version=version, name=name[-255:], content=content)


def may_gain_markup(version: Version) -> bool:
    """Whether it was stored before markup was kept, from a file that can have some."""
    if version.read_as is not None:
        return False
    names = version.uploads.values_list("name", flat=True)
    is_plain = all(PurePath(name).suffix.lower() in (".txt", ".tex") for name in names)
    return not is_plain and not _has_markup(version.current_text())


def _has_markup(text: Text) -> bool:
    return bool(text.markup or text.author_notes or text.records_emphasis)


def _moves_boundaries(step: Step) -> bool:
    stored = step.version.segmentations.filter(level__in=step.boundaries)
    return any(
        step.carried_starts(starts) != set(step.boundaries[level].starts)
        for level, starts in stored.values_list("level", "starts")
    )


def _align_again(version: Version, actor: User) -> None:
    """Links that came with an import would be hidden or joined by a run that nobody asked for."""
    for pair in Pair.objects.with_versions().in_use().of_version(version):
        last = pair.runs.filter(guided_by=None, only_scored=False).order_by("pk").last()
        if last and not last.imported_from:
            align_as_before(pair=pair, actor=actor)
