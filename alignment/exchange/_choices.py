"""What a user can tell an import where the files leave a doubt."""

from dataclasses import dataclass

from alignment.messages import InputError

GO_BY = ("texts", "numbers")


class ChoiceNeeded(InputError):
    """The import would have to guess, and was told to ask."""


@dataclass(frozen=True, kw_only=True)
class ImportChoices:
    """An empty choice is guessed, and a notice says how. With `ask`, `ChoiceNeeded` is raised.

    `first` is the file name or siglum of the text that Vecalign's first numbers count in.
    `go_by` says which counts where a table's number and text name different segments of a pair.
    """

    first: str = ""
    go_by: str = ""
    ask: bool = False
