"""The answer for each test instance, in the layouts of Weka's "Output predictions". English on purpose."""

import html
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from workbench.data import Column
from workbench.data.cells import cell_text
from workbench.errors import WorkbenchError
from workbench.formats.delimited.writer import rows_as_text
from workbench.formats.files import replacing_file
from workbench.language import tr
from workbench.plugins.ranges import pick
from workbench.wording import quoted, rounded, with_digits

from .report_options import ReportOptions
from .result import Classification

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class _Line(NamedTuple):
    """`actual` and `predicted` are labels or numbers as text, and `codes` the labels', with -1 for none."""

    number: int
    actual: str
    predicted: str
    codes: tuple[int, int]
    error: str
    chances: list[str]
    values: list[str]


def prediction_list(result: Classification, options: ReportOptions) -> str:
    listing = _Listing(result, options)
    layouts = {"text": listing.as_text, "csv": listing.as_csv, "html": listing.as_html, "xml": listing.as_xml}
    return "\n".join(layouts[options.format]()) + "\n"


def save_prediction_list(result: Classification, options: ReportOptions, path: Path) -> None:
    text = prediction_list(result, options)
    with replacing_file(path) as stream:
        # Excel takes a file without the mark for the local code page.
        stream.write(text.encode("utf-8-sig" if options.format == "csv" and not text.isascii() else "utf-8"))


def listed_columns(result: Classification, attributes: str) -> list[Column]:
    """The test instances' values of the picked attributes. As in Weka, the class is not repeated."""
    schema, tested = result.data.schema, result.test_data
    texts, columns = {text.attribute.name: text for text in result.texts}, []
    for name in (schema.names[j] for j in pick(attributes, schema, strict=True) if j != schema.class_index):
        if name in texts:
            columns.append(texts[name])
        elif name in tested.schema:
            columns.append(Column(tested.schema[name], tested.column(name)[result.test_positions]))
        else:
            raise WorkbenchError(tr("The test instances do not have {name}.", name=quoted(name)))
    return columns


