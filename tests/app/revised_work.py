"""A short linked work, and ways to revise it."""

from annotations.imports.uploads import UploadChoices, read_chosen
from annotations.layers.commands.boundaries import Split
from annotations.layers.commands.linking import Link
from annotations.models import Level, Pair, Version
from annotations.texts.corrections import correct_passage
from annotations.texts.segments import segments_of
from annotations.works import revising
from annotations.works.pairs import create_pair, own_layer
from annotations.works.revision_preview import preview_of
from annotations.works.stored_files import choices_for
from annotations.works.storing import create_work
from tests.building import do, ends, overlay_of, propose

FERRY = "Die Fähre legte um sechs Uhr ab."
RAIN = "Es regnete, als wir den Hafen verließen."
CAPTAIN = "Der Kapitän sprach kein einziges Wort."
ISLAND = "Gegen Mittag sahen wir die Insel."
NEW = "Der Koch brachte uns heißen Tee."
FOUR = [FERRY, RAIN, CAPTAIN, ISLAND]
MARKED = FERRY.replace("Fähre", '<hi rend="italic">Fähre</hi>')
NOTED = RAIN + '<note place="foot" n="a)">So steht es im Logbuch.</note>'


def tei(*sentences, body=None):
    body = body or f"<p>{' '.join(sentences)}</p>"
    return (
        f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>'.encode()
    )


def source_of(content, name="a.xml", **choices):
    return read_chosen([(name, content)], UploadChoices.among({"language": "de"} | choices)).shown


def linked(project, lead, first, second=None):
    """A layer in which each segment of the first version is linked to its twin."""
    sources = [first, second or source_of(tei(*FOUR, "Ende."))]
    a, b = create_work(project=project, actor=lead, title="Fähre", sources=sources).versions.all()
    pair = Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=lead).pk)
    cells = [(n, n) for n in range(min(pair.a.count, pair.b.count))]
    propose(pair, cells)
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, *cells)))
    return layer


def version_of(layer, side="a"):
    return Version.objects.get(pk=layer.pair.segmentation(side).version_id)


def planned(layer, content, side="a"):
    version = version_of(layer, side)
    source = source_of(content, "new.xml", **choices_for(version, [("new.xml", content)]))
    return revising.plan_upload(layer.annotator, version, source)


def save(layer, plan):
    """Returns what the preview said."""
    preview = preview_of(layer.annotator, plan)
    revising.revise(plan=plan, actor=layer.annotator, number=plan.step.old.number)
    return preview


def upload(layer, *sentences, side="a"):
    return save(layer, planned(layer, tei(*sentences), side))


def take_back(layer, number):
    return save(layer, revising.plan_return(layer.annotator, version_of(layer), number))


def fix(layer, old, new, side="a"):
    version = version_of(layer, side)
    text = version.current_text()
    span = (at := text.content.index(old)), at + len(old)
    correct_passage(
        version=version, actor=layer.annotator, number=text.number, span=span, words=new
    )


def split_at(layer, words):
    start = version_of(layer).current_text().content.index(words)
    return Split(("a", (start, start + len(words))))


def links(layer):
    """Each linked segment's words, with its partner's number and the link's state."""
    overlay = overlay_of(layer)
    return {overlay.sides["a"].text_of(i): (j, s.state) for (i, j), s in overlay.links().items()}


def segments(layer, level=Level.SENTENCE):
    return list(segments_of(version_of(layer).segmentations.get(level=level)).texts())


def chapters(*second):
    return tei(
        body=f"<div><head>Eins</head><p>{NEW}</p></div><div><head>Zwei</head><p>"
        f"{' '.join(second)} <choice><sic>Endee</sic><corr>Ende</corr></choice>.</p></div>"
    )
