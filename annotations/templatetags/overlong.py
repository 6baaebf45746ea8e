"""What pages say about segments that are too long to work with."""

from django import template

from annotations.works.cutting import with_overlong_segments

register = template.Library()
register.filter(with_overlong_segments)
