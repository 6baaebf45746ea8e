"""For pages outside a study that must say what they do to one, or how far its gold is."""

from django import template

from annotations.studies import consequences, gold

register = template.Library()
register.simple_tag(consequences.of_correcting, name="consequences_of_correcting")
register.filter(gold.is_gold_in_doubt)
