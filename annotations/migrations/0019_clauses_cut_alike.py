from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("annotations", "0018_word_decisions"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="cuts",
            field=models.CharField(
                blank=True,
                choices=[("alike", "Alike"), ("own", "Own"), ("alike-if-untouched", "Untouched")],
                db_default="",
                default="",
                max_length=20,
            ),
        ),
    ]
