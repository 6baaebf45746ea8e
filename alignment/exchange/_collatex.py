"""CollateX's JSON input, once for each passage: small enough for it to collate word by word."""

import json
from typing import Any

from alignment.edition import Edition
from alignment.exchange._jsonl import json_values
from alignment.exchange._passages import Passage, Text, edition_from, passages
from alignment.exchange._source import Source
from alignment.exchange._view import View


def write(edition: Edition, view: View) -> bytes:
    inputs = [
        {
            "witnesses": [
                {"id": text.siglum, "content": text.text, "language": text.language}
                for text in passage.texts
            ],
            "crossline": passage.details,
        }
        for passage in passages(edition, view.leading)
    ]
    lines = ",\n".join(json.dumps(one, ensure_ascii=False) for one in inputs)
    return f"[\n{lines}\n]\n".encode()


def read(source: Source) -> list[Edition]:
    found = [
        Passage([_text(witness) for witness in one["witnesses"]], one.get("crossline", {}))
        for one in json_values(source.file)
    ]
    return [edition_from(found, source)]


def _text(witness: dict[str, Any]) -> Text:
    text = witness.get("content")
    if text is None:
        tokens = [token["t"] for token in witness["tokens"]]
        # Some tokenisers leave the white space with the tokens, and some drop it.
        text = ("" if any(token != token.strip() for token in tokens) else " ").join(tokens)
    return Text(siglum=str(witness["id"]), language=str(witness.get("language", "")), text=text)
