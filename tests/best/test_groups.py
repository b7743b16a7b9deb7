"""The search for groups, and the sentence for each."""

import json

import numpy as np
import pandas as pd

from tests.best.tables import customers, written
from workbench.cli import main


def found(file, capsys, *flags):
    assert main(["cluster", str(file), "--best", "--json", *flags]) == 0
    return json.loads(capsys.readouterr().out)


def test_it_finds_the_islands_and_gives_the_rate_of_the_outcome_in_each(tmp_path, capsys):
    table = customers()
    offline = table[table.Backup == "No internet"]
    answer = found(written(tmp_path, table), capsys)
    assert sorted(answer["sizes"]) == [len(offline), len(table) - len(offline)]
    rate, usual = ((each.Churn == "Yes").mean() for each in (offline, table))
    assert answer["groups"][1].count("is always 'No internet'") == 1 and "low Charges" in answer["groups"][1]
    assert f"'Churn' is 'Yes' for {rate:.0%} of them, against {usual:.0%} overall." in answer["groups"][1]


def test_it_finds_how_many_there_are_and_its_scheme_repeats_it(tmp_path, capsys):
    corners = np.repeat([[0, 0], [0, 9], [9, 0], [9, 9]], 20, axis=0) + np.random.default_rng(0).normal(
        size=(80, 2)
    )
    file = written(tmp_path, pd.DataFrame(corners, columns=["a", "b"]))
    answer = found(file, capsys, "--assignments")
    assert answer["sizes"] == [20] * 4
    assert main(["cluster", str(file), answer["scheme"], "--json", "--assignments"]) == 0
    assert json.loads(capsys.readouterr().out)["assignments"] == answer["assignments"]


def test_a_scheme_beside_the_flag_or_a_split_is_refused(tmp_path, capsys):
    file = str(written(tmp_path, customers(30)))
    for words in (["EM", "--best"], [], ["--best", "--split", "66"]):
        assert main(["cluster", file, *words]) == 1
    errors = capsys.readouterr().err
    assert errors.count("either SCHEME or --best") == 2 and "none is left for a split" in errors
