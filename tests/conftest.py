"""The fixed cast: a project with its lead, an annotator and a reader, and an outsider."""

import gc
import os

import pytest

from alignment.aligning import DEFAULT_MODEL
from alignment.embedding._source import locate
from annotations.models import Role, User
from annotations.people.accounts import create_project
from annotations.works.pairs import own_layer
from tests import texts
from tests.building import make_pair, member, propose

# With torch and all tests in memory, collecting garbage as usual takes a twelfth of the time.
gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skip: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def wording_only(settings):
    settings.EMBEDDING_MODELS = ["none"]


@pytest.fixture
def real_model(settings):
    locate(DEFAULT_MODEL)
    settings.EMBEDDING_MODELS = [DEFAULT_MODEL]
    return DEFAULT_MODEL


@pytest.fixture
def lead(db):
    return User.objects.create_user("lead")


@pytest.fixture
def project(lead):
    return create_project(actor=lead, name="Edition")


@pytest.fixture
def annotator(project):
    return member(project, "annotator", Role.ANNOTATOR)


@pytest.fixture
def reader(project):
    return member(project, "reader", Role.READER)


@pytest.fixture
def outsider(db):
    return User.objects.create_user("outsider")


@pytest.fixture
def pair(project, lead):
    """The two versions of `tests.texts`, with the right links proposed."""
    pair = make_pair(project, lead, texts.FIRST, texts.SECOND)
    propose(pair, texts.LINKS, alternatives=[(0, 3), (2, 5)])
    return pair


@pytest.fixture
def layer(pair, lead):
    return own_layer(pair=pair, actor=lead)
