from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("annotations", "0015_variant_decisions"),
    ]

    operations = [
        migrations.AddField(
            model_name="export",
            name="base",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="export",
            name="colour",
            field=models.CharField(default="distance", max_length=20),
        ),
        migrations.AddField(
            model_name="export",
            name="has_variant_decisions",
            field=models.BooleanField(default=False),
        ),
    ]
