"""An installation with the sample and a small study of it. Django must be set up first.

The study is staged: its annotators take the machine's proposals, and one leaves some out.
"""

from collections.abc import Container
from dataclasses import dataclass

from django.urls import reverse

from alignment.reading import read
from annotations import jobs
from annotations.installation.precomputing import precompute_pair
from annotations.installation.sample_work import install_sample
from annotations.layers.commands.linking import Link
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.edit_path import Command, edit_layer
from annotations.layers.overlay import Overlay, shown_run
from annotations.models import Layer, Pair, Project, Role, Run, User, Work
from annotations.people import team
from annotations.people.accounts import create_project
from annotations.studies.assigning import assign_pair
from annotations.studies.figures import refresh_figures
from annotations.studies.submitting import submit
from annotations.works.new_comparisons import compare_sources
from annotations.works.pairs import compare_versions, own_layer
from annotations.works.storing import Source


@dataclass(frozen=True)
class Addresses:
    plot: str
    workbench: str
    synopsis: str
    translation: str
    apparatus: str
    study: str
    adjudication: str
    web_edition: str


def set_scene(reviewed: int) -> Addresses:
    """In the workbench the first `reviewed` segments' links are confirmed."""
    lead = User.objects.create_superuser("lead")
    sample = install_sample(actor=lead)
    study = create_project(actor=lead, name="Radio essays")
    disputed, begun, _unassigned = _copy(sample, study, lead)
    for run in Run.objects.unfinished().order_by("pk"):
        jobs.execute(Run, run.pk, patient=False)

    pair, translated = Pair.objects.with_versions().filter(work=sample).order_by("pk")
    precompute_pair(pair=translated)
    layer = own_layer(pair=pair, actor=lead)
    _confirm(layer, range(reviewed))

    first, second = (_annotator(study, lead, f"annotator-{n}") for n in (1, 2))
    everything = range(disputed.a.count)
    for user, taken in ((first, list(everything)), (second, [n for n in everything if n % 9 != 6])):
        theirs = _assign(disputed, lead, user)
        _confirm(theirs, taken)
        _edit(theirs, MarkRest())
        submit(layer=Layer.objects.get(pk=theirs.pk), actor=user)
    _confirm(_assign(begun, lead, first), range(45))
    _confirm(_assign(begun, lead, second), range(20))
    if figures := refresh_figures(study):
        jobs.execute(type(figures), figures.pk, patient=False)
    return Addresses(
        plot=pair.get_absolute_url(),
        workbench=layer.get_absolute_url(),
        synopsis=reverse("pair-synopsis", args=[pair.pk]),
        translation=reverse("pair-synopsis", args=[translated.pk]),
        apparatus=reverse("work-apparatus", args=[sample.pk]),
        study=reverse("study", args=[study.pk]),
        adjudication=reverse("adjudicate", args=[disputed.pk]),
        web_edition=reverse("work-export", args=[sample.pk, "site"]),
    )


def _copy(work: Work, project: Project, lead: User) -> list[Pair]:
    """The three pairs of the work's three versions."""
    sources = [
        Source(reading=read(one.current_text().content.encode(), "text.txt"), siglum=one.siglum)
        for one in work.versions.all()
    ]
    chain = compare_sources(project=project, actor=lead, title=work.title, sources=sources)
    return [*chain, compare_versions(a=chain[0].a.version, b=chain[1].b.version, actor=lead)]


def _annotator(project: Project, lead: User, name: str) -> User:
    user = User.objects.create_user(name)
    invitation = team.find_invitation(team.invite(project=project, actor=lead, role=Role.ANNOTATOR))
    assert invitation
    team.accept_invitation(invitation=invitation, user=user)
    return user


def _assign(pair: Pair, lead: User, user: User) -> Layer:
    return assign_pair(pair=pair, actor=lead, annotator=user, shows_proposals=True).layer


def _confirm(layer: Layer, segments: Container[int]) -> None:
    pair = Pair.objects.with_versions().get(pk=layer.pair_id)
    overlay = Overlay(pair, layer, shown_run(pair, layer))
    a, b = overlay.sides.values()
    _edit(layer, Link([(a.span(i), b.span(j)) for i, j in overlay.links() if i in segments]))


def _edit(layer: Layer, command: Command) -> None:
    layer = Layer.objects.get(pk=layer.pk)
    assert layer.annotator
    edit_layer(layer=layer, actor=layer.annotator, token=layer.token, command=command)
