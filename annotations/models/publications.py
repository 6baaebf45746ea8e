"""Web editions that anybody may read."""

from django.db import models

from annotations.models.people import Project


class Publication(models.Model):
    project = models.ForeignKey(Project, models.PROTECT, related_name="publications")
    address = models.SlugField(unique=True)
