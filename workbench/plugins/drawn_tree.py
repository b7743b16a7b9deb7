"""A decision tree whose questions are regions on a scatter plot, and the option that holds one."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from workbench.data import Array, Dataset, Schema
from workbench.data.outlines import inside_box, inside_outline
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.limits import MAX_DRAWN_CORNERS, MAX_DRAWN_REGIONS
from workbench.wording import exact, quoted

from .options import Option
from .scheme import Scheme
from .words import join_words, split_words

RECTANGLE, POLYGON, LEAF, LEARNER = "rectangle", "polygon", "leaf", "learner"


@dataclass(frozen=True)
class Region:
    """On the attributes `x` and `y`. Two `corners` are those of a rectangle, and more make a polygon."""

    x: str
    y: str
    corners: tuple[tuple[float, float], ...]

    def outline(self) -> Array:
        if len(self.corners) > 2:
            return np.array(self.corners)
        (left, bottom), (right, top) = self.corners
        return np.array([(left, bottom), (right, bottom), (right, top), (left, top)])

    def holds(self, data: Dataset, rows: Array) -> Array:
        """A mask over `rows`. One that lacks a value is outside."""
        x, y, mask = data.numbers(self.x)[rows], data.numbers(self.y)[rows], np.zeros(len(rows), dtype=bool)
        mask[(inside_outline if len(self.corners) > 2 else inside_box)(x, y, np.array(self.corners))] = True
        return mask

    def words(self) -> list[str]:
        numbers = (exact(number) for corner in self.corners for number in corner)
        return [POLYGON if len(self.corners) > 2 else RECTANGLE, self.x, self.y, *numbers]


Node = Region | Scheme | None
"""A question, a leaf with a learner, or a plain leaf."""


@dataclass(frozen=True)
class DrawnTree:
    """`nodes` are in preorder: a region, the branch inside it, and then the branch outside."""

    nodes: tuple[Node, ...] = (None,)

    def __post_init__(self) -> None:
        if len(self.regions) > MAX_DRAWN_REGIONS or any(
            len(r.corners) > MAX_DRAWN_CORNERS for r in self.regions
        ):
            raise WorkbenchError(
                tr(
                    "A drawn tree has at most {regions:,} regions, each of at most {corners:,} corners.",
                    regions=MAX_DRAWN_REGIONS,
                    corners=MAX_DRAWN_CORNERS,
                )
            )

    @classmethod
    def parse(cls, text: str) -> DrawnTree:
        """The plain leaves at the end may be left out."""
        nodes: list[Node] = []
        open_branches = 1
        for node in _read_nodes(split_words(text)):
            if not open_branches:
                raise WorkbenchError(tr("The drawn tree goes on after its last leaf."))
            nodes.append(node)
            open_branches += 1 if isinstance(node, Region) else -1
        return cls((*nodes, *[None] * open_branches))

    def __str__(self) -> str:
        last = max((place for place, node in enumerate(self.nodes) if node is not None), default=-1)
        words: list[str] = []
        for node in self.nodes[: last + 1]:
            words += node.words() if isinstance(node, Region) else [LEARNER, str(node)] if node else [LEAF]
        return join_words(words)

    @property
    def regions(self) -> list[Region]:
        return [node for node in self.nodes if isinstance(node, Region)]

    @property
    def learners(self) -> list[Scheme]:
        return [node for node in self.nodes if isinstance(node, Scheme)]

    @cached_property
    def parents(self) -> Array:
        parents, waiting = [], [-1]
        for place, node in enumerate(self.nodes):
            parents.append(waiting.pop())
            waiting += [place, place] if isinstance(node, Region) else []
        return np.array(parents)

    def path_to(self, node: int) -> list[int]:
        """From the root."""
        path = [node]
        while path[-1]:
            path.append(int(self.parents[path[-1]]))
        return path[::-1]

    def is_inside(self, node: int) -> bool:
        return node > 0 and self.parents[node] == node - 1

    def end_of(self, node: int) -> int:
        """The place after the last node of its branch."""
        return node + 1 + int(np.argmax(np.append(self.parents[node + 1 :], -1) < node))

    def replacing(self, node: int, *nodes: Node) -> DrawnTree:
        """With these in place of the node's whole branch."""
        return DrawnTree((*self.nodes[:node], *nodes, *self.nodes[self.end_of(node) :]))

    def leaves_of(self, data: Dataset) -> Array:
        """The node that each row ends in."""
        leaves, waiting = np.zeros(len(data), dtype=np.intp), [np.arange(len(data))]
        for place, node in enumerate(self.nodes):
            rows = waiting.pop()
            if isinstance(node, Region):
                inside = node.holds(data, rows)
                waiting += [rows[~inside], rows[inside]]
            else:
                leaves[rows] = place
        return leaves

    def check_against(self, schema: Schema) -> None:
        usable = {schema.names[index] for index in drawable(schema)}
        for name in (name for region in self.regions for name in (region.x, region.y) if name not in usable):
            raise WorkbenchError(
                tr(
                    "A region is drawn on {name}, which is not a numeric input of this data.",
                    name=quoted(name),
                ),
                tr("Draw the tree again on this data."),
            )


class DrawnTreeOption(Option[DrawnTree]):
    """Classify offers an editor for it, and elsewhere it is text."""

    def parse(self, text: str) -> DrawnTree:
        return DrawnTree.parse(text)

    def checked(self, value: Any) -> DrawnTree:
        return self.parse(str(value))

    def write(self, value: DrawnTree, full: bool) -> list[str]:
        return [self.flag, text] if (text := str(value)) else []

    def bound(self, value: DrawnTree, schema: Schema) -> DrawnTree:
        value.check_against(schema)
        return value


def drawable(schema: Schema) -> list[int]:
    return [index for index in schema.inputs if schema[index].is_numeric]


def _read_nodes(words: list[str]) -> Iterator[Node]:
    place = 0
    while place < len(words):
        word, start = words[place], place
        if word == LEAF:
            place += 1
            yield None
        elif word == LEARNER and place + 1 < len(words):
            place += 2
            yield Scheme.parse(words[start + 1], "classifier")
        else:
            place += 3
            while place < len(words) and words[place] not in (RECTANGLE, POLYGON, LEAF, LEARNER):
                place += 1
            yield _read_region(words[start:place])


def _read_region(words: list[str]) -> Region:
    try:
        shape, x, y, *texts = words
        numbers = [float(text) for text in texts]
        corners = tuple(zip(numbers[::2], numbers[1::2], strict=True))
        is_whole = len(corners) == 2 if shape == RECTANGLE else shape == POLYGON and len(corners) > 2
        # Far beyond any data, and still safe to subtract and multiply.
        if is_whole and all(math.fabs(number) < 1e150 for number in numbers):
            return Region(x, y, corners)
    except ValueError:
        pass
    raise WorkbenchError(
        tr("{text} is no part of a drawn tree.", text=quoted(" ".join(words))),
        tr(
            "A region is written like this: {example}",
            example=f"{RECTANGLE} X Y 0 0 2.5 1",
        ),
    )
