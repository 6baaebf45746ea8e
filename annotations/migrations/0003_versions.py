from django.db import migrations, models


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
    ]
