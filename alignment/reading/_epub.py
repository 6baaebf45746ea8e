"""EPUB: the web pages of a book, in the order of its spine."""

import posixpath
from urllib.parse import unquote

from alignment._files.xml import attribute, below, text_of
from alignment.messages import InputError
from alignment.reading._flow import Flow
from alignment.reading._html import parse_html, write_html
from alignment.reading._result import Reading, ReadingOptions
from alignment.reading._source import Source


def read_epub(source: Source) -> Reading:
    archive, flow = source.archive, Flow()
    if "META-INF/rights.xml" in archive or "META-INF/license.lcpl" in archive:
        raise InputError("The book is copy-protected. Use an edition without that protection.")
    path = attribute(archive.xml("META-INF/container.xml").find(".//{*}rootfile"), "full-path")
    package = archive.xml(path)
    flow.title = text_of(package.find("{*}metadata/{*}title"))
    files = {item.get("id"): unquote(item.get("href", "")) for item in below(package, "item")}
    for identifier in dict.fromkeys(entry.get("idref") for entry in below(package, "itemref")):
        name = posixpath.normpath(
            posixpath.join(posixpath.dirname(path), files.get(identifier, ""))
        )
        write_html(flow, parse_html(Source(archive.read(name), "", ReadingOptions()).text))
    return flow.reading("epub")
