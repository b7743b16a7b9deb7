"""Description length: the best pruning of one tree at every size, in bits and in errors."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from workbench.algorithms.classifiers.trees.information import leaf_bits
from workbench.algorithms.classifiers.trees.tree import DecisionTree
from workbench.data import Array, Dataset
from workbench.language import tr, trc, trn
from workbench.plugins import Progress, train
from workbench.views.sketch import Band, Layer, Line, Points, Rule, SketchView, Text

from ..controls import slider
from ..lesson import Example, Lesson, Scene
from ..plane import class_points, error_rate, plane_table, regions

MOST_LEAVES = 30
GROWER = "J48 -M 1 -J"
_SIDE = (0.0, 10.0)
_TREE, _MISTAKES, _UNSEEN = 7, 2, 4


class Prunings(NamedTuple):
    """Each has an entry for one leaf, two leaves and so on. Errors are in percent."""

    trees: list[DecisionTree]
    tree_bits: Array
    mistake_bits: Array
    seen: Array
    unseen: Array


@dataclass(frozen=True)
class DescriptionLength(Lesson):
    leaves: int = slider(
        tr("Leaves"), 20, range(1, MOST_LEAVES + 1), tr("The size that the tree is cut back to.")
    )
    flipped: int = slider(
        tr("Wrong labels"),
        15,
        (0, 5, 10, 15, 25, 50),
        tr("The share of points given the other class."),
        "{}%".format,
    )
    size: int = slider(tr("Points"), 200, (40, 100, 200, 400), tr("How many points the tree learns from."))

    def scene(self, progress: Progress) -> Scene:
        data, sizes = _points(self.size, self.flipped, 1), _prunings(self.size, self.flipped)
        total, here = sizes.tree_bits + sizes.mistake_bits, min(self.leaves, len(sizes.trees)) - 1
        best = int(total.argmin())
        if here == best:
            verdict = tr("No other size gives a shorter message.")
        elif here > best:
            verdict = trn(
                "That is {bits:.0f} bits more than with {n} leaf: its extra questions cost more than they save.",
                "That is {bits:.0f} bits more than with {n} leaves: its extra questions cost more than they save.",
                best + 1,
                bits=total[here] - total[best],
            )
        else:
            verdict = trn(
                "That is {bits:.0f} bits more than with {n} leaf: more questions would pay.",
                "That is {bits:.0f} bits more than with {n} leaves: more questions would pay.",
                best + 1,
                bits=total[here] - total[best],
            )
        if here + 1 < self.leaves:
            size = trn(
                "The whole tree has only {n} leaf, and sends the classes of {points} points in {bits:.0f} bits.",
                "The whole tree has only {n} leaves, and sends the classes of {points} points in {bits:.0f} bits.",
                here + 1,
                points=len(data),
                bits=total[here],
            )
        else:
            size = trn(
                "This tree has {n} leaf, and sends the classes of {points} points in {bits:.0f} bits.",
                "This tree has {n} leaves, and sends the classes of {points} points in {bits:.0f} bits.",
                here + 1,
                points=len(data),
                bits=total[here],
            )
        plane = [regions(sizes.trees[here], data, _SIDE, _SIDE), *class_points(data, 8)]
        return Scene(
            [
                SketchView(
                    trn("A tree with {n} leaf", "A tree with {n} leaves", here + 1),
                    "",
                    "",
                    plane,
                    _SIDE,
                    _SIDE,
                ),
                _bits(sizes, here, best),
                _errors(sizes, here, best),
            ],
            f"{size} {verdict}",
            figures={
                tr("Tree"): tr("{bits:.0f} bits", bits=sizes.tree_bits[here]),
                tr("Corrections"): tr("{bits:.0f} bits", bits=sizes.mistake_bits[here]),
                tr("Total"): tr("{bits:.0f} bits", bits=total[here]),
                tr("Test error"): f"{sizes.unseen[here]:.1f}%",
            },
            example=Example(data, f"{GROWER} -mdl"),
            facts=sizes._asdict() | {"total": total, "best": best + 1, "leaves": here + 1},
        )


def _by_size(
    title: str, unit: str, layers: list[Layer], sizes: Prunings, up: tuple[float, float]
) -> SketchView:
    return SketchView(title, tr("leaves"), unit, layers, (0, 1.05 * len(sizes.trees) + 0.5), up)


def _bits(sizes: Prunings, here: int, best: int) -> SketchView:
    total = sizes.tree_bits + sizes.mistake_bits
    x, top = np.arange(len(total)) + 1, 1.1 * total.max()
    layers: list[Layer] = [
        Band(x, 0, sizes.mistake_bits, name=tr("corrections"), colour=_MISTAKES, opacity=0.45),
        Band(x, sizes.mistake_bits, total, name=tr("tree"), colour=_TREE, opacity=0.45),
        Line(x, total),
        Rule(best + 1, colour="muted"),
        Text(best + 1, top, " " + tr("shortest"), (0, 0.1)),
        Points(here + 1, total[here], 13),
    ]
    return _by_size(tr("Length of the message"), tr("bits"), layers, sizes, (0, top))


def _errors(sizes: Prunings, here: int, best: int) -> SketchView:
    x = np.arange(len(sizes.seen)) + 1
    layers: list[Layer] = [
        Rule(best + 1, colour="muted"),
        Line(x, sizes.seen, name=tr("training"), colour="muted"),
        Line(x, sizes.unseen, name=tr("test"), colour=_UNSEEN),
        Points(here + 1, sizes.unseen[here], 14, colour=_UNSEEN),
    ]
    return _by_size(
        trc("wrong answers", "Errors"), tr("error (%)"), layers, sizes, (-1, max(50, 3 + sizes.unseen.max()))
    )


@lru_cache(maxsize=32)
def _points(size: int, flipped: int, seed: int) -> Dataset:
    """B fills a block that three questions fence in, so the true tree has four leaves."""
    random = np.random.RandomState(seed)
    x, y = random.uniform(*_SIDE, (2, size)).round(2)
    wrong = random.permutation(size) < size * flipped / 100
    # English on purpose: the data's name.
    return plane_table(x, y, ((x > 3) & (y > 2) & (y < 8)) ^ wrong, "AB", "noisy block")


@lru_cache(maxsize=32)
def _prunings(size: int, flipped: int) -> Prunings:
    data, fresh = _points(size, flipped, 1), _points(2_000, flipped, 0)
    whole = train(f"{GROWER} -U", data)
    assert isinstance(whole, DecisionTree)
    trees = [
        whole.cut_back(np.isin(np.arange(len(whole.branches)), ends)) for ends in _shortest_by_size(whole)
    ]
    figures = []
    for tree in trees:
        (naming, mistakes), is_leaf = leaf_bits(tree.counts), tree.branches == 0
        bits = np.where(is_leaf, naming, tree.question_bits()).sum(), mistakes[is_leaf].sum()
        figures.append([*bits, 100 * error_rate(tree, data), 100 * error_rate(tree, fresh)])
    return Prunings(trees, *np.array(figures).T)


def _shortest_by_size(tree: DecisionTree) -> list[tuple[int, ...]]:
    """For each number of leaves, the leaves of the pruning that takes the fewest bits. Questions have two branches."""
    as_leaf, asking = np.add(*leaf_bits(tree.counts)).tolist(), tree.question_bits().tolist()
    best: dict[int, dict[int, tuple[float, tuple[int, ...]]]] = {}
    for node in reversed(range(len(as_leaf))):
        own = best[node] = {1: (as_leaf[node], (node,))}
        if tree.branches[node]:
            first, second = (best[tree.first_child[node] + side].values() for side in (0, 1))
            for bits, leaves in (
                (asking[node] + a + b, left + right) for a, left in first for b, right in second
            ):
                if len(leaves) <= MOST_LEAVES and bits < own.get(len(leaves), (np.inf,))[0]:
                    own[len(leaves)] = (bits, leaves)
    return [leaves for _, (_, leaves) in sorted(best[0].items())]
