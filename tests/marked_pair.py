"""Two versions with markup and notes. The second has taken one note into its running text.

| A | B | |
|---|---|---|
| 1 | 1 | The heading |
| 2 | 2 | The emphasis moves to another word. It calls the first note. |
| 3 | 3 | It calls A's second note, and has an editor's note. |
| 4, 5 | 5, 6 | Lines 14 and 15 |
| 6, 7 | 7, 8 | The first note |
| 8 | 4 | A's second note |
"""

from alignment.reading import ReadingOptions, read
from annotations.works.pairs import create_pair, own_layer
from annotations.works.storing import Source, create_work
from tests.building import fresh, propose
from tests.source_files import tei

FIRST = tei(
    '<div><pb n="7"/><head>Am Ufer</head>'
    '<p>Die 😀 <hi rend="italic">Fähre</hi> legte <del>spät</del> früh ab.'
    '<note place="foot" n="a)">Um <hi rend="bold">sechs</hi> Uhr. So steht es im Buch.</note> '
    '<persName>Jakob</persName> zählte <pb n="8"/>die Gäste'
    '<note place="foot" n="b)">Es waren zwölf Bauern.</note> und rief <q>An Bord!</q>'
    '<note type="editorial">Im Druck &lt;verschmiert&gt;.</note></p>'
    '<sp><speaker>Jakob.</speaker><l n="14">Der Fluss ist breit,</l>'
    '<l n="15">das Boot ist schmal.</l></sp></div>'
)
SECOND = tei(
    '<div><pb n="3"/><head>Am Ufer</head><p>Die 😀 Fähre legte <hi rend="italic">früh</hi> ab.'
    '<note place="foot">Um sieben Uhr. So steht es im Buch.</note> '
    "Jakob zählte die Gäste und rief <q>An Bord!</q> Es waren zwölf Bauern.</p>"
    '<sp><speaker>Jakob.</speaker><l n="14">Der Fluss ist weit,</l>'
    '<l n="15">das Boot ist schmal.</l></sp></div>'
)
LINKS = {(0, 0), (1, 1), (2, 2), (3, 4), (4, 5), (5, 6), (6, 7)}


def layer_on(
    project, lead, first=FIRST, second=SECOND, links=LINKS, alternatives=(), by_lines=True
):
    """The lead's layer on two files."""
    options = {True: ReadingOptions(lines="sentences"), False: ReadingOptions()}
    has_verse = {file: by_lines and b"</l>" in file for file in (first, second)}
    readings = (read(file, "druck", options[has_verse[file]]) for file in (first, second))
    sources = [Source(reading=reading, language="de") for reading in readings]
    a, b = create_work(project=project, actor=lead, title="Druck", sources=sources).versions.all()
    layer = fresh(own_layer(pair=create_pair(a=a, b=b, actor=lead), actor=lead))
    propose(layer.pair, links, alternatives)
    return fresh(layer)
