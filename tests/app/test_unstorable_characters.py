"""One rule says which characters no text may hold, whichever way they come in."""

import json

from alignment import exchange
from alignment.edition import Edition
from alignment.reading import ReadingOptions, read
from annotations.models import Text
from annotations.refusals import Refused
from annotations.texts.corrections import correct_text
from tests import texts
from tests.engine.editions import pair, version

REFUSED = "\0\x01\x0b\x0c\x1b\x1f\ud800\ufffe\uffff"
ALLOWED = "\u200d\ufffd\ue000\U0010fffd"


def corrected(layer, actor, content):
    one = layer.pair.a.version
    number = one.current_text().number
    return correct_text(version=one, actor=actor, number=number, content=content).content


def in_a_text(words):
    return read(words.encode("utf-7"), "a.txt", ReadingOptions(encoding="utf-7")).text


def in_an_import(words):
    line = json.dumps({"a": [words], "b": ["Eis."], "links": [[0, 0]]})
    return exchange.read([("links.jsonl", line.encode())]).editions[0].versions[0].text


def in_an_export(words):
    versions = version("A", words), version("B", "Eis.")
    edition = Edition(versions=versions, pairs=(pair(0, 1, [(0, 0)]),))
    return exchange.write(edition, "tmx").content.decode()


def test_reading_importing_exporting_and_correcting_keep_the_same_characters(layer, lead):
    for sign in REFUSED + ALLOWED:
        words = f"Die Fähre legte ab{sign}und kam nie wieder."
        kept = {way.__name__: sign in way(words) for way in (in_a_text, in_an_import, in_an_export)}
        try:
            kept["correction"] = sign in corrected(layer, lead, f"{texts.FIRST} {words}")
        except Refused:
            kept["correction"] = False
        assert kept == dict.fromkeys(kept, sign in ALLOWED), ascii(sign)


def test_an_import_says_that_it_replaced_a_character_and_keeps_the_offsets():
    line = json.dumps({"a": ["Ei\x01s.", "Schnee."], "b": ["Ice."], "links": [[0, 0]]})
    imported = exchange.read([("links.jsonl", line.encode())])
    assert imported.editions[0].versions[0].segment_texts() == ["Ei\ufffds.", "Schnee."]
    assert "could not be read: 1" in str(imported.notices[-1])


def test_a_text_that_was_stored_with_such_a_character_can_still_be_corrected(layer, lead):
    old = texts.FIRST.replace(" ", "\f", 1)
    Text.objects.filter(version=layer.pair.a.version).update(content=old)
    new = old.replace("sechs", "acht")
    assert corrected(layer, lead, new) == new
