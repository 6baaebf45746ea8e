"""The device and the precision in which a model runs fastest here."""

import os
from typing import Any

from alignment.messages import InputError


def device_and_precision() -> tuple[str, Any]:
    import torch

    wanted = os.environ.get("CROSSLINE_PRECISION") or "auto"
    if wanted not in ("auto", "float32", "bfloat16"):
        raise InputError(
            "CROSSLINE_PRECISION must be auto, float32 or bfloat16, not %(value)s.", value=wanted
        )
    if torch.cuda.is_available():
        device, fast = "cuda", torch.cuda.is_bf16_supported(including_emulation=False)
    elif torch.backends.mps.is_available():
        device, fast = "mps", False
    else:
        # Without these instructions bfloat16 is emulated, and slower than float32.
        device, fast = "cpu", getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
    halved = wanted == "bfloat16" or (wanted == "auto" and fast)
    return device, torch.bfloat16 if halved else torch.float32
