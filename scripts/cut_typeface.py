"""Cut the web fonts in `alignment/typeface/` from Gentium Plus 6.101.

    pip install fonttools brotli
    python scripts/cut_typeface.py /usr/share/fonts/truetype/gentiumplus

That is the folder of Debian's `fonts-sil-gentiumplus`. The licence reserves the font's name for
unchanged copies, so these files are called "Crossline Serif".
"""

import sys
import textwrap
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FOLDER = Path(__file__).resolve().parent.parent / "alignment" / "typeface"
FAMILY = "Crossline Serif"
STYLES = {"Regular": ("normal", 400), "Italic": ("italic", 400), "Bold": ("normal", 700)}

# A browser takes a letter and its marks from one file, so every part has the marks.
_MARKS = subset.parse_unicodes("300-36F")
_GREEK = subset.parse_unicodes("370-3FF,1F00-1FFF")
_LATIN = subset.parse_unicodes(
    "20-17F,218-21B,2BB-2BC,2C6,2DC,1E9E,2000-206F,20AC,2122,2190-2195,2212,27E6-27E9,A75B,FB00-FB04"
)
# In ems. The original leaves room for stacked accents, so that highlights would touch each other.
_ASCENT, _DESCENT = 0.9, 0.28

_HEAD = "/* Written by scripts/cut_typeface.py. OFL.txt has the makers and the licence. */\n"
_FACE = """@font-face {{
  font-family: "{family}";
  font-style: {slant};
  font-weight: {weight};
  font-display: swap;
  size-adjust: 108%;
  src: url("{name}") format("woff2");
  unicode-range:
{ranges};
}}
"""


def parts(present: set[int]) -> dict[str, set[int]]:
    """Browsers try the last part first, and fetch another only for what that cannot draw.

    `extended` repeats the Latin letters, since they may carry one of its rare marks.
    """
    return {
        "extended": present - set(_GREEK),
        "greek": present & {*_GREEK, *_MARKS},
        "latin": present & {*_LATIN, *_MARKS},
    }


def cut(source: Path, style: str, characters: set[int], target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(hinting=False, name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14])
    options.layout_features += ["smcp"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    full = f"{FAMILY} {style}"
    names = {1: FAMILY, 3: full, 4: full, 6: f"{FAMILY.replace(' ', '')}-{style}"}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    em = font["head"].unitsPerEm
    font["hhea"].ascent = font["OS/2"].sTypoAscender = round(_ASCENT * em)
    font["hhea"].descent = font["OS/2"].sTypoDescender = -round(_DESCENT * em)
    font.flavor = "woff2"
    font.save(target)


def ranges(characters: Iterable[int]) -> str:
    found = []
    for _, numbered in groupby(enumerate(sorted(characters)), lambda one: one[1] - one[0]):
        first, *rest = (character for _, character in numbered)
        found.append(f"U+{first:X}-{rest[-1]:X}" if rest else f"U+{first:X}")
    return textwrap.indent(textwrap.fill(", ".join(found), 116, break_on_hyphens=False), "    ")


def main(sources: Path) -> None:
    faces = [_HEAD]
    for style, (slant, weight) in STYLES.items():
        source = sources / f"GentiumPlus-{style}.ttf"
        for part, characters in parts(set(TTFont(source).getBestCmap())).items():
            name = f"{style.lower()}-{part}.woff2"
            cut(source, style, characters, FOLDER / name)
            faces.append(
                _FACE.format(
                    family=FAMILY, slant=slant, weight=weight, name=name, ranges=ranges(characters)
                )
            )
    (FOLDER / "typeface.css").write_text("".join(faces), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
