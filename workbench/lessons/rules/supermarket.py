"""All the short rules of a real supermarket that pass a least support and confidence."""

from functools import lru_cache

import numpy as np

from workbench.analyses.associate.runner import associate
from workbench.language import tr, trn
from workbench.plugins import TableView, apply_filter
from workbench.plugins.association import Item, Rule
from workbench.views.sketch import Boxes, Layer, Points, SketchView

from ..lesson import Example, Scene
from ..trees.tables import sample

_NO_BILL, _LISTED, _MARKED = "Remove -R last", 10, 4


def supermarket_scene(support: int, confidence: int) -> Scene:
    scheme = f"Apriori -N 100000 -C {confidence / 100:g} -M {support / 100:g} -max-items 3"
    rules = _rules(scheme)
    x, y = np.array([(100 * rule.support, 100 * rule.confidence) for rule in rules]).reshape(-1, 2).T
    layers: list[Layer] = [
        Boxes(support, 60, confidence, 100, colour="accent", opacity=0.1),
        Points(x[_LISTED:], y[_LISTED:], 5, colour=0, opacity=0.6),
        Points(x[:_LISTED], y[:_LISTED], 11, name=tr("listed"), colour=_MARKED),
    ]
    rows = [
        (
            f"{_items(rule.premise)} → {_items(rule.consequence)}",
            round(rule.lift, 2),
        )
        for rule in rules[:_LISTED]
    ]
    return Scene(
        [
            SketchView(
                tr("Each point is a rule"),
                tr("support (%)"),
                tr("confidence (%)"),
                layers,
                (7, 60),
                (47, 100),
            ),
            TableView(tr("The highest lifts"), [tr("Rule"), tr("Lift")], rows),
        ],
        trn(
            "Apriori finds {n} rule of up to three items in {baskets:,} baskets.",
            "Apriori finds {n} rules of up to three items in {baskets:,} baskets.",
            len(rules),
            baskets=len(sample("supermarket")),
        ),
        figures={
            tr("Rules"): f"{len(rules):,}",
            tr("Highest lift"): f"{rules[0].lift:.2f}" if rules else "–",
        },
        example=Example("supermarket", scheme, [_NO_BILL], "associate"),
        facts={"rules": rules},
    )


def _items(items: tuple[Item, ...]) -> str:
    """Not joined by a word, since a department may be called "bread and cake"."""
    return " + ".join(item.attribute for item in items)


@lru_cache(maxsize=16)
def _rules(scheme: str) -> list[Rule]:
    """The highest lift first."""
    data = apply_filter(_NO_BILL, sample("supermarket").with_class(None))[1]
    return sorted(associate(data, scheme).found.rules, key=lambda rule: -rule.lift)
