"""Exports that a worker writes."""

from annotations.exports.background import start_export
from annotations.models.exports import Export
from annotations.synopsis.comparison import Comparison, ViewChoices
from tests.studying import carried_out


def started(subject, user, format="html"):
    comparison = Comparison(user, subject, ViewChoices())
    return start_export(comparison=comparison, format=format, actor=user)


def export_of_member(pair, user, otherwise):
    """The user's own finished export. For one who cannot have any, that of `otherwise`."""
    is_member = user and user.memberships.filter(project=pair.work.project_id).exists()
    maker = user if is_member else otherwise
    earlier = Export.objects.filter(actor=maker, pair=pair).first()
    return earlier or carried_out(started(pair, maker, "csv"))
