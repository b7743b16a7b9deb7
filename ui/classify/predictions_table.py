"""The answer for each test instance, beside the columns that the learner left out."""

import numpy as np
from PySide6.QtWidgets import QCheckBox

from workbench.analyses.classify.result import Classification
from workbench.data import Dataset
from workbench.language import tr

from ..selection import Link
from ..widgets.data_table import DataTablePanel


def predictions_page(result: Classification, link: Link, answers: Dataset) -> DataTablePanel:
    predictions = result.predictions
    mistakes = QCheckBox(tr("Mistakes only"))
    page = DataTablePanel(
        answers, link, tr("Predictions"), *([mistakes] if predictions.target.is_nominal else [])
    )
    wrong = ~np.isnan(predictions.actual) & (predictions.actual != predictions.predicted)
    mistakes.toggled.connect(lambda only: page.restrict(wrong if only else None))
    return page
