"""The actions that are worth telling colleagues, and the words for each."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

_BY_DEED = {
    "work": "create-work",
    "versions": "add-version archive-version restore-version describe-version",
    "title": "rename-work",
    "arrangement": "arrange",
    "text": "correct-text",
    "segments": "split merge cut-segments resegment",
    "import": "import import-run take-over variant-import",
    "bring-in": "bring-in",
    "links": "link reject mark link-and-mark unlink mark-rest rule take-side",
    "scores": "accept-above",
    "notes": "note classify edit-remark",
    "words": "decide-words confirm-words clear-words",
    "variants": """
        variant-decide variant-dismiss variant-restore variant-spelling-everywhere
        variant-move-boundary variant-join variant-divide variant-reset variant-forget
    """,
    "undo": "undo variant-undo",
    "redo": "redo variant-redo",
    "tags": "tag-work",
    "archive": "archive-work",
    "restore": "restore-work",
    "comment": "comment",
    "resolve": "resolve-thread",
    "reopen": "reopen-thread",
    "join": "join",
    "delete": "delete-work",
    "publish": "publish",
    "withdraw": "unpublish",
    "learning-on": "use-lessons",
    "learning-off": "stop-lessons",
    "align": "align-pairs",
}
DEEDS = {action: deed for deed, actions in _BY_DEED.items() for action in actions.split()}
OF_THREADS = ("comment", "resolve-thread", "reopen-thread")

_COUNTED = {
    "text": ngettext_lazy("%(n)d correction of a text", "%(n)d corrections of a text", "n"),
    "segments": ngettext_lazy("%(n)d change of segments", "%(n)d changes of segments", "n"),
    "links": ngettext_lazy("%(n)d edit of links", "%(n)d edits of links", "n"),
    "notes": ngettext_lazy("%(n)d edit of a note", "%(n)d edits of notes", "n"),
    "words": ngettext_lazy("%(n)d edit of word links", "%(n)d edits of word links", "n"),
    "variants": ngettext_lazy("%(n)d edit of a variant", "%(n)d edits of variants", "n"),
    "undo": ngettext_lazy("%(n)d edit undone", "%(n)d edits undone", "n"),
    "redo": ngettext_lazy("%(n)d edit redone", "%(n)d edits redone", "n"),
}
_SAID = {
    "work": _("Added the work"),
    "versions": _("Changed the list of versions"),
    "title": _("Changed the title"),
    "arrangement": _("Changed how the versions are compared"),
    "import": _("Imported from a file"),
    "bring-in": _("Brought a layer into the shared one"),
    "scores": _("Accepted proposals by score"),
    "tags": _("Changed the tags"),
    "archive": _("Moved the work to the archive"),
    "restore": _("Took the work out of the archive"),
    "comment": _("Commented"),
    "resolve": _("Resolved a question"),
    "reopen": _("Reopened a question"),
    "join": _("Joined the project"),
    "delete": _("Deleted a work"),
    "publish": _("Published a web edition"),
    "withdraw": _("Withdrew a web edition"),
    "learning-on": _("Switched on what the aligner has learned"),
    "learning-off": _("Switched off what the aligner has learned"),
    "align": _("Had pairs aligned again"),
}


def wording_of(deed: str, count: int) -> str:
    return str(_COUNTED[deed] % {"n": count} if deed in _COUNTED else _SAID[deed])
