from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("annotations", "0007_notes"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="model_revision",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
    ]
