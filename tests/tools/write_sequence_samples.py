"""Write the generated samples of sequences into resources/samples, and print their sizes."""

from dataclasses import replace
from itertools import count, product

import numpy as np

from workbench import Attribute, Column, Dataset, Kind, Scheme, save_table
from workbench.algorithms.sequences.model import HiddenMarkovModel
from workbench.data.arrays import object_array
from workbench.formats.samples import samples
from workbench.locations import resource
from workbench.models.sequences.using import generate_table
from workbench.plugins.markov_tables import MarkovTables


def model_of(**parts):
    return HiddenMarkovModel(MarkovTables.of(parts))


def named(data, **names):
    """Only the columns that are given a name."""
    return Dataset.of(
        Column(replace(data.schema[old], name=new), data.column(old)) for old, new in names.items()
    )


def umbrella():
    """The first fortnight that starts as the textbook's example does, and is typical of its world:
    it rains on half the days, and the umbrella misleads on two."""
    model = HiddenMarkovModel(MarkovTables.parse(Scheme.parse("TypedHMM").value("tables")))
    fortnights = (generate_table(model, 1, 14, seed) for seed in count(1))
    alike = (days for days in fortnights if days.column("umbrella")[:5].tolist() == [0, 0, 1, 0, 0])
    mixed = (days for days in alike if days.class_values.sum() == 7)
    data = next(days for days in mixed if (days.column("umbrella") != days.class_values).sum() == 2)
    return named(data, step="day", umbrella="umbrella", state="weather")


def casino():
    model = model_of(
        states=["fair", "loaded"],
        start=[2 / 3, 1 / 3],
        transitions=[[0.95, 0.05], [0.1, 0.9]],
        symbols=list("123456"),
        outputs=[[1 / 6] * 6, [0.1] * 5 + [0.5]],
    )
    return named(generate_table(model, 20, 300), sequence="game", step="throw", observed="face", state="die")


def dna():
    """Both kinds have about the same letters overall. Coding DNA differs by the place in the codon."""
    by_place = np.array([[0.27, 0.18, 0.42, 0.13], [0.36, 0.2, 0.1, 0.34], [0.12, 0.42, 0.26, 0.2]])
    coding = model_of(
        states="123",
        start=[1, 0, 0],
        transitions=np.roll(np.eye(3), 1, axis=1),
        symbols="ACGT",
        outputs=by_place,
    )
    other = model_of(
        states="1", start=[1], transitions=[[1]], symbols="ACGT", outputs=[by_place.mean(axis=0)]
    )
    letters = [
        model.generate(40, 90, seed).values.reshape(40, 90) for seed, model in enumerate((coding, other))
    ]
    texts = ["".join("ACGT"[code] for code in row) for pair in zip(*letters, strict=True) for row in pair]
    return Dataset.of(
        [
            Column(Attribute("id", Kind.STRING), object_array([f"seq{n + 1}" for n in range(80)])),
            Column(Attribute("sequence", Kind.STRING), object_array(texts)),
            Column(Attribute.nominal("kind", ["coding", "non-coding"]), np.arange(80) % 2),
        ]
    )


def ghost():
    """It stays or moves to a square next door. Sensors in three corners measure their distance to it."""
    squares = np.array(list(product(range(4), repeat=2)))
    near = np.abs(squares[:, None] - squares).sum(axis=2) <= 1
    moves, sensors = near + 2 * np.eye(16), {"to_A1": (0, 0), "to_D1": (3, 0), "to_A4": (0, 3)}
    model = model_of(
        states=[f"{'ABCD'[x]}{y + 1}" for x, y in squares],
        start=np.full(16, 1 / 16),
        transitions=moves / moves.sum(axis=1, keepdims=True),
        columns=list(sensors),
        means=np.linalg.norm(squares[:, None] - np.array(list(sensors.values())), axis=2),
        deviations=np.full((16, 3), 0.7),
    )
    data = generate_table(model, 10, 100)
    data = named(data, sequence="night", step="step", **{name: name for name in sensors}, state="square")
    return data.replacing({j: [Column(data.schema[j], data.column(j).round(2))] for j in (2, 3, 4)})


if __name__ == "__main__":
    for make in (umbrella, casino, dna, ghost):
        name = make.__name__
        data = replace(make(), name=f"{name} (generated)", description=samples()[name].header)
        save_table(data, resource("samples", f"{name}.arff"))
        print(name, len(data), len(data.schema))
