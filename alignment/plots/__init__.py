"""Figures in plotly's JSON form, which need no import of plotly itself."""

from alignment.plots._changes import change_figure, heat_figure
from alignment.plots._closeness import closeness_figure
from alignment.plots._crossing import COLOURINGS, crossing_figure

__all__ = ["COLOURINGS", "change_figure", "closeness_figure", "crossing_figure", "heat_figure"]
