"""The device and the precision in which a model runs fastest here."""

import logging
import os
import warnings
from functools import cache
from typing import Any

from alignment.embedding._libraries import require_libraries
from alignment.messages import InputError

_log = logging.getLogger("crossline.embedding")


def device_and_precision() -> tuple[str, Any]:
    """Raises `ModelUnavailable` where torch cannot be used."""
    wanted = os.environ.get("CROSSLINE_PRECISION") or "auto"
    if wanted not in ("auto", "float32", "bfloat16"):
        raise InputError(
            "CROSSLINE_PRECISION must be auto, float32 or bfloat16, not %(value)s.", value=wanted
        )
    place = os.environ.get("CROSSLINE_DEVICE") or "auto"
    if place not in ("auto", "cpu"):
        raise InputError("CROSSLINE_DEVICE must be auto or cpu, not %(value)s.", value=place)
    require_libraries()
    import torch

    device = _working_device() if place == "auto" else "cpu"
    if device == "cuda":
        fast = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        # Without these instructions bfloat16 is emulated, and slower than float32.
        fast = device == "cpu" and getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
    halved = wanted == "bfloat16" or (wanted == "auto" and fast)
    return device, torch.bfloat16 if halved else torch.float32


@cache
def _working_device() -> str:
    """Torch also reports cards that are too old for its kernels. Only computing shows that."""
    import torch

    with warnings.catch_warnings(action="ignore"):  # Its advice on such cards is for programmers.
        if torch.cuda.is_available():
            device = "cuda"
        elif torch.backends.mps.is_available():
            device = "mps"
        else:
            return "cpu"
        try:
            square = torch.ones(8, 8, device=device)
            (square @ square).softmax(-1).sum().item()
        except Exception as error:  # Drivers fail in many ways, and with no common base.
            cause = str(error).strip().partition("\n")[0]
            _log.warning("The graphics card cannot be used (%s). The processor takes over.", cause)
            return "cpu"
    return device
