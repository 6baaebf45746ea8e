"""EPUB: the web pages of a book, in the order of its spine."""

from functools import cache

from alignment._files.xml import attribute, below, check_markup, text_of
from alignment.messages import InputError
from alignment.reading._css import StyleSheet
from alignment.reading._html import html_reading, write_html
from alignment.reading._html_page import WebPage, linked_file
from alignment.reading._result import Reading, ReadingOptions
from alignment.reading._source import Source
from alignment.reading._styled_flow import StyledFlow


def read_epub(source: Source) -> Reading:
    archive, flow = source.archive, StyledFlow()
    if "META-INF/rights.xml" in archive or "META-INF/license.lcpl" in archive:
        raise InputError("The book is copy-protected. Use an edition without that protection.")
    path = attribute(archive.xml("META-INF/container.xml").find(".//{*}rootfile"), "full-path")
    package = archive.xml(path)
    flow.title = text_of(package.find("{*}metadata/{*}title"))
    items = list(below(package, "item"))
    files = {item.get("id"): linked_file(path, item.get("href", "")) for item in items}
    spine = dict.fromkeys(files.get(entry.get("idref"), "") for entry in below(package, "itemref"))
    # Notes may stand in a file that is not in the spine.
    others = (files[item.get("id")] for item in items if "html" in item.get("media-type", ""))
    contents = {name: archive.read(name) for name in spine}
    contents |= {
        name: archive.read(name) for name in others if name in archive and name not in spine
    }
    check_markup(b"".join(contents.values()))
    pages = []
    for name, content in contents.items():
        try:
            pages.append(WebPage(Source(content, "", ReadingOptions()).text, name))
        except InputError:
            if name in spine:
                raise
    read_sheet = cache(lambda name: archive.read(name).decode("utf-8-sig", "replace"))
    parse_sheets = cache(StyleSheet)
    for page in pages:
        linked = (read_sheet(name) for name in page.linked_sheets() if name in archive)
        page.sheet = parse_sheets((*linked, *page.own_sheets()))
    write_html(flow, pages[: len(spine)], appendices=pages[len(spine) :])
    return html_reading(flow, "epub", None, source.options.lines)
