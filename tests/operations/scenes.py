"""What the tests of a running installation share."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection
from django.urls import reverse

from annotations.models import Run
from annotations.people.accounts import issue_sign_in_token
from annotations.runs.requesting import start_run
from annotations.texts.segments import segment_id, sides_of
from annotations.works.pairs import own_layer
from scripts.annotating import Annotator
from tests import texts
from tests.building import make_pair

PATIENCE = 90


def eventually(condition):
    """The condition's first true value. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "This never came about."
        time.sleep(0.02)
    return value


def reaches(run, *states):
    eventually(Run.objects.filter(pk=run.pk, state__in=states).exists)
    run.refresh_from_db()
    return run


def long_pair(project, lead, sentences):
    return make_pair(project, lead, texts.numbered(sentences), texts.numbered(sentences, "Vers"))


def long_run(project, lead):
    """One that takes long enough to be caught at work."""
    return start_run(pair=long_pair(project, lead, 600), actor=lead)


def annotator_at(server_url, pair, user, trust=None):
    link = server_url + reverse("sign-in-link", args=[issue_sign_in_token(user=user)])
    return Annotator(link, own_layer(pair=pair, actor=user).pk, trust)


def link_next(annotator, pair):
    """Link the first two segments that the server has not acknowledged a link for."""
    number = len(annotator.acknowledged)
    ends = [segment_id(side, segments.span(number)) for side, segments in sides_of(pair).items()]
    annotator.edit(action="link", links=[ends])


def together(*actions):
    """Start them at one moment, each on a connection of its own. Gives results or exceptions."""
    start = Barrier(len(actions))

    def act(action):
        connection.ensure_connection()
        start.wait()
        try:
            return action()
        except Exception as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(act, actions))
