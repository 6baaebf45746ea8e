"""Figures in plotly's JSON form, which need no import of plotly itself."""

from alignment.plots._changes import change_figure, heat_figure
from alignment.plots._crossing import crossing_figure

__all__ = ["change_figure", "crossing_figure", "heat_figure"]
