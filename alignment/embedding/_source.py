"""Finding a model's files: in a folder, among earlier downloads, or on the Hugging Face Hub."""

from pathlib import Path

from alignment.messages import InputError

_PATIENCE_SECONDS = 8
_DEFAULT_PUBLISHER = "sentence-transformers"


class ModelUnavailable(InputError):
    """The model is not on this computer and cannot be downloaded, or it cannot be loaded."""


def downloaded_folder(model: str) -> Path | None:
    """The folder of an earlier download. Never uses the network."""
    from huggingface_hub import try_to_load_from_cache

    for name in _hub_names(model):
        config = try_to_load_from_cache(name, "config.json")
        if isinstance(config, str):
            return Path(config).parent
    return None


def hub_name(model: str) -> str:
    """The name under which the Hub offers the model.

    One request without retries finds that out, since a download retries for minutes when offline.
    """
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    for name in _hub_names(model):
        try:
            get_hf_file_metadata(hf_hub_url(name, "config.json"), timeout=_PATIENCE_SECONDS)
        except Exception:  # The HTTP client, and so its errors, differ between the Hub's releases.
            continue
        return name
    raise ModelUnavailable(
        "The model %(model)s is not on this computer and could not be downloaded. "
        "Check its name and the internet connection.",
        model=model,
    )


def _hub_names(model: str) -> list[str]:
    from huggingface_hub.utils import validate_repo_id

    try:
        validate_repo_id(model)
    except ValueError:
        return []
    return [model] if "/" in model else [f"{_DEFAULT_PUBLISHER}/{model}", model]
