"""The web edition's files: what is in the ZIP, and what its front pages say."""

import io
import posixpath
import re
import zipfile
from dataclasses import replace
from urllib.parse import unquote, urlsplit

import pytest
from lxml import html

from alignment.edition import Edition, Link, Mark, Pair
from alignment.exchange import Imprint, View, write, write_site
from alignment.messages import InputError
from tests.engine.editions import by_equal_text, pair, version
from tests.engine.marked_editions import play

AWKWARD = "</script><img src=x onerror=alert(1)> \"{}\" & 'x' %(a)s \u2028"


def files_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        assert len(set(archive.namelist())) == len(archive.namelist())
        return {name: archive.read(name) for name in archive.namelist()}


def pages_of(files):
    return {name: html.fromstring(files[name].decode()) for name in files if name.endswith(".html")}


def front_of(edition):
    return html.fromstring(files_of(write(edition, "site").content)["index.html"].decode())


def project(*titles, **more):
    return files_of(write_site([(replace(play(), title=t), View()) for t in titles], **more))


def test_the_same_edition_gives_the_same_bytes_on_any_day():
    one, other = (write(play(), "site").content for _ in range(2))
    assert one == other
    members = zipfile.ZipFile(io.BytesIO(one)).infolist()
    assert {member.date_time for member in members} == {(1980, 1, 1, 0, 0, 0)}


def test_every_link_leads_to_a_file_of_the_site_and_to_an_element_in_it():
    alone = Edition(versions=play().versions[:1], pairs=(), title="Ἰλιάς")
    files = files_of(write_site([(play(), View()), (alone, View())], Imprint()))
    assert all(re.fullmatch(r"[A-Za-z0-9./-]+", name) for name in files)
    assert {"index.html", "assets/typeface/OFL.txt"} <= set(files)
    pages = pages_of(files)
    for name, page in pages.items():
        assert not page.xpath("//*[@style] | //style | //script[not(@src)]")
        for _, _, address, _ in page.iterlinks():
            parts = urlsplit(address)
            target = posixpath.join(posixpath.dirname(name), parts.path) if parts.path else name
            assert not parts.netloc and (target := posixpath.normpath(target)) in files
            if parts.fragment:
                assert pages[target].xpath("//*[@id=$id]", id=unquote(parts.fragment))
    for name in (one for one in files if one.endswith(".css")):
        for address in re.findall(r'url\("?([^")]+)', files[name].decode()):
            assert posixpath.join(posixpath.dirname(name), address) in files


def test_works_keep_their_folders_when_others_are_added_or_they_are_renamed():
    before = project("Mill", imprint=Imprint(), keys=["7"])
    after = project("Brook", "The Mill", imprint=Imprint(), keys=["9", "7"])
    assert "7/cite.html" in before and "7/cite.html" in after
    links = pages_of(after)["index.html"].xpath("//h3/a")
    assert [(link.text_content(), link.get("href")) for link in links] == [
        ("Brook", "9/index.html"),
        ("The Mill", "7/index.html"),
    ]


def test_folders_without_keys_suit_every_file_system():
    titles = ("Die ſuͤße Mühle", "die süsse mühle!", "../assets", "CON", "Ἰλιάς", "Ὀδύσσεια")
    links = pages_of(project(*titles, imprint=Imprint()))["index.html"].xpath("//h3/a/@href")
    folders = [re.sub("[0-9a-f]{6}", "#", link.partition("/")[0]) for link in links]
    assert folders == ["die-susse-muhle", "die-susse-muhle-2", "assets-#", "con-#", *["work-#"] * 2]
    assert len(set(links)) == len(titles)


def test_what_users_wrote_stays_text():
    said = dict.fromkeys(("title", "editors", "publisher", "date", "about", "credits"), AWKWARD)
    imprint = Imprint(**said, licence='javascript:alert(1) https://example.org/a?b"onclick="c.')
    details = dict.fromkeys(("title", "date", "language", "source_note"), AWKWARD)
    versions = tuple(version(f"{AWKWARD}{n}", [AWKWARD], **details) for n in range(2))
    noted = Pair(a=0, b=1, links=(Link(a=0, b=0, note=AWKWARD),))
    edition = Edition(versions=versions, pairs=(noted,), title=AWKWARD)
    pages = pages_of(files_of(write_site([(edition, View())], imprint, keys=[AWKWARD])))
    for page in pages.values():
        assert not page.xpath("//*[@onerror or @onclick] | //script[not(@src)]")
        assert AWKWARD.strip() in page.findtext(".//title")
    assert pages["about.html"].xpath("//section//a/@href") == ["https://example.org/a?b"]


@pytest.mark.parametrize("address", ["example.org", "javascript:alert(1)", "https://a.org/#x"])
def test_an_address_that_citations_could_not_use_is_refused(address):
    with pytest.raises(InputError, match="must begin with https://"):
        Imprint(address=address)


def test_a_site_needs_a_work():
    with pytest.raises(InputError, match="nothing to publish"):
        write_site([], Imprint())


@pytest.mark.parametrize(
    ("origins", "said"),
    [
        ("proposal threshold flagged", "Nobody has checked"),
        ("single threshold flagged", "checked 1 of the 3 links"),
        ("single screen imported", "checked every link"),
    ],
)
def test_the_site_says_once_how_much_people_have_checked(origins, said):
    links = tuple(Link(a=n, b=n, origin=one) for n, one in enumerate(origins.split()))
    edition = replace(by_equal_text("a|b|c", "a|b|c"), pairs=(Pair(a=0, b=1, links=links),))
    pages = pages_of(files_of(write(edition, "site").content))
    assert [name for name in pages if said in pages[name].text_content()] == ["index.html"]


def test_derived_links_are_named_as_unchecked():
    pairs = tuple(pair(0, n, [(0, 0)], origin="single") for n in (1, 2))
    (said,) = front_of(replace(by_equal_text("a", "a", "a"), pairs=pairs)).find_class("checked")
    assert "The links of B ↔ C follow from those with another version" in said.text


def drawn(edition):
    return {path.get("class"): path.get("d") for path in front_of(edition).xpath("//svg/path")}


def test_the_plot_tells_reworded_moved_and_lost_passages_apart():
    a = version("A", "Go|The old door|It was shut|Lost|Cut", language="en")
    b = version("B", "the old Door!|It was open|Go|New", language="en")
    marks = [Mark(side="a", segment=3, state="lacuna")]
    paths = drawn(Edition(versions=(a, b), pairs=(pair(0, 1, [(0, 2), (1, 0), (2, 1)], marks),)))
    assert paths == {
        "same line": "M300 0L125 100",
        "reworded line": "M500 0L375 100",
        "moved line": "M100 0L625 100",
        "alone band": "M800 0H1000v6H800ZM750 100H1000v-6H750Z",
        "lacuna band": "M600 0H800v6H600Z",
        "axes": "M0 0H1000M0 100H1000",
    }


def test_a_book_has_a_band_for_each_run_of_links():
    lines = [f"Line {n}." for n in range(400)]
    paths = drawn(by_equal_text(lines, lines[:100] + lines[300:]))
    assert paths["same band"] == "M0 0H250L500 100H0ZM750 0H1000L1000 100H500Z"
