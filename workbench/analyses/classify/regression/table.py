"""A result's regression table, as figures and as it is shown."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from workbench.data import Attribute, Kind, Note
from workbench.errors import WorkbenchError
from workbench.language import localised, tr
from workbench.plugins import TableView, TextView, View
from workbench.wording import quoted

from ..result import Classification
from .cautions import row_notes, term_notes, unsafe_notes
from .cells import number_text, p_text, ratio_of, ratio_text, remark_on
from .design import Design, Term, check_references, design_of, label_sizes, reference_of
from .fitting import Equation, Fit, counts_rows, fit_design

TITLE = tr("Regression table")
_FIGURES = ("coefficient", "standard_error", "lower", "upper", "p")


@dataclass(frozen=True, eq=False)
class RegressionTable:
    design: Design
    fit: Fit
    notes: tuple[Note, ...]
    references: dict[str, str]
    """The label that the others of each attribute are compared with."""

    @property
    def target(self) -> Attribute:
        return self.design.rows.schema.class_attribute

    def labels_of(self, name: str) -> list[str]:
        """Those that can be the reference."""
        attribute = self.design.rows.schema[name]
        return [attribute.labels[j] for j in np.flatnonzero(label_sizes(self.design.rows, attribute))]

    def figures(self) -> dict[str, Any]:
        """Unrounded. `lower` and `upper` are of the coefficient."""
        terms = [line for equation in self.fit.equations for line in self._lines(equation)]
        return {"rows": len(self.design.rows), "r_squared": self.fit.explained, "terms": terms}

    @property
    def summary(self) -> str:
        first, name = self.fit.equations[0], quoted(self.target.name)
        if first.label is None:
            what = tr("Change in {name} for one unit more, or against the reference label.", name=name)
        elif len(self.fit.equations) > 1:
            what = tr(
                "Odds of each label of {name} against {base}.", name=name, base=quoted(first.against or "")
            )
        else:
            what = tr(
                "Odds of {outcome}. A ratio over 1 raises them.",
                outcome=quoted(f"{self.target.name} = {first.label}"),
            )
        weights = self.design.rows.weights
        facts = [localised(f"n = {weights.sum() if counts_rows(weights) else len(weights):,.0f}")]
        if not math.isnan(share := self.fit.explained):
            facts.append(
                localised(f"R² = {share:.3f}")
                if first.label is None
                else tr("McFadden's R² = {share:.3f}", share=share)
            )
        how = tr("All attributes are fitted together, without selection or penalty.")
        return f"{what} {how} {', '.join(facts)}."

    def view(self) -> TableView:
        """Its caption has all the notes, so that they go wherever the table goes."""
        is_odds, has_many = self.target.is_nominal, len(self.fit.equations) > 1
        hints = {
            tr("Against"): tr("The reference label, or the step of a number."),
            tr("95% interval"): tr("The confidence interval: the values that the data does not rule out."),
            "p": tr("How often chance alone would show this much, if the term had no effect."),
        }
        against, interval, p = hints
        coefficient, error = tr("Coefficient"), tr("Standard error")
        figures = (
            [tr("Odds ratio"), interval, p, coefficient, error]
            if is_odds
            else [coefficient, interval, p, error]
        )
        headers = [*[self.target.name] * has_many, tr("Term"), against, *figures, tr("Remark")]
        lines = self.figures()["terms"]
        rows = [[*[line["label"]] * has_many, *self._cells(line)] for line in lines]
        caption = " ".join([self.summary, *(note.text for note in self.notes)])
        return TableView(TITLE, headers, rows, hints, printed_rows=len(rows), caption=caption)

    def _lines(self, equation: Equation) -> Iterator[dict[str, Any]]:
        design, inflation = self.design, np.append(np.nan, self.design.inflation)
        arrays = (equation.coefficients, equation.errors, equation.lower, equation.upper, equation.p_values)
        places = {number: place for place, number in enumerate([None, *design.kept])}
        for number in [*range(len(design.terms)), None]:
            term, place = None if number is None else design.terms[number], places.get(number)
            values = [np.nan if place is None else float(each[place]) for each in arrays]
            aliases = None if number is None else design.aliases.get(number)
            yield {
                "label": equation.label,
                "attribute": term and term.attribute.name,
                "level": term and term.label,
                "reference": term and term.reference,
                **dict(zip(_FIGURES, values, strict=True)),
                "odds_ratio": ratio_of(values[0]) if self.target.is_nominal else None,
                "vif": None if place is None else float(inflation[place]),
                "separated": place is not None and bool(equation.separated[place]),
                "aliased_with": None if aliases is None else [design.terms[j].name for j in aliases],
            }

    def _cells(self, line: Mapping[str, Any]) -> list[str]:
        name, step = tr("(intercept)"), ""
        if line["attribute"] is not None:
            attribute = self.design.rows.schema[line["attribute"]]
            name = Term(attribute, line["level"]).name
            step = tr("+1 day") if attribute.kind is Kind.DATE else f"+1 {attribute.unit}".strip()
        named = [name, step if line["reference"] is None else line["reference"]]
        value, error, lower, upper, p = (line[key] for key in _FIGURES)
        if math.isnan(value):
            lacking = tr("separated") if line["separated"] else tr("aliased")
            return [*named, lacking, *[""] * (3 + self.target.is_nominal), remark_on(line)]
        shown = partial(ratio_text, error=error) if self.target.is_nominal else number_text
        interval = tr("{low} to {high}", low=shown(lower), high=shown(upper))
        plain = [number_text(value)] if self.target.is_nominal else []
        return [*named, shown(value), interval, p_text(p), *plain, number_text(error), remark_on(line)]


def has_regression_table(result: Classification) -> bool:
    return bool(result.scheme.build().has_regression_table)


def regression_table(result: Classification) -> RegressionTable:
    if not has_regression_table(result):
        raise WorkbenchError(
            tr("{title} has no regression table.", title=result.scheme.title),
            tr("Use Logistic for labels, or LinearRegression for numbers."),
        )
    chosen, target = dict(result.references), result.predictions.target
    design = design_of(result.data, chosen)
    fit = fit_design(
        design, None if result.outcome_code is None else target.labels[result.outcome_code], chosen
    )
    references = {term.attribute.name: term.reference for term in design.terms if term.reference is not None}
    if len(fit.equations) > 1:
        references[target.name] = target.labels[reference_of(design.rows, target, chosen)]
    notes = (*unsafe_notes(result, design), *term_notes(design, fit), *row_notes(result, design, fit))
    return RegressionTable(design, fit, notes, references)


def regression_view(result: Classification) -> View:
    try:
        return regression_table(result).view()
    except WorkbenchError as fault:
        return TextView(TITLE, f"{fault.message}\n{fault.advice}")


def with_references(result: Classification, references: Mapping[str, str]) -> Classification:
    check_references(result.data, references)
    return replace(result, references=tuple((dict(result.references) | dict(references)).items()))
