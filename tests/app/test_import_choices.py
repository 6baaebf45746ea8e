"""What an import asks, and the words that it understands."""

import pytest
from django.utils import translation

from alignment._importing.vocabulary import KINDS, ORIGIN_NAMES, STATUSES
from alignment.comparing import CHANGES
from annotations import terms


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_table_understands_the_words_on_screen(language):
    with translation.override(language):
        for kind, name in CHANGES.items():
            assert KINDS.get(name.translated(translation.gettext)) == kind
        for state, name in terms.STATES.items():
            words = ORIGIN_NAMES if state in ("threshold", "flagged") else STATUSES
            assert words.get(str(name)) == ("unlinked" if state == "rejected" else state)
