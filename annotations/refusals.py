"""Why a function did not do what it was asked. Nothing has changed when one of these is raised."""

from django.utils.translation import gettext as _

from alignment.messages import InputError


class Refused(Exception):
    """The request breaks a rule. Its text is a translated sentence for the user."""


class Stale(Exception):
    """The request was made on a state that somebody has changed since."""


def reason_of(error: Refused | Stale | InputError) -> str:
    if isinstance(error, Stale):
        return str(error) or _("Somebody changed this a moment ago. Reload the page and try again.")
    return error.translated(_) if isinstance(error, InputError) else str(error)
