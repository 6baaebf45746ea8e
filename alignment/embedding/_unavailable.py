"""The error after which an alignment goes on by wording."""

from alignment.messages import InputError


class ModelUnavailable(InputError):
    """The model is not on this computer and cannot be downloaded, or it cannot be loaded."""


def cannot_load(model: str, error: Exception) -> ModelUnavailable:
    return ModelUnavailable(
        "The model %(model)s could not be loaded: %(cause)s", model=model, cause=cause_of(error)
    )


def cause_of(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
