"""What a page says where versions part: that a passage stands elsewhere, or is not there."""

from alignment.exchange._site.elements import Html, joined, own, siglum, tag
from alignment.exchange._site.reading._arrangement import Arrangement, Spot
from alignment.exchange._site.reading._pages import Page
from alignment.exchange._view import View
from alignment.messages import Message

_SAME_MOVE = 4
"""Neighbours whose counterparts are at most so many segments apart have one pointer."""
_GAP = "\ue000"


class Pointers:
    def __init__(self, arrangement: Arrangement, view: View) -> None:
        self._arrangement, self._view = arrangement, view

    def before(self, spot: Spot, page: Page) -> list[Html]:
        """A link for each version that has the passage which starts here in another place."""
        goals = list(self._arrangement.elsewhere(spot))
        if not goals:
            return []
        earlier = range(max(spot.segment - _SAME_MOVE, 0), spot.segment)
        told = [
            goal
            for n in earlier
            if self._arrangement.band_of(Spot(spot.version, n)) == self._arrangement.band_of(spot)
            for goal in self._arrangement.elsewhere(Spot(spot.version, n))
        ]
        return [
            self._link(spot, goal, page)
            for goal in goals
            if not any(v == goal.version and 0 <= goal.segment - n <= _SAME_MOVE for v, n in told)
        ]

    def instead(self, version: int, band: int, page: Page) -> Html:
        """For a version that has nothing in a band. Nothing is claimed of one without links."""
        arrangement = self._arrangement
        cells = arrangement.bands[band].cells
        others = [at for at in sorted(cells) if at in arrangement.compared.get(version, ())]
        spots = [Spot(at, n) for at in others for n in cells[at]]
        if not spots:
            return Html()
        for spot in spots:
            if facing := arrangement.counterparts(spot, version):
                goal = Spot(version, facing[0])
                return tag("a", self._where(spot, goal, page), href=arrangement.href(goal, page))
        is_lost = all(arrangement.is_lost(version, spot) for spot in spots)
        lacuna, absent = Message("Lacuna in %(siglum)s"), Message("Not in %(siglum)s")
        return self._naming(lacuna if is_lost else absent, version)

    def to_others(self, band: int, page: Page) -> Html:
        """For a reader who has switched off all versions that have anything in a band."""
        arrangement = self._arrangement
        firsts = [Spot(at, cell[0]) for at, cell in sorted(arrangement.bands[band].cells.items())]
        links = [
            tag("a", siglum(arrangement.versions[spot.version]), href=arrangement.href(spot, page))
            for spot in firsts
        ]
        return self._filled(Message("More text here in %(siglum)s"), Html(", ".join(links)))

    def _link(self, spot: Spot, goal: Spot, page: Page) -> Html:
        return tag(
            "a",
            self._where(spot, goal, page),
            class_="moved",
            href=self._arrangement.href(goal, page),
            lang=self._view.language,
            data_to=goal.version,
            data_apart=True,
        )

    def _where(self, spot: Spot, goal: Spot, page: Page) -> Html:
        arrangement = self._arrangement
        there, is_noted = arrangement.page_of(goal), arrangement.is_in_a_note(goal)
        if is_noted != arrangement.is_in_a_note(spot):
            said = Message("In %(siglum)s in a note")
            said = said if is_noted else Message("In %(siglum)s in the text")
        elif there is not page:
            named = self._naming(Message("Elsewhere in %(siglum)s"), goal.version)
            return joined(named, ": ", own(there.title, there.language))
        elif arrangement.comes_later(goal, spot):
            said = Message("In %(siglum)s further down")
        else:
            said = Message("In %(siglum)s further up")
        return self._naming(said, goal.version)

    def _naming(self, message: Message, version: int) -> Html:
        return self._filled(message, siglum(self._arrangement.versions[version]))

    def _filled(self, message: Message, sigla: Html) -> Html:
        before, _, after = self._view.say(Message(message.template, siglum=_GAP)).partition(_GAP)
        return joined(before, sigla, after)
