"""Generating digits: a Boltzmann machine learns what digits look like, and a Markov chain draws new ones."""

from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from workbench.algorithms.filters.hidden.boltzmann import Machine
from workbench.data import Array
from workbench.language import localised, tr, trc, trn
from workbench.plugins import Progress, Scheme
from workbench.views.sketch import ImagesView, Strip

from ..controls import choice, slider
from ..features.digits import DARKEST, DIGIT_CHOICES, EVERY_DIGIT, digits, images, one_of_each
from ..lesson import Example, Lesson, Scene

EPOCHS, STEPS = (0, 1, 2, 5, 10, 20, 40), (*range(11), 15, 20, 30, 40, 50, 70, 100, 150, 200)
_UNITS, _CHAINS = 64, 10
_SCHEME = f"RestrictedBoltzmannMachines -H {_UNITS} -L 0.03"
_SHOWS = {"chains": tr("Ten chains"), "chain": tr("One chain"), "units": tr("Hidden units")}
_WALKING = tr(
    "A picture switches hidden units on, partly by chance, and they alone draw the next picture. "
    "Neighbouring steps look alike, but over many steps the chain wanders."
)
_STARTS = {"noise": tr("Noise"), "digits": tr("Real digits"), "blank": tr("Blank")}


@dataclass(frozen=True)
class GeneratingDigits(Lesson):
    show: str = choice(
        tr("Show"), "chains", _SHOWS, tr("Many chains side by side, the steps of one, or what was learned.")
    )
    start: str = choice(
        tr("Start from"),
        "noise",
        _STARTS,
        tr("The chain's first picture."),
        when=lambda it: it.show == "chains",
    )
    digit: int = choice(
        tr("Learn from"),
        EVERY_DIGIT,
        DIGIT_CHOICES,
        tr("What the machine is shown."),
        when=lambda it: it.show != "chains",
    )
    epochs: int = slider(tr("Epochs"), EPOCHS[-1], EPOCHS, tr("How long the machine has learned."))
    steps: int = slider(
        trc("how many", "Steps"),
        50,
        STEPS,
        tr("How often the picture has gone to the hidden units and back."),
        play=True,
        when=lambda it: it.show != "units",
    )

    def scene(self, progress: Progress) -> Scene:
        digit, start = (EVERY_DIGIT, self.start) if self.show == "chains" else (self.digit, "noise")
        example = Example(digits(digit), steps=[f"{_SCHEME} -N {max(1, self.epochs)}"], tab="preprocess")
        if self.show == "units":
            return _units(_machines(digit)[self.epochs], _pixels(digit), example)
        real, (pictures, switches) = _pixels(digit), _chains(digit, self.epochs, start)
        chains = slice(None if self.show == "chains" else 1)
        first, made = pictures[0, chains], pictures[self.steps, chains]
        (rows, distances), at_start = _nearest(made, real), _nearest(first, real)[1].mean()
        if self.show == "chains":
            strips = [
                Strip(tr("Ten chains start from these"), images(first)),
                Strip(
                    trn("The same chains after {n} step", "The same chains after {n} steps", self.steps),
                    images(made),
                ),
                Strip(
                    tr("The closest of the {count:,} real digits to each", count=len(real)),
                    images(real[rows]),
                ),
            ]
            view, reading = ImagesView(tr("Digits that nobody wrote"), strips), self._verdict()
        else:
            view, reading = _one_chain(pictures[:, 0], switches[:, 0], self.steps), _WALKING
        return Scene(
            [view],
            reading,
            figures={
                tr("Distance to a real digit"): f"{distances.mean():.1f}",
                tr("At the start"): f"{at_start:.1f}",
            },
            example=example,
            facts={"pictures": pictures, "distances": distances, "at start": at_start},
        )

    def _verdict(self) -> str:
        if not self.steps:
            return tr("No step has been taken yet. Press Play, and watch the middle row.")
        if self.epochs < EPOCHS[3]:
            return tr(
                "This machine has learned little more than which pixels usually have ink, so it draws blurs."
            )
        return tr(
            "The middle row was drawn by the machine. Its pictures are like the real digits below them, "
            "but none is a copy. Not every one is a good digit."
        )


@lru_cache(maxsize=len(DIGIT_CHOICES))
def _pixels(digit: int) -> Array:
    return np.ascontiguousarray(digits(digit).matrix()) / DARKEST


@lru_cache(maxsize=len(DIGIT_CHOICES))
def _machines(digit: int) -> dict[int, Machine]:
    """By the epochs of learning. The pictures of one digit are repeated, so that an epoch is as long."""
    real = np.resize(_pixels(digit), _pixels(EVERY_DIGIT).shape)
    learner = Scheme.parse(f"{_SCHEME} -N {EPOCHS[-1]}", "filter").build()
    course = learner.course(_UNITS, real, np.ones(len(real)), np.random.RandomState(1))
    return {epoch: deepcopy(machine) for epoch, (machine, _) in enumerate(course) if epoch in EPOCHS}


@lru_cache(maxsize=8)
def _chains(digit: int, epochs: int, start: str) -> tuple[Array, Array]:
    """The pictures and the hidden units, by step and by chain."""
    machine, random = _machines(digit)[epochs], np.random.RandomState(1)
    picture = random.uniform(size=(_CHAINS, len(machine.links))) * (start == "noise")
    if start == "digits":
        picture = _pixels(EVERY_DIGIT)[one_of_each(digits(EVERY_DIGIT), 0)]
    pictures, switches = [], []
    for _ in range(STEPS[-1] + 1):
        pictures.append(picture)
        switches.append(1.0 * (random.uniform(size=(_CHAINS, _UNITS)) < machine.hidden(picture)))
        picture = machine.visible(switches[-1])
    return np.array(pictures), np.array(switches)


def _nearest(pictures: Array, real: Array) -> tuple[Array, Array]:
    distances = np.array([np.linalg.norm(real - picture, axis=1) for picture in pictures])
    return distances.argmin(axis=1), distances.min(axis=1)


def _one_chain(pictures: Array, switches: Array, steps: int) -> ImagesView:
    last, jumps = list(range(steps + 1))[-_CHAINS:], [0, 1, 2, 5, 10, 20, 50, 100, 150, 200]
    strips = [
        Strip(tr("The latest steps"), images(pictures[last]), list(map(str, last))),
        Strip(
            tr("The {units} hidden units at each, which draw the next picture", units=_UNITS),
            images(switches[last]),
        ),
        Strip(tr("The whole walk"), images(pictures[jumps]), list(map(str, jumps))),
    ]
    return ImagesView(tr("A Markov chain"), strips)


def _units(machine: Machine, real: Array, example: Example) -> Scene:
    """On one scale for all epochs, so that the weights are seen to grow."""
    strongest = machine.links.T[np.argsort(-np.linalg.norm(machine.links, axis=0))[: 4 * _CHAINS]]
    strips = [Strip("", images(row / 2), signed=True) for row in np.split(strongest, 4)]
    error = np.sqrt(np.square(machine.visible(machine.hidden(real)) - real).mean())
    return Scene(
        [ImagesView(tr("What the {count} strongest hidden units look for", count=len(strongest)), strips)],
        tr(
            "Each square shows one unit's weights. Ink on the red pixels tends to switch it on, and ink on "
            "the blue ones off. When it is on, it draws that same pattern."
        ),
        figures={
            trc("how many", "Weights"): localised(f"{machine.links.size:,}"),
            tr("Error in redrawing real digits"): f"{error:.2f}",
        },
        example=example,
        facts={"links": machine.links, "error": error},
    )
