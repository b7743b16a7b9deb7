"""The result as a command prints it with --json."""

from typing import Any

from workbench.data.cells import plain_rows
from workbench.evaluation.metrics import measure

from .result import Classification


def figures_of(result: Classification, with_predictions: bool = False) -> dict[str, Any]:
    metrics, predictions = result.metrics, result.predictions
    labels = predictions.target.labels
    names = [
        "mae",
        "rmse",
        "rae",
        "rrse",
        *(["accuracy", "kappa", "auc"] if labels else ["correlation", "mse", "r2"]),
    ]
    figures: dict[str, Any] = {
        "scheme": str(result.scheme),
        "test": str(result.test),
        "tested": metrics.total,
        "on_training_set": not result.holds_rows_out,
    }
    figures |= {name: getattr(metrics, name) for name in names}
    figures |= {"as_weka": bool(result.as_weka), "weka_score": result.weka_score}
    if (last := predictions.repeating_last()) is not None:
        figures["last_known"] = {name: getattr(measure(last), name) for name in names}
    if (forecast := result.forecast) is not None:
        figures["forecast"] = [
            dict(zip(forecast.schema.names, row, strict=True)) for row in plain_rows(forecast)
        ]
    if (board := result.leaderboard) is not None:
        figures["leaderboard"] = [
            {"scheme": scheme, "score": row[1], "within_chance": is_close}
            for scheme, row, is_close in zip(board.schemes, board.rows, board.within_chance, strict=True)
        ]
    figures["baseline"] = {name: getattr(result.baseline, name) for name in names}
    if labels:
        figures |= {"labels": labels, "confusion": metrics.confusion, "by_class": metrics.by_class}
        code = result.outcome_code
        figures["label"] = None if code is None else labels[code]
    if with_predictions:

        def answer(value: float) -> Any:
            return labels[int(value)] if labels and value == value else value

        figures["predictions"] = [
            {"row": row + 1, "actual": answer(actual), "predicted": answer(predicted)}
            | ({"probabilities": output} if labels else {})
            for row, actual, predicted, output in zip(
                predictions.row_ids,
                predictions.actual,
                predictions.predicted,
                predictions.output,
                strict=True,
            )
        ]
    return figures
