"""A work of three short versions, and ways to decide on its variants."""

from annotations.models import Pair, Work
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.variants import editing
from annotations.variants.names import name_of, state_of
from annotations.works.pairs import create_pair
from annotations.works.storing import create_work
from tests.building import propose, source

FIRST = "Der alte Mann ging heim und schlief. Ich hab den Kahn gekauft. Ich hab kein Geld."
SECOND = "Der junge Knabe ging fort und schlief. Ich habe den Nachen gekauft. Ich habe kein Geld."
LEMMAS = ["alte Mann", "heim", "hab", "Kahn", "hab"]
SAME_PLACES = [(n, n) for n in range(3)]


def work_of(project, lead, *texts):
    """The first text is linked with each of the others. By default, the third is its copy."""
    sources = [source(text) for text in texts or (FIRST, SECOND, FIRST)]
    work = create_work(project=project, actor=lead, title="Kahn", sources=sources)
    first, *others = work.versions.all()
    for other in others:
        link(first, other, lead)
    return work


def link(a, b, lead):
    pair = Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=lead).pk)
    propose(pair, SAME_PLACES)


def seen(user, work, **choices):
    return Comparison(user, Work.objects.get(pk=work.pk), ViewChoices(**choices))


def lemmas(user, work, **choices):
    return [one.lemma for one in seen(user, work, **choices).variants]


def every(comparison):
    passages = comparison.collation.passages()
    return [one for passage in passages for one in (*passage.variants, *passage.dismissed)]


def decided(user, work, **choices):
    """What each variant with a decision shows."""
    return {
        one.lemma: " ".join(filter(None, ["dismissed" * one.dismissed, one.category, one.note]))
        for one in every(seen(user, work, **choices))
        if one.decisions
    }


def loose(user, work, **choices):
    passages = seen(user, work, **choices).collation.passages()
    return [one for passage in passages for one in passage.loose]


def named(comparison, lemma):
    variant = next(one for one in every(comparison) if one.lemma == lemma)
    return name_of(comparison, variant), state_of(variant)


def edit(user, work, lemma, function=editing.decide, choices=None, **said):
    comparison = seen(user, work, **choices or {})
    name, state = named(comparison, lemma)
    is_single = function in (editing.move_boundary, editing.join, editing.divide)
    which = {"name": name, "state": state} if is_single else {"variants": {name: state}}
    return function(comparison=comparison, actor=user, **which, **said)


def decide_on_all(user, work):
    """Each variant gets a note, and every other one is dismissed."""
    for step, said in ((1, {"note": "A colleague's secret"}), (2, {"dismissed": True})):
        comparison = seen(user, work)
        variants = {name_of(comparison, one): state_of(one) for one in comparison.variants[::step]}
        editing.decide(comparison=comparison, actor=user, variants=variants, **said)


def undo(user, work, **more):
    return editing.undo(comparison=seen(user, work), actor=user, **more)


def redo(user, work):
    return editing.redo(comparison=seen(user, work), actor=user)
