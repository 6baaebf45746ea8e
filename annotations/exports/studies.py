"""The items behind a study's figures, and its releases."""

from django.http import Http404

from annotations import access
from annotations.exports.files import ExportedFile
from annotations.models import Job, Project, Role, User
from annotations.models.studies import Release
from annotations.studies.figures import stored_figures


def item_table(user: User, project: Project, level: str) -> ExportedFile:
    access.require_results(user, project)
    stored = stored_figures(project)
    if stored is None or level not in stored.item_tables:
        raise Http404
    name = f"{project.name} {level} items.csv"
    return ExportedFile(stored.item_tables[level].encode(), name, "text/csv; charset=utf-8")


def release_file(user: User, release: Release) -> ExportedFile:
    if release.state != Job.State.DONE:
        raise Http404
    access.require_results(user, release.project, Role.READER)
    return ExportedFile(bytes(release.content), f"{release.name}.zip", "application/zip")
