"""A project's list of equivalences as a file."""

from alignment._words import searchable
from alignment.exchange import write_equivalences
from annotations.exports.files import ExportedFile
from annotations.models import Project
from annotations.variants.spellings import equivalences_of


def spellings_file(project: Project) -> ExportedFile:
    rows = equivalences_of(project).values_list("one", "other")
    content = write_equivalences(sorted(rows, key=lambda two: list(map(searchable, two))))
    return ExportedFile(content, f"{project.name} spellings.csv", "text/csv; charset=utf-8")
