from django.db import models

from annotations.models.works import Work


class Tag(models.Model):
    work = models.ForeignKey(Work, models.CASCADE, related_name="tags")
    name = models.CharField(max_length=60)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["work", "name"], name="each_tag_once")]
