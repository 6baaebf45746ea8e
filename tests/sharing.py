"""Editors at work in a pair's shared layer, each on a page of their own."""

from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.linking import Link, Mark, Reject, Unlink
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Redo, Undo
from annotations.layers.edit_path import edit_layer
from annotations.models import Layer
from annotations.texts.corrections import correct_passage
from annotations.texts.segments import sides_of, text_numbers
from annotations.works.pairs import shared_layer
from tests.building import fresh


class Tab:
    """It names segments by the numbers that it showed when it last looked."""

    def __init__(self, pair, user):
        self.user, self.layer = user, shared_layer(pair=pair, actor=user)
        self.look()

    def look(self):
        self.layer = fresh(self.layer)
        pair = self.layer.pair
        self.token, self.sides, self.texts = self.layer.token, sides_of(pair), text_numbers(pair)
        return self

    def send(self, command):
        seen = {"token": self.token, "texts": self.texts}
        outcome = edit_layer(
            layer=Layer(pk=self.layer.pk), actor=self.user, command=command, **seen
        )
        self.token = outcome.change.token
        return outcome

    def at(self, side, number):
        return side, self.sides[side].span(number)

    def ends(self, *cells):
        return [(self.at("a", i)[1], self.at("b", j)[1]) for i, j in cells]

    def link(self, *cells, **more):
        return self.send(Link(self.ends(*cells), **more))

    def reject(self, *cells):
        return self.send(Reject(self.ends(*cells)))

    def mark(self, side, *numbers, **more):
        return self.send(Mark([self.at(side, n) for n in numbers], "no-counterpart", **more))

    def unlink(self, side, number):
        return self.send(Unlink([self.at(side, number)]))

    def note(self, side, number, text):
        return self.send(Note(self.at(side, number), text))

    def split(self, side, number):
        start, end = self.sides[side].span(number)
        return self.send(Split((side, (self.sides[side].text.rindex(" ", start, end) + 1, end))))

    def merge(self, side, number):
        return self.send(Merge(self.at(side, number)))

    def undo(self):
        return self.send(Undo())

    def redo(self):
        return self.send(Redo())

    def fix(self, side, number, words):
        return correct_passage(
            version=self.layer.pair.segmentation(side).version,
            actor=self.user,
            number=self.texts[side],
            span=self.sides[side].span(number),
            words=words,
        )
