"""The result as a command prints it with --json."""

from typing import Any

from workbench.data import Note
from workbench.data.notes import note_lines

from .comparison import Cell, Comparison
from .reading import read_comparison


def figures_of(comparison: Comparison, notes: list[Note]) -> dict[str, Any]:
    experiment, (rows, columns, ranks) = comparison.experiment, comparison.ranking
    averages = dict(zip(columns, ranks.mean(axis=0), strict=True)) if rows else {}
    return {
        "metric": comparison.measure.name,
        "baseline": str(experiment.schemes[comparison.baseline]),
        "significance": comparison.significance,
        "test": str(experiment.test),
        "runs": experiment.runs,
        "as_weka": experiment.as_weka,
        "cells": [
            _cell_figures(cell, comparison.significance)
            | {"test": str(experiment.test_of(cell.row)), "label": comparison.outcomes[cell.row]}
            for cell in comparison.cells
        ],
        "schemes": [
            {"scheme": str(scheme), "average_rank": averages.get(column)}
            | dict(zip(("wins", "unclear", "losses"), comparison.tally(column), strict=True))
            for column, scheme in enumerate(experiment.schemes)
        ],
        "notes": note_lines([*notes, *read_comparison(comparison).notes]),
    }


def _cell_figures(cell: Cell, level: float) -> dict[str, Any]:
    gap = cell.difference
    return {
        "data": cell.data,
        "scheme": str(cell.scheme),
        "mean": cell.mean,
        "deviation": cell.deviation,
        "verdict": cell.verdict,
        "difference": gap and gap.mean,
        "interval": gap and gap.interval(level),
        "p": gap and gap.p_value,
        "adjusted_p": cell.adjusted_p,
        "runs": len(cell.runs),
        "failure": cell.failure and cell.failure.reason,
    }
