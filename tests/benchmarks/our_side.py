"""The Workbench's side of the benchmark. See sides.py."""

import ctypes
import gc
import sys

from sides import answer, requests
from threadpoolctl import threadpool_limits

import workbench as wb
from workbench.evaluation.metrics import measure
from workbench.evaluation.testing import pooled, record
from workbench.jobs.warm_up import compile_kernels, warm_up_steps
from workbench.plugins import Progress, train


def classify(data, scheme, test=None):
    metrics = wb.classify(data, scheme, test).metrics
    return metrics.accuracy if data.data.schema.class_attribute.is_nominal else metrics.rmse


def fit_only(prepared, scheme):
    """What Weka does too, without the pictures, reasons and ranges of a whole result."""
    data = prepared.data
    with threadpool_limits(1):
        metrics = measure(pooled(data, [record(data, train(scheme, data).predict(data), data)]))
    return metrics.accuracy if data.schema.class_attribute.is_nominal else metrics.rmse


def cluster_only(prepared, scheme):
    data = prepared.data.with_class(None)
    fitted = wb.Scheme.parse(scheme).build().fit(data, Progress())
    fitted.predict(data)
    return fitted.figures()["sse"] if "SimpleKMeans" in scheme.split()[0] else fitted.cluster_count


def cluster(data, scheme):
    found = wb.cluster(data, scheme, include_class=True)
    return found.figures["sse"] if "SimpleKMeans" in scheme.split()[0] else len(found.sizes)


JOBS = {
    "open": lambda path, _: len(wb.open_table(path).data),
    "filter": lambda data, scheme: len(data.adding(scheme).data),
    "classify": classify,
    "fit": lambda data, scheme: classify(data, scheme, wb.TrainingSet()),
    "fit-only": fit_only,
    "cluster": cluster,
    "cluster-only": cluster_only,
    "select": lambda data, scheme: len(wb.select_attributes(data, scheme).selected),
    "associate": lambda data, scheme: len(wb.associate(data, scheme).found.rules),
}

if __name__ == "__main__":
    if sys.argv[1:2] == ["compile"]:
        sys.exit(compile_kernels(Progress()))
    # As the window's workers do. Some kernels only serve large data, so a small file does not load them.
    for step in warm_up_steps(load_kernels=True) if sys.argv[1:2] != ["open"] else ():
        step()
    earlier = None
    for job, scheme, path in requests():
        if scheme != earlier:
            # What another scheme has left would count against this one. Java's side collects too.
            gc.collect()
            ctypes.CDLL(None).malloc_trim(0)
        earlier = scheme
        try:
            # Roles are guessed on opening.
            answer(JOBS[job], path if job == "open" else wb.prepare(wb.open_table(path).data), scheme)
        except wb.WorkbenchError as refusal:
            print("FAILED", *str(refusal).split(), flush=True)
