"""Cutting texts into the tokens that a model knows, as its tokenizer.json says."""

import json
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from alignment.embedding._libraries import importing
from alignment.embedding._model_files import require_words
from alignment.spans import Span

_PROBE = "a"
_TEXTS_REMEMBERED = 2000

Tokens = list[tuple[list[int], list[Span]]]
"""For each text their numbers and places, without the tokens that open and close a text."""


class Tokenizer:
    """`opening` and `closing` are the tokens that the model expects around a text."""

    def __init__(self, description: str) -> None:
        with importing():
            import tokenizers

        self._library = tokenizers.Tokenizer.from_str(description)
        self._library.no_padding()
        self._library.no_truncation()
        framed = self._library.encode(_PROBE)
        start = framed.special_tokens_mask.index(0) if 0 in framed.special_tokens_mask else 1
        end = start + framed.special_tokens_mask.count(0)
        self.opening, self.closing = framed.ids[:start], framed.ids[end:]
        self.size = self._library.get_vocab_size()
        self.special = len(self._library.get_added_tokens_decoder())

    def tokens(self, texts: Sequence[str]) -> Tokens:
        return [(encoding.ids, encoding.offsets) for encoding in self._encoded(texts)]

    def _encoded(self, texts: Sequence[str]) -> list[Any]:
        return self._library.encode_batch(list(texts), add_special_tokens=False)


class NarrowedUnigram(Tokenizer):
    """Gives the library only those entries of a Unigram vocabulary that occur in the texts.

    The tokens are the same, since no other entry could match. For all 250,000 entries of the
    default model, the library would build a tree of almost 300 MB.
    """

    def __init__(self, description: dict[str, Any]) -> None:
        model = description["model"]
        self._numbers = {piece: number for number, (piece, _) in enumerate(model["vocab"])}
        self._scores = np.array([score for _, score in model["vocab"]])
        self._longest, self._lock = max(map(len, self._numbers)), Lock()
        self._recent: dict[str, tuple[list[int], list[Span]]] = {}
        # An unknown character costs a little more than the rarest entry, so that one must stay.
        always = (model["vocab"][number][0] for number in (model["unk_id"], self._scores.argmin()))
        added = (token["content"] for token in description["added_tokens"])
        self._always = list(dict.fromkeys([*always, *added]))
        bare = model | {"vocab": self._entries(self._always), "unk_id": 0}
        super().__init__(json.dumps(description | {"model": bare}))
        self._bare, self.size = self._library.model, len(self._scores)

    def is_exact(self) -> bool:
        """Not if an entry stands twice, or in a version of the library that `_words` misreads."""
        words = self._words([_PROBE])
        return len(self._numbers) == self.size and any(_PROBE in word for word in words)

    def tokens(self, texts: Sequence[str]) -> Tokens:
        """Recent texts are remembered, since most are counted first and then read."""
        with self._lock:
            if len(self._recent) > _TEXTS_REMEMBERED:
                self._recent.clear()
            if new := [text for text in texts if text not in self._recent]:
                self._recent.update(zip(new, self._cut(new), strict=True))
            return [self._recent[text] for text in texts]

    def _cut(self, texts: Sequence[str]) -> Tokens:
        from tokenizers.models import Unigram

        self._library.model = self._bare
        pieces = [*self._always, *self._pieces_in(self._words(texts)).difference(self._always)]
        self._library.model = Unigram(self._entries(pieces), 0, False)
        numbers = [self._numbers[piece] for piece in pieces]
        return [([numbers[own] for own in ids], places) for ids, places in super().tokens(texts)]

    def _words(self, texts: Sequence[str]) -> set[str]:
        """In the form in which they are looked up. An unknown token keeps its text."""
        return {
            "".join(token for _, token in word)
            for one in self._encoded(texts)
            for _, word in groupby(zip(one.word_ids, one.tokens, strict=True), itemgetter(0))
        }

    def _pieces_in(self, words: set[str]) -> set[str]:
        return {
            piece
            for word in words
            for start in range(len(word))
            for end in range(start + 1, min(start + self._longest, len(word)) + 1)
            if (piece := word[start:end]) in self._numbers
        }

    def _entries(self, pieces: list[str]) -> list[tuple[str, float]]:
        scores = self._scores[[self._numbers[piece] for piece in pieces]]
        return list(zip(pieces, scores.tolist(), strict=True))


def tokenizer_in(folder: Path) -> Tokenizer:
    description = (folder / "tokenizer.json").read_text(encoding="utf-8")
    tokenizer = _narrowed(description) or Tokenizer(description)
    require_words(str(folder), tokens=tokenizer.size, special=tokenizer.special)
    return tokenizer


def _narrowed(description: str) -> Tokenizer | None:
    if '"Unigram"' not in description:
        return None
    parsed = json.loads(description)
    model = parsed["model"]
    if model.get("type") != "Unigram" or model.get("unk_id") is None or model.get("byte_fallback"):
        return None
    try:
        narrowed = NarrowedUnigram(parsed)
    except KeyError:  # Tokens were added that the vocabulary lacks.
        return None
    return narrowed if narrowed.is_exact() else None
