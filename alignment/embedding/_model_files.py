"""Which files make up a model, and whether they are all there."""

import hashlib
import json
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path, PurePosixPath

from alignment.embedding._unavailable import ModelUnavailable

# sentence-transformers numbers the folders of a model's parts, as in "1_Pooling".
_PART = re.compile(r"(?:^|_)\d+_")
_SETTINGS = re.compile(r".*\.(?:json|txt|model|spm|codes|tiktoken|jinja)")
_WEIGHTS = re.compile(r"(?:adapter_|pytorch_)?model(?:-\d+-of-(\d+))?\.(?:safetensors|bin)")
_VOCABULARY = re.compile(r"tokenizer\.json|vocab\.(?:txt|json)|.*\.(?:model|spm|tiktoken)")


def needed(names: Iterable[str]) -> list[str]:
    """Without the same weights in other formats, of which a publisher may offer gigabytes."""
    paths = [p for p in map(PurePosixPath, names) if all(map(_PART.search, p.parts[:-1]))]
    weights = [path for path in paths if _WEIGHTS.fullmatch(path.name)]
    with_safetensors = {path.parent for path in weights if path.suffix == ".safetensors"}
    chosen = [
        *(path for path in paths if _SETTINGS.fullmatch(path.name)),
        *(p for p in weights if p.suffix == ".safetensors" or p.parent not in with_safetensors),
    ]
    return list(map(str, chosen))


def has_vocabulary(names: Iterable[str]) -> bool:
    return any(_VOCABULARY.fullmatch(PurePosixPath(name).name) for name in names)


def names_in(folder: Path) -> list[str]:
    parts = [folder, *(part for part in folder.iterdir() if _PART.search(part.name))]
    files = (file for part in parts for file in part.glob("*") if file.is_file())
    return needed(sorted(file.relative_to(folder).as_posix() for file in files))


def is_whole(folder: Path) -> bool:
    """Whether a download got to its end. One of Crossline 0.1.0 could stop after any file."""
    try:
        names, listed = names_in(folder), folder / "modules.json"
        parts = json.loads(listed.read_bytes()) if listed.exists() else []
        kinds = {part["path"]: part["type"].rpartition(".")[2] for part in parts}
    except (OSError, ValueError, KeyError, TypeError):
        return False
    return has_vocabulary(names) and all(
        _has_weights(folder / path)
        if kind in ("Transformer", "Dense")
        else kind != "Pooling" or f"{path}/config.json" in names
        for path, kind in (kinds or {"": "Transformer"}).items()
    )


def lacks_only_tokenizer(folder: Path) -> bool:
    return _has_weights(folder) and not has_vocabulary(names_in(folder))


def fingerprint(folder: Path) -> str:
    """It follows from the files' content, so a copy on another computer has the same."""
    stats = ((name, (folder / name).stat()) for name in names_in(folder))
    return _digest(folder, tuple((n, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for n, s in stats))


def require_words(model: str, *, tokens: int, special: int) -> None:
    """Where its files are missing, transformers makes up a tokenizer that knows no word.

    That one has the special tokens, and for SentencePiece the sign of a space.
    """
    if tokens <= special + 1:
        raise no_tokenizer(model)


def no_tokenizer(model: str) -> ModelUnavailable:
    return ModelUnavailable(
        "The model %(model)s lacks its tokenizer, so it cannot read words. Its folder needs the "
        "file that came with it: tokenizer.json, vocab.txt or a SentencePiece file (*.model).",
        model=model,
    )


def _has_weights(folder: Path) -> bool:
    found = [match for file in folder.glob("*") if (match := _WEIGHTS.fullmatch(file.name))]
    return any(len(found) >= int(match[1] or 1) for match in found)


@lru_cache(maxsize=16)
def _digest(folder: Path, files: tuple[tuple[str, int, int, int], ...]) -> str:
    """The files' sizes and times are arguments so that a change has them read again."""
    whole = hashlib.sha256()
    for name, *_ in files:
        with (folder / name).open("rb") as file:
            whole.update(name.encode() + hashlib.file_digest(file, "sha256").digest())
    return whole.hexdigest()
