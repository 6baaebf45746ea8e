"""The crossing-line plot as SVG."""

from html import escape

from alignment._files.storable import storable
from alignment.edition import Edition
from alignment.exchange._drawing import drawing
from alignment.exchange._view import View
from alignment.messages import Message
from alignment.plots._sheet import INK


def write(edition: Edition, view: View) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{svg_element(edition, view)}\n'.encode()


def svg_element(edition: Edition, view: View) -> str:
    plot = drawing(edition, view)
    title = view.say(Message("The links between the versions, a line for each"))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{plot.width}" '
        f'height="{plot.height}" viewBox="0 0 {plot.width} {plot.height}" '
        f'font-family="Helvetica, Arial, sans-serif"><title>{escape(title)}</title>',
        '<rect width="100%" height="100%" fill="#fff"/>',
    ]
    for strokes in plot.strokes:
        path = "".join("M{:.2f} {:.1f}L{:.2f} {:.1f}".format(*line) for line in strokes.lines)
        parts.append(
            f'<path d="{path}" fill="none" stroke="{strokes.colour}" '
            f'stroke-width="{strokes.width:.2f}"/>'
        )
    for label in plot.labels:
        # A white outline keeps a name legible where it lies on the lines.
        outline = 'stroke="#fff" stroke-width="4" stroke-linejoin="round"'
        parts += [
            f'<text x="{label.x:.1f}" y="{label.y:.1f}" font-size="{label.size}" {paint} '
            f'font-weight="{"bold" if label.bold else "normal"}" '
            f'text-anchor="{label.anchor}">{escape(storable(label.text))}</text>'
            for paint in [outline] * label.bold + [f'fill="{INK}"']
        ]
    return "\n".join([*parts, "</svg>"])
