"""Ways to rewrite one segment.

Each is seeded by the text, so a segment has few variants and their embeddings are reused.
"""

import random
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from alignment._words import words
from alignment.aligning import DEFAULT_MODEL
from alignment.embedding import EmbeddingCache, embed

Thesaurus = dict[str, list[str]]

_CLAUSE_END = re.compile(r"(?<=[,;:.!?])\s+|\s+(?=(?:und|and|aber|but|because) )")
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
_OLD_SPELLINGS = (
    ("ei", "ey"),
    (r"\bt", "th"),
    (r"\bT", "Th"),
    (r"t\b", "th"),
    ("ü", "uͤ"),
    ("ä", "aͤ"),
    (r"s(?=\w)", "ſ"),
    (r"\bu", "v"),
    ("ie", "i"),
    (r"(?<=[aeo])h(?=[lmnr])", ""),
    (r"(?<=[nr])k", "ck"),
    (r"(?<=[nr])z", "tz"),
    (r"f\b", "ff"),
    (r"d\b", "dt"),
    (r"(?<=[kmp])\b", "e"),
)


def thesaurus(texts: Sequence[str], cache: EmbeddingCache) -> Thesaurus:
    """For each word of one language, the words that the model finds closest, spelled otherwise."""
    counts = Counter(word for text in texts for word in words(text) if len(word) > 3)
    known = sorted(counts)
    vectors = embed(known, DEFAULT_MODEL, cache=cache)
    vectors = vectors - vectors.mean(axis=0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    found = {}
    for word, similarities in zip(known, vectors @ vectors.T, strict=True):
        near = sorted(np.argpartition(-similarities, 12)[:12], key=lambda k: -similarities[k])
        found[word] = [known[k] for k in near if known[k][:4] not in word][:6] or [word]
    return found


def clauses(text: str, shortest: int) -> list[str]:
    """The text cut at punctuation and conjunctions, into pieces of `shortest` words or more."""
    pieces = [""]
    for clause in _CLAUSE_END.split(text):
        if len(pieces[-1].split()) >= shortest:
            pieces.append("")
        pieces[-1] = f"{pieces[-1]} {clause}".strip()
    if len(pieces) > 1 and len(pieces[-1].split()) < shortest - 2:
        pieces[-2:] = [" ".join(pieces[-2:])]
    return pieces


def as_sentence(piece: str) -> str:
    piece = piece.rstrip(",;")
    return piece[:1].upper() + piece[1:] + ("." if piece[-1:].isalnum() else "")


def reworded(text: str, synonyms: Thesaurus, context: str) -> str:
    """Swap clauses, drop and replace words, and mix in words of the surrounding `context`."""
    chance = random.Random(text)
    rate = chance.uniform(0.15, 0.85)
    pieces = clauses(text, 3)
    if len(pieces) > 1 and chance.random() < 0.35:
        del pieces[chance.randrange(len(pieces))]
    if chance.random() < 0.3:
        chance.shuffle(pieces)
    nearby = context.split() or [""]

    def replaced(word: re.Match[str]) -> str:
        options = synonyms.get(word[0].casefold())
        if not options or chance.random() > rate:
            return word[0]
        return chance.choice(options).capitalize() if word[0].istitle() else chance.choice(options)

    kept = []
    for token in " ".join(pieces).split():
        if chance.random() > rate * (0.2 if len(token) > 3 else 0.5):
            kept.append(_LONG_WORD.sub(replaced, token))
        if chance.random() < rate * 0.2:
            kept.insert(max(len(kept) - chance.randrange(4), 0), chance.choice(nearby))
    return as_sentence(" ".join(kept)) or text


def digression(text: str, stranger: str) -> str:
    """A sentence that says something else about a word of the text, as an explanation does."""
    chance = random.Random(text)
    tokens = chance.choice(clauses(stranger, 5)).split()
    topics = sorted(_LONG_WORD.findall(text), key=len)[-3:]
    for topic in chance.sample(topics, min(len(topics), chance.choice((1, 1, 2)))):
        tokens.insert(chance.randrange(len(tokens) + 1), topic)
    return as_sentence(" ".join(tokens))


def respelled(text: str) -> str:
    for modern, old in _OLD_SPELLINGS:
        text = re.sub(modern, old, text)
    return text
