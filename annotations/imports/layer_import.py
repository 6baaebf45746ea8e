"""Alignments from other tools, brought onto a pair as a layer or as a run."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from alignment import __version__, edition
from alignment.aligning import Settings
from alignment.comparing import with_lacunae
from alignment.exchange import Carried, ImportChoices, carry_over, read
from alignment.messages import InputError, Message
from alignment.paraphrases import score_pairs
from annotations import access
from annotations.history import record_on
from annotations.imports.meeting import Meeting
from annotations.imports.taking_over import TakeOver
from annotations.imports.word_import import import_word_proposals
from annotations.layers.as_edition import version_of
from annotations.layers.commands.classifying import write_remark
from annotations.layers.edit_path import Command, Edit, edit_layer
from annotations.layers.overlay import Cell, places_of
from annotations.layers.word_edits import store_word_decisions
from annotations.models import Decision, Layer, Pair, Proposal, Role, Run, User
from annotations.refusals import Refused, Stale
from annotations.runs.lessons import is_closed_to_lessons, lesson_named_in
from annotations.texts.in_use import require_in_use
from annotations.texts.segments import sides_of
from annotations.works.pairs import layer_to_edit
from annotations.works.storing import Files


@dataclass(frozen=True)
class Import(Command):
    """Store what people decided elsewhere. A link that nobody confirmed is flagged."""

    action = "import"
    links: Sequence[edition.Link]
    marks: Sequence[edition.Mark]
    sumos: Sequence[float]
    rejected: Sequence[Cell] = ()
    words: Sequence[edition.WordDecision] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.links or self.marks or self.rejected or self.words)

    def apply(self, edit: Edit) -> None:
        imported = Decision.Origin.IMPORTED
        if self.words:
            store_word_decisions(edit, (replace(one, origin=imported.value) for one in self.words))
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
        for cell in self.rejected:
            edit.decide(Decision.Kind.REJECTED, places_of(cell), origin=imported)
        for mark in self.marks:
            place = mark.side, mark.segment
            if mark.state:
                edit.decide(mark.state, [place], origin=imported)
            if mark.note:
                edit.decide(Decision.Kind.NOTE, [place], origin=imported, note=mark.note)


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
    if not (best.pair.links or best.pair.marks or best.pair.rejected):
        raise Refused(_("The file holds no links."))
    notices = [*imported.notices, *best.notices]
    if any(one.variant_decisions for one in imported.editions):
        notices.append(
            Message("The file’s decisions on variants come only if you import it as a new work.")
        )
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
    if command.is_empty:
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
    marks = _decided_marks(pair, found)
    return Import(links, marks, _sumos(pair, links), found.rejected, found.word_decisions)


def _decided_marks(pair: Pair, found: edition.Pair) -> Sequence[edition.Mark]:
    """A lacuna that was inferred there, and is inferred here too, stays nobody's decision."""
    if not any(mark.inferred for mark in found.marks):
        return found.marks
    versions = version_of(pair.a), version_of(pair.b)
    bare = edition.Edition(versions=versions, pairs=(replace(found, marks=()),))
    inferred = {(mark.side, mark.segment) for mark in with_lacunae(bare).pairs[0].marks}
    marks = (
        replace(mark, state="") if mark.inferred and (mark.side, mark.segment) in inferred else mark
        for mark in found.marks
    )
    return [mark for mark in marks if mark.state or mark.note]


def import_run(
    *, pair: Pair, actor: User, found: edition.Pair, name: str, only_scored: bool = False
) -> Run:
    """Unless it is `only_scored`, its links are everybody's proposals until the next run."""
    check_may_import(pair, actor)
    lesson = lesson_named_in(found.signature) if found.links else ""
    if lesson and (only_scored or is_closed_to_lessons(pair)):
        raise Refused(
            _(
                "This file’s proposals were learned from checked links. Studies and scores use "
                "only proposals that were made without learning."
            )
        )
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
        lesson=lesson,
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
        record_on(pair.work, actor=actor, action="import-run", run=run.pk)
    if not only_scored:
        import_word_proposals(pair, found)
    return run


def take_over(
    *,
    source: Layer,
    actor: User,
    replacing: bool = False,
    into: Layer | None = None,
    token: str = "",
) -> str:
    """Copy an imported layer as one undo step, and say what that did.

    By default it goes `into` the layer that the actor works in. `token` is that layer's, as the
    actor saw it.
    """
    check_may_import(source.pair, actor)
    if source.kind != Layer.Kind.IMPORTED:
        raise Refused(_("Only an imported layer can be taken into your own."))
    layer = into or layer_to_edit(pair=source.pair, actor=actor)
    command = TakeOver(source, replacing)
    return edit_layer(layer=layer, actor=actor, token=token or layer.token, command=command).notice


def imported_layers(pair: Pair, actor: User) -> list[tuple[Layer, Layer, str]]:
    """Newest first, each with the layer that it would go into, and where the two differ."""
    layers = pair.layers.filter(kind=Layer.Kind.IMPORTED).order_by("-pk")
    if not layers:
        return []
    into = layer_to_edit(pair=pair, actor=actor)
    return [(layer, into, Meeting(into, layer).disputed()) for layer in layers]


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
