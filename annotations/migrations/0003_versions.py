from typing import Any

from django.db import migrations, models


def note_languages_of_clauses(apps: Any, schema_editor: Any) -> None:
    """Only a bulk import brought clauses that the machine did not find and no text records."""
    importing = apps.get_model("annotations", "BulkImport").objects.values("project")
    versions = apps.get_model("annotations", "Version").objects.exclude(work__project__in=importing)
    language = versions.filter(pk=models.OuterRef("version")).values("language")
    clauses = apps.get_model("annotations", "Segmentation").objects.filter(level="edu")
    clauses.filter(version__in=versions, revision__gt=0).update(found_for=models.Subquery(language))


class Migration(migrations.Migration):
    dependencies = [("annotations", "0002_gold")]

    operations = [
        migrations.AddField(
            model_name="version", name="archived_at", field=models.DateTimeField(null=True)
        ),
        migrations.RemoveConstraint(model_name="version", name="one_siglum_each"),
        migrations.AddConstraint(
            model_name="version",
            constraint=models.UniqueConstraint(
                condition=models.Q(("archived_at", None)),
                fields=("work", "siglum"),
                name="one_siglum_each",
            ),
        ),
        migrations.AddField(
            model_name="segmentation",
            name="found_for",
            field=models.CharField(blank=True, db_default="", default="", max_length=20),
        ),
        migrations.RunPython(note_languages_of_clauses, migrations.RunPython.noop),
    ]
