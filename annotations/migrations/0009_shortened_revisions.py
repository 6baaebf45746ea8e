from typing import Any

from django.db import migrations, models
from django.db.migrations.exceptions import IrreversibleError


def keep_deltas(apps: Any, schema_editor: Any) -> None:
    if apps.get_model("annotations", "Text").objects.filter(delta__isnull=False).exists():
        raise IrreversibleError("Earlier revisions of texts would be lost. Restore a backup.")


class Migration(migrations.Migration):
    dependencies = [("annotations", "0008_model_revision")]

    operations = [
        migrations.AddField(model_name="text", name="delta", field=models.JSONField(null=True)),
        migrations.RunPython(migrations.RunPython.noop, keep_deltas),
    ]
