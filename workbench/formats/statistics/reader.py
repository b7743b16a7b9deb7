"""Variables as attributes, with their value labels and without their missing codes."""

from collections import Counter
from dataclasses import replace
from datetime import date
from typing import Any

import numpy as np

from workbench.data import MISSING_LABEL, Array, Attribute, Column, Dataset, Kind
from workbench.data.arrays import object_array
from workbench.data.schema import is_free_text
from workbench.language import tr
from workbench.wording import exact, listed

from ..inference.conventions import Conventions
from ..inference.findings import COLUMNS, Findings
from ..opened import Opened
from ..retyping import with_chosen_types
from ..settings import ImportSettings
from .loading import Loaded


def read_variables(loaded: Loaded, settings: ImportSettings) -> Opened:
    findings, conventions = Findings(), Conventions(settings)
    described = loaded.about.column_names_to_labels
    columns = [
        Column(replace(attribute, description=described.get(attribute.name) or ""), values)
        for attribute, values in (_column(name, loaded, conventions, findings) for name in loaded.frame)
    ]
    data = replace(Dataset.of(columns), description=loaded.about.file_label or "")
    return with_chosen_types(Opened(data, findings.notes), settings)


def _column(name: str, loaded: Loaded, conventions: Conventions, findings: Findings) -> Column:
    series, ranges = loaded.frame[name], loaded.missing_ranges.get(name, [])
    if ranges:
        codes = listed(
            [_code(r["lo"]) + ("" if r["lo"] == r["hi"] else f"–{_code(r['hi'])}") for r in ranges]
        )
        findings.about(
            name, tr("In {columns}, the file marks {codes} as missing.", columns=COLUMNS, codes=codes)
        )
    known = series.dropna()
    if len(known) and isinstance(known.iloc[0], date):
        moments = series.where(series.notna(), None) if series.dtype == object else series
        moments = moments.to_numpy().astype("datetime64[ms]")
        return Column(Attribute(name, Kind.DATE), np.where(np.isnat(moments), np.nan, moments.astype(float)))
    is_number = loaded.about.readstat_variable_types[name] != "string" and (
        not len(known) or isinstance(known.iloc[0], int | float | np.number)
    )
    labels = {
        code: label.strip() or _code(code)
        for code, label in loaded.about.variable_value_labels.get(name, {}).items()
        # Stata and SAS label their missing values, such as .a, by a letter.
        if isinstance(code, str) != is_number and not any(r["lo"] <= code <= r["hi"] for r in ranges)
    }
    words = conventions.chosen_missing(name) or set()
    unwanted: set[Any] = {
        *conventions.missing_values(name),
        *words,
        *(c for c in labels if labels[c] in words),
        "",
    }
    labels = {code: label for code, label in labels.items() if code not in unwanted}
    if not is_number:
        return _words(
            name,
            [None if gap else str(cell) for cell, gap in zip(series, series.isna(), strict=True)],
            labels,
            unwanted,
        )
    values = series.to_numpy(dtype=np.float64, na_value=np.nan, copy=True)
    if loaded.about.readstat_variable_types[name] == "float":
        values = _as_typed(values)
    numbers = np.array([code for code in unwanted if not isinstance(code, str)])
    values[np.isinf(values) | np.isin(values, numbers)] = np.nan
    present = np.unique(values[~np.isnan(values)]).tolist() if labels else []
    bare, wanted = [code for code in present if code not in labels], conventions.types.get(name)
    is_category = loaded.about.variable_measure.get(name) == "nominal" and len(bare) < len(labels)
    if labels and wanted != "numeric" and (not bare or is_category or wanted in ("nominal", "string")):
        return _labelled(name, values.tolist(), dict(sorted((labels | {c: _code(c) for c in bare}).items())))
    if not wanted and (used := [f"{_code(code)} = {labels[code]}" for code in present if code in labels]):
        text = tr(
            "In {columns}, only some numbers have labels, so the numbers are kept: {labels}. "
            "If one stands for no answer, list it as a missing value.",
            columns=COLUMNS,
            labels=listed(used),
        )
        findings.about(name, text, warning=True)
    return Column(Attribute(name), values)


def _as_typed(values: Array) -> Array:
    """Stata's usual numbers have four bytes, in which 5.1 is 5.0999999."""
    distinct, places = np.unique(values, return_inverse=True)
    shortest = distinct.astype(np.float32).astype(str).astype(np.float64)
    return np.where(distinct == np.floor(distinct), distinct, shortest)[places]


def _words(name: str, cells: list[str | None], labels: dict[Any, str], unwanted: set[Any]) -> Column:
    cells = [None if cell in unwanted else cell for cell in cells]
    bare = {cell: cell for cell in cells if cell is not None and cell not in labels}
    if not labels and is_free_text(len(bare), len(cells) - cells.count(None)):
        return Column(Attribute(name, Kind.STRING), object_array(cells))
    return _labelled(name, cells, labels | bare)


def _labelled(name: str, cells: list[Any], labels: dict[Any, str]) -> Column:
    """Two codes with one label stay apart."""
    uses, places = Counter(labels.values()), {code: place for place, code in enumerate(labels)}
    shown = [label if uses[label] == 1 else f"{label} ({_code(code)})" for code, label in labels.items()]
    return Column(
        Attribute.nominal(name, shown), np.array([places.get(cell, MISSING_LABEL) for cell in cells])
    )


def _code(code: str | float) -> str:
    return code if isinstance(code, str) else exact(float(code))
