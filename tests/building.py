"""Short ways to set a scene and to edit it, all through the product's own functions."""

from dataclasses import asdict

from alignment.aligning import Settings
from alignment.reading import read
from annotations.jobs.queues.database import batch_worker
from annotations.layers.edit_path import edit_layer
from annotations.layers.overlay import Overlay, shown_run
from annotations.models import Layer, Membership, Pair, Proposal, Run, User
from annotations.texts.segments import sides_of
from annotations.works.pairs import create_pair
from annotations.works.storing import Source, create_work


def member(project, name, role):
    user = User.objects.create_user(name)
    Membership.objects.create(project=project, user=user, role=role)
    return user


def source(text, **fields):
    return Source(reading=read(text.encode(), "text.txt"), **{"language": "de"} | fields)


def make_pair(project, actor, first, second, title="Die Fähre"):
    sources = [source(first), source(second)]
    a, b = create_work(project=project, actor=actor, title=title, sources=sources).versions.all()
    return Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=actor).pk)


def propose(pair, links, alternatives=()):
    """A finished run with exactly these proposals. `links` may map each cell to its score."""
    settings = asdict(Settings(model=None))
    run = Run.objects.create(pair=pair, settings=settings, state="done", made_at=pair.revisions)
    a, b = sides_of(pair).values()
    scores = links if isinstance(links, dict) else dict.fromkeys(links, 0.9)
    Proposal.objects.bulk_create(
        Proposal(
            run=run,
            a_start=a.starts[i],
            a_end=a.ends[i],
            b_start=b.starts[j],
            b_end=b.ends[j],
            linked=(i, j) in scores,
            score=scores.get((i, j), 0.2),
            sumo=0.5,
        )
        for i, j in [*scores, *alternatives]
    )
    return run


def work_off_tasks():
    """Do what a worker would, until the queue is empty. Needs a transactional database."""
    batch_worker().run()


def fresh(layer):
    layer = Layer.objects.get(pk=layer.pk)
    layer.pair = Pair.objects.with_versions().get(pk=layer.pair_id)
    return layer


def do(layer, command, actor=None):
    layer = fresh(layer)
    actor = actor or layer.annotator or layer.pair.work.project.memberships.earliest("pk").user
    return edit_layer(layer=layer, actor=actor, token=layer.token, command=command)


def anchor(layer, side, number):
    return side, sides_of(fresh(layer).pair)[side].span(number)


def ends(layer, *cells):
    return [(anchor(layer, "a", i)[1], anchor(layer, "b", j)[1]) for i, j in cells]


def overlay_of(layer):
    layer = fresh(layer)
    return Overlay(layer.pair, layer, shown_run(layer.pair, layer))


def states(layer):
    """Each cell's state, rejected ones included."""
    return {cell: standing.state for cell, standing in overlay_of(layer).cells.items()}
