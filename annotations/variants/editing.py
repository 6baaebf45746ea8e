"""What an editor does to variants. Each function is one step for undo.

A variant is given by its `name` and the `state` in which the editor saw it, both from `names.py`.
If that has changed, `Stale` is raised. An edit that comes again under the same `key` changes
nothing. Afterwards the `comparison` shows the result.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from annotations.models import User, Version
from annotations.synopsis.comparison import Comparison


@dataclass(frozen=True)
class Outcome:
    """`name` is that of the variant to show now, or empty. `notice` is for the user."""

    action: str
    name: str = ""
    notice: str = ""


def decide(
    *,
    comparison: Comparison,
    actor: User,
    variants: Mapping[str, str],
    dismissed: bool | None = None,
    as_spelling: bool | None = None,
    category: str | None = None,
    note: str | None = None,
    key: str = "",
) -> Outcome:
    """`variants` has states by name. What is `None` stays, and a new `category` is made."""
    raise NotImplementedError


def treat_as_spelling_everywhere(
    *, comparison: Comparison, actor: User, variants: Mapping[str, str], key: str = ""
) -> Outcome:
    raise NotImplementedError


def move_boundary(
    *,
    comparison: Comparison,
    actor: User,
    name: str,
    state: str,
    edge: Literal["start", "end"],
    by: int,
    version: Version | None = None,
    key: str = "",
) -> Outcome:
    """By so many words to the right, or to the left. With a `version`, only its reading's."""
    raise NotImplementedError


def join(
    *,
    comparison: Comparison,
    actor: User,
    name: str,
    state: str,
    neighbour: Literal["previous", "next"] = "next",
    key: str = "",
) -> Outcome:
    raise NotImplementedError


def divide(
    *,
    comparison: Comparison,
    actor: User,
    name: str,
    state: str,
    after: int,
    version: Version | None = None,
    key: str = "",
) -> Outcome:
    """After so many `written_words` of the lemma, or of that version's reading."""
    raise NotImplementedError


def reset(
    *,
    comparison: Comparison,
    actor: User,
    variants: Mapping[str, str],
    only_boundaries: bool = False,
    key: str = "",
) -> Outcome:
    raise NotImplementedError


def forget(*, comparison: Comparison, actor: User, decision: int, key: str = "") -> Outcome:
    """Deletes one of `Passage.loose` by its key."""
    raise NotImplementedError


def undo(*, comparison: Comparison, actor: User, key: str = "") -> Outcome:
    raise NotImplementedError


def redo(*, comparison: Comparison, actor: User, key: str = "") -> Outcome:
    raise NotImplementedError
