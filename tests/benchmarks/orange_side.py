"""Orange's side of the benchmark, run by the Python that has it:  orange_side.py JOB CORES. See sides.py.

Where Orange has two ways to do a job, this takes the quicker: pandas for CSV, and scikit-learn's tree.
"""

import sys

import numpy as np
import pandas as pd
from Orange import classification
from Orange.clustering import KMeans
from Orange.data import ContinuousVariable, DiscreteVariable, Domain, Table
from Orange.data.pandas_compat import table_from_frame
from Orange.evaluation import AUC, CA, CrossValidation
from Orange.preprocess import Continuize, Normalize
from scipy.io import arff
from sides import answer

job, cores = sys.argv[1], int(sys.argv[2])
BY_RANGE = [Continuize(), Normalize(norm_type=Normalize.NormalizeBySpan)]


def read_arff(path):
    """Orange has no reader for it."""
    rows, header = arff.loadarff(path)
    variables, columns = [], []
    for name in header.names():
        kind, labels = header[name]
        nominal = kind == "nominal"
        variables.append(DiscreteVariable(name, labels) if nominal else ContinuousVariable(name))
        columns.append(pd.Index(labels).get_indexer(rows[name].astype(str)) if nominal else rows[name])
    cells = np.column_stack(columns).astype(float)
    return Table.from_numpy(Domain(variables[:-1], variables[-1]), cells[:, :-1], cells[:, -1])


def learner(domain):
    inputs, classes = len(domain.attributes), len(domain.class_var.values)
    if job == "tree":
        return classification.SklTreeLearner(criterion="entropy", min_samples_leaf=2)
    if job == "bayes":
        return classification.NaiveBayesLearner()
    if job == "neighbours":
        return classification.KNNLearner(n_neighbors=1, algorithm="brute", preprocessors=BY_RANGE)
    if job == "forest":
        return classification.RandomForestLearner(
            100, "entropy", max_features=int(np.log2(inputs)) + 1, n_jobs=cores, random_state=1
        )
    if job == "svm":
        return classification.SVMLearner(kernel="linear", preprocessors=BY_RANGE)
    # The same units and epochs, in batches: one instance at a time would take it many minutes.
    return classification.NNClassificationLearner(
        ((inputs + classes) // 2,), "logistic", max_iter=500, tol=0, learning_rate_init=0.01, random_state=1,
        preprocessors=BY_RANGE,
    )  # fmt: skip


def classify(table):
    chosen = learner(table.domain)
    chosen(table)
    results = CrossValidation(k=10)(table, [chosen], suppresses_exceptions=False)
    AUC(results)
    return 100 * CA(results)[0]


def cluster(table):
    """On the same distance, where two labels lie 1 apart. Its centres hold shares of labels, not modes."""
    points = table.transform(Domain(table.domain.variables))
    for step in BY_RANGE:
        points = step(points)
    with points.unlocked():
        points.X[:, ["=" in variable.name for variable in points.domain.attributes]] /= np.sqrt(2)
    kmeans = KMeans(n_clusters=10, init="random", n_init=1, max_iter=500, tol=0, random_state=10)
    return kmeans.get_model(points).projector.inertia_


def open_csv(path):
    return len(table_from_frame(pd.read_csv(path), force_nominal=True))


for line in sys.stdin:
    given = line.strip() if job == "csv" else read_arff(line.strip())
    answer({"csv": open_csv, "kmeans": cluster}.get(job, classify), given)
