"""The text report of an attribute selection, laid out as Weka's. English on purpose."""

from collections.abc import Iterator

from workbench.analyses.run_information import run_information
from workbench.plugins.attribute_choice import score_text, selection_text
from workbench.wording import rounded, with_digits

from .pictures import (
    by_mean_rank,
)
from .result import Selection, Tally


def selection_report(result: Selection) -> str:
    tally = result.tally
    mode = "evaluate on all training data" if tally is None else tally.test.report_line()
    schemes = {"Evaluator": result.scheme, "Search": result.search}
    lines = [
        *run_information(schemes, result.data, result.recipe, result.notes, f"Evaluation mode: {mode}"),
        "",
    ]
    lines += selection_text(result.scheme, result.found, result.data.schema)
    return "\n".join([*lines, *(_fold_lines(result, tally) if tally else ())]) + "\n"


def _fold_lines(result: Selection, tally: Tally) -> Iterator[str]:
    names, is_nominal = result.data.schema.names, result.data.schema.class_attribute.is_nominal
    yield from ["", f"=== {tally.test.selection_heading(tally.folds, is_nominal)} ===", ""]
    if result.found.ranking:
        yield "average merit      average rank  attribute"
        size = float(abs(tally.mean_score).max())
        for j in by_mean_rank(result, tally):
            merit = f"{score_text(tally.mean_score[j], 3, size):>6} +- {with_digits(tally.score_deviation[j], 3, size):5}"
            yield f"{merit} {tally.mean_rank[j]:7.1f} +- {rounded(tally.rank_deviation[j], 2):4} {j + 1:4} {names[j]}"
    else:
        yield "number of folds (%)  attribute"
        for j in result.candidates:
            yield f"{tally.times_chosen[j]:12}({100 * tally.times_chosen[j] / tally.folds:3.0f} %) {j + 1:4} {names[j]}"
