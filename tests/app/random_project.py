"""A project in which people do whatever they can, in an order that a seed decides.

Each clause of the texts has a tag of its own, such as "a3x". Tags outlast splits, merges and
corrections, so they name a passage without the help of the product's offsets.
"""

import random
import re
from itertools import count

from django.core.exceptions import PermissionDenied
from django.http import Http404

from alignment import exchange
from annotations.access import may_edit, may_share
from annotations.imports import layer_import
from annotations.layers.as_edition import edition_of
from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import AcceptAbove, Link, Mark, Reject, Unlink
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Redo, Undo
from annotations.layers.commands.words import ClearWords, ConfirmWords, DecideWords
from annotations.layers.edit_path import edit_layer
from annotations.layers.overlay import places_of
from annotations.layers.word_edits import KINDS
from annotations.layers.words import tokens_in
from annotations.models import Change, Layer, Membership, Pair, Role, Run, User
from annotations.models.gold import Ruling
from annotations.models.studies import Assignment
from annotations.people.accounts import create_project
from annotations.people.team import set_role
from annotations.refusals import Refused
from annotations.runs.requesting import start_run
from annotations.studies import adjudicating, assigning, setting_up, succession
from annotations.studies.gold import Gold
from annotations.studies.mending import Mending, mend_boundary
from annotations.studies.submitting import reopen, submit
from annotations.texts.corrections import correct_passage
from annotations.texts.segments import segments_of, sides_of
from annotations.works import revising
from annotations.works.archiving import archive_version, restore_version, set_archived
from annotations.works.arranging import arrange_work
from annotations.works.pairs import create_pair, own_layer, shared_layer
from annotations.works.storing import create_work
from annotations.works.ways_back import open_ways
from tests.building import anchor, ends, fresh, member, overlay_of, propose, source
from tests.releasing import assert_imports_as_made
from tests.studying import carried_out

TAG = re.compile(r"\b[abc]\d[xy]\b")
_TOPICS = ["Fähre", "Brücke", "Kanne", "Mühle", "Glocke"]
_STEPS = {
    name: weight
    for weight, names in {
        1: "realign archive assign finish reopen withdraw leave take_out put_back hand_over",
        2: "edit undo reorder restore mend change_rules rule revise_ruling edit_gold import_links",
        3: "reshape correct end_study release upload",
        5: "write",
    }.items()
    for name in names.split()
}
RULING_STEPS = ("rule", "revise_ruling", "edit_gold")


def tags_at(pair, place):
    return frozenset(TAG.findall(sides_of(pair)[place[0]].text_of(place[1])))


class _NothingToDo(Exception):
    pass


