from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("annotations", "0011_abbreviations"),
    ]

    operations = [
        migrations.AddField(
            model_name="text",
            name="author_notes",
            field=models.JSONField(db_default=[], default=list),
        ),
        migrations.AddField(
            model_name="text",
            name="markup",
            field=models.JSONField(db_default=[], default=list),
        ),
        migrations.AddField(
            model_name="text",
            name="records_emphasis",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
