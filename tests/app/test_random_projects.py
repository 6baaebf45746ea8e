"""Whatever people do, in whatever order, nothing that they decided is lost or falsified.

`PROJECT_SEEDS=200` tries that many stories in place of the usual few.
"""

import os
import random
from contextlib import suppress
from itertools import product

import pytest
from django.test import Client
from django.urls import reverse

from alignment.messages import InputError
from annotations.layers import word_decisions
from annotations.layers.overlay import partner, places_of
from annotations.models import Layer, Role
from annotations.refusals import Refused
from annotations.studies.adjudicating import look_at_gold
from annotations.studies.gold import Gold
from annotations.studies.submissions import decisions_of
from annotations.texts.segments import sides_of
from annotations.variants import editing
from annotations.variants.names import name_of, state_of
from tests.api.calling import Api
from tests.app.deciding import every, seen
from tests.app.random_project import RULING_STEPS, TAG, RandomProject, tags_at
from tests.building import fresh, member

STEPS = 70


class Witness:
    """Remembers what the lead ruled, by tags, and holds the project to it after each step."""

    def __init__(self, story):
        self.story, self.api, self.clients = story, Api(story.lead), {}
        self.ruled, self.standing = {}, {}

    def check(self, step):
        self.check_notes()
        for pair in self.story.pairs().filter(layers__kind=Layer.Kind.GOLD):
            rulings = self.check_reasons(pair, may_change=step in RULING_STEPS)
            gold = look_at_gold(pair=pair, actor=self.story.lead)
            if step in RULING_STEPS:
                self.remember(pair, gold, rulings)
            if gold.complete and pair.is_in_use:
                self.check_gold(pair, gold, rulings)

    def check_notes(self):
        """The lead finds every note in its layer, and its author finds it in the synopsis."""
        story, pages = self.story, {}
        for layer in map(fresh, Layer.objects.filter(pk__in=story.notes.values())):
            notes = [note for note, pk in story.notes.items() if pk == layer.pk]
            listed = self.api.all(f"layers/{layer.pk}/remarks/")
            sides = [s for s in "ab" if not layer.pair.segmentation(s).version.archived_at]
            is_compared = story.work.versions.listed().count() > 1
            for note in notes:
                found = [one for one in listed if note in one["note"]]
                assert found, note
                is_in_sight = is_compared and any(one[side] for one in found for side in sides)
                if is_in_sight and story.is_member(author := layer.annotator or story.lead):
                    pages[author] = pages.get(author) or self.synopsis_of(author)
                    assert note in pages[author]

    def check_words(self):
        """A decision stays on its own words, and what is kept in memory is what is stored."""
        pairs = self.story.pairs().in_bulk()
        layers = list(Layer.objects.filter(pair__in=pairs).exclude(word_stamp=None))
        for layer in layers:
            layer.pair = pairs[layer.pair_id]
        kept = [word_decisions.word_decisions_of(layer) for layer in layers]
        word_decisions._latest.cache_clear()
        for layer, decisions in zip(layers, kept, strict=True):
            assert decisions == word_decisions.word_decisions_of(layer)
            for one, (n, side) in product(decisions, enumerate("ab")):
                now = (sides_of(layer.pair)[side].text[x:y] for x, y in getattr(one, side))
                assert all(x in ("", y) for x, y in zip(now, one.words[n].split(), strict=True))

    def synopsis_of(self, user):
        if user not in self.clients:
            self.clients[user] = Client()
            self.clients[user].force_login(user)
        return self.clients[user].get(reverse("work-synopsis", args=[self.story.work.pk])).text

    def check_reasons(self, pair, may_change):
        """Every reason is on record, and only the lead ends a ruling."""
        rulings = self.api.all(f"pairs/{pair.pk}/rulings/")
        ended = self.api.all(f"pairs/{pair.pk}/rulings/", ended=True)
        recorded = " ".join(one["reason"] for one in rulings + ended)
        given = [reason for reason, pk in self.story.reasons.items() if pk == pair.pk]
        assert [reason for reason in given if reason not in recorded] == []
        standing = [(one["id"], one["reason"]) for one in rulings]
        assert may_change or standing == self.standing.get(pair.pk, [])
        self.standing[pair.pk] = standing
        return rulings

    def remember(self, pair, gold, rulings):
        known, self.ruled[pair.pk] = self.ruled.get(pair.pk, {}), {}
        for one in rulings:
            said = {tags_at(pair, at): said_of(pair, gold.decisions, at) for at in places_in(one)}
            is_whole = one["fits"] and all(said.values())
            self.ruled[pair.pk][one["id"]] = known.get(one["id"]) or (said if is_whole else {})

    def check_gold(self, pair, gold, rulings):
        """A complete gold is its rulings, and elsewhere what all its annotators say."""
        held = decisions_of(pair, fresh(gold.layer))
        assert held == gold.complete == Gold(pair).complete
        assignments = list(pair.assignments.all())
        assert assignments and all(one.submitted_at for one in assignments)
        places = [(side, n) for side in "ab" for n in range(pair.segmentation(side).count)]
        assert held.decided == set(places)
        today = {tags_at(pair, at): at for at in places}
        ruled = {at for one in rulings for at in places_in(one)}
        for one in rulings:
            for tags, said in self.ruled[pair.pk][one["id"]].items():
                if tags in today and (isinstance(said, str) or said <= today.keys()):
                    assert today[tags] in places_in(one)
                    now = said_of(pair, held, today[tags])
                    assert now == said if isinstance(said, str) else said <= now
        for reading in (decisions_of(pair, one.layer) for one in assignments):
            free = [
                {cell for cell in one.links if ruled.isdisjoint(places_of(cell))}
                for one in (held, reading)
            ]
            assert free[0] == free[1]
            assert not (held.no_counterpart | held.lacunae) - ruled & reading.linked


