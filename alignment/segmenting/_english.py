"""English EDUs as GUM marks them, by a linear model that `scripts/fit_edus.py` fits."""

from functools import cache
from pathlib import Path

from alignment.segmenting._english_features import places

WEIGHTS = Path(__file__).with_name("english_edus.tsv")


def edu_starts(sentence: str) -> list[int]:
    """The offsets at which the units after the first begin."""
    weights = _weights()
    return [
        offset
        for offset, features in places(sentence)
        if sum(weights.get(feature, 0.0) for feature in features) > 0
    ]


@cache
def _weights() -> dict[str, float]:
    lines = WEIGHTS.read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {feature: float(weight) for feature, weight in rows}
