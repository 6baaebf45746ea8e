import pytest

from annotations.models import Role
from tests.building import member
from tests.studying import OTHER_LINKS, annotate, settle


@pytest.fixture
def colleague(project):
    return member(project, "colleague", Role.ANNOTATOR)


@pytest.fixture
def disputed(pair, lead, annotator, colleague):
    """The pair, submitted by two annotators who differ in two places."""
    annotate(pair, lead, annotator)
    annotate(pair, lead, colleague, OTHER_LINKS)
    return pair


@pytest.fixture
def settled(disputed, lead):
    settle(disputed, lead, 0, 0, reason="The Kaffee is in both.")
    settle(disputed, lead, 1, "neither")
    return disputed
