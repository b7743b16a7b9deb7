"""Weka's figure beside the honest one, so that nobody who follows a course is lost."""

from workbench.analyses.reading import amount, close_percent
from workbench.data import Note
from workbench.language import tr

from .result import Classification


def lacks_weka_score(result: Classification) -> bool:
    """Whether Weka's figure may differ, and has not been worked out."""
    is_plain = not result.as_weka and result.predictions.threshold is None
    return is_plain and bool(result.departures) and result.weka_score is None


def weka_notes(result: Classification) -> list[Note]:
    reasons = " ".join(result.departures)
    if result.is_leaky:
        text = tr("This is Weka's figure, and it does not hold for new cases. {reasons}", reasons=reasons)
        return [Note(text.strip(), warning=True)]
    if lacks_weka_score(result):
        return [Note(tr("Weka may give another figure. {reasons}", reasons=reasons))]
    if result.weka_score is None or result.predictions.threshold is not None:
        return []
    show = close_percent if result.metrics.by_class else amount
    if (theirs := show(result.weka_score)) == show(result.score):
        return []
    if result.metrics.by_class:
        return [Note(tr("Weka would report {score}. {reasons}", score=theirs, reasons=reasons))]
    return [Note(tr("Weka would report an error of {score}. {reasons}", score=theirs, reasons=reasons))]
