"""The decisions on words that a release holds, from a layer and back into one."""

from dataclasses import replace

from alignment._connected import connected
from alignment.edition import Link
from alignment.release import DecidedWords, Decisions
from alignment.release._decided_words import Word
from alignment.word_links._decided import decided_passages
from annotations.layers.as_edition import version_of
from annotations.layers.edit_path import Edit
from annotations.layers.overlay import Place, places_of
from annotations.layers.word_decisions import agreed_on, word_decisions_of
from annotations.layers.word_edits import replace_word_decisions
from annotations.layers.words import as_decisions
from annotations.models import Decision, Layer, Pair
from annotations.texts.segments import sides_of


def words_in(pair: Pair, layer: Layer | None, decisions: Decisions) -> DecidedWords:
    """Those that hold in the passages which these decisions link."""
    if layer is None or layer.word_stamp is None:
        return DecidedWords()
    layer.pair, versions = pair, (version_of(pair.a), version_of(pair.b))
    links = (Link(a=i, b=j) for i, j in decisions.links)
    passages = decided_passages(versions, links, word_decisions_of(layer))
    return DecidedWords.of(one for passage in passages for one in passage.decisions)


def write_words(edit: Edit, wanted: DecidedWords, decisions: Decisions) -> None:
    """Make them the layer's. A gold stores only the passages in which its annotators differ."""
    sides = sides_of(edit.layer.pair)

    def place(word: Word) -> Place:
        return word[0], sides[word[0]].at(word[1][0])

    if wanted and edit.layer.kind == Layer.Kind.GOLD:
        differing = set(map(place, wanted.differing(agreed_on(edit.layer.pair))))
        passages = connected(map(places_of, decisions.links))
        ruled = set[Place]().union(*(one for one in passages if one & differing))
        wanted = wanted.where(lambda word: place(word) in ruled)
    origin = Decision.Origin.IMPORTED.value
    replace_word_decisions(edit, [replace(d, origin=origin) for d in as_decisions(sides, wanted)])
