"""Finding a model's files: in a folder, among earlier downloads, or on the Hugging Face Hub."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from alignment.embedding._download import Download, downloaded_folder, hub_names, not_found
from alignment.embedding._libraries import require_libraries
from alignment.embedding._model_files import fingerprint
from alignment.embedding._unavailable import cannot_load

_REVISION_LENGTH = 12

_downloader = ContextVar[Callable[[str], None]]("downloader")


@dataclass(frozen=True)
class LocalModel:
    """`revision` is the Hub's commit, or a digest of the files of a folder."""

    name: str
    folder: Path
    revision: str

    @property
    def key(self) -> str:
        return cache_key(self.name, self.revision)


def cache_key(model: str, revision: str) -> str:
    """What vectors are cached under. Crossline 0.1.0 knew no revision, and used the name alone."""
    return f"{model}@{revision}" if revision else model


def model_in(key: str) -> str:
    return key.rpartition("@")[0]


def on_this_computer(model: str) -> LocalModel | None:
    """Never uses the network."""
    try:
        if Path(model).is_dir():
            folder = Path(model).resolve()
            return LocalModel(model, folder, fingerprint(folder)[:_REVISION_LENGTH])
    except OSError as error:
        raise cannot_load(model, error) from error
    found = downloaded_folder(model)
    return LocalModel(model, found, found.name[:_REVISION_LENGTH]) if found else None


def locate(model: str) -> LocalModel:
    """Download the model if need be. Raises `ModelUnavailable`."""
    if found := on_this_computer(model):
        return found
    require_libraries()
    if hub_names(model):
        _downloader.get(lambda model: Download(model).run())(model)
    if found := on_this_computer(model):
        return found
    raise not_found(model)


@contextmanager
def downloading_with(download: Callable[[str], None]) -> Iterator[None]:
    """Models are needed deep inside aligning and segmenting, but the caller says how to wait."""
    token = _downloader.set(download)
    try:
        yield
    finally:
        _downloader.reset(token)
