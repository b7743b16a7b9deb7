"""Small tables to reshape."""

import numpy as np
import pandas as pd

from workbench import Dataset, Scheme, open_table
from workbench.data.cells import plain_values


def table(folder, name, text):
    (folder / name).write_text(text.replace(" ", "\n") + "\n")
    return open_table(folder / name).data


def column(data, name):
    return plain_values(data.schema[name], data.column(name))


def shop(folder):
    """Orders, and customers who leave when their orders are small."""
    random = np.random.default_rng(0)
    names, leaves = np.array([f"C{number:03}" for number in range(60)]), np.arange(60) % 2
    who = random.permutation(np.repeat(np.arange(60), 5))
    amounts = (random.normal(50, 8, 300) - 25 * leaves[who]).round(2)
    orders = {"customer": names[who], "channel": random.choice(["web", "shop"], 300), "amount": amounts}
    customers = {
        "customer": names,
        "age": random.integers(20, 70, 60),
        "left": np.array(["no", "yes"])[leaves],
    }
    for name, columns in (("orders", orders), ("customers", customers)):
        pd.DataFrame(columns).to_csv(folder / f"{name}.csv", index=False)
    return folder / "orders.csv", folder / "customers.csv"


def joining(path, **options):
    return Scheme.of("Join", table=path, **options)


def walk(days=400, seed=0):
    """A random walk, and a column that gives its present value away."""
    levels = np.random.default_rng(seed).normal(size=days).cumsum()
    frame = {"date": pd.date_range("2023-01-01", periods=days), "twice": 2 * levels, "level": levels}
    return Dataset.from_pandas(pd.DataFrame(frame))
