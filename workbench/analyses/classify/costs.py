"""What a classifier's mistakes cost."""

from workbench.analyses.reading import decimal
from workbench.data import Array
from workbench.evaluation.curves import ratio
from workbench.language import tr
from workbench.plugins import TableView

from .result import Classification


def total_cost_text(result: Classification, costs: Array | None) -> str:
    metrics = result.metrics
    if costs is None:
        return tr("Total cost {total}, at 1 for each mistake", total=decimal(metrics.incorrect))
    total = metrics.total_cost(costs)
    return tr(
        "Total cost {total}, or {each} each (best guessing: {guessing})",
        total=decimal(total),
        each=decimal(float(ratio(total, metrics.confusion.sum()))),
        guessing=decimal((metrics.confusion.sum(axis=1) @ costs).min()),
    )


def costs_table(result: Classification, costs: Array) -> TableView:
    labels = result.predictions.target.labels
    headers = [tr("Actual class"), *(tr("Predicted {name}", name=label) for label in labels)]
    rows = [[label, *row] for label, row in zip(labels, costs.tolist(), strict=True)]
    return TableView(
        tr("Costs"), headers, rows, caption=tr("What each kind of answer costs, for one instance.")
    )
