"""Whether a page is for somebody who works with others."""

from django import template

from annotations import access

register = template.Library()
register.simple_tag(access.has_colleagues)
