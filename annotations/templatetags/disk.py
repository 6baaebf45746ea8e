"""The warning that comes before a full disk."""

from django import template

from annotations import disk

register = template.Library()
register.simple_tag(disk.megabytes_left)
