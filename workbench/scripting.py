"""The parts of the public API that are a short way to something larger."""

import math
from os import PathLike
from pathlib import Path
from typing import Any

from .analyses.classify import thresholds as operating
from .analyses.classify.result import Classification
from .analyses.registry import analysis_of, offers
from .analyses.sequences.classes import Classified
from .analyses.sequences.decoding import Decoded
from .analyses.sequences.request import Request
from .analyses.sequences.runner import FIRST_SCHEME, study
from .data import Dataset
from .errors import WorkbenchError
from .formats import ImportSettings
from .formats.settings import GUESS_ALL
from .language import in_english, tr
from .models.background import open_like
from .models.outcome import code_of
from .models.recipe import Prepared
from .models.sequences.layout import Layout, guess_layout
from .models.threshold import Threshold
from .plugins import Scheme
from .plugins.progress import SILENT
from .plugins.sequences import SEQUENCE_MODEL
from .wording import quoted


def generate(scheme: Scheme | str) -> Dataset:
    """Made-up data from the generator `scheme`.

    >>> len(generate("Rings -n 500"))
    500
    """
    return Scheme.parse(scheme, "generator").build().generate()


def open_test_set(
    path: str | PathLike[str], training: Dataset | Prepared, habits: ImportSettings = GUESS_ALL
) -> Dataset:
    """Read the file at `path` with what is known of the columns of the `training` data.

    `habits` are the training file's settings, for what this file leaves in doubt.

    >>> training = Dataset.of([Column(Attribute.nominal("zip", ["10115", "none"]), [0, 1])])
    >>> _ = Path("new.csv").write_text("zip\\n10115\\n")
    >>> open_test_set("new.csv", training).schema["zip"].is_nominal
    True
    """
    return open_like(Path(path), Prepared.of(training).raw, habits).data


def with_threshold(
    result: Classification, label: str, probability: float, tuned: bool = False, miss_cost: float = 1.0
) -> Classification:
    """The test of `result` again, with a model that answers `label` from this `probability` up.

    `tuned` says that the probability was chosen by looking at this result, with a miss worth `miss_cost` false
    alarms. Each test row is then scored by a threshold that was chosen without it.

    >>> result = wb.classify(wb.open_sample("weather.nominal"), "ZeroR")
    >>> with_threshold(result, "no", 0.2).metrics.confusion.tolist()
    [[0.0, 9.0], [0.0, 5.0]]
    """
    code = code_of(result.predictions.target, label)
    if not probability >= 0:
        raise WorkbenchError(tr("A threshold is a probability, not {probability}.", probability=probability))
    if not 0 <= miss_cost < math.inf:
        raise WorkbenchError(tr("The cost of a miss is a number from 0 up, not {cost}.", cost=miss_cost))
    return operating.with_threshold(result, Threshold(code, float(probability)), tuned, float(miss_cost))


def decode_sequences(
    data: Dataset | Prepared | str,
    scheme: Scheme | str = FIRST_SCHEME,
    layout: Layout | None = None,
    as_weka: bool = False,
) -> Decoded:
    """Fit the hidden Markov model `scheme` to `data`, and find the states. Text has a sequence on each line.

    Without a `layout`, the columns that hold the sequences are guessed. `as_weka` drops all roles.

    >>> len(decode_sequences("a a b b a", "BaumWelch -N 2").decoding.path)
    5
    """
    result = _study(data, scheme, layout, None, 1, as_weka)
    assert isinstance(result, Decoded)
    return result


def classify_sequences(
    data: Dataset | Prepared | str,
    scheme: Scheme | str = FIRST_SCHEME,
    layout: Layout | None = None,
    folds: int = 10,
    seed: int = 1,
    as_weka: bool = False,
) -> Classified:
    """Cross-validate `scheme`, a model per class, on the whole sequences of `data`, in `folds` drawn by `seed`.

    Without a `layout`, the columns that hold the sequences are guessed. Groups and copies share a fold, and the
    recipe's steps are fitted again in each, unless `as_weka`.

    >>> result = classify_sequences(wb.open_sample("dna"), "BaumWelch -N 1 -R 1", folds=2)
    >>> result.confusion.shape
    (2, 2)
    """
    result = _study(data, scheme, layout, folds, seed, as_weka)
    assert isinstance(result, Classified)
    return result


def _study(
    data: Dataset | Prepared | str,
    scheme: Scheme | str,
    layout: Layout | None,
    folds: int | None,
    seed: int,
    as_weka: bool,
) -> Decoded | Classified:
    scheme = Scheme.parse(scheme, SEQUENCE_MODEL)
    if isinstance(data, str):
        return study(None, scheme, Request(layout or Layout(()), data, folds, seed), SILENT, as_weka)
    prepared = Prepared.of(data)
    return study(
        prepared, scheme, Request(layout or guess_layout(prepared.data), None, folds, seed), SILENT, as_weka
    )


def analyse(name: str, data: Dataset | Prepared, scheme: Scheme | str) -> Any:
    """Run the analysis that a plugin offers under `name`, which is its command's, with `scheme` on `data`.

    >>> len(analyse("associate", wb.open_sample("weather.nominal"), "Apriori").found.rules)
    10
    """
    if (offer := offers().get(name)) is None:
        advice = tr("Install the plugin that has it.")
        raise WorkbenchError(tr("There is no analysis called {name}.", name=quoted(name)), advice)
    return offer.run(Prepared.of(data), Scheme.parse(scheme, offer.kind), progress=SILENT)


def text_report(result: object, predictions: bool = False) -> str:
    """Any `result` as Weka's text. With `predictions`, a classifier's lists its answer for each test instance.

    >>> "Confusion Matrix" in text_report(wb.classify(wb.open_sample("iris"), "J48"))
    True
    """
    with in_english():
        return analysis_of(result).text_report(predictions)
