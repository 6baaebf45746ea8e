"""The synopsis and the plot as one page, with no script and nothing to fetch."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files

from alignment._files.storable import storable
from alignment.comparing import Cell, Chapter, Row, Stretch, Synopsis, change_by_chapter
from alignment.edition import Edition
from alignment.exchange import _captions as captions
from alignment.exchange._svg import svg_element
from alignment.exchange._view import View
from alignment.exchange._xml import language_tag
from alignment.messages import Message


def write(edition: Edition, view: View) -> bytes:
    page = _Page(Synopsis(edition, view.leading), view)
    return storable("\n".join(page.lines())).encode()


class _Page:
    def __init__(self, synopsis: Synopsis, view: View) -> None:
        self.synopsis, self.view, self.edition = synopsis, view, synopsis.edition
        self.paragraphs = self.edition.versions[view.leading].segment_paragraphs()

    def lines(self) -> Iterator[str]:
        title = escape(captions.title(self.edition, self.view))
        style = files("alignment.exchange").joinpath("_synopsis.css").read_text("utf-8")
        yield f"""<!DOCTYPE html>
<html lang="{escape(self.view.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Crossline">
<title>{title}</title>
<style>{style}</style>
</head>
<body style="--columns: {len(self.edition.versions)}">
<header>
<h1 dir="auto">{title}</h1>
<p class="about">{escape(" ".join(captions.introduction(self.synopsis, self.view)))}</p>
{svg_element(self.edition, self.view)}
{self._contents()}
<ul class="legend">
<li><ins>{self._say(captions.ADDED)}</ins></li>
<li><del>{self._say(captions.DROPPED)}</del></li>
<li><label><input type="checkbox" id="changed">
{self._say(Message("Hide identical passages"))}</label></li>
</ul>
</header>
<main>"""
        for n, chapter in enumerate(self.synopsis.chapters, 1):
            heading = f"<h2>{self._title(chapter)}</h2>" if chapter.title else ""
            yield f'<section id="chapter-{n}" style="--rows: {len(chapter.rows)}">{heading}'
            yield f"<table>{self._head()}<tbody>"
            numbers = self.view.counting(chapter.rows, len(self.synopsis.rows), chapter.rows.start)
            yield from (self._row(self.synopsis.rows[at]) for at in numbers)
            yield "</tbody></table></section>"
        yield "</main>\n</body>\n</html>\n"

    def _say(self, message: Message) -> str:
        return escape(self.view.say(message))

    def _title(self, chapter: Chapter) -> str:
        language = language_tag(self.edition.versions[self.view.leading].language)
        return f'<bdi lang="{language}">{escape(chapter.title)}</bdi>'

    def _contents(self) -> str:
        if len(self.synopsis.chapters) < 2:
            return ""
        amounts = change_by_chapter(self.synopsis)
        items = []
        for n, chapter in enumerate(self.synopsis.chapters, 1):
            most = max((one.share for one in amounts if one.rows == chapter.rows), default=0)
            title = self._title(chapter) if chapter.title else self._say(Message("Beginning"))
            items.append(
                f'<li><a href="#chapter-{n}">{title}</a><span class="bar" style="--share: '
                f'{most:.1%}"></span><span class="share">{100 * most:.0f} %</span></li>'
            )
        about = self._say(Message("Chapters, with the largest share of words changed in one step"))
        return f"<nav><p>{about}</p><ol>{''.join(items)}</ol></nav>"

    def _head(self) -> str:
        names = "".join(
            f'<th scope="col"><b>{escape(version.siglum)}</b> '
            f"{escape(captions.version_details(version))}</th>"
            for version in self.edition.versions
        )
        return f'<thead><tr><th scope="col">{self._say(Message("Row"))}</th>{names}</tr></thead>'

    def _row(self, row: Row) -> str:
        own = row.cells[self.view.leading].standing
        classes: dict[str, object] = {
            "opens": own and self.paragraphs[own[0]] != self.paragraphs[own[0] - 1],
            "same": row.changes == {"identical"}
            and not any(c.notes or c.labels or c.remarks for c in row.cells),
        }
        wording = self.synopsis.wording(row, self.view.ignore)
        cells = "".join(self._cell(n, cell, wording[n]) for n, cell in enumerate(row.cells))
        number = row.number + 1
        return (
            f'<tr id="row-{number}"{_classes(classes)}>'
            f'<th scope="row"><a href="#row-{number}">{number}</a></th>{cells}</tr>'
        )

    def _cell(self, version: int, cell: Cell, segments: list[list[Stretch]]) -> str:
        text = " ".join("".join(map(_stretch, segment)) for segment in segments)
        language = language_tag(self.edition.versions[version].language)
        parts = [f'<p lang="{language}" dir="auto">{text}</p>'] if text else []
        remarks = [escape(remark) for remark in captions.remarks(cell, self.view)]
        if cell.other_end is not None:
            words = escape(captions.pointer(cell, self.view))
            remarks.append(f'<a href="#row-{cell.other_end + 1}">{words}</a>')
        remarks += [f'<span class="label">{escape(label)}</span>' for label in cell.labels]
        if remarks:
            parts.append(f'<div class="remarks">{" · ".join(remarks)}</div>')
        parts += [f'<p class="note" dir="auto">{escape(note)}</p>' for note in cell.notes]
        classes: dict[str, object] = {one: cell.state == one for one in ("added", "cut", "lacuna")}
        classes |= {"moved": cell.moved, "unsure": cell.review not in ("", "confirmed")}
        return f"<td{_classes(classes)}>{''.join(parts)}</td>"


def _classes(applies: dict[str, object]) -> str:
    names = " ".join(name for name in applies if applies[name])
    return f' class="{names}"' if names else ""


def _stretch(stretch: Stretch) -> str:
    text = escape(stretch.text, quote=False)
    text = f"<del>{text}</del>" if stretch.dropped else text
    text = f"<ins>{text}</ins>" if stretch.added else text
    return f'<span class="page">[{escape(stretch.page)}]</span>{text}' if stretch.page else text
