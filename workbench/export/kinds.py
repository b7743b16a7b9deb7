"""The account of each kind of result that the tabs make."""

from collections.abc import Iterator
from functools import partial
from pathlib import PureWindowsPath
from typing import Any

from workbench.analyses.associate.result import Association
from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.side_by_side import result_name
from workbench.analyses.classify.thresholds import is_tuned
from workbench.analyses.cluster.assessment import ClassesToClusters
from workbench.analyses.cluster.result import Clustering
from workbench.analyses.reading import Reading
from workbench.analyses.select.result import Selection
from workbench.analyses.sequences.classes import Classified
from workbench.analyses.sequences.decoding import Decoded
from workbench.evaluation.folds import CrossValidation, PercentageSplit, SuppliedTest
from workbench.models.refitting import Refit
from workbench.models.sequences.layout import Layout
from workbench.wording import listed

from . import views
from .account import RESULT, Account, Call, Flag, Input

_REFITTED = {
    "class-aware": "Those that look at the class or invent rows, and the steps after them",
    "all": "All",
    "none": "None",
}
_ROLES = {
    "sequence": ("--id", "Sequence id"),
    "order": ("--order", "Order"),
    "states": ("--states", "True states"),
}


def of_classification(
    result: Classification, data: Input, reading: Reading, text: str, refit: Refit
) -> Account:
    scheme, test = result.scheme, result.test
    method = {"Classifier": scheme.full_text, **_test_facts(test)}
    refitting = {"refit": refit} if data.prepared.stages else {}
    calls = [Call("classify", data, scheme, test, **refitting)]
    command: list[Any] = [
        "classify",
        data,
        scheme,
        *_test_flags(test),
        *(Flag("--refit", refit) for _ in refitting),
    ]
    if refitting and isinstance(test, CrossValidation | PercentageSplit):
        method["Steps fitted again in each fold"] = _REFITTED[refit]
    no_command = ""
    if (threshold := result.predictions.threshold) is not None:
        labels = result.predictions.target.labels
        label, probability = labels[threshold.code], float(threshold.probability)
        method["Threshold"] = f"It {threshold.describe(labels)}"
        tuned = {"tuned": True} if is_tuned(result) else {}
        calls.append(Call("with_threshold", RESULT, label, probability, **tuned))
        command += [Flag("--label", label), Flag("--threshold", probability)]
        if not 0 <= probability <= 1:
            no_command = "A command takes only thresholds from 0 to 1, and this one lies outside."
    shown = partial(views.of_classification, result)
    return Account(
        "Classification" if result.predictions.target.is_nominal else "Regression",
        result_name(result), [data], method, reading, shown, text, calls, command, no_command,
    )  # fmt: skip


def of_clustering(result: Clustering, data: Input, reading: Reading, text: str) -> Account:
    scheme, test, ignored = result.scheme, result.test, result.ignored
    method = {"Clusterer": scheme.full_text, **_test_facts(test)}
    if isinstance(test, ClassesToClusters) and result.class_match:
        method["Compared with"] = result.class_match.target.name
        test = ClassesToClusters() if test.name == result.data.schema.class_name else test
    method |= {"Attributes left out": listed(ignored, 30)} if ignored else {}
    call = Call("cluster", data, scheme, **({"ignore": ignored} if ignored else {}), test=test)
    command: list[Any] = [
        "cluster",
        data,
        scheme,
        *(Flag("--ignore", name) for name in ignored),
        *_test_flags(test),
    ]
    shown = partial(views.of_clustering, result)
    return Account("Clustering", str(scheme), [data], method, reading, shown, text, [call], command)


def of_association(result: Association, data: Input, reading: Reading, text: str) -> Account:
    scheme, shown = result.scheme, partial(views.of_association, result)
    method, call = {"Associator": scheme.full_text}, Call("associate", data, scheme)
    command: list[Any] = ["associate", data, scheme]
    return Account("Association rules", str(scheme), [data], method, reading, shown, text, [call], command)


def of_selection(result: Selection, data: Input, reading: Reading, text: str) -> Account:
    schemes, test = (result.scheme, result.search), [result.tally.test] if result.tally else []
    method = {"Evaluator": result.scheme.full_text, "Search": result.search.full_text}
    method |= _test_facts(test[0]) if test else {"Test": "Selected on all the data"}
    command: list[Any] = ["select", data, *schemes]
    if result.tally:
        command += [Flag("--folds", result.tally.folds), Flag("--seed", result.tally.test.seed)]
    title, shown = f"{result.scheme} with {result.search.title}", partial(views.of_selection, result)
    call = Call("select_attributes", data, *schemes, *test)
    return Account("Attribute selection", title, [data], method, reading, shown, text, [call], command)


def of_sequences(
    result: Decoded | Classified, data: Input | str, reading: Reading, text: str, layout: Layout
) -> Account:
    """`data` may be typed text. `layout` is as it was asked for."""
    scheme, used = result.scheme, result.source.layout
    method = {"Model": scheme.full_text, "Observed": f"{listed(used.observed, 30)}, as {used.reading}"}
    method |= {title: getattr(used, role) for role, (_, title) in _ROLES.items() if getattr(used, role)}
    no_command = ""
    command: list[Any]
    if isinstance(data, str):
        lines = data.splitlines()
        layout, command = Layout((), reading=layout.reading), ["sequence", scheme]
        command += (Flag("--typed", line) for line in lines or [""])
    else:
        command = ["sequence", data, scheme, *(Flag("--observed", name) for name in layout.observed)]
        command += (Flag(flag, getattr(layout, role) or "none") for role, (flag, _) in _ROLES.items())
        if "none" in data.prepared.data.schema and not all(getattr(layout, role) for role in _ROLES):
            no_command = "A command says `none` for no column, and this data has a column of that name."
    command += [Flag("--as", layout.reading)] * (layout.reading != "auto")
    arguments = (data, scheme, *[layout] * (layout != Layout(())))
    if isinstance(result, Classified):
        folds, seed = result.test.folds or result.tested + 1, result.test.seed
        method |= _test_facts(result.test)
        task, call = "Sequence classification", Call("classify_sequences", *arguments, folds=folds, seed=seed)
        command += ["--classify", Flag("--folds", folds), Flag("--seed", seed)]
    else:
        task, call = "Sequence decoding", Call("decode_sequences", *arguments)
    inputs, shown = [] if isinstance(data, str) else [data], partial(views.of_sequences, result)
    return Account(task, str(scheme), inputs, method, reading, shown, text, [call], command, no_command)


def _test_facts(test: Any) -> dict[str, str]:
    facts = {"Test": str(test)[0].upper() + str(test)[1:]}
    if isinstance(test, SuppliedTest) and (test.path or test.sample):
        facts["Test set"] = f"The sample {test.sample}" if test.sample else PureWindowsPath(test.path).name
    is_seeded = isinstance(test, CrossValidation) or (isinstance(test, PercentageSplit) and test.shuffle)
    return facts | ({"Seed of the test": str(test.seed)} if is_seeded else {})


def _test_flags(test: Any) -> Iterator[Any]:
    match test:
        case CrossValidation():
            yield "--leave-one-out" if test.folds is None else Flag("--folds", test.folds)
            yield Flag("--seed", test.seed)
        case PercentageSplit():
            yield Flag("--split", test.percent)
            yield Flag("--seed", test.seed) if test.shuffle else "--in-order"
        case SuppliedTest():
            yield Flag("--test", test)
        case ClassesToClusters():
            yield "--classes-to-clusters" if test.name is None else Flag("--against", test.name)
        case _:
            yield "--train"
