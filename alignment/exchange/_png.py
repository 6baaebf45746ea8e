"""The crossing-line plot as PNG, large enough to print."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from alignment.edition import Edition
from alignment.exchange._drawing import drawing
from alignment.exchange._view import View
from alignment.plots._sheet import INK

# Pillow draws lines with hard edges. They are drawn at twice the size and then scaled down.
_SCALE = 4
_FONTS = {
    False: ("DejaVuSans.ttf", "arial.ttf", "Arial.ttf", "LiberationSans-Regular.ttf"),
    True: ("DejaVuSans-Bold.ttf", "arialbd.ttf", "Arial Bold.ttf", "LiberationSans-Bold.ttf"),
}


def write(edition: Edition, view: View) -> bytes:
    plot = drawing(edition, view)
    image = Image.new("RGB", (plot.width * _SCALE, plot.height * _SCALE), "white")
    pen = ImageDraw.Draw(image)
    for strokes in plot.strokes:
        width = max(round(strokes.width * _SCALE), 1)
        for line in strokes.lines:
            pen.line([number * _SCALE for number in line], strokes.colour, width)
    for label in plot.labels:
        pen.text(
            (label.x * _SCALE, label.y * _SCALE),
            label.text,
            INK,
            _font(label.size * _SCALE, label.bold),
            "ms" if label.anchor == "middle" else "ls",
            stroke_width=2 * _SCALE if label.bold else 0,
            stroke_fill="white",
        )
    out = io.BytesIO()
    image.reduce(2).save(out, "PNG", dpi=(300, 300))
    return out.getvalue()


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """A font of the system if there is one, since Pillow's own has few letters."""
    for name in _FONTS[bold]:
        try:
            return ImageFont.truetype(name, size)
        except OSError:
            continue
    return ImageFont.load_default(size)
