from typing import Any

from django.db import migrations, models


def find_lacunae(apps: Any, schema_editor: Any) -> None:
    """Earlier texts have their lacunae only as the notes that the TEI reader put there."""
    texts = apps.get_model("annotations", "Text").objects.using(schema_editor.connection.alias)
    for pk, notes in list(texts.values_list("pk", "notes")):
        if offsets := sorted({offset for offset, note in notes if note == "[…]"}):
            texts.filter(pk=pk).update(lacunae=[[offset, ""] for offset in offsets])


class Migration(migrations.Migration):
    dependencies = [("annotations", "0004_figures")]

    operations = [
        migrations.AddField(
            model_name="text", name="lacunae", field=models.JSONField(default=list, db_default=[])
        ),
        migrations.RunPython(find_lacunae, migrations.RunPython.noop),
    ]
