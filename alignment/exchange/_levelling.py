"""Readings that differ only in what the reader chose to ignore, made the same."""

import re

from alignment._pairing import paired
from alignment.comparing import Ignore
from alignment.comparing._spelling import likely_language, spelling_key
from alignment.comparing._word_diff import differences


def levelled(text: str, model: str, ignore: Ignore, language: str) -> str:
    """The text, in the model's form wherever the synopsis marks no difference between them."""

    def alike(one: str, other: str) -> bool:
        return not any(differences(one, other, ignore, language))

    language = language or likely_language(f"{model} {text}")
    if alike(model, text):
        return model
    own, other = text.split(), model.split()
    keys = ([spelling_key(re.sub(r"\W", "", word), language) for word in s] for s in (own, other))
    stretches: list[tuple[list[str], list[str]]] = []
    i = j = 0
    for here, there in paired(*keys):
        if (here, there) != (i, j):
            stretches.append((own[i:here], other[j:there]))
        stretches.append(([own[here]], [other[there]]))
        i, j = here + 1, there + 1
    stretches.append((own[i:], other[j:]))
    chosen = (
        theirs if alike(" ".join(theirs), " ".join(ours)) else ours for ours, theirs in stretches
    )
    return " ".join(word for words in chosen for word in words)
