"""A small model of any scheme, and its answers in a form that JSON holds."""

import json
import sys
from pathlib import Path

import numpy as np

from tests.plugins.cases import schemes
from workbench import Kind, Model, Scheme, WorkbenchError, load_model, open_table, prepare
from workbench.checks.made_up_data import data_for
from workbench.data.cells import plain_rows
from workbench.models.recipe import Prepared
from workbench.plugins import train
from workbench.plugins.progress import SILENT
from workbench.plugins.training import suitable_columns

VERSION_1 = Path(__file__).parent / "version-1"
# Apart, so that the released list of answers is never written again.
LATER_PLUGINS = Path(__file__).parent / "later-plugins"
ANSWERS = "answers.json"
_MOST_CELLS = 60


def suite(*kinds):
    return [case.values[0] for case in schemes(*kinds)]


def one_of_each(*kinds):
    """The first scheme of each plugin."""
    return list({scheme.name: scheme for scheme in reversed(suite(*kinds))}.values())


def listed(folder):
    listing = folder / ANSWERS
    return json.loads(listing.read_text("utf-8")) if listing.exists() else {}


def without_a_file(*folders):
    """The first scheme of each plugin of which these folders hold no model."""
    saved = {Scheme.parse(entry["scheme"]).name for folder in folders for entry in listed(folder).values()}
    return [each for each in one_of_each("classifier", "clusterer", "filter") if each.name not in saved]


def targets_of(scheme):
    """The kinds of class that give a classifier different fitted states."""
    if scheme.plugin.kind != "classifier":
        return [None]
    return [kind for kind in (Kind.NOMINAL, Kind.NUMERIC) if kind in scheme.build().handles().classes]


def small_model(scheme, target=None, rows=30):
    """With new rows for it. A filter is the one step of a model that always guesses the same."""
    missing = scheme.build().handles().missing_values
    data = data_for(scheme, target, rows=rows, missing=missing)
    new = data_for(scheme, target, rows=4, missing=missing, seed=1)
    if scheme.plugin.kind == "filter":
        prepared = prepare(data, [scheme])
        return Model.of(
            prepared, Scheme.parse("ZeroR"), train("ZeroR", _with_usable_class(prepared.data))
        ), new
    if scheme.plugin.kind == "clusterer":
        data = data.without([data.schema.class_index])
        learner = scheme.build().fit(suitable_columns(scheme.build(), data), SILENT)
    else:
        learner = train(scheme, data)
    return Model.of(Prepared.of(data), scheme, learner), new


def _with_usable_class(data):
    if data.schema.class_index is not None and data.schema.class_attribute.kind is not Kind.STRING:
        return data
    return data.with_class(next(a.name for a in data.schema if a.is_numeric or a.is_nominal))


def answers_of(model, rows):
    """What a model predicts or, where it is there for its step, a spread of the cells that this makes."""
    if model.steps:
        cells = _flat(plain_rows(model.align(rows).data))
        return [len(cells), *cells[:: 1 + len(cells) // _MOST_CELLS]]
    output = model.predict(rows).ravel()
    return np.where(np.isnan(output), None, output).tolist()


def _flat(cells):
    return [cell for item in cells for cell in _flat(item)] if isinstance(cells, list) else [cells]


def answers_in(folder):
    """Each listed file's answers, or why it gives none."""
    found = {}
    for name, entry in json.loads((folder / ANSWERS).read_text("utf-8")).items():
        try:
            found[name] = answers_of(load_model(folder / name), open_table(folder / entry["rows"]).data)
        except WorkbenchError as fault:
            found[name] = str(fault)
    return found


if __name__ == "__main__":
    json.dump(answers_in(Path(sys.argv[1])), sys.stdout)
