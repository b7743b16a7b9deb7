"""Classes that lie in simple shapes in the plane."""

import numpy as np

from workbench.data import Array
from workbench.language import tr

from .base import PointsInPlane, classes_option, noise_option

_PATH = "workbench.datagenerators.classifiers.classification"


class Blobs(PointsInPlane):
    name = f"{_PATH}.Blobs"
    summary = tr("A round cloud of points for each class, which straight lines can separate.")
    recommended = True

    classes = classes_option(3, tr("How many clouds. Their centres lie on a circle, 4 apart."))
    noise = noise_option(0.8)

    def class_count(self) -> int:
        return self.classes

    def points(self, classes: Array, random: np.random.RandomState) -> Array:
        radius = 2 / np.sin(np.pi / self.classes)
        return radius * np.exp(1j * (2 * np.pi * classes / self.classes + np.pi / 4))


class Rings(PointsInPlane):
    name = f"{_PATH}.Rings"
    summary = tr("One ring inside another, which no straight line can separate until x² + y² is added.")

    classes = classes_option(2, tr("How many rings. Their radii are 1, 2, 3 and so on."))

    def class_count(self) -> int:
        return self.classes

    def points(self, classes: Array, random: np.random.RandomState) -> Array:
        return (classes + 1) * np.exp(1j * random.uniform(0, 2 * np.pi, len(classes)))


class Xor(PointsInPlane):
    name = f"{_PATH}.XOR"
    summary = tr("Four clouds where opposite corners share a class, so that neither x nor y helps alone.")

    noise = noise_option(0.3)

    def points(self, classes: Array, random: np.random.RandomState) -> Array:
        # Each class's instances take its two corners in turn.
        turns = np.where(classes == 0, np.cumsum(classes == 0), np.cumsum(classes == 1))
        x = 1 - 2 * (turns % 2)
        return x + 1j * np.where(classes == 0, x, -x)


class Moons(PointsInPlane):
    name = f"{_PATH}.Moons"
    summary = tr("Two half circles that hook into each other, and need a curved boundary.")

    def points(self, classes: Array, random: np.random.RandomState) -> Array:
        arc = np.exp(1j * random.uniform(0, np.pi, len(classes)))
        return np.where(classes == 0, arc, 1 + 0.5j - arc)
