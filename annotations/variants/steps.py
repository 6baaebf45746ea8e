"""The one way in which decisions on variants change, and each editor's way back."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from uuid import uuid4

from django.db import transaction
from django.utils.translation import gettext as _

from alignment._files.storable import UNSTORABLE
from alignment.collating import Collation, Variant
from annotations import access
from annotations.history import record_on
from annotations.models import User
from annotations.models.variant_decisions import VariantStep
from annotations.refusals import Refused, Stale
from annotations.synopsis.comparison import Comparison
from annotations.texts.in_use import require_in_use
from annotations.variants.names import name_of, state_of, text_of, variants_named
from annotations.variants.spellings import LISTED, put_back
from annotations.variants.storing import Swap, store_decisions, swap_rows
from annotations.works.archiving import lock_work

Stack = VariantStep.Stack
_LONGEST_KEY = 64


@dataclass(frozen=True)
class Outcome:
    """`name` is that of the variant to show now, or empty. `notice` is for the user."""

    action: str
    name: str = ""
    notice: str = ""


@dataclass
class Edit:
    """The `variants` that the editor named, and what has been done about them."""

    comparison: Comparison
    actor: User
    variants: list[Variant]
    swaps: list[Swap] = field(default_factory=list)
    spellings: list[tuple[int, str]] = field(default_factory=list)
    name: str = ""
    notice: str = ""

    def store(self, decided: Collation) -> None:
        comparison = self.comparison
        texts = [text_of(comparison, column) for column in range(len(comparison.columns))]
        before, after = comparison.variant_decisions, decided.edition.variant_decisions
        self.swaps += store_decisions(comparison.work, self.actor, texts, before, after)


def take_step(
    comparison: Comparison,
    actor: User,
    action: str,
    states: Mapping[str, str],
    key: str,
    apply: Callable[[Edit], None],
) -> Outcome:
    """`states` are those that the editor saw, by the names of the variants."""
    work = comparison.work
    access.require_deciding_variants(actor, work)
    if len(key) > _LONGEST_KEY or UNSTORABLE.search(key):
        raise Refused(_("A key is a text of up to %(most)d characters.") % {"most": _LONGEST_KEY})
    # Their words are compared now, so that nobody has to wait for that.
    variants_named(comparison, states)
    steps = VariantStep.objects.filter(work=work, actor=actor)
    try:
        with transaction.atomic():
            lock_work(work)
            if repeated := steps.filter(key=key).first():
                return Outcome(**repeated.outcome)
            require_in_use(comparison.pair or work)
            _read_again(comparison)
            edit = Edit(comparison, actor, _as_seen(comparison, states))
            edit.name = first = name_of(comparison, edit.variants[0]) if edit.variants else ""
            apply(edit)
            outcome = Outcome(action, edit.name, edit.notice)
            has_changed = bool(edit.swaps or edit.spellings)
            is_undoable = has_changed and action not in Stack.values
            if is_undoable:
                steps.filter(stack=Stack.REDO).update(stack="")
            step = steps.create(
                work=work,
                actor=actor,
                key=key or uuid4().hex,
                stack=Stack.UNDO if is_undoable else "",
                swaps=edit.swaps,
                spellings=edit.spellings,
                name=first,
                outcome=asdict(outcome),
            )
            if has_changed:
                said = {"work": work.pk, "step": step.pk}
                record_on(work, actor=actor, action=f"variant-{action}", **said)
    finally:
        _read_again(comparison)
    return outcome


def undo(*, comparison: Comparison, actor: User, key: str = "") -> Outcome:
    """The actor's own last step on this work. What a colleague has changed since stays."""
    return take_step(comparison, actor, "undo", {}, key, lambda edit: _turn(edit, Stack.UNDO))


def redo(*, comparison: Comparison, actor: User, key: str = "") -> Outcome:
    return take_step(comparison, actor, "redo", {}, key, lambda edit: _turn(edit, Stack.REDO))


def _turn(edit: Edit, stack: str) -> None:
    work, is_undo = edit.comparison.work, stack == Stack.UNDO
    steps = work.variant_steps.filter(actor=edit.actor, stack=stack).order_by("pk")
    step = steps.last() if is_undo else steps.first()
    if step is None:
        raise Refused(_("There is nothing to undo.") if is_undo else _("There is nothing to redo."))
    step.stack = Stack.REDO if is_undo else Stack.UNDO
    step.save(update_fields=["stack"])
    swaps = [Swap(at, new, old) if is_undo else Swap(at, old, new) for at, old, new in step.swaps]
    edit.swaps = swap_rows(work, swaps)
    if states := {pk: state if is_undo else LISTED for pk, state in step.spellings}:
        own = put_back(project=work.project, actor=edit.actor, states=states)
        edit.spellings = [(pk, states[pk]) for pk in own]
    if len(edit.swaps) < len(swaps) or len(edit.spellings) < len(states):
        edit.notice = _("What a colleague has changed since that step stays as it is.")
    edit.name = step.name if is_undo else step.outcome["name"]


def _as_seen(comparison: Comparison, states: Mapping[str, str]) -> list[Variant]:
    found = variants_named(comparison, states)
    if any(name not in found or state_of(found[name]) != states[name] for name in states):
        raise Stale
    return list(dict.fromkeys(found[name] for name in states))


def _read_again(comparison: Comparison) -> None:
    for name, value in vars(Comparison).items():
        if isinstance(value, cached_property):
            vars(comparison).pop(name, None)
