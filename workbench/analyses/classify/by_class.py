"""The figures of each class, each explained with that class's own numbers."""

import math

from workbench.analyses.reading import decimal
from workbench.evaluation.metrics import Metrics, against_rest
from workbench.wording import counted, quoted, readable

# By metric: its column's header, and its name in full, under which the glossary has it.
CLASS_FIGURES = {
    "tp_rate": ("TP rate", "True positive rate"),
    "fp_rate": ("FP rate", "False positive rate"),
    "fn_rate": ("FN rate", "False negative rate"),
    "precision": ("Precision", "Precision"),
    "recall": ("Recall", "Recall"),
    "f_measure": ("F", "F-measure"),
    "mcc": ("MCC", "Matthews correlation"),
    "roc_area": ("ROC area", "ROC area"),
    "prc_area": ("PRC area", "PRC area"),
}


def explain_class_figure(metrics: Metrics, name: str, code: int, label: str) -> str:
    (hits, misses), (alarms, rejections) = against_rest(metrics.confusion, code).tolist()
    value, label = float(metrics.by_class[name][code]), quoted(label)
    if math.isnan(value):
        if not hits + misses:
            reason = f"no test instance is {label}"
        elif not alarms + rejections:
            reason = f"every test instance is {label}"
        else:
            reason = f"the model {'always' if hits + alarms else 'never'} answered {label}"
        return f"It is not defined here, because {reason}."
    members, others = counted(hits + misses, "instance"), counted(alarms + rejections, "instance")
    precision, recall = (decimal(float(metrics.by_class[each][code])) for each in ("precision", "recall"))
    found = f"Of {members} of {label}, the model found {readable(hits)}, which is {value:.1%}."
    return {
        "tp_rate": found,
        "recall": found,
        "fn_rate": f"Of {members} of {label}, the model missed {readable(misses)}, which is {value:.1%}.",
        "fp_rate": f"Of {others} of other classes, the model took {readable(alarms)} for {label}, which is {value:.1%}.",
        "precision": f"The model answered {label} for {counted(hits + alarms, 'instance')}, "
        f"and was right for {readable(hits)}, which is {value:.1%}.",
        "f_measure": f"Precision {precision} and recall {recall} in one figure: twice their product over their sum, "
        f"which is {decimal(value)}. It is high only when both are.",
        "mcc": f"The correlation between being {label} and being called so is {decimal(value)}, from {readable(hits)} "
        f"found, {readable(misses)} missed, {readable(alarms)} wrongly called so and {readable(rejections)} rightly "
        "not. 1 is perfect, and 0 is chance.",
        "roc_area": f"Take one instance of {label} and one of another class. The model gives the first the higher "
        f"probability of {label} {value:.1%} of the time. A coin would manage 50%.",
        "prc_area": f"Over all thresholds, the answer {label} is right {value:.1%} of the time on average. "
        f"Guessing would manage {(hits + misses) / metrics.confusion.sum():.1%}, the share of that class.",
    }[name]


def explain_average(metrics: Metrics, name: str) -> str:
    header, value = CLASS_FIGURES[name][0], metrics.weighted(name)
    if math.isnan(value):
        return f"It is not defined here, because {header} is not defined for every class."
    return f"The classes' {header} is {decimal(value)} on average, with each class counted by its size."
