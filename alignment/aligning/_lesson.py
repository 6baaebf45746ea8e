"""What the aligner learns from, and what it keeps of that."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from functools import cache
from hashlib import sha256
from typing import Any

from alignment.aligning._glossary import Glossary
from alignment.aligning._network import WEIGHTS
from alignment.aligning._task import Settings, Side
from alignment.messages import Message

_FORM = b"3"
"""Raise it when the numbers of a correction change their meaning."""
UNLIKE = Message("What was learned changes little, since this pair is unlike the checked ones.")


@dataclass(frozen=True, kw_only=True)
class CheckedPair:
    """Two versions with the links that people made.

    A decided segment has all its links among them, or has no counterpart. `None` decides a whole
    version. Any other link is known to be wrong if it is `rejected` or has a decided segment.
    """

    a: Side
    b: Side
    links: frozenset[tuple[int, int]]
    decided_a: frozenset[int] | None = None
    decided_b: frozenset[int] | None = None
    rejected: frozenset[tuple[int, int]] = frozenset()

    def mirrored(self) -> "CheckedPair":
        return CheckedPair(
            a=self.b,
            b=self.a,
            links=frozenset((j, i) for i, j in self.links),
            decided_a=self.decided_b,
            decided_b=self.decided_a,
            rejected=frozenset((j, i) for i, j in self.rejected),
        )


def n_to_m_links(pair: CheckedPair) -> int:
    of_a, of_b = (Counter(link[end] for link in pair.links) for end in (0, 1))
    return sum(of_a[i] > 1 and of_b[j] > 1 for i, j in pair.links)


@cache
def _shipped_aligner() -> str:
    return sha256(_FORM + WEIGHTS.read_bytes()).hexdigest()[:12]


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A `correction` of the default method's scores, and a `glossary` of words that stand for each
    other. It holds no text, only checksums.

    `f1_without` and `f1_with` are link F1 on the `links` that it was learned from. For the second,
    each passage was aligned by what the others taught. They are equal if the lesson is empty.
    It holds for one `level`, one `model` in one `model_revision`, and one `aligner`. If it
    `widens`, it also allows n:m groups in pairs like those that had many.
    """

    links: int
    f1_without: float
    f1_with: float
    level: str
    model: str | None
    model_revision: str = ""
    aligner: str = field(default_factory=_shipped_aligner)
    correction: tuple[float, ...] = field(default=(), repr=False)
    glossary: Glossary = field(default=(), repr=False)
    widens: bool = False
    notices: tuple[Message, ...] = ()

    @property
    def is_empty(self) -> bool:
        """Nothing was found that gains, so the lesson changes nothing."""
        return not self.correction and not self.glossary

    @property
    def is_outdated(self) -> bool:
        """It was learned for the weights of another release, and must be learned again."""
        return self.aligner != _shipped_aligner()

    @property
    def name(self) -> str:
        """Stands for the lesson in a signature."""
        return sha256(json.dumps(self.correction + self.glossary).encode()).hexdigest()[:8]

    def obstacle(
        self, settings: Settings, level: str, revision: str | None = None
    ) -> Message | None:
        """Why the lesson does not hold for such an alignment, if it does not."""
        if settings.method != "crossline":
            return Message("What was learned is not used, since only the default method learns.")
        if self.is_outdated:
            return Message(
                "What was learned is not used, since it was learned by another release of "
                "Crossline. Learn again."
            )
        if (settings.model or None) != self.model or revision not in (None, self.model_revision):
            return Message("What was learned is not used, since it was learned with another model.")
        if level != self.level:
            return Message("What was learned is not used, since it was learned at another level.")
        return None

    def to_json(self) -> dict[str, Any]:
        notices = [notice.to_json() for notice in self.notices]
        lists = {"correction": list(self.correction), "glossary": list(map(list, self.glossary))}
        return asdict(self) | lists | {"notices": notices}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Lesson":
        known = {one.name: stored[one.name] for one in fields(cls) if one.name in stored}
        known["correction"] = tuple(stored.get("correction", ()))
        known["glossary"] = tuple(map(tuple, stored.get("glossary", ())))
        known["notices"] = tuple(map(Message.from_json, stored.get("notices", ())))
        return cls(**known)