class _Listing:
    def __init__(self, result: Classification, options: ReportOptions) -> None:
        self.predictions, self.labels = result.predictions, result.predictions.target.labels
        self.has_distribution = options.distribution and bool(self.labels)
        self.chance_heading = "distribution" if self.has_distribution else "prediction"
        self.columns, self.schema = listed_columns(result, options.attributes), result.data.schema
        self.names, self.title = [column.attribute.name for column in self.columns], result.data.name

    def lines(self) -> Iterator[_Line]:
        found, labels = self.predictions, self.labels
        size = float(np.fmax.reduce(np.abs(found.actual), initial=0))
        # As in Weka, instances are counted from 1 within each fold.
        numbers = np.arange(len(found.folds)) - np.searchsorted(found.folds, found.folds) + 1
        rows = zip(numbers.tolist(), found.actual.tolist(), found.predicted.tolist(), strict=True)
        for row, (number, actual, predicted) in enumerate(rows):
            values = [cell_text(attribute, cells[row]) for attribute, cells in self.columns]
            if not labels:
                real, answer, error = (
                    with_digits(x, 3, size) for x in (actual, predicted, predicted - actual)
                )
                yield _Line(number, real, answer, (-1, -1), error, [], values)
                continue
            first, second = (int(code) if code == code else -1 for code in (actual, predicted))
            chances = found.output[row].tolist() if self.has_distribution else [found.confidence[row]]
            real, answer = (labels[code] if code >= 0 else "?" for code in (first, second))
            error = "+" if first != second and min(first, second) >= 0 else ""
            yield _Line(
                number, real, answer, (first, second), error, [rounded(p, 3) for p in chances], values
            )

    def as_text(self) -> Iterator[str]:
        width = max(10, *(len(label) + len(str(len(self.labels))) + 1 for label in (*self.labels, "")))
        last = f"error {self.chance_heading}" if self.labels else "error"
        yield f"{'inst#':>9} {'actual':>{width}} {'predicted':>{width}} {last:>10}{_bracketed(self.names)}"
        for line in self.lines():
            actual, predicted = _answers(line)
            verdict = (
                f"  {line.error:1}   {','.join(self._starred(line))}" if self.labels else line.error.rjust(10)
            )
            yield f"{line.number:9} {actual:>{width}} {predicted:>{width}} {verdict}{_bracketed(line.values)}"

    def as_csv(self) -> Iterator[str]:
        yield rows_as_text(self._table(), ",").removesuffix("\n")

    def as_html(self) -> Iterator[str]:
        title = html.escape(f"Predictions for dataset {self.title}")
        yield from [
            "<!DOCTYPE html>",
            f'<html><head><meta charset="utf-8"><title>{title}</title></head><body>',
        ]
        yield f'<h3>{title}</h3><table border="1">'
        for number, cells in enumerate(self._table()):
            tag = "td" if number else "th"
            yield "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>"
        yield "</table></body></html>"

    def as_xml(self) -> Iterator[str]:
        yield from ['<?xml version="1.0" encoding="utf-8"?>', f"<predictions{_properties(name=self.title)}>"]
        for line in self.lines():
            yield f'  <prediction index="{line.number}">'
            yield from (f"    {element}" for element in self._elements(line))
            yield "  </prediction>"
        yield "</predictions>"

    def _starred(self, line: _Line) -> list[str]:
        best = line.codes[1] if self.has_distribution else -1
        return [f"*{chance}" if code == best else chance for code, chance in enumerate(line.chances)]

    def _table(self) -> Iterator[list[str]]:
        chances = [self.chance_heading, *[""] * (len(self.labels) - 1) * self.has_distribution]
        yield ["inst#", "actual", "predicted", "error", *(chances if self.labels else []), *self.names]
        for line in self.lines():
            yield [str(line.number), *_answers(line), line.error, *self._starred(line), *line.values]

    def _elements(self, line: _Line) -> Iterator[str]:
        for side, text, code in zip(
            ("actual", "predicted"), (line.actual, line.predicted), line.codes, strict=True
        ):
            yield (
                _element(f"{side}_label", text, index=code + 1)
                if self.labels
                else _element(f"{side}_value", text)
            )
        yield _element("error", ("yes" if line.error else "no") if self.labels else line.error)
        if self.has_distribution:
            yield "<distribution>"
            for code, chance in enumerate(line.chances):
                mark = {"predicted": "yes"} if code == line.codes[1] else {}
                yield "  " + _element("class_label", chance, index=code + 1, **mark)
            yield "</distribution>"
        elif self.labels:
            yield _element("prediction", line.chances[0])
        if self.columns:
            yield "<attributes>"
            for (attribute, _), value in zip(self.columns, line.values, strict=True):
                place = self.schema.index(attribute.name) + 1
                yield "  " + _element(
                    "attribute", value, index=place, name=attribute.name, type=attribute.kind
                )
            yield "</attributes>"


def _answers(line: _Line) -> list[str]:
    sides = zip(line.codes, (line.actual, line.predicted), strict=True)
    return [f"{code + 1}:{text}" if code >= 0 else text for code, text in sides]


def _bracketed(texts: list[str]) -> str:
    return f" ({' '.join(','.join(texts).splitlines())})" if texts else ""


def _element(tag: str, text: str, /, **properties: object) -> str:
    return f"<{tag}{_properties(**properties)}>{html.escape(_NOT_IN_XML.sub(' ', text), quote=False)}</{tag}>"


def _properties(**properties: object) -> str:
    # It imports urllib and ssl, which every start would wait for.
    from xml.sax.saxutils import quoteattr

    return "".join(
        f" {key}={quoteattr(_NOT_IN_XML.sub(' ', str(value)))}" for key, value in properties.items()
    )
