"""Entropy and splits: four experiments on how a tree chooses its questions, and when it stops."""

from dataclasses import dataclass, replace
from typing import Any, Self

from workbench.language import tr
from workbench.plugins import Progress

from ..controls import choice, slider
from ..lesson import Gesture, Lesson, Scene
from . import bins, by_hand, one_rule, pruning

_SHOWS = {"splits": tr("Split by hand"), "oner": "OneR", "bins": tr("Bins"), "pruning": tr("Pruning")}


@dataclass(frozen=True)
class Entropy(Lesson):
    show: str = choice(tr("Show"), "splits", _SHOWS, tr("Which experiment to run."))
    node: int = choice(
        tr("Days"), by_hand.ROOT, lambda it: it.tree.names(), tr("The group of days to split. A click on it does the same."),
        when=lambda it: it.show == "splits",
    )  # fmt: skip
    question: str = choice(
        tr("Split by"), "outlook", lambda it: it.tree.questions(it.node), tr("The attribute to ask these days about."),
        when=lambda it: it.show == "splits",
    )  # fmt: skip
    sample: str = choice(
        tr("Data"), "iris", {name: name for name in one_rule.SAMPLES}, tr("Whose rule to show."),
        when=lambda it: it.show == "oner",
    )  # fmt: skip
    method: str = choice(
        tr("Cut by"), "width", bins.METHODS, tr("How the cuts are placed."), when=lambda it: it.show == "bins"
    )
    bin_count: int = slider(
        tr("Bins"),
        2,
        bins.COUNTS,
        tr("How many ranges to make."),
        when=lambda it: it.show == "bins" and it.method != "entropy",
    )
    confidence: float = slider(
        tr("Confidence"), 0.25, pruning.CONFIDENCES, tr("J48's option -C. Lower values prune harder."), pruning.setting_text,
        when=lambda it: it.show == "pruning",
    )  # fmt: skip
    tree: by_hand.HandTree = by_hand.FIRST_TREE

    def changed(self, name: str, value: Any) -> Self:
        if name == "node":
            node = value if value in self.tree.names() else by_hand.ROOT
            return replace(self, node=node, question=self.tree.question_at(node))
        if name == "question":
            return replace(self, question=value, tree=self.tree.asking(self.node, value))
        return super().changed(name, value)

    def touched(self, gesture: Gesture) -> Self:
        if self.show != "splits" or gesture.phase != "press":
            return self
        return self.changed("node", self.tree.node_near(gesture.x, gesture.y))

    def scene(self, progress: Progress) -> Scene:
        match self.show:
            case "oner":
                return one_rule.scene(self.sample)
            case "bins":
                return bins.scene(self.method, self.bin_count)
            case "pruning":
                return pruning.scene(self.confidence)
        return by_hand.scene(self.tree, self.node)
