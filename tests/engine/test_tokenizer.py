import random

from alignment.aligning import DEFAULT_MODEL
from alignment.embedding._source import locate
from alignment.embedding._tokenizer import NarrowedUnigram, Tokenizer, tokenizer_in
from tests.engine.ferry import ENGLISH, GERMAN


def test_a_narrowed_vocabulary_gives_the_tokens_of_the_whole():
    folder, chance = locate(DEFAULT_MODEL).folder, random.Random(0)
    narrowed = tokenizer_in(folder)
    whole = Tokenizer((folder / "tokenizer.json").read_text("utf-8"))
    assert isinstance(narrowed, NarrowedUnigram)
    assert (narrowed.opening, narrowed.closing, narrowed.size) == ([0], [2], whole.size)
    odd = ["", " ", "a<s>b <mask>c\uff1cs\uff1e ▁x▁", "耶稣渡船 \U0010fffd\U0010fffd ﬁ ſ uͤ 😀"]
    noise = [
        "".join(chr(chance.randrange(limit)) for limit in (128, 0x3000) * 20) for _ in range(99)
    ]
    for texts in (ENGLISH, odd, [*GERMAN, *odd], noise, []):
        assert narrowed.tokens(texts) == whole.tokens(texts)
