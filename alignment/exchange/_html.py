"""The synopsis and the plot as one page, with no script and nothing to fetch."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files

from alignment._differing.emphasis import described
from alignment._files.storable import storable
from alignment._runs import Run, run_html
from alignment.comparing import Cell, Chapter, Row, Sign, Stretch, Synopsis, change_by_chapter
from alignment.edition import Edition
from alignment.exchange import _captions as captions
from alignment.exchange._lines import Line, Lines, asides_in
from alignment.exchange._svg import svg_element
from alignment.exchange._view import View
from alignment.exchange._xml import language_tag
from alignment.messages import Message

# Within an f-string, gettext would not find these.
_HIDE, _ROW = Message("Hide identical passages"), Message("Row")


def write(edition: Edition, view: View) -> bytes:
    page = _Page(Synopsis(edition, view.leading, ignore=view.ignore), view)
    return storable("\n".join(page.lines())).encode()


class _Page:
    def __init__(self, synopsis: Synopsis, view: View) -> None:
        self.synopsis, self.view, self.edition = synopsis, view, synopsis.edition
        self.cells = Lines(synopsis, view.ignore)

    def lines(self) -> Iterator[str]:
        title = escape(captions.title(self.edition, self.view))
        style = files("alignment.exchange").joinpath("_synopsis.css").read_text("utf-8")
        restyled = f"<li><mark>{self._say(captions.RESTYLED)}</mark></li>\n"
        restyled *= captions.has_restyled(self.synopsis)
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
<li><span class="transposed">{self._say(captions.TRANSPOSED)}</span></li>
{restyled}<li><label><input type="checkbox" id="changed">
{self._say(_HIDE)}</label></li>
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
        own = self.edition.versions[self.view.leading].language
        language = language_tag(self.view.language if chapter.is_notes else own)
        return f'<bdi lang="{language}">{escape(captions.chapter_title(chapter, self.view))}</bdi>'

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
        return f'<thead><tr><th scope="col">{self._say(_ROW)}</th>{names}</tr></thead>'

    def _row(self, row: Row) -> str:
        classes: dict[str, object] = {
            "same": row.changes == {"identical"}
            and not any(c.notes or c.labels or c.remarks for c in row.cells),
        }
        lines = self.cells.of(row)
        cells = "".join(self._cell(n, cell, lines[n]) for n, cell in enumerate(row.cells))
        number = row.number + 1
        return (
            f'<tr id="row-{number}"{_classes(classes)}>'
            f'<th scope="row"><a href="#row-{number}">{number}</a></th>{cells}</tr>'
        )

    def _cell(self, version: int, cell: Cell, lines: list[Line]) -> str:
        language = language_tag(self.edition.versions[version].language)
        parts = [self._line(line, language) for line in lines]
        remarks = [escape(remark) for remark in captions.remarks(cell, self.view)]
        if cell.other_end is not None:
            words = escape(captions.pointer(cell, self.view))
            remarks.append(f'<a href="#row-{cell.other_end + 1}">{words}</a>')
        remarks += [f'<span class="label">{escape(label)}</span>' for label in cell.labels]
        if remarks:
            parts.append(f'<div class="remarks">{" · ".join(remarks)}</div>')
        for sign, aside in asides_in(lines):
            words = escape(captions.aside_words(aside, self.view))
            parts.append(f'<p class="aside" dir="auto"><sup>{escape(sign)}</sup> {words}</p>')
        parts += [f'<p class="note" dir="auto">{escape(note)}</p>' for note in cell.notes]
        classes: dict[str, object] = {one: cell.state == one for one in ("added", "cut", "lacuna")}
        classes |= {"moved": cell.moved, "unsure": cell.review not in ("", "confirmed")}
        classes["opens"] = lines and lines[0].opens
        return f"<td{_classes(classes)}>{''.join(parts)}</td>"

    def _line(self, line: Line, language: str) -> str:
        classes = _classes({"verse": line.is_verse, "opens": line.opens, "head": line.is_heading})
        # As an attribute, the number is neither copied with the words nor found among them.
        number = f' data-line="{escape(line.number)}"' if line.number else ""
        words = "".join(map(self._stretch, line.stretches))
        return f'<p{classes}{number} lang="{language}" dir="auto">{words}</p>'

    def _stretch(self, stretch: Stretch) -> str:
        text = run_html(stretch.text, Run(0, len(stretch.text), stretch.markup))
        if stretch.emphasis_differs:
            ways = filter(None, (stretch.restyled, stretch.restyled_later))
            how = "; ".join(described(one, self.view.translate) for one in ways)
            text = f'<mark title="{escape(how)}">{text}</mark>'
        text = f'<span class="transposed">{text}</span>' if stretch.transposed else text
        text = f"<del>{text}</del>" if stretch.dropped else text
        text = f"<ins>{text}</ins>" if stretch.added else text
        page = f'<span class="page">[{escape(stretch.page)}]</span>' if stretch.page else ""
        before = (_sign(sign, opens=True) for sign in stretch.before)
        return "".join([page, *before, text, *(_sign(sign, opens=False) for sign in stretch.after)])


def _classes(applies: dict[str, object]) -> str:
    names = " ".join(name for name in applies if applies[name])
    return f' class="{names}"' if names else ""


def _sign(sign: Sign, *, opens: bool) -> str:
    text = escape(sign.text)
    if sign.kind == "struck":
        return f'<s class="m-gone">{text}</s> ' if opens else f' <s class="m-gone">{text}</s>'
    if sign.row is not None:
        text = f'<a href="#row-{sign.row + 1}">{text}</a>'
    return f"<sup{_classes({sign.kind + '-sign': True, 'differs': sign.differs})}>{text}</sup>"
