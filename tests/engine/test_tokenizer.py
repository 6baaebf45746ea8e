import random

import pytest
import tokenizers
from tokenizers import models, normalizers, pre_tokenizers, processors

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


@pytest.mark.parametrize("template", ["<s> $A </s>", "<s> $A", "$A </s> <s>", "$A"])
@pytest.mark.parametrize(
    ("more", "added", "is_narrowed"),
    [([], [], True), ([("z", -1.0)], [], False), ([], ["<new>"], False)],
)
def test_any_folder_gives_the_tokens_of_the_library(tmp_path, template, more, added, is_narrowed):
    pieces = ["<s>", "</s>", "<unk>", "▁", "a", "b", "ab", "▁a", "ba", "aa", "bcb", "z"]
    entries = [(piece, -float(rank)) for rank, piece in enumerate(pieces)]
    library = tokenizers.Tokenizer(models.Unigram([*entries, *more], 2, False))
    library.normalizer, library.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.Metaspace()
    library.post_processor = processors.TemplateProcessing(
        template, special_tokens=[("<s>", 0), ("</s>", 1)]
    )
    library.add_special_tokens([*pieces[:3], *added])
    library.save(str(tmp_path / "tokenizer.json"))
    own, chance = tokenizer_in(tmp_path), random.Random(0)
    assert isinstance(own, NarrowedUnigram) == is_narrowed
    for _ in range(30):
        text = "".join(chance.choices([*"aAbbcz ", "<s>", "<new>"], k=chance.randrange(12)))
        [(ids, _places)] = own.tokens([text])
        assert [*own.opening, *ids, *own.closing] == library.encode(text).ids
