import pytest

from tests.api.calling import Api
from tests.app.studies.conftest import colleague, disputed

__all__ = ["colleague", "disputed"]


@pytest.fixture
def api(lead):
    return Api(lead)
