"""Figures in plotly's JSON form, which need no import of plotly itself."""

from alignment.plots._crossing import crossing_figure
from alignment.plots._labels import plain_label

__all__ = ["crossing_figure", "plain_label"]
