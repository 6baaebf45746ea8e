"""A study's rules, its start and its end."""

from django.db import transaction
from django.utils.translation import gettext as _

from annotations import access
from annotations.history import record
from annotations.layers.shapes import shapes_of
from annotations.models import Layer, Pair, Project, Role, Segmentation, User
from annotations.models.studies import Assignment, Study
from annotations.refusals import Refused
from annotations.runs.requesting import replace_taught_runs


def default_guidelines() -> str:
    return _(
        "## Link by meaning\n\n"
        "Link two segments when they say the same thing, or when one is plainly a reworking of "
        "the other. Shared words are not enough, and neither is a shared topic. A counterpart may "
        "stand anywhere in the other version, so read both through before you begin.\n\n"
        "## One link is the rule\n\n"
        "Link a segment to several others only as an exception that you can justify, for example "
        "where a sentence was split or two were joined.\n\n"
        "## Not everything has a counterpart\n\n"
        "You need not link everything. Mark what was cut or added as “no counterpart”. Use "
        "“lacuna” only where the other version is damaged or incomplete.\n\n"
        "## Work alone\n\n"
        "Do not discuss a pair with a colleague before you have both submitted it. If proposals "
        "are shown, check each one: they are often wrong where two sentences share a topic. If a "
        "segment begins or ends in the wrong place, report it, and decide as well as you can."
    )


def guidelines_of(project: Project) -> str:
    written = Study.objects.filter(project=project).values_list("guidelines", flat=True).first()
    return written or default_guidelines()


def set_up(*, project: Project, actor: User, name: str, guidelines: str, shapes: str) -> None:
    """`shapes` is "1:1", "1:n" or "n:m". It holds for links that are made from now on."""
    access.require(actor, project.pk, Role.LEAD)
    before = {"name": project.name, "shapes": shapes_of(project)}
    with transaction.atomic():
        before["guidelines"] = guidelines_of(project)
        record(project_id=project.pk, actor=actor, action="set-up-study", before=before)
        project.name = name
        project.one_to_one, project.many_to_many = shapes == "1:1", shapes == "n:m"
        project.save(update_fields=["name", "one_to_one", "many_to_many"])
        Study.objects.update_or_create(project=project, defaults={"guidelines": guidelines})


def start_study(*, project: Project, actor: User) -> None:
    """From now on annotators see proposals only where they are assigned with them, and nobody sees
    any that were made with a lesson.
    """
    access.require(actor, project.pk, Role.LEAD)
    with transaction.atomic():
        study = Study.objects.get_or_create(project=project)[0]
        if not study.is_running:
            Study.objects.filter(pk=study.pk).update(is_running=True)
            assigned = Assignment.objects.filter(pair__work__project=project)
            for side in ("pair__a", "pair__b"):
                Segmentation.objects.filter(pk__in=assigned.values(side)).update(frozen=True)
            replace_taught_runs(pairs=Pair.objects.filter(work__project=project), actor=actor)
            record(project_id=project.pk, actor=actor, action="start-study")


def end_study(*, project: Project, actor: User) -> None:
    """Texts and segments can be corrected again. Submitted layers stay closed."""
    access.require(actor, project.pk, Role.LEAD)
    with transaction.atomic():
        if Assignment.objects.open().within(project.pk).exists():
            raise Refused(_("Some pairs are not submitted yet. Wait for them, or withdraw them."))
        Study.objects.filter(project=project).update(is_running=False)
        Segmentation.objects.filter(version__work__project=project).update(frozen=False)
        layers = Layer.objects.filter(pair__work__project=project, kind=Layer.Kind.ANNOTATOR)
        free = layers.filter(assignment=None, withdrawal__submitted_at=None)
        free.update(shows_proposals=True, saw_proposals=True)
        record(project_id=project.pk, actor=actor, action="end-study")