class RandomProject:
    """`notes` has each note's layer, and `reasons` each reason's pair. `log` tells the story."""

    def __init__(self, seed):
        self.chance, self.numbers, self.log = random.Random(seed), count(1), []
        self.lead = User.objects.create_user("lead")
        self.project = create_project(actor=self.lead, name="Edition")
        self.people = [member(self.project, f"annotator{n}", Role.ANNOTATOR) for n in range(3)]
        texts = [
            " ".join(
                f"Die {word} {siglum}{n}x steht noch, und {siglum}{n}y heißt {word}."
                for n, word in enumerate(_TOPICS)
            )
            for siglum in "abc"
        ]
        self.work = create_work(
            project=self.project, actor=self.lead, title="Ufer", sources=list(map(source, texts))
        )
        a, b, c = self.work.versions.all()
        for one, other in ((a, b), (b, c)):
            pair = create_pair(a=one, b=other, actor=self.lead)
            propose(pair, {(n, n) for n in range(len(_TOPICS))})
        self.notes, self.reasons, self.elsewhere = {}, {}, None
        self._note_in, self._deck, self._word_dice = {}, [], random.Random(seed)
        self._layer_dice, self._editor = random.Random(seed), self.lead

    def step(self):
        """The name of the step that was taken, or `None` if it was refused."""
        self.project.refresh_from_db()
        self.work.refresh_from_db()
        name = self.chance.random() < 0.6 and self._due()
        name = name or self._dealt()
        history = Change.objects.filter(project=self.project).exclude(action="merge-agreed")
        before = history.count()
        try:
            getattr(self, f"_{name}")()
        except _NothingToDo:
            return None
        except (Refused, PermissionDenied, Http404) as refusal:
            self.log.append(f"{name} refused: {refusal}")
            assert history.count() == before or name == "finish"
            return None
        self.log.append(name)
        for run in Run.objects.filter(pair__work=self.work).unfinished().order_by("pk"):
            carried_out(run)
        return name

    def _dealt(self):
        """From a shuffled deck, since dice leave rare steps out of a few short stories."""
        if not self._deck:
            self._deck = [name for name, weight in _STEPS.items() for _ in range(weight)]
            self.chance.shuffle(self._deck)
        return self._deck.pop()

    def _due(self):
        """What the first pair needs for a complete gold. Chance alone would seldom get there."""
        pair = self.pairs()[0]
        gold = Gold(pair)
        if not pair.is_in_use:
            return "restore"
        if len(gold.assignments) < 2:
            has_left = pair.layers.exclude(withdrawal=None).exists()
            return self._pick(["assign", "put_back", "hand_over"]) if has_left else "assign"
        if not gold.is_submitted:
            return "finish"
        if gold.layer is None or gold.open_disputes:
            return "rule"
        return "revise_ruling" if "misfit" in gold.doubts_by_kind else None

    def pairs(self):
        return Pair.objects.with_versions().filter(work=self.work)

    def _pick(self, things):
        if not (things := list(things)):
            raise _NothingToDo
        return self.chance.choice(things)

    def _pair(self):
        """Mostly the first, so that a short story still gets a gold into trouble."""
        return self.pairs()[0] if self.chance.random() < 0.7 else self._pick(self.pairs())

    def _assignments(self):
        return Assignment.objects.filter(pair__work=self.work)

    def _layer(self):
        """Now and then one that is closed."""
        for _ in range(3):
            actor = self._pick([self.lead, *self.people])
            pair = self._pair()
            is_shared = self._layer_dice.random() < 0.5 and may_share(actor, pair)
            layer = fresh((shared_layer if is_shared else own_layer)(pair=pair, actor=actor))
            self._editor = actor
            if may_edit(actor, layer):
                break
        return layer

    def _actor_in(self, layer):
        return self._editor if layer.is_shared else layer.annotator or self.lead

    def _place(self, pair, side=None):
        side = side or self._pick("ab")
        return side, self.chance.randrange(pair.segmentation(side).count)

    def _cell(self, pair):
        i = self._place(pair, "a")[1]
        return i, min(max(i + self._pick([-1, 0, 0, 1]), 0), pair.b.count - 1)

    def _do(self, layer, command):
        layer, actor = fresh(layer), self._actor_in(layer)
        knowingly = self.chance.random() < 0.7
        said = {"token": layer.token, "command": command, "knowingly": knowingly}
        change = edit_layer(layer=layer, actor=actor, **said).change
        self.log.append(f"  {layer.pair} {layer.author or layer.kind}: {command}")
        return change

    def _decide_words(self, layer, chance=1):
        """On a link's first words, so that annotators often agree."""
        dice, layer = self._word_dice, fresh(layer)
        if dice.random() > chance or not (cells := sorted(overlay_of(layer).links())):
            return
        ((x, y),), sides = ends(layer, dice.choice(cells[:2])), sides_of(layer.pair)
        a, b = tokens_in(sides["a"], x), tokens_in(sides["b"], y)
        some = a[dice.randrange(3) : 3], b[dice.randrange(3) : 3]
        whole = ConfirmWords(("a", x), list(zip(a[:3], b, strict=False)), [("b", b[-1])])
        others = DecideWords("link", *some), DecideWords(dice.choice(KINDS), *some)
        command = dice.choice([whole, whole, *others, ClearWords(*some)])
        edit_layer(layer=layer, actor=self._actor_in(layer), token=layer.token, command=command)
        self.log.append(f"  {layer.pair} {layer.author or layer.kind}: {command}")

    def _decision(self, layer):
        link, place = ends(layer, self._cell(layer.pair)), anchor(layer, *self._place(layer.pair))
        marks = [Mark([place], state) for state in ("no-counterpart", "lacuna")]
        return self._pick([Link(link), Link(link), Reject(link), Unlink([place]), *marks])

    def _edit(self):
        layer = self._layer()
        self._do(layer, AcceptAbove(0.5) if self.chance.random() < 0.1 else self._decision(layer))
        self._decide_words(layer, 0.5)

    def _write(self):
        """As in a form, the new words are added to those that it shows."""
        layer, note = self._layer(), f"note{next(self.numbers)}."
        if self.chance.random() < 0.4:
            place = self._place(layer.pair)
            command = Note(anchor(layer, *place), f"{overlay_of(layer).note(place)} {note}")
        else:
            cell = self._cell(layer.pair)
            shown = overlay_of(layer).remark([cell])
            command = Classify(ends(layer, cell), "reworded", ["x"], f"{shown['note']} {note}")
        self._note_in[self._do(layer, command).pk] = note, True
        self.notes[note] = layer.pk

    def _undo(self):
        layer = self._layer()
        change = self._do(layer, self._pick([Undo(), Undo(), Redo()]))
        inverted = self._note_in.get(change.details["inverts"])
        if inverted and (change.added or change.removed):
            note, was_written = inverted
            self._note_in[change.pk] = note, not was_written
            if was_written:
                del self.notes[note]
            else:
                self.notes[note] = layer.pk

    def _boundary(self, pair):
        side = self._pick("ab")
        segments = sides_of(pair)[side]
        clauses = (found.start() for found in re.finditer(r"\b(und|Die)\b", segments.text))
        offset = self._pick(at for at in clauses if at)
        return side, offset, offset in segments.starts

    def _reshape(self):
        layer = self._layer()
        side, offset, is_there = self._boundary(layer.pair)
        before = anchor(layer, side, sides_of(layer.pair)[side].at(offset - 1))
        self._do(layer, Merge(before) if is_there else Split((side, (offset, before[1][1]))))

    def _mend(self):
        pair = self._pair()
        side, offset, _is_there = self._boundary(pair)
        mending = Mending(pair=pair, side=side, offset=offset, asking=self.chance.random() < 0.5)
        mend_boundary(mending=mending, actor=self.lead)

    def _correct(self):
        pair = self._pair()
        side, number = self._place(pair)
        segments = segments_of(pair.segmentation(side))
        words = segments.text_of(number).replace(" ", " ganz ", 1)
        if len(segments) > 3 and self.chance.random() < 0.3:
            words = ""
        correct_passage(
            version=pair.segmentation(side).version,
            actor=self.lead,
            number=segments.revision.number,
            span=segments.span(number),
            words=words,
        )

    def _upload(self):
        """A file in which a sentence is moved, changed or cut. It may be taken back later."""
        version = self._pair().segmentation(self._pick("ab")).version
        text = version.current_text()
        if (ways := open_ways(version)) and self.chance.random() < 0.5:
            plan = revising.plan_return(self.lead, version, self._pick(ways))
        else:
            sentences = re.split(r"(?<=\.) ", text.content)
            one = sentences.pop(self.chance.randrange(len(sentences)))
            if len(sentences) < 4 or self.chance.random() < 0.7:
                one = self._pick([one, one.replace(" ", " sehr ", 1)])
                sentences.insert(self.chance.randint(0, len(sentences)), one)
            plan = revising.plan_upload(self.lead, version, source(" ".join(sentences)))
        revising.revise(plan=plan, actor=self.lead, number=text.number)
        self.log.append(f"  {version} {plan.cause}: {plan.step.new.content}")

    def _realign(self):
        layer = self._layer()
        guided = self._pick([None, layer])
        start_run(pair=layer.pair, actor=self._editor if guided else self.lead, guided_by=guided)

    def _reorder(self):
        order = list(self.work.versions.listed())
        self.chance.shuffle(order)
        base = self._pick([None, *order])
        arrange_work(work=self.work, actor=self.lead, order=order, base=base, level="sentence")

    def _archive(self):
        if self.chance.random() < 0.3:
            set_archived(work=self.work, actor=self.lead, archived=True)
        else:
            archive_version(version=self._pick(self.work.versions.all()), actor=self.lead)

    def _restore(self):
        if self.work.archived_at:
            set_archived(work=self.work, actor=self.lead, archived=False)
        else:
            version = self._pick(self.work.versions.exclude(archived_at=None))
            restore_version(version=version, actor=self.lead)

    def _assign(self):
        pair = self._pair()
        free = [one for one in self.people if not pair.assignments.of(one).exists()]
        annotator, shown = self._pick(free), self.chance.random() < 0.5
        assigning.assign_pair(
            pair=pair, actor=self.lead, annotator=annotator, shows_proposals=shown
        )

    def _finish(self):
        """Mostly the obvious links, and now and then an opinion of one's own."""
        layer = fresh(self._pick(self._assignments().open()).layer)
        pair, overlay = layer.pair, overlay_of(layer)
        unsure = [at for at in overlay.places() if overlay.state(at) in ("flagged", "threshold")]
        if unsure or self.chance.random() < 0.3:
            self._do(layer, Unlink([anchor(layer, *at) for at in unsure or overlay.places()]))
        overlay = overlay_of(layer)
        for i in range(pair.a.count):
            topic = {tag[1:] for tag in tags_at(pair, ("a", i))}
            for j in range(pair.b.count):
                is_alike = topic & {tag[1:] for tag in tags_at(pair, ("b", j))}
                is_free = all(overlay.state(at) in ("open", "proposed") for at in places_of((i, j)))
                if is_free and self.chance.random() < (0.85 if is_alike else 0.02):
                    try:
                        self._do(layer, Link(ends(layer, (i, j))))
                    except Refused:
                        continue
        self._do(layer, MarkRest())
        self._decide_words(layer)
        submit(layer=fresh(layer), actor=layer.annotator)

    def _reopen(self):
        reopen(assignment=self._pick(self._assignments().submitted()), actor=self.lead)

    def _withdraw(self):
        assignment = self._pick(self._assignments())
        if assignment.submitted_at:
            reopen(assignment=assignment, actor=self.lead)
        assigning.withdraw(assignment=assignment, actor=self.lead)

    def _leave(self):
        person = self._pick(self.people)
        role = self._pick([None, Role.READER])
        set_role(membership=person.memberships.get(), actor=self.lead, role=role)
        self.people.remove(person)
        self.people.append(member(self.project, f"newcomer{next(self.numbers)}", Role.ANNOTATOR))

    def _take_out(self):
        submitted = self._pick(self._assignments().submitted())
        succession.take_out(assignments=[submitted], actor=self.lead)

    def _put_back(self):
        layers = succession.layers_in_study(self.project.pk).filter(assignment=None)
        succession.put_back(layers=[fresh(self._pick(layers))], actor=self.lead)

    def _hand_over(self):
        layers = succession.layers_in_study(self.project.pk)
        person = self._pick(layers.filter(assignment__submitted_at=None)).annotator
        successor = self._pick(self.people)
        handover = succession.Handover(project=self.project, person=person, successor=successor)
        succession.hand_over(handover=handover, actor=self.lead)

    def _end_study(self):
        setting_up.end_study(project=self.project, actor=self.lead)

    def _change_rules(self):
        rules = {"name": "Edition", "guidelines": "", "shapes": self._pick(["1:1", "1:n", "n:m"])}
        setting_up.set_up(project=self.project, actor=self.lead, **rules)

    def _rule(self):
        pair = self._pick(pair for pair in self.pairs() if Gold(pair).is_submitted)
        gold, layer = adjudicating.open_adjudication(pair=pair, actor=self.lead)
        if not gold.disputes:
            return
        dispute = self._pick(gold.open_disputes or range(len(gold.disputes)))
        choice = self._pick([*range(len(gold.layers))] * 2 + ["neither", "new"])
        (i, j), reason = self._cell(pair), f"reason{next(self.numbers)}."
        said = {"dispute": dispute, "choice": choice, "reason": reason, "a": [i], "b": [j]}
        adjudicating.rule(pair=pair, actor=self.lead, token=layer.token, **said)
        self.reasons[reason] = pair.pk
        self.log.append(f"  {pair}: {said}")
        if isinstance(choice, int):
            one, ruled = gold.disputes[dispute], Gold(pair).decisions.links
            chosen = {(i, j) for i, j in gold.readings[choice].links if i in one.a or j in one.b}
            assert chosen <= ruled

    def _revise_ruling(self):
        misfits = [one.ruling for one in Gold(self.pairs()[0]).rulings if not one.fits]
        ruling = self._pick(misfits or Ruling.objects.filter(gold__pair__work=self.work))
        if ruling.active and self.chance.random() < 0.3:
            adjudicating.take_back_ruling(ruling=ruling, actor=self.lead)
        else:
            adjudicating.confirm_ruling(ruling=ruling, actor=self.lead)

    def _edit_gold(self):
        gold = fresh(self._pick(Layer.objects.filter(pair__work=self.work, kind="gold")))
        self._do(gold, self._pick([self._decision(gold)] * 3 + [Undo(), Redo()]))
        self._decide_words(gold, 0.5)

    def _release(self):
        with_texts = self.chance.random() < 0.7
        over = self.elsewhere if with_texts and self.chance.random() < 0.5 else None
        there = assert_imports_as_made(self.project, self.lead, with_texts=with_texts, over=over)
        if with_texts and there:
            self.elsewhere = there
        self.log.append(f"  with_texts={with_texts} over={over} imported={bool(there)}")

    def _import_links(self):
        """The lead takes over somebody's export."""
        layer = self._layer()
        file = exchange.write(edition_of([(layer.pair, layer)]), self._pick(["jsonl", "tei"]))
        on = {"pair": layer.pair, "actor": self.lead}
        found = layer_import.read_onto(files=[("links", file.content)], confirmed=True, **on).pair
        imported = layer_import.import_layer(found=found, name="links", **on)
        layer_import.take_over(source=imported, actor=self.lead)

    def is_member(self, user):
        roles = Membership.objects.filter(project=self.project, user=user)
        return roles.exclude(role=Role.READER).exists()