class Editor:
    """Another lead, who writes on variants in between. Their dice are their own."""

    def __init__(self, story, seed):
        self.story, self.chance = story, random.Random(seed)
        self.user, self.written = member(story.project, "editor", Role.LEAD), {}

    def look_in(self):
        comparison = seen(self.user, self.story.work, base=self.chance.choice(self.bases()))
        if comparison.seen:
            self.check(comparison)
            with suppress(Refused, InputError):
                self.write(comparison)

    def bases(self):
        return [None, *self.story.work.versions.values_list("pk", flat=True)]

    def write(self, comparison):
        variant, note = self.chance.choice(comparison.variants), f"gloss{len(self.written)}."
        name, state = name_of(comparison, variant), state_of(variant)
        on = {"comparison": comparison, "actor": self.user}
        self.story.log.append(f"  editor: {note} {variant.lemma}")
        if self.chance.random() < 0.3:
            editing.join(name=name, state=state, **on)
        elif not variant.note:
            own = (variant.groups[0][0], *variant.differing)
            tags = {comparison.columns[one.version]: set(TAG.findall(one.text)) for one in own}
            dismissed = self.chance.random() < 0.3
            editing.decide(variants={name: state}, note=note, dismissed=dismissed, **on)
            self.written[note] = tags

    def check(self, comparison):
        """Each note is in sight while two of its versions are, and with no other tags."""
        passages, texts = list(comparison.collation.passages()), comparison.edition.versions
        decisions = [one for passage in passages for one in passage.loose]
        decisions += [one for variant in every(comparison) for one in variant.decisions]
        for note, tags in self.written.items():
            found = [one for one in decisions if one.note == note]
            assert found or len(tags.keys() & comparison.columns) < 2, note
            for n, span in (two for one in found for two in one.spans):
                if own := tags.get(comparison.columns[n]):
                    under, left = (
                        set(TAG.findall(text))
                        for text in (texts[n].text[slice(*span)], texts[n].text)
                    )
                    assert under <= own or len(own) > 1, note
                    assert under or len(own) > 1 or not own <= left, note


def places_in(ruling):
    return [(side, number - 1) for side in "ab" for number in ruling[side]]


def said_of(pair, decisions, place):
    """A mark, or the tags of each counterpart."""
    if place in decisions.no_counterpart | decisions.lacunae:
        return "lacuna" if place in decisions.lacunae else "no-counterpart"
    cells = (cell for cell in decisions.links if place in places_of(cell))
    return frozenset(tags_at(pair, partner(place, cell)) for cell in cells)


@pytest.mark.parametrize("seed", range(int(os.environ.get("PROJECT_SEEDS", 2))))
def test_notes_rulings_golds_and_releases_stay_true(db, seed):
    story = RandomProject(seed)
    witness, editor = Witness(story), Editor(story, seed)
    try:
        for number in range(STEPS):
            if number % 6 == 0:
                editor.look_in()
                witness.check_words()
            witness.check(story.step())
    finally:
        print("\n".join(story.log))
