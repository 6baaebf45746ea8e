"""Alignments from other tools, brought onto a pair as a layer or as a run."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from alignment import __version__, edition
from alignment.aligning import Settings
from alignment.exchange import Carried, ImportChoices, carry_over, read
from alignment.messages import InputError, Message
from alignment.paraphrases import score_pairs
from annotations import access
from annotations.archive import require_in_use
from annotations.editions import version_of
from annotations.models import Decision, Layer, Pair, Proposal, Role, Run, User
from annotations.overlay import MARKS, Overlay, Place, places_of
from annotations.refusals import Refused, Stale
from annotations.segments import sides_of
from annotations.services.classifying import write_remark
from annotations.services.editing import Command, Edit, edit_layer
from annotations.services.history import record
from annotations.services.pairs import own_layer

Files = Sequence[tuple[str, bytes]]
"""Names with their bytes."""

_COPIED = ("kind", "origin", "flagged", "note", "change", "labels", "score", "cosine", "sumo")


@dataclass(frozen=True)
class Import(Command):
    """Store what people decided elsewhere. A link that nobody confirmed is flagged."""

    action = "import"
    links: Sequence[edition.Link]
    marks: Sequence[edition.Mark]
    sumos: Sequence[float]

    def apply(self, edit: Edit) -> None:
        imported = Decision.Origin.IMPORTED
        for link, sumo in zip(self.links, self.sumos, strict=True):
            by_score = link.origin == "threshold"
            edit.decide(
                Decision.Kind.LINK,
                places_of((link.a, link.b)),
                origin=Decision.Origin.THRESHOLD if by_score else imported,
                flagged=not (link.confirmed or by_score),
                score=link.score,
                sumo=sumo,
            )
            write_remark(
                edit, (link.a, link.b), change=link.change, labels=link.labels, note=link.note
            )
        for mark in self.marks:
            place = mark.side, mark.segment
            if mark.state:
                edit.decide(mark.state, [place], origin=imported)
            if mark.note:
                edit.decide(Decision.Kind.NOTE, [place], origin=imported, note=mark.note)


@dataclass(frozen=True)
class TakeOver(Command):
    """Copy an imported layer's decisions. What was decided here already stays as it is."""

    action = "take-over"
    source: Layer

    def apply(self, edit: Edit) -> None:
        own = Overlay(edit.layer.pair, edit.layer, None)
        rows = list(self.source.decisions.filter(active=True).order_by("pk"))
        for row in rows:
            if not _is_settled(own, row):
                spans = ("a_start", "a_end", "b_start", "b_end")
                fields = {name: getattr(row, name) for name in (*_COPIED, *spans)}
                edit.added.append(Decision(layer=edit.layer, **fields))
        edit.details["layer"] = self.source.pk
        edit.notice = _(
            "Decisions taken into your own links: %(taken)d. Passed over, since you had decided "
            "there yourself: %(passed)d. One Undo in the workbench takes all of this back."
        ) % {"taken": len(edit.added), "passed": len(rows) - len(edit.added)}


def _is_settled(own: Overlay, row: Decision) -> bool:
    places: list[Place] = list(own.places_under(row))
    if row.kind == Decision.Kind.NOTE:
        return row.note in own.note(places[0])
    if row.kind == Decision.Kind.REMARK:
        said = row.change, row.labels, row.note
        return any(said == (o.change, o.labels, o.note) for o in own.place_remarks[places[0]])
    if row.kind not in MARKS and any(cell in own.cells for cell in own.cells_under(row)):
        return True
    return any(own.state(place) != "open" for place in places)


def read_onto(
    *, pair: Pair, actor: User, files: Files, confirmed: bool, choices: ImportChoices | None = None
) -> Carried:
    """The files' links on this pair's segments. Nothing is stored.

    `confirmed` applies to links of which the file does not say whether a person checked them.
    """
    check_may_import(pair, actor)
    ours = version_of(pair.a), version_of(pair.b)
    imported = read(files, versions=ours, confirmed=confirmed, choices=choices)
    fitting, failure = [], None
    for one in imported.editions:
        try:
            fitting.append(carry_over(one, *ours))
        except InputError as error:
            failure = error
    if not fitting:
        raise failure or Refused(_("The file holds no links."))
    best = max(fitting, key=lambda carried: len(carried.pair.links))
    if not best.pair.links and not best.pair.marks:
        raise Refused(_("The file holds no links."))
    notices = [*imported.notices, *best.notices]
    if len(imported.editions) > 1:
        notices.append(
            Message(
                "The file holds %(count)s alignments. Only the one that fits best was taken.",
                count=len(imported.editions),
            )
        )
    return replace(best, notices=tuple(notices))


