"""For pages outside a study that must say what they do to one."""

from django import template

from annotations import consequences

register = template.Library()
register.simple_tag(consequences.of_correcting, name="consequences_of_correcting")
