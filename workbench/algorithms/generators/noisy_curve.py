"""A number to predict that follows a known curve."""

import numpy as np

from workbench.language import tr
from workbench.plugins import Attribute, Choice, Column

from .base import RandomData, noise_option

_CURVES = {
    "sine": lambda x: np.sin(2 * np.pi * x),
    "line": lambda x: 2 * x - 1,
    "parabola": lambda x: 2 * (2 * x - 1) ** 2 - 1,
    "step": lambda x: np.where(x < 0.5, -1.0, 1.0),
}


class NoisyCurve(RandomData):
    name = "workbench.datagenerators.classifiers.regression.NoisyCurve"
    group = "Numbers"
    summary = tr("Points scattered around a curve, for seeing a model fit too little or too much.")

    curve = Choice(
        "-F",
        "sine",
        tr("Curve"),
        tr("The true shape. As x goes from 0 to 1, it stays between -1 and 1."),
        {name: name for name in _CURVES},
    )
    noise = noise_option(0.2)

    def columns(self, random: np.random.RandomState) -> list[Column]:
        x = random.uniform(0, 1, self.instances)
        y = _CURVES[self.curve](x) + random.normal(0, self.noise, self.instances)
        return [Column(Attribute("x"), x), Column(Attribute("y"), y)]
