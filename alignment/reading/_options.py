"""The values that the user's choices may have."""

from alignment.messages import InputError
from alignment.reading._result import ReadingOptions

FORMATS = (
    "text",
    "markdown",
    "html",
    "tei",
    "docx",
    "odt",
    "rtf",
    "pdf",
    "epub",
    "page",
    "alto",
    "rs3",
    "disrpt",
)
STATES = ("final", "first")
CHOICES = ("corrected", "original", "edited")
LINES = ("wrapped", "verse", "paragraphs", "sentences", "segments")
VERSE_LINES = ("verse", "sentences", "segments")
"""What lines can be where the file itself says that they are verse."""


def check_options(options: ReadingOptions) -> None:
    known = {"format": FORMATS, "state": STATES, "choice": CHOICES, "lines": LINES}
    for option, values in known.items():
        if (value := getattr(options, option)) and value not in values:
            raise InputError(
                "“%(value)s” is no value of the option %(option)s. Choose one of %(known)s.",
                value=value,
                option=option,
                known=", ".join(values),
            )
