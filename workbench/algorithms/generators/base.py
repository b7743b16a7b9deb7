"""What the built-in generators share: a size, a seed, noise, and attributes that mean nothing."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.data.arrays import check_cells
from workbench.language import tr, trc
from workbench.plugins import Attribute, Column, Dataset, Generator, Integer, Number, Scheme

MOST_INSTANCES = 10_000_000
CLASS_LABELS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def noise_option(default: float) -> Number:
    help = tr("The standard deviation of the random error that is added to each point.")
    return Number("-V", default, tr("Noise"), help, low=0, high=1000)


def classes_option(default: int, help: str) -> Integer:
    return Integer("-c", default, trc("how many", "Classes"), help, low=2, high=len(CLASS_LABELS))


class RandomData(Generator):
    instances = Integer("-n", 300, tr("Instances"), tr("How many to make."), low=1, high=MOST_INSTANCES)
    useless = Integer(
        "-U",
        0,
        tr("Useless attributes"),
        tr("Extra random numbers that say nothing about the class."),
        low=0,
        high=10_000,
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Another seed gives another sample of the same shape."))

    def columns(self, random: np.random.RandomState) -> list[Column]:
        """The attributes that matter, with the class last."""
        raise NotImplementedError

    def generate(self) -> Dataset:
        check_cells(self.instances, self.useless + 3)
        # Unlike numpy's newer generator, this one promises the same numbers in every version.
        random = np.random.RandomState(self.seed % 2**32)
        *inputs, target = self.columns(random)
        inputs += [
            Column(Attribute(f"useless{number + 1}"), random.normal(size=self.instances))
            for number in range(self.useless)
        ]
        scheme = Scheme.of(self.name, **{name: getattr(self, name) for name in self.options()})
        warning, maker = tr("Generated data, not real measurements."), tr("Made by: {scheme}", scheme=scheme)
        description = f"{warning} {self.summary}\n\n{maker}"
        data = Dataset.of([*inputs, target], self.title().lower()).with_class(-1)
        return replace(data, description=description)


class PointsInPlane(RandomData):
    """Classes of equal size in x and y, in random order."""

    group = "Classes"
    noise = noise_option(0.1)

    def class_count(self) -> int:
        return 2

    def points(self, classes: Array, random: np.random.RandomState) -> Array:
        """Each instance's place before noise, as x + iy."""
        raise NotImplementedError

    def columns(self, random: np.random.RandomState) -> list[Column]:
        classes = random.permutation(self.instances) % self.class_count()
        points = self.points(classes, random)
        errors = random.normal(0, self.noise, (2, self.instances))
        return [
            Column(Attribute("x"), points.real + errors[0]),
            Column(Attribute("y"), points.imag + errors[1]),
            Column(Attribute.nominal("class", CLASS_LABELS[: self.class_count()]), classes),
        ]
