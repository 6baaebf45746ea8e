"""The values of a link or a mark as people type them: as files or the screen spell them."""

import re
from collections.abc import Mapping

from alignment._words import fold
from alignment.comparing import CHANGES
from alignment.edition import ORIGINS


def _key(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(name)))


class Vocabulary:
    """Values with their other names, which commas separate. Case and hyphens do not count."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._values = {
            _key(name): value
            for value, others in names.items()
            for name in (value, *filter(None, others.split(",")))
        }

    def get(self, name: str) -> str | None:
        return self._values.get(_key(name))


# The engine has no catalogue of translations, so a test compares these with the German one.
_GERMAN_KINDS = {
    "identical": "gleich, identisch",
    "spelling": "nur Schreibung, Schreibung",
    "emphasis": "Hervorhebung",
    "reworded": "umformuliert",
    "shortened": "gekürzt",
    "expanded": "erweitert",
    "split": "geteilt",
    "merged": "zusammengefügt",
    "translated": "übersetzt",
}
KINDS = Vocabulary(
    {kind: f"{name},{_GERMAN_KINDS.get(kind, '')}" for kind, name in CHANGES.items()}
)
_MARKS = {
    "no-counterpart": "kein Gegenstück, cut, gestrichen, added, hinzugefügt",
    "lacuna": "Lücke",
}
MARKS = Vocabulary(_MARKS)
STATUSES = Vocabulary(
    {
        **_MARKS,
        "linked": "verknüpft",
        "unlinked": "not linked, rejected, unverknüpft, nicht verknüpft, abgelehnt",
        "open": "not reviewed, ungeprüft, offen",
        "confirmed": "accepted, bestätigt, angenommen",
        "proposed": "proposal, vorgeschlagen, Vorschlag",
    }
)
ORIGIN_NAMES = Vocabulary(
    dict.fromkeys(ORIGINS, "")
    | {
        "proposal": "proposed, Vorschlag, vorgeschlagen",
        "threshold": "accepted by score, nach Wertung angenommen",
        "imported": "importiert",
        "derived": "abgeleitet",
        "flagged": "check again, erneut prüfen",
    }
)
ANSWERS = Vocabulary(
    {
        "yes": "y, true, 1, x, ja, j, wahr, confirmed, bestätigt",
        "no": "n, false, 0, nein, falsch, not reviewed, ungeprüft",
    }
)
LEVELS = Vocabulary(
    {
        "sentence": "sentences, Satz, Sätze",
        "edu": "edus, clause, clauses, clauses (EDUs), Teilsatz, Teilsätze, Teilsätze (EDUs)",
    }
)
