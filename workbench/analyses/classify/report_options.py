"""What a classifier's text report holds, as under More options in Weka."""

from dataclasses import dataclass

from workbench.language import tr

PREDICTION_FORMATS = {"text": tr("Plain text"), "csv": "CSV", "html": "HTML", "xml": "XML"}


@dataclass(frozen=True)
class ReportOptions:
    """`format` is one of `PREDICTION_FORMATS`. `attributes` picks those to list beside each prediction."""

    model: bool = True
    by_class: bool = True
    entropy: bool = False
    confusion: bool = True
    predictions: bool = False
    format: str = "text"
    distribution: bool = False
    attributes: str = ""


def suffix_of(format: str) -> str:
    return ".txt" if format == "text" else f".{format}"
