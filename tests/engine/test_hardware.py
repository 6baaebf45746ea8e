"""Where a model runs. The graphics cards here are simulated."""

import pytest

from alignment.aligning import DEFAULT_MODEL
from alignment.embedding import embed
from alignment.embedding._hardware import _working_device, device_and_precision
from alignment.messages import InputError


@pytest.fixture
def card(monkeypatch):
    """Torch reports a card. Set `card.fault` for one that takes tensors but cannot compute."""
    import torch

    class Card(torch.overrides.TorchFunctionMode):
        fault, is_used = None, False

        def __torch_function__(self, function, types, arguments=(), named=None):
            named = dict(named or {})
            if named.get("device") == "cuda":
                self.is_used, named["device"] = True, "cpu"
            elif self.is_used and self.fault:
                self.is_used = False
                raise self.fault
            return function(*arguments, **named)

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda **named: True)
    _working_device.cache_clear()
    with Card() as simulated:
        yield simulated
    _working_device.cache_clear()


def test_a_card_that_works_is_used(card):
    assert device_and_precision()[0] == "cuda"


def test_a_card_that_is_too_old_gives_way_to_the_processor(card, caplog):
    card.fault = RuntimeError("CUDA error: no kernel image is available\nSearch for it.")
    assert device_and_precision()[0] == "cpu"
    assert embed(["Ja"], DEFAULT_MODEL).shape == (1, 384)
    assert caplog.text.count("cannot be used (CUDA error: no kernel image is available)") == 1


def test_the_setting_leaves_the_card_untouched(card, monkeypatch):
    monkeypatch.setenv("CROSSLINE_DEVICE", "cpu")
    assert (device_and_precision()[0], card.is_used) == ("cpu", False)


def test_a_mistyped_device_is_refused(monkeypatch):
    monkeypatch.setenv("CROSSLINE_DEVICE", "processor")
    with pytest.raises(InputError, match="auto or cpu, not processor"):
        device_and_precision()
