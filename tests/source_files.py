"""Small files of the kinds that editors bring."""

from django.core.files.uploadedfile import SimpleUploadedFile


def tei(body, header=""):
    return (
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>'
        f"<titleStmt><title>Die Fähre</title></titleStmt><sourceDesc>{header}</sourceDesc>"
        f"</fileDesc></teiHeader><text><body>{body}</body></text></TEI>"
    ).encode()


def apparatus(sigla, more=""):
    """In each witness the ferry leaves at its own hour: 1 in the first, 2 in the second."""
    witnesses = "".join(f'<witness xml:id="{s}">Druck {s}</witness>' for s in sigla)
    readings = "".join(f'<rdg wit="#{s}">{n}</rdg>' for n, s in enumerate(sigla, 1))
    body = (
        f"<div><head>Morgen</head><p>Die Fähre legte um <app><lem>0</lem>{readings}</app> Uhr ab."
        f" Niemand winkte ihr nach.</p></div>{more}"
        "<div><head>Abend</head><p>Dann kam sie leer zurück.</p></div>"
    )
    return tei(body, f"<listWit>{witnesses}</listWit>")


def page_xml(line):
    return (
        '<PcGts xmlns="http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15"><Page>'
        f'<TextRegion id="r"><TextLine id="l"><TextEquiv><Unicode>{line}</Unicode></TextEquiv>'
        "</TextLine></TextRegion></Page></PcGts>"
    ).encode()


def file(name, content):
    return SimpleUploadedFile(name, content)


MANUSCRIPT = tei("<p>Die Brücke war aus <subst><del>Holz</del><add>Stahl</add></subst> gebaut.</p>")
PRINT = tei(
    '<div><pb n="7"/><head>Am Ufer</head><p>Die Fähre legte früh ab.'
    '<note place="foot">Um sechs &lt;b&gt;Uhr.</note> Der Fährmann zählte <pb n="8"/>die Gäste.'
    " Seine Tochter kochte Kaffee.</p></div>"
    '<div><pb n="9"/><head>Im Dorf</head><p>Landvermesser kamen mit Stangen.'
    " Sie sprachen von einer Brücke.</p></div>"
)
