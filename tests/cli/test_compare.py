import csv
import json

import pytest
from python_calamine import CalamineWorkbook

from workbench.cli import main
from workbench.jobs.experiments import cores

QUICK = ["--folds", "3", "--runs", "2", "--cores", "1"]


def compare(capsys, *flags):
    assert main(["compare", *map(str, flags), *QUICK, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_cells_have_their_figures_verdicts_and_failures(capsys):
    found = compare(
        capsys,
        "--data",
        "sample:iris",
        "sample:cpu",
        "--scheme",
        "J48 -C 0.1",
        "ZeroR",
        "--baseline",
        "ZeroR",
    )
    cells = [(cell["data"], cell["scheme"], cell["verdict"]) for cell in found["cells"]]
    assert cells == [
        ("iris", "J48 -C 0.1 -M 2", "better"),
        ("iris", "ZeroR", "baseline"),
        ("cpu", "J48 -C 0.1 -M 2", None),
        ("cpu", "ZeroR", "baseline"),
    ]
    assert found["cells"][1]["mean"] == 32 and found["cells"][1]["deviation"] == 0
    assert found["cells"][2]["mean"] is None and "J48 predicts a label" in found["cells"][2]["failure"]
    assert found["schemes"][0] == {
        "scheme": "J48 -C 0.1 -M 2",
        "average_rank": 1,
        "wins": 1,
        "unclear": 0,
        "losses": 0,
    }


def test_each_data_set_has_its_class_and_the_report_reads_the_table(capsys):
    data = ["--data", "sample:weather.numeric", "--data", "sample:weather.numeric"]
    assert (
        main(
            [
                "compare",
                *data,
                "--classes",
                "windy",
                "humidity",
                "--scheme",
                "ZeroR",
                "IBk",
                "--metric",
                "rae",
                *QUICK,
            ]
        )
        == 0
    )
    text = " ".join(capsys.readouterr().out.split())
    assert (
        "weather.numeric (2): 14 instances, class 'humidity'" in text
        and "ZeroR (baseline) 100.00 ± 0.00" in text
    )
    assert "Lower is better" in text and "With only 2 runs" in text and "=== Average ranks ===" in text


def test_an_interrupted_command_goes_on_from_its_file(capsys, tmp_path, monkeypatch):
    seeds, score_run = [], cores.score_run

    def interrupted_once(prepared, scheme, test, seed, *rest, **named):
        seeds.append(seed)
        if seeds == [1, 2]:
            raise KeyboardInterrupt
        return score_run(prepared, scheme, test, seed, *rest, **named)

    monkeypatch.setattr(cores, "score_run", interrupted_once)
    flags = ["--data", "sample:labor", "--scheme", "OneR", "--resume", str(tmp_path / "runs")]
    assert main(["compare", *flags, *QUICK]) == 1
    assert "Run the same command to go on" in capsys.readouterr().err
    assert compare(capsys, *flags)["cells"][0]["runs"] == 2 and seeds == [1, 2, 2]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_exports_hold_names_as_text_and_figures_as_numbers(capsys, tmp_path, suffix):
    file, table, folds = (
        tmp_path / "=1+SUM(A1),@b.csv",
        tmp_path / f"table{suffix}",
        tmp_path / f"folds{suffix}",
    )
    file.write_text("x,<b>=y\n" + "1,a\n2,b\n" * 6)
    compare(
        capsys, "--data", file, "--scheme", "ZeroR", "LinearRegression", "--out", table, "--folds-out", folds
    )

    def rows(path):
        if suffix == ".csv":
            return [*csv.reader(path.read_text("utf-8-sig").splitlines())]
        return CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()

    name = "'" * (suffix == ".csv") + file.name
    assert [row[0] for row in rows(table)[1:]] == [name] * 2 and "'<b>=y' is nominal" in rows(table)[2][-1]
    header, *lines = rows(folds)
    assert [float(line[header.index("Accuracy (%)")]) for line in lines] == [50] * 6 and lines[0][0] == name


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "Give --scheme or --usual"),
        (["--scheme", "LinearRegression"], "Every cell failed. LinearRegression predicts a number"),
        (["--usual", "--class", "absent"], "sample:iris: "),
        (["--usual", "--classes", "a", "b"], "one name for each data set"),
        (["--usual", "--out", "table.doc"], "must end in .csv"),
    ],
)
def test_faults_are_one_message(capsys, flags, message):
    assert main(["compare", "--data", "sample:iris", *flags, *QUICK]) == 1
    assert message in capsys.readouterr().err
