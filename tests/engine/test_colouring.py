"""What the colour of a crossing line stands for."""

import pytest

from alignment.edition import Edition
from alignment.exchange import View, write
from alignment.messages import InputError
from alignment.plots import crossing_figure
from tests.engine.editions import pair, version


def linked(ends, later=4):
    versions = version("A", ["Ein Vers."] * 4), version("B", ["Ein Vers."] * later)
    return Edition(versions=versions, pairs=(pair(0, 1, ends),))


def lines_by_legend(edition, **options):
    """How many lines have the colour of each entry in the legend."""
    figure = crossing_figure(edition, **options)
    paths = [shape for shape in figure["layout"]["shapes"] if shape["type"] == "path"]
    counts = {shape["line"]["color"]: shape["path"].count("M") for shape in paths}
    legend = [trace for trace in figure["data"] if trace["mode"] == "lines"]
    return {trace["name"]: counts.get(trace["line"]["color"], 0) for trace in legend}


def test_appended_text_darkens_lines_by_distance_but_moves_nothing():
    appended = linked([(n, n) for n in range(4)], later=40)
    assert lines_by_legend(appended) == {"same place": 0, "far apart": 2}
    assert lines_by_legend(appended, colour="moved") == {"kept its order": 4, "moved": 0}


def test_only_the_passage_that_passed_the_others_is_dark():
    rotated = linked([(0, 1), (1, 2), (2, 3), (3, 0)])
    assert lines_by_legend(rotated, colour="moved") == {"kept its order": 3, "moved": 1}


@pytest.mark.parametrize("format", ["svg", "html"])
def test_an_export_has_the_chosen_colouring_and_otherwise_that_of_the_paper(format):
    edition = linked([(0, 0)])
    assert b"far apart" in write(edition, format).content
    assert b"kept its order" in write(edition, format, View(colour="moved")).content


def test_an_unknown_colouring_is_refused_with_those_that_exist():
    with pytest.raises(InputError, match="moved, distance"):
        crossing_figure(linked([(0, 0)]), colour="blue")
