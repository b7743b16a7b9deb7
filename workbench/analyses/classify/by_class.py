"""The figures of each class, each explained with that class's own numbers."""

import math

from workbench.analyses.reading import decimal
from workbench.evaluation.metrics import Metrics, against_rest
from workbench.language import tr, translatable, trn
from workbench.wording import quoted, roughly

# By metric: its column's header, and its name in full, under which the glossary has it.
# By metric: its column's header, and the English name in full, under which the glossary has it.
CLASS_FIGURES = {
    "tp_rate": (tr("TP rate"), translatable("True positive rate")),
    "fp_rate": (tr("FP rate"), translatable("False positive rate")),
    "fn_rate": (tr("FN rate"), translatable("False negative rate")),
    "precision": (tr("Precision"), translatable("Precision")),
    "recall": (tr("Recall"), translatable("Recall")),
    "f_measure": ("F", translatable("F-measure")),
    "mcc": (tr("MCC"), translatable("Matthews correlation")),
    "roc_area": (tr("ROC area"), translatable("ROC area")),
    "prc_area": (tr("PRC area"), translatable("PRC area")),
}


def explain_class_figure(metrics: Metrics, name: str, code: int, label: str) -> str:
    (hits, misses), (alarms, rejections) = against_rest(metrics.confusion, code).tolist()
    value, label = float(metrics.by_class[name][code]), quoted(label)
    if math.isnan(value):
        if not hits + misses:
            return tr("It is not defined here, because no test instance is {label}.", label=label)
        if not alarms + rejections:
            return tr("It is not defined here, because every test instance is {label}.", label=label)
        if hits + alarms:
            return tr("It is not defined here, because the model always answered {label}.", label=label)
        return tr("It is not defined here, because the model never answered {label}.", label=label)
    precision, recall = (decimal(float(metrics.by_class[each][code])) for each in ("precision", "recall"))
    found = trn(
        "Of {n} instance of {label}, the model found {hits}, which is {share:.1%}.",
        "Of {n} instances of {label}, the model found {hits}, which is {share:.1%}.",
        hits + misses,
        label=label,
        hits=roughly(hits),
        share=value,
    )
    return {
        "tp_rate": found,
        "recall": found,
        "fn_rate": trn(
            "Of {n} instance of {label}, the model missed {misses}, which is {share:.1%}.",
            "Of {n} instances of {label}, the model missed {misses}, which is {share:.1%}.",
            hits + misses,
            label=label,
            misses=roughly(misses),
            share=value,
        ),
        "fp_rate": trn(
            "Of {n} instance of other classes, the model took {alarms} for {label}, which is {share:.1%}.",
            "Of {n} instances of other classes, the model took {alarms} for {label}, which is {share:.1%}.",
            alarms + rejections,
            alarms=roughly(alarms),
            label=label,
            share=value,
        ),
        "precision": trn(
            "The model answered {label} for {n} instance, and was right for {hits}, which is {share:.1%}.",
            "The model answered {label} for {n} instances, and was right for {hits}, which is {share:.1%}.",
            hits + alarms,
            label=label,
            hits=roughly(hits),
            share=value,
        ),
        "f_measure": tr(
            "Precision {precision} and recall {recall} in one figure: twice their product over their sum, "
            "which is {value}. It is high only when both are.",
            precision=precision,
            recall=recall,
            value=decimal(value),
        ),
        "mcc": tr(
            "The correlation between being {label} and being called so is {value}, from {hits} found, "
            "{misses} missed, {alarms} wrongly called so and {rejections} rightly not. 1 is perfect, and 0 "
            "is chance.",
            label=label,
            value=decimal(value),
            hits=roughly(hits),
            misses=roughly(misses),
            alarms=roughly(alarms),
            rejections=roughly(rejections),
        ),
        "roc_area": tr(
            "Take one instance of {label} and one of another class. The model gives the first the higher "
            "probability of {label} {value:.1%} of the time. A coin would manage 50%.",
            label=label,
            value=value,
        ),
        "prc_area": tr(
            "Over all thresholds, the answer {label} is right {value:.1%} of the time on average. Guessing "
            "would manage {hits:.1%}, the share of that class.",
            label=label,
            value=value,
            hits=(hits + misses) / metrics.confusion.sum(),
        ),
    }[name]


def explain_average(metrics: Metrics, name: str) -> str:
    header, value = CLASS_FIGURES[name][0], metrics.weighted(name)
    if math.isnan(value):
        return tr("It is not defined here, because {header} is not defined for every class.", header=header)
    return tr(
        "The classes' {header} is {value} on average, with each class counted by its size.",
        header=header,
        value=decimal(value),
    )
