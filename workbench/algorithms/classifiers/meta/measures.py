"""The figures of an evaluation that a wrapper can be told to choose by."""

from workbench.data import Array
from workbench.evaluation.metrics import measure
from workbench.evaluation.predictions import Predictions
from workbench.language import tr, translated
from workbench.plugins import Dataset, Objection, Schema

# English on purpose: a Choice's values, each with Weka's word and its name in `Metrics`.
_MEASURES = {
    "RMSE": ("RMSE", "rmse"),
    "MAE": ("MAE", "mae"),
    "accuracy": ("correct", "accuracy"),
    "mistakes": ("incorrect", "incorrect"),
    "kappa": ("kappa", "kappa"),
    "correlation": ("correlation", "correlation"),
    "precision": ("precision", "precision"),
    "recall": ("recall", "recall"),
    "F-measure": ("f-measure", "f_measure"),
    "MCC": ("mcc", "mcc"),
    "ROC area": ("roc area", "roc_area"),
    "PRC area": ("prc area", "prc_area"),
}
CHOICES = {value: word for value, (word, _) in _MEASURES.items()}


def is_loss(choice: str) -> bool:
    return _MEASURES[choice][1] in ("rmse", "mae", "incorrect")


def measure_objection(choice: str, label: int, schema: Schema) -> Objection | None:
    name, target = _MEASURES[choice][1], schema.class_attribute
    if name not in ("rmse", "mae") and (name == "correlation") == target.is_nominal:
        reason = tr("The measure {name} does not suit this kind of class.", name=translated(choice))
        return Objection(reason, tr("Choose RMSE."))
    if label >= len(target.labels):
        return Objection(tr("The class has no label at place {place}.", place=label))
    return None


def score(choice: str, label: int, output: Array, tested: Dataset) -> float:
    """Of `output` for the `tested` rows. A figure by class is that of `label`, or with -1 the mean."""
    name, metrics = _MEASURES[choice][1], measure(Predictions.of_one_fold(tested, output))
    if name in metrics.by_class:
        return metrics.of_label(name, None if label < 0 else label)
    return float(getattr(metrics, name))
