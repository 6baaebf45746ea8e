"""Short ways to annotate, submit, adjudicate and release, through the product's own functions."""

import io
import zipfile

from annotations import jobs
from annotations.imports.bulk.importing import start_import
from annotations.layers.commands.linking import Link
from annotations.layers.commands.mark_rest import MarkRest
from annotations.models import Layer
from annotations.studies import figures
from annotations.studies.adjudicating import open_adjudication, rule
from annotations.studies.assigning import assign_pair
from annotations.studies.releasing import start_release
from annotations.studies.submitting import submit
from tests import texts
from tests.building import do, ends, fresh

# Against `texts.LINKS` this makes two disputes: over half of a split, and over the cut sentence.
OTHER_LINKS = texts.LINKS - {(1, 4)} | {(2, 5)}


def assign(pair, lead, user, *, shown=False):
    return assign_pair(pair=pair, actor=lead, annotator=user, shows_proposals=shown).layer


def finish(layer, links):
    do(layer, Link(ends(layer, *sorted(links))))
    do(layer, MarkRest())
    submit(layer=fresh(layer), actor=layer.annotator)
    return fresh(layer)


def annotate(pair, lead, user, links=texts.LINKS, *, shown=False):
    return finish(assign(pair, lead, user, shown=shown), links)


def settle(pair, lead, dispute, choice, **more):
    gold = open_adjudication(pair=pair, actor=lead)[1]
    rule(pair=pair, actor=lead, token=gold.token, dispute=dispute, choice=choice, **more)


def rule_for_the_first(disputed, lead):
    settle(disputed, lead, 0, 0, reason="One was split")
    settle(disputed, lead, 1, 0, reason="Only a topic")
    return disputed


def gold(pair):
    return fresh(pair.layers.get(kind=Layer.Kind.GOLD))


def carried_out(job):
    jobs.execute(type(job), job.pk)
    job.refresh_from_db()
    return job


def measured(project):
    if job := figures.refresh_figures(project):
        assert carried_out(job).state == "done", job.error
    return figures.stored_figures(project).result


def imported(project, lead, files, **options):
    job = carried_out(start_import(project=project, actor=lead, files=files.items(), **options))
    assert job.state == "done", job.error
    return {entry["name"]: entry for entry in job.report}


def released(project, lead, name="Ferry 1.0", **options):
    job = start_release(project=project, actor=lead, name=name, licence="CC0 1.0", **options)
    assert carried_out(job).state == "done", job.error
    return bytes(job.content)


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