def is_decision(link: edition.Link) -> bool:
    """Whether a person had a hand in it."""
    by_machine = link.origin in ("proposal", "derived")
    return not by_machine or bool(link.note or link.labels or link.change)


def import_layer(*, pair: Pair, actor: User, found: edition.Pair, name: str) -> Layer:
    """A layer of its own for what people decided. Mere proposals have no place in a layer."""
    check_may_import(pair, actor)
    command = import_of(pair, found)
    if not command.links and not command.marks:
        count = len(found.links)
        raise Refused(
            ngettext(
                "Nobody confirmed the file’s %(count)d link. Import it as a proposal, or say that "
                "a person checked it.",
                "Nobody confirmed any of the file’s %(count)d links. Import them as proposals, or "
                "say that a person checked them.",
                count,
            )
            % {"count": count}
        )
    with transaction.atomic():
        layer = Layer.objects.create(
            pair=pair, kind=Layer.Kind.IMPORTED, name=name[:200], shows_proposals=False
        )
        edit_layer(layer=layer, actor=actor, token=layer.token, command=command)
    return layer


def import_of(pair: Pair, found: edition.Pair) -> Import:
    links = [link for link in found.links if is_decision(link)]
    return Import(links, found.marks, _sumos(pair, links))


def import_run(
    *, pair: Pair, actor: User, found: edition.Pair, name: str, only_scored: bool = False
) -> Run:
    """Unless it is `only_scored`, its links are everybody's proposals until the next run."""
    check_may_import(pair, actor)
    a, b = sides_of(pair).values()
    run = Run(
        pair=pair,
        started_by=actor,
        state=Run.State.DONE,
        settings=asdict(Settings(model=None, many_to_many=pair.work.project.many_to_many)),
        signature=" | ".join(filter(None, (f"imported|crossline:{__version__}", found.signature))),
        made_at=pair.revisions,
        imported_from=name[:200],
        only_scored=only_scored,
    )
    proposals = [
        Proposal(
            run=run,
            a_start=a.starts[link.a],
            a_end=a.ends[link.a],
            b_start=b.starts[link.b],
            b_end=b.ends[link.b],
            linked=True,
            # A link without a score must not pass for a sure one when accepting by score.
            score=0.5 if link.score is None else min(max(link.score, 0), 1),
            sumo=sumo,
        )
        for link, sumo in zip(found.links, _sumos(pair, found.links), strict=True)
    ]
    with transaction.atomic():
        run.save()
        if Pair.objects.with_versions().get(pk=pair.pk).revisions != pair.revisions:
            raise Stale
        Proposal.objects.bulk_create(proposals, batch_size=1000)
        record(project_id=pair.work.project_id, actor=actor, action="import-run", run=run.pk)
    return run


def take_over(*, source: Layer, actor: User) -> str:
    """Copy an imported layer into the actor's own as one undo step, and say what that did."""
    check_may_import(source.pair, actor)
    if source.kind != Layer.Kind.IMPORTED:
        raise Refused(_("Only an imported layer can be taken into your own."))
    layer = own_layer(pair=source.pair, actor=actor)
    return edit_layer(layer=layer, actor=actor, token=layer.token, command=TakeOver(source)).notice


def _sumos(pair: Pair, links: Iterable[edition.Link]) -> list[float]:
    a, b = sides_of(pair).values()
    return list(score_pairs(a.texts(), b.texts(), [(link.a, link.b) for link in links]))


def check_may_import(pair: Pair, actor: User) -> None:
    access.require(actor, pair.work.project_id, Role.LEAD)
    if access.is_blind(actor, pair):
        raise Refused(_("Submit your own assignments on this work first, so that you work blind."))
    require_in_use(pair)
    if not pair.is_segmented:
        raise Refused(_("These versions are still being split into segments."))
