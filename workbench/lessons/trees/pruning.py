"""J48's pruning by a confidence bound: what is cut, and what that does to the errors."""

from functools import cache

import numpy as np

from workbench.algorithms.classifiers.trees.j48 import bound_of
from workbench.algorithms.classifiers.trees.tree import DecisionTree
from workbench.algorithms.numerics import for_kernel
from workbench.analyses.classify.runner import classify
from workbench.data import Array
from workbench.language import localised, tr, trc
from workbench.views.sketch import Layer, Line, Points, Rule, SketchView, Text

from ..lesson import Example, Scene
from ..plane import error_rate
from .tables import sample

UNPRUNED = 1.0
CONFIDENCES = (0.0001, 0.001, 0.01, 0.1, 0.25, 0.4, 0.5, UNPRUNED)
_SAMPLE, _UNSEEN, _BOUND = "breast-cancer", 4, 7


def setting_text(confidence: float) -> str:
    return tr("no pruning") if confidence == UNPRUNED else localised(f"{confidence:g}")


def scene(confidence: float) -> Scene:
    whole, (tree, seen, unseen) = _tested(UNPRUNED)[0], _tested(confidence)
    leaves, grown = (int((each.branches == 0).sum()) for each in (tree, whole))
    figures = {
        tr("Leaves"): str(leaves),
        tr("Training error"): f"{seen:.1f}%",
        tr("Cross-validation"): f"{unseen:.1f}%",
    }
    facts = {"leaves": leaves, "seen": seen, "unseen": unseen}
    if confidence == UNPRUNED:
        reading = tr(
            "Nothing is cut. The many small leaves fit the training data closely, and new patients less well."
        )
    else:
        # English on purpose: keys for the tests.
        facts |= {"bound": _bound(tree, confidence), "whole bound": _bound(whole, confidence)}
        figures[tr("Pessimistic error")] = f"{facts['bound']:.1f}%"
        reading = tr(
            "The fewer instances a leaf has, the less J48 trusts it. At this confidence its "
            "pessimistic error is {whole:.1f}% for the whole tree and {kept:.1f}% for the part that it "
            "keeps.",
            whole=facts["whole bound"],
            kept=facts["bound"],
        )
    return Scene(
        [
            _outline(
                whole,
                tree,
                tr("{leaves} of {grown} leaves, on {sample}", leaves=leaves, grown=grown, sample=_SAMPLE),
            ),
            _errors(confidence),
        ],
        reading,
        figures=figures,
        example=Example(_SAMPLE, _scheme(confidence)),
        facts=facts,
    )


def _scheme(confidence: float) -> str:
    """No subtree is raised, so that each pruned tree is a part of the whole."""
    return "J48 -U" if confidence == UNPRUNED else f"J48 -S -C {confidence:g}"


@cache
def _tested(confidence: float) -> tuple[DecisionTree, float, float]:
    data = sample(_SAMPLE)
    result = classify(data, _scheme(confidence))
    tree = result.model.learner
    assert isinstance(tree, DecisionTree)
    return tree, 100 * error_rate(tree, data), 100 - result.metrics.accuracy


def _bound(tree: DecisionTree, confidence: float) -> float:
    from workbench.algorithms.classifiers.trees.j48._prune import leaf_estimate

    feared = sum(
        leaf_estimate(for_kernel(counts), bound_of(confidence)) for counts in tree.counts[tree.branches == 0]
    )
    return float(100 * feared / tree.weights[0])


def _errors(confidence: float) -> SketchView:
    places, here = np.arange(len(CONFIDENCES)), CONFIDENCES.index(confidence)
    seen, unseen = np.array([_tested(each)[1:] for each in CONFIDENCES]).T
    feared = [_bound(_tested(each)[0], each) for each in CONFIDENCES[:-1]]
    layers: list[Layer] = [
        Rule(here, colour="muted"),
        Line(places, seen, name=tr("training"), colour="muted"),
        Line(places[:-1], feared, name=tr("pessimistic"), colour=_BOUND),
        Line(places, unseen, name=tr("cross-validation"), colour=_UNSEEN),
        Text(places[-1], seen[-1], tr("no pruning") + " ", (1, 0), colour="muted"),
        Points(here, seen[here], 13, colour="muted"),
        Points(here, unseen[here], 15, colour=_UNSEEN),
    ]
    ticks = [
        trc("no pruning", "none") if each == UNPRUNED else localised(f"{each:g}") for each in CONFIDENCES
    ]
    return SketchView(
        trc("wrong answers", "Errors"),
        tr("confidence"),
        tr("error (%)"),
        layers,
        (-0.8, len(places) - 0.3),
        (0, 45),
        x_ticks=ticks,
    )


def _outline(whole: DecisionTree, tree: DecisionTree, title: str) -> SketchView:
    """The whole tree, faint where pruning has cut it."""
    order, depths = whole.preorder()
    x, y, ends = (
        np.zeros(len(order)),
        np.zeros(len(order)),
        [node for node in order if not whole.branches[node]],
    )
    x[ends], y[order] = np.linspace(0, 1, len(ends)), np.negative(depths)
    for node in reversed(order):
        if count := whole.branches[node]:
            x[node] = x[whole.first_child[node] :][[0, count - 1]].mean()
    kept = np.zeros(len(tree.branches), int)
    for node, parent in enumerate(tree.parents[1:], 1):
        kept[node] = whole.first_child[kept[parent]] + node - tree.first_child[parent]

    def strokes(nodes: Array) -> list[Array]:
        gaps = np.full(len(nodes), np.nan)
        return [np.column_stack([v[whole.parents[nodes]], v[nodes], gaps]).ravel() for v in (x, y)]

    across, up = strokes(np.arange(1, len(order)))
    layers: list[Layer] = [Line(across, up, 1, name=tr("cut away"), colour="muted", opacity=0.45)]
    across, up = strokes(kept[1:])
    layers.append(Line(across, up, 2.5 if len(kept) < 60 else 1.5))
    answers, sizes = tree.answers().argmax(axis=1), 5 + 1.3 * np.sqrt(tree.weights)
    for code, label in enumerate(tree.schema.class_attribute.labels):
        own = (tree.branches == 0) & (answers == code)
        layers.append(
            Points(x[kept[own]], y[kept[own]], sizes[own], name=label.removesuffix("-events"), colour=code)
        )
    if tree.branches[0]:
        layers.append(Text(x[0], 0, f"{tree.schema.names[tree.attribute[0]]}?", (0.5, 1)))
    return SketchView(title, "", "", layers, (-0.04, 1.04), (y.min() - 0.3, 0.7))
