import json

import pytest

from alignment.messages import Message


@pytest.mark.parametrize(
    ("message", "stored"),
    [
        (Message("100% were read."), '["100% were read.", {}]'),
        (
            Message("%(template)s: %(count)s, %(x)s", template="Thür", count=3, x=0.5),
            '["%(template)s: %(count)s, %(x)s", {"template": "Thür", "count": 3, "x": 0.5}]',
        ),
    ],
)
def test_a_message_is_stored_and_read_in_the_form_of_the_first_release(message, stored):
    assert json.dumps(message.to_json(), ensure_ascii=False) == stored
    assert Message.from_json(json.loads(stored)) == message
