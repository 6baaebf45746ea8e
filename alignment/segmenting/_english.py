"""English EDUs as GUM marks them, by a linear model that `scripts/fit_edus.py` fits."""

from functools import cache
from pathlib import Path

from alignment.segmenting._english_features import places

WEIGHTS = Path(__file__).with_name("english_edus.tsv")
_SURE = 1.5


def edu_starts(sentence: str) -> list[int]:
    """The offsets at which the units after the first begin."""
    weights = _weights()
    starts: list[int] = []
    last_score = 0.0
    for offset, features in places(sentence):
        score = sum(filter(None, map(weights.get, features)))
        if score <= 0:
            continue
        # The model judges each place alone, and may mark both sides of a word when unsure.
        if (
            starts
            and min(score, last_score) < _SURE
            and sentence[starts[-1] : offset].strip().isalpha()
        ):
            if score <= last_score:
                continue
            starts.pop()
        starts.append(offset)
        last_score = score
    return starts


@cache
def _weights() -> dict[str, float]:
    lines = WEIGHTS.read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {feature: float(weight) for feature, weight in rows}
