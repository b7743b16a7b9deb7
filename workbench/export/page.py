"""A report as one HTML page, with no script and nothing fetched."""

import base64
import html
from collections.abc import Iterable, Iterator, Sequence

from workbench.language import tr
from workbench.language.choice import spoken
from workbench.locations import resource

from .blocks import Block, Cards, Facts, Grid, Heading, Listing, Paragraph, Picture
from .bounding import showable

# English on purpose: code.
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_LINES_KEPT_WHOLE = 60


def html_page(blocks: Sequence[Block]) -> str:
    title = next(block.text for block in blocks if isinstance(block, Heading))
    language = html.escape(spoken().language.replace("_", "-"))
    return "\n".join(
        [
            f'<!DOCTYPE html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            _tag("title", title),
            f"<style>\n{resource('report.css').read_text('utf-8')}</style>\n</head>\n<body>\n<main>",
            *(line for block in blocks for line in _lines(block)),
            "</main>\n</body>\n</html>\n",
        ]
    )


def _escaped(text: str) -> str:
    return html.escape(showable(text))


def _tag(name: str, text: str, style: str = "") -> str:
    attribute = f' class="{style}"' if style else ""
    return f"<{name}{attribute}>{_escaped(text)}</{name}>"


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Heading():
            above = _tag("small", block.above) if block.above else ""
            yield f"<h{block.level}>{above}{_escaped(block.text)}</h{block.level}>"
        case Paragraph():
            mark = _tag("b", tr("Warning.")) + " " if block.style == "warning" else ""
            yield f'<p class="{block.style}">{mark}{_escaped(block.text)}</p>'
        case Facts():
            yield from (
                "<dl>",
                *(_tag("dt", title) + _tag("dd", text) for title, text in block.pairs),
                "</dl>",
            )
        case Cards():
            yield '<div class="cards">'
            for figure in block.figures:
                parts = (
                    _tag("span", figure.title),
                    _tag("b", figure.value),
                    _tag("span", block.beside(figure)),
                )
                yield f"<div>{''.join(parts)}</div>"
            yield "</div>"
        case Grid():
            yield from _figure(block, _table(block))
        case Picture():
            source = f"data:image/png;base64,{base64.b64encode(block.png).decode()}"
            size = f'width="{block.width}" height="{block.height}"'
            yield from _figure(block, [f'<img alt="{_escaped(block.title)}" {size} src="{source}">'])
        case Listing():
            yield from _figure(block, [_tag("pre", block.text)], block.text.count("\n") > _LINES_KEPT_WHOLE)


def _figure(block: Grid | Picture | Listing, content: Iterable[str], is_long: bool = False) -> Iterator[str]:
    yield from ('<figure class="long">' if is_long else "<figure>", _tag("h3", block.title), *content)
    if block.caption:
        yield _tag("figcaption", block.caption)
    yield "</figure>"


def _table(grid: Grid) -> Iterator[str]:
    def row(name: str, texts: Sequence[str]) -> str:
        cells = (
            _tag(name, text, "number" * right) for text, right in zip(texts, grid.is_number, strict=True)
        )
        return f"<tr>{''.join(cells)}</tr>"

    widths = "".join(f'<col style="width:{share:.1%}">' for share in grid.shares)
    yield f"<table><colgroup>{widths}</colgroup><thead>{row('th', grid.headers)}</thead><tbody>"
    yield from (row("td", texts) for texts in grid.rows)
    yield "</tbody></table>"
