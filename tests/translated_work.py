"""A German text and its translation, with words that only one of them has."""

from itertools import pairwise

from alignment.reading import read
from annotations.models import Pair
from annotations.works.pairs import create_pair
from annotations.works.storing import Source, create_work
from tests.building import propose
from tests.source_files import tei

GERMAN = (
    '<p>Die 𝔉ähre legte früh am <hi rend="italic">Morgen</hi> ab.'
    " Der Fährmann öffnete die Garten<pb n='7'/>tür."
    " Seine Tochter kochte Kaffee, während draußen schwere Wolken über"
    '<note type="editorial">Kaffee verwischt.</note> <hi rend="italic">dunkle Wälder</hi> zogen.'
    " Er zählte drei Boote. Dann wurde es still.</p>"
)
ENGLISH = (
    "<p>The ferry left early in the morning. The ferryman opened the garden door."
    " His daughter made coffee. He counted four boats. Then it grew quiet.</p>"
)
_RENDERINGS = (
    "Die:The,𝔉ähre:ferry,legte:left,früh:early,am:in the,Morgen:morning,Der:The,die:the,"
    "Fährmann:ferryman,öffnete:opened,Gartentür:garden door,Seine:His,Tochter:daughter,"
    "kochte:made,Kaffee:coffee,Er:He,zählte:counted,drei:four,Boote:boats,Dann:Then,"
    "wurde:grew,es:it,still:quiet"
)
GLOSSARY = dict(one.split(":") for one in _RENDERINGS.split(","))
STRETCH = "während draußen schwere Wolken über dunkle Wälder zogen"


def translated_pairs(project, lead, *more):
    """A chain of German, English and `more` English versions, linked sentence by sentence."""
    bodies = [("de", GERMAN), *(("en", body) for body in (ENGLISH, *more))]
    sources = [Source(reading=read(tei(body), "text.xml"), language=code) for code, body in bodies]
    work = create_work(project=project, actor=lead, title="Die Fähre", sources=sources)
    versions = list(work.versions.all())
    keys = [create_pair(a=a, b=b, actor=lead).pk for a, b in pairwise(versions)]
    pairs = [Pair.objects.with_versions().get(pk=key) for key in keys]
    for pair in pairs:
        propose(pair, [(n, n) for n in range(5)])
    return pairs
