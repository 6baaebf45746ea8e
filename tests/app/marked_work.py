"""A work from TEI files with emphasis, notes, verse and speeches."""

from itertools import pairwise

from alignment.reading import ReadingOptions, read
from annotations import jobs
from annotations.models import Pair, Run
from annotations.works.pairs import compare_versions
from annotations.works.storing import Source, create_work
from tests.source_files import tei

FIRST = (
    '<p>Die <hi rend="italic">Fähre</hi> legte früh am Morgen ab.'
    '<note place="foot" n="a">Das war um sechs Uhr &lt;b&gt;morgens.</note>'
    ' Der Fährmann zählte seine Gäste.<note place="foot" n="b">Es waren ihrer sieben.</note>'
    ' Seine Tochter kochte <del>Tee</del> Kaffee.<note place="foot" n="c">Die Bohnen kamen mit dem'
    " Schiff aus Bremen herauf.</note> Dann wurde es still am Fluss.</p>"
    "<sp><speaker>Fährmann.</speaker><stage>leise</stage>"
    '<l n="11">Das Wasser steigt, das Wasser fällt,</l>'
    '<l n="12">Ich fahre durch die ganze Welt.</l></sp>'
)
SECOND = (
    "<p>Die Fähre legte früh am Morgen ab."
    '<note place="foot" n="a">Das war um sieben Uhr &lt;b&gt;morgens.</note>'
    ' Der Fährmann zählte seine Gäste.<note place="foot" n="b">Es waren ihrer sieben.</note>'
    " Seine Tochter kochte Kaffee. Die Bohnen kamen mit dem Schiff aus Bremen herauf."
    ' Dann wurde es still am Fluss.<note type="editorial">Im &lt;i&gt;Druck verwischt.</note></p>'
    "<sp><speaker>Fährmann.</speaker><stage>leise</stage>"
    '<l n="21">Das Wasser steigt, das Wasser fällt,</l>'
    '<l n="22">Ich fahre durch die weite Welt.</l></sp>'
)


def marked_pairs(project, lead, *bodies, lines="sentences"):
    """A chain of versions, aligned by their wording."""
    readings = (read(tei(body), "text.xml", ReadingOptions(lines=lines)) for body in bodies)
    sources = [Source(reading=reading, language="de") for reading in readings]
    work = create_work(project=project, actor=lead, title="Die Fähre", sources=sources)
    pairs = [compare_versions(a=a, b=b, actor=lead) for a, b in pairwise(work.versions.all())]
    for pair in pairs:
        jobs.execute(Run, pair.runs.get().pk)
    return [Pair.objects.with_versions().get(pk=pair.pk) for pair in pairs]
