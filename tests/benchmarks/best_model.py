"""The search for the best model beside LightGBM, a forest and a linear model, all on the same folds.

    uv run --group benchmark python -m tests.benchmarks.best_model FOLDER [NAME ...]

FOLDER has the public tables. docs/learners/best-model.md has the method and the figures.
"""

import os
import sys
import time
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier, LGBMRegressor
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from threadpoolctl import threadpool_limits

import workbench as wb
from workbench.data import Kind
from workbench.evaluation.honesty import plan_test
from workbench.formats import ImportSettings, open_table
from workbench.models.recipe import Prepared

MOST_ROWS = 10_000
CLASSES = {"titanic.csv": "Survived", "parkinsons.csv": "status"}
TABLES = [
    *["churn.csv", "letter.arff", "credit-g.arff", "diabetes.arff"],
    *["breast-cancer.arff", "glass.arff", "ionosphere.arff", "titanic.csv"],
    *["parkinsons.csv", "vote.arff", "autompg.arff", "bodyfat.arff"],
    *["cpu.arff", "bikes.csv", "segment-challenge.arff", "soybean.arff"],
    *["hypothyroid.arff"],
]


def rivals(is_nominal):
    def encoded(learner):
        numbers = (
            make_pipeline(SimpleImputer(), StandardScaler()),
            make_column_selector(dtype_include="number"),
        )
        one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
        labels = one_hot, make_column_selector(dtype_include="category")
        return make_pipeline(make_column_transformer(numbers, labels), learner)

    return {
        "LightGBM": (LGBMClassifier if is_nominal else LGBMRegressor)(verbose=-1, n_jobs=1),
        "forest": encoded((RandomForestClassifier if is_nominal else RandomForestRegressor)(random_state=1)),
        "linear": encoded(LogisticRegression(max_iter=1_000) if is_nominal else Ridge()),
    }


def inputs_of(data):
    """The same columns as the search is given, but for text."""
    columns = {}
    for index in set(data.schema.inputs) - set(data.schema.carried):
        if (attribute := data.schema[index]).is_nominal:
            columns[f"x{index}"] = pd.Categorical.from_codes(data.column(index), range(len(attribute.labels)))
        elif attribute.is_numeric:
            columns[f"x{index}"] = data.column(index)
    return pd.DataFrame(columns)


def opened(path):
    name = CLASSES.get(path.name)
    data = open_table(path, ImportSettings(types={name: Kind.NOMINAL} if name else {})).data
    data = data.take(np.arange(min(len(data), MOST_ROWS)))
    if name:
        data = data.with_class(data.schema.index(name))
    return Prepared.of(data)


def scores(prepared):
    """The percentage right or the mean absolute error of each, and the search's seconds of CPU."""
    start = time.process_time()
    found = {"search": wb.classify(prepared, "BestModel").score}
    seconds = time.process_time() - start
    planned = plan_test(prepared)
    data, folds = planned.steps.base, planned.folds()
    inputs, actual, is_nominal = inputs_of(data), data.class_values, data.schema.class_attribute.is_nominal
    tested = actual[np.concatenate([fold.test for fold in folds])]
    for name, rival in rivals(is_nominal).items():
        answers = np.concatenate(
            [rival.fit(inputs.iloc[f.train()], actual[f.train()]).predict(inputs.iloc[f.test]) for f in folds]
        )
        found[name] = 100 * np.mean(answers == tested) if is_nominal else np.abs(answers - tested).mean()
    return found, seconds


def main(folder, *names):
    os.environ["WORKBENCH_THREADS"] = "1"
    warnings.simplefilter("ignore")
    wb.classify(wb.open_sample("iris"), "BestModel", wb.CrossValidation(2))
    rows = []
    for name in names or TABLES:
        prepared = opened(Path(folder) / name)
        found, seconds = scores(prepared)
        kind = "right (%)" if prepared.data.schema.class_attribute.is_nominal else "error"
        rows.append({"table": name, "kind": kind, "rows": len(prepared.data), **found, "seconds": seconds})
        print(*(f"{v:.2f}" if isinstance(v, float) else v for v in rows[-1].values()), sep=" | ", flush=True)
    table, learners = pd.DataFrame(rows), ["search", "LightGBM", "forest", "linear"]
    right, errors = (table[table.kind == kind][learners] for kind in ("right (%)", "error"))
    print(
        "Mean right (%):", right.assign(best_rival=right[learners[1:]].max(axis=1)).mean().round(2), sep="\n"
    )
    shares = errors.div(errors[learners[1:]].min(axis=1), axis=0)
    print("Mean error, as a share of the best rival's:", shares.mean().round(3), sep="\n")


if __name__ == "__main__":
    with threadpool_limits(1):
        main(*sys.argv[1:])
