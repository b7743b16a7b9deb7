"""Finds the lists of records in JSON, and lays them out as columns."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from workbench.errors import FileError, fault_at
from workbench.language import tr
from workbench.limits import MAX_JSON_DEPTH
from workbench.wording import quoted

from ..inference.findings import COLUMNS, Findings
from ..records import check_size

Record = dict[str, Any]
_BLANKS = re.compile(r"[ \t\r\n]*")


def tables_in(text: str) -> dict[str, list[Record]]:
    """The lists of records by their place, the longest first."""
    values = list(_values(text))
    if not values:
        raise FileError(tr("It is empty."))
    whole = values[0] if len(values) == 1 else values
    tables = dict(_tables(whole, "", 0))
    if not tables and isinstance(whole, dict) and _is_one_record(whole):
        tables = {"": [whole]}
    if not tables:
        advice = tr("A table is a list of records, such as {example}.", example='[{"age": 31}, {"age": 58}]')
        raise FileError(tr("It is JSON, but holds no table."), advice)
    return dict(sorted(tables.items(), key=lambda table: -len(table[1])))


def columns_of(records: list[Record], findings: Findings) -> dict[str, list[Any]]:
    """What a record lacks is missing. A record inside a record gives columns such as `address.town`."""
    columns: dict[str, list[Any]] = {}
    with_lists: dict[str, None] = {}
    for row, record in enumerate(records):
        for name, cell in _unique(list(_flat(record, "", 0))).items():
            if name not in columns:
                check_size(len(records), len(columns) + 1)
                columns[name] = [None] * len(records)
            if isinstance(cell, list):
                cell, with_lists[name] = json.dumps(cell, ensure_ascii=False), None
            columns[name][row] = cell
    if not columns:
        raise FileError(tr("It is empty."))
    for name in with_lists:
        findings.about(name, tr("In {columns}, each list is kept as text.", columns=COLUMNS))
    # A record that is null in some rows is no column of its own.
    outer = {name[: dot.start()] for name in columns for dot in re.finditer(r"\.", name[:1000])}
    return {
        name: cells
        for name, cells in columns.items()
        if name not in outer or any(cell is not None for cell in cells)
    }


def _values(text: str) -> Iterator[Any]:
    """One for a JSON file, and one for each line of JSON Lines."""
    decoder, end = json.JSONDecoder(object_pairs_hook=_unique), 0
    while (start := _BLANKS.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as fault:
            advice = tr("The file may be cut short or damaged.")
            raise fault_at(
                fault.lineno, tr("this is not well-formed JSON."), str(fault.colno), advice
            ) from fault
        except RecursionError as fault:
            raise _too_deep() from fault
        except ValueError as fault:
            raise FileError(tr("It has a number with thousands of digits.")) from fault
        yield value


def _unique(pairs: list[tuple[str, Any]]) -> Record:
    if len(record := dict(pairs)) < len(pairs):
        name = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise FileError(
            tr("A record has two values called {name}.", name=quoted(name)), tr("Rename one first.")
        )
    return record


def _tables(value: Any, place: str, depth: int) -> Iterator[tuple[str, list[Record]]]:
    if depth > MAX_JSON_DEPTH:
        raise _too_deep()
    if isinstance(value, list):
        if value and all(isinstance(item, dict) for item in value):
            yield place, value
    elif isinstance(value, dict):
        if records := _from_named_rows(value) or _from_named_columns(value):
            yield place, records
            return
        for key, inner in value.items():
            name = key.encode(errors="replace").decode()
            yield from _tables(inner, f"{place}.{name}" if place else name, depth + 1)


def _from_named_rows(value: Record) -> list[Record]:
    """As pandas writes with orient="split"."""
    names, rows = value.get("columns"), value.get("data")
    if not (isinstance(names, list) and isinstance(rows, list) and all(isinstance(n, str) for n in names)):
        return []
    if not all(isinstance(row, list) and len(row) == len(names) for row in rows):
        return []
    return [_unique(list(zip(names, row, strict=True))) for row in rows]


def _from_named_columns(value: Record) -> list[Record]:
    columns = list(value.values())
    if not all(isinstance(each, list) and len(each) == len(columns[0]) for each in columns):
        return []
    if any(isinstance(cell, dict | list) for each in columns for cell in each):
        return []
    return [dict(zip(value, row, strict=True)) for row in zip(*columns, strict=True)]


def _is_one_record(value: Record) -> bool:
    """Records under their keys are not: nothing tells whether each is a row or a column."""
    return any(not isinstance(cell, dict | list) for cell in value.values())


def _flat(record: Record, prefix: str, depth: int) -> Iterator[tuple[str, Any]]:
    if depth > MAX_JSON_DEPTH or len(prefix) > 100 * MAX_JSON_DEPTH:
        raise _too_deep()
    for key, cell in record.items():
        if isinstance(cell, dict):
            yield from _flat(cell, f"{prefix}{key}.", depth + 1)
        else:
            yield prefix + key, cell


def _too_deep() -> FileError:
    return FileError(tr("Its records nest past the limit of {limit}.", limit=MAX_JSON_DEPTH))
