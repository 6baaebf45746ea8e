from typing import Any

from django.core.management.base import CommandError, CommandParser

from annotations.installation.precomputing import precompute_figures, precompute_pair
from annotations.installation.server import migrate
from annotations.management.commands._database import DatabaseCommand
from annotations.models import Pair, Project
from annotations.refusals import Refused
from annotations.terms import notices_of


class Command(DatabaseCommand):
    help = "Fill in missing proposals, embeddings, scores and kappa. What is current is skipped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--project", help="a project's name or number (default: all)")

    def handle(self, *args: Any, project: str | None, **options: Any) -> None:
        migrate()
        pairs = Pair.objects.with_versions().in_use()
        studies = Project.objects.filter(study__isnull=False).order_by("pk")
        if project is not None:
            named = [one.pk for one in _named(project)]
            pairs, studies = pairs.filter(work__project__in=named), studies.filter(pk__in=named)
        failures = 0
        for pair in pairs:
            record = {"pair": pair.pk, "work": pair.work.title, "versions": str(pair)}
            try:
                run, worked = precompute_pair(pair=pair, progress=self.show_progress)
            except Refused as error:
                failures += 1
                self.write_json(record | {"status": "failed", "error": str(error)})
                continue
            for notice in notices_of(run):
                self.warn(notice)
            self.write_json(record | {"status": "computed" if worked else "up to date"})
        for study in studies:
            try:
                worked = precompute_figures(project=study, progress=self.show_progress)
            except Refused as error:
                raise CommandError(f"The figures of “{study}” failed: {error}") from None
            self.write_json({"study": study.name, "status": "computed" if worked else "up to date"})
        if failures:
            raise CommandError(f"{failures} of {len(pairs)} pairs could not be aligned.")


def _named(name: str) -> list[Project]:
    projects = list(Project.objects.all())
    found = [p for p in projects if p.name == name] or [p for p in projects if str(p.pk) == name]
    if not found:
        known = ", ".join(f"“{project.name}”" for project in projects) or "none"
        raise CommandError(f"There is no project “{name}”. The projects are: {known}.")
    return found
