"""Filters that every template has."""

from datetime import datetime

from django import template
from django.template.defaultfilters import date, floatformat
from django.utils.html import format_html
from django.utils.translation import gettext

from alignment.messages import InputError, Message
from annotations import terms
from annotations.models import Layer, Version

register = template.Library()
register.filter("language_label", terms.language_name)
register.filter("remark_line", terms.remark_line)
register.filter("outbox_of", Layer.outbox_of)


@register.filter
def translated(message: Message | InputError) -> str:
    return message.translated(gettext)


@register.filter
def state_label(state: str) -> str:
    return str(terms.STATES[state])


@register.filter
def percentage(share: float, places: int = 1) -> str:
    return floatformat(100 * share, places)


@register.filter
def moment(when: datetime) -> str:
    """`times.js` writes it again in the reader's own zone, and so it does with a `day`."""
    shown = when.isoformat(timespec="seconds"), date(when, "DATETIME_FORMAT")
    return format_html('<local-time><time datetime="{}">{} UTC</time></local-time>', *shown)


@register.filter
def day(when: datetime) -> str:
    shown = when.isoformat(timespec="seconds"), date(when)
    return format_html('<local-time day><time datetime="{}">{}</time></local-time>', *shown)


register.filter(terms.direction)


@register.filter
def lang_attributes(version: Version) -> str:
    return format_html('lang="{}" dir="{}"', version.language, terms.direction(version.language))
