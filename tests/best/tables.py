"""Made-up tables for the searches."""

import numpy as np
import pandas as pd


def customers(count=240, seed=0):
    """Those on a monthly contract leave, the newer the more. A quarter have no internet, nor any of its extras."""
    random = np.random.default_rng(seed)
    monthly, months, online = (
        random.random(count) < 0.55,
        random.integers(1, 72, count),
        random.random(count) < 0.75,
    )
    leaves = random.random(count) < np.where(monthly, 0.95 - months / 90, 0.04)
    extras = {
        name: np.where(online, random.choice(["Yes", "No"], count), "No internet")
        for name in ("Backup", "Security", "Support", "Films")
    }
    return pd.DataFrame(
        {
            "customerID": [f"C-{seed}{number:04}" for number in range(count)],
            "Contract": np.where(monthly, "Monthly", "Yearly"),
            "tenure": months,
            **extras,
            "Charges": (20 + 50 * online + random.normal(0, 5, count)).round(2),
            "Churn": np.where(leaves, "Yes", "No"),
        }
    )


def written(folder, table, name="customers.csv"):
    table.to_csv(folder / name, index=False)
    return folder / name
