"""LightGBM's and scikit-learn's side of the benchmark, each with all cores. See sides.py."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
from sides import answer, requests
from sklearn.cluster import KMeans
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestRegressor
from sklearn.model_selection import StratifiedKFold
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import minmax_scale
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

CORES = len(os.sched_getaffinity(0))


def read(path):
    with Path(path).open() as file:
        next(line for line in file if line.startswith("@data"))
        table = pd.read_csv(file, header=None).rename(columns=str)
    return table.astype(dict.fromkeys(table.select_dtypes(exclude="number"), "category"))


def scaled(table):
    return minmax_scale(pd.get_dummies(table, dtype=float))


def cross_validated(make, inputs, classes):
    """The whole model and ten folds side by side, which is quicker than threads within each."""

    def right(fold):
        with threadpool_limits(1, "openmp"):
            model = make().fit(inputs.iloc[fold[0]], classes.iloc[fold[0]])
            return (model.predict(inputs.iloc[fold[1]]) == classes.iloc[fold[1]]).sum()

    folds = StratifiedKFold(10, shuffle=True, random_state=1).split(inputs, classes)
    with ThreadPoolExecutor(CORES) as pool:
        _, *counts = pool.map(right, [(slice(None), slice(1)), *folds])
    return 100 * sum(counts) / len(classes)


def lightgbm(inputs, classes):
    from lightgbm import LGBMClassifier

    return cross_validated(lambda: LGBMClassifier(n_jobs=1, verbose=-1), inputs, classes)


def boosting(inputs, classes):
    return cross_validated(lambda: HistGradientBoostingClassifier(early_stopping=False), inputs, classes)


def kmeans(inputs, last):
    means = KMeans(10, init="random", n_init=1, max_iter=100, tol=0, random_state=10)
    return means.fit(scaled(inputs.assign(last=last))).inertia_


def accuracy(model, inputs, classes):
    values = scaled(inputs)
    return 100 * model.fit(values, classes).score(values, classes)


def forest(inputs, numbers):
    values = inputs.apply(lambda column: column.cat.codes if column.dtype == "category" else column)
    model = RandomForestRegressor(max_features=5, n_jobs=CORES, random_state=1).fit(values, numbers)
    return np.sqrt(np.mean(np.square(model.predict(values) - numbers)))


JOBS = {
    "lightgbm": lightgbm,
    "boosting": boosting,
    "kmeans": kmeans,
    "svm": lambda *table: accuracy(SVC(gamma=0.01), *table),
    "neighbours": lambda *table: accuracy(KNeighborsClassifier(1, n_jobs=CORES), *table),
    "forest": forest,
}

if __name__ == "__main__":
    for job, path in requests():
        table = read(path)
        answer(JOBS[job], table.iloc[:, :-1], table.iloc[:, -1])
