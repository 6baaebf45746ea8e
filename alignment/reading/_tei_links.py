"""What a TEI file keeps in one place and means for another."""

from collections import defaultdict

from alignment._files.xml import XML_ID, Element, below, name_of, pointers, text_of


class Links:
    def __init__(self, root: Element) -> None:
        self.by_id: dict[str, Element] = {}
        self._order: dict[Element, int] = {}
        for position, element in enumerate(root.iter()):
            if identifier := element.get(XML_ID) or element.get("id"):
                self.by_id[identifier] = element
            if identifier or element.get("spanTo") or name_of(element) == "app":
                self._order[element] = position
        self.placed_at: dict[Element, list[Element]] = defaultdict(list)
        """Notes, zones in the margin and entries of an apparatus, by the element they belong at."""
        self.displaced: dict[Element, None] = {}
        self._place_notes(root)
        self.has_text = any(text_of(text).strip() for text in below(root, "text"))
        """Whether there is a `text`. Zones beside one only repeat it."""
        for zone in () if self.has_text else below(root, "zone"):
            self._place(zone, self.target(zone, "corresp"))
        for app in below(root, "app"):
            self._place(app, self.target(app, "from"))

    def target(self, element: Element, *attributes: str) -> Element | None:
        return next(map(self.by_id.get, pointers(element, *attributes)), None)

    def end_of(self, start: Element, end: Element | None) -> Element | None:
        """The end of a stretch, if it exists and does not come before the start."""
        return end if end is not None and self._order[end] >= self._order[start] else None

    def _place_notes(self, root: Element) -> None:
        for pointer in below(root, "ref", "ptr"):
            note = self.target(pointer, "target")
            if note is not None and name_of(note) == "note":
                self._place(note, pointer)
        for note in below(root, "note"):
            previous = self.target(note, "prev")
            if previous is not None and name_of(previous) == "note":
                self._place(note, previous)
            else:
                self._place(note, self.target(note, "targetEnd", "target"))

    def _place(self, element: Element, place: Element | None) -> None:
        if place is None or place is element or element in self.displaced:
            return
        if element not in place.iterancestors() and place not in element.iterancestors():
            self.placed_at[place].append(element)
            self.displaced[element] = None
