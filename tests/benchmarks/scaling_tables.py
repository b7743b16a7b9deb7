"""One made-up table of visits, in each format that opens."""

import sqlite3
import zipfile
from contextlib import closing

import numpy as np
import pandas as pd
import pyreadstat

import workbench as wb

_VISITS = 5
_ODS = "urn:oasis:names:tc:opendocument:xmlns"


def visits(rows):
    """Five for each customer, an hour apart, with eight numbers and three columns of labels."""
    random = np.random.default_rng(7)
    table = pd.DataFrame(random.normal(size=(rows, 8)).round(4), columns=[f"x{n}" for n in range(8)])
    table["customer"] = random.permutation(rows) // _VISITS
    table["hour"] = np.arange(rows)
    for name in ("town", "plan"):
        table[name] = random.choice(list("abcd"), rows)
    table["left"] = np.where(table.x0 + table.x1 * table.x2 + random.normal(size=rows) > 0, "yes", "no")
    return table


def customers(rows):
    return pd.DataFrame({"customer": np.arange(rows // _VISITS), "age": np.arange(rows // _VISITS) % 70})


def _by_us(table, path):
    wb.save_table(wb.Dataset.from_pandas(table), path)


def _sqlite(table, path):
    with closing(sqlite3.connect(path)) as database:
        table.to_sql("visits", database, index=False)


def _zip(table, path):
    table.to_csv(path, index=False, compression={"method": "zip", "archive_name": "visits.csv"})


def _libsvm(table, path):
    numbers = table.select_dtypes("number").to_numpy().tolist()
    lines = (" ".join(f"{place}:{value}" for place, value in enumerate(row, 1)) for row in numbers)
    path.write_text("".join(f"{number % 2} {line}\n" for number, line in enumerate(lines)))


def _ods(table, path):
    """odfpy would take minutes."""

    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    lines = [table.columns, *table.itertuples(index=False)]
    rows = "".join(f"<table:table-row>{''.join(map(cell, line))}</table:table-row>" for line in lines)
    spaces = " ".join(f'xmlns:{name}="{_ODS}:{name}:1.0"' for name in ("office", "table", "text"))
    sheet = f'<office:spreadsheet><table:table table:name="Visits">{rows}</table:table></office:spreadsheet>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "META-INF/manifest.xml", f'<manifest:manifest xmlns:manifest="{_ODS}:manifest:1.0"/>'
        )
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{sheet}</office:body></office:document-content>",
        )


WRITERS = {
    "csv": _by_us,
    "xlsx": _by_us,
    "ods": _ods,
    "json": lambda table, path: table.to_json(path, orient="records"),
    "jsonl": lambda table, path: table.to_json(path, orient="records", lines=True),
    "sav": lambda table, path: pyreadstat.write_sav(table, str(path)),
    "dta": lambda table, path: table.to_stata(path, write_index=False),
    "xpt": lambda table, path: pyreadstat.write_xport(table, str(path)),
    "sqlite": _sqlite,
    "zip": _zip,
    "libsvm": _libsvm,
}
