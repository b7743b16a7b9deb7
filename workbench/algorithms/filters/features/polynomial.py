"""Powers and products of attributes."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import numpy as np

from workbench.data.arrays import check_cells
from workbench.language import tr, trn
from workbench.plugins import (
    Attribute,
    Attributes,
    Dataset,
    Filter,
    FittedFilter,
    Integer,
    Kind,
    Objection,
    Progress,
    Schema,
    Switch,
    WorkbenchError,
)
from workbench.plugins.ranges import ALL

from .columns import picked_inputs, with_features

MOST_FEATURES = 10_000


class Products(FittedFilter, stored_as="Products"):
    """Each term maps attributes' names to their powers."""

    terms: tuple[dict[str, int], ...]

    def wider_inputs(self, later: Mapping[str, Attribute]) -> Mapping[str, Attribute]:
        return later

    def transform(self, data: Dataset) -> Dataset:
        check_cells(len(data), len(self.terms))
        names = ["*".join(_factor(name, power) for name, power in term.items()) for term in self.terms]
        values = (
            np.asarray(prod(data.column(name) ** power for name, power in term.items()))
            for term in self.terms
        )
        with np.errstate(over="ignore", invalid="ignore"):
            return with_features(data, names, values)


def _factor(name: str, power: int) -> str:
    """Brackets keep the square of `x*y` apart from x times the square of y."""
    text = f"({name})" if set(name) & set("*^+/") else name
    return f"{text}^{power}" if power > 1 else text


class PolynomialFeatures(Filter):
    name = "workbench.filters.unsupervised.attribute.PolynomialFeatures"
    group = "New features"
    summary = tr(
        "Adds squares and products of attributes, so that a straight-line learner can follow curves."
    )

    attributes = Attributes(
        "-R", ALL, tr("Attributes"), tr("The numeric attributes to multiply. The class is left out.")
    )
    degree = Integer(
        "-D",
        2,
        tr("Degree"),
        tr("The most factors in a product: 2 adds x^2 and x*y, 3 also x^3 and x^2*y."),
        low=2,
        high=30,
    )
    products_only = Switch(
        "-I", False, tr("No powers"), tr("Add only products of different attributes, such as x*y.")
    )

    def learns(self, schema: Schema) -> bool:
        return False

    def objection(self, schema: Schema) -> Objection | None:
        if len(picked_inputs(self.attributes, schema, Kind.NUMERIC)) > self.products_only:
            return None
        reason = (
            tr("PolynomialFeatures needs two numeric attributes besides the class.")
            if self.products_only
            else tr("PolynomialFeatures needs a numeric attribute besides the class.")
        )
        return Objection(reason, tr("Pick other attributes."))

    def fit(self, data: Dataset, progress: Progress) -> Products:
        names, degrees = picked_inputs(self.attributes, data.schema, Kind.NUMERIC), range(2, self.degree + 1)
        count = sum(comb(len(names) + (0 if self.products_only else d - 1), d) for d in degrees)
        if count > MOST_FEATURES:
            raise WorkbenchError(
                trn(
                    "Degree {degree} of {n} attribute would add {count:,} attributes, and the limit is {limit:,}.",
                    "Degree {degree} of {n} attributes would add {count:,} attributes, and the limit is {limit:,}.",
                    len(names),
                    degree=self.degree,
                    count=count,
                    limit=MOST_FEATURES,
                ),
                tr("Pick fewer attributes, or lower the degree."),
            )
        choose = combinations if self.products_only else combinations_with_replacement
        return Products(tuple(dict(Counter(term)) for degree in degrees for term in choose(names, degree)))
