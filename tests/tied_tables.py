"""Made-up tables that fool a plain shuffle. In none can the class of a new case be told."""

import numpy as np

from tests.tables import table
from workbench import save_table


def patients(count=40, visits=5):
    """Each has a place of their own among the inputs, and a class by lot."""
    random, owners = np.random.default_rng(1), np.repeat(np.arange(count), visits)
    places = random.normal(size=(count, 3))[owners] + random.normal(0, 0.01, (len(owners), 3))
    return table(
        patient=[f"P{owner:03}" for owner in owners],
        **dict(zip("abc", places.T, strict=True)),
        ill=["yes" if owner % 2 else "no" for owner in owners],
    )


def numbered_noise(rows=100):
    """Sorted by class, so the row number gives it away."""
    noise = np.random.default_rng(2).normal(size=(2, rows))
    return table(id=range(1, rows + 1), a=noise[0], b=noise[1], kind=sorted(["x", "y"] * (rows // 2)))


def growth(years=100):
    """It rises by 1 a year, so a model that repeats the latest value is off by the years since."""
    return table(year=range(1901, 1901 + years), size=np.arange(years) + 0.5)


def saved(data, folder, name="data"):
    save_table(data, folder / f"{name}.csv")
    return str(folder / f"{name}.csv")
