"""The text report's options. The figures and layouts are those that Weka 3.9.7 prints."""

import csv
import json
from xml.etree import ElementTree

import pytest

from workbench.cli import main
from workbench.locations import resource


@pytest.fixture
def printed(capsys):
    def run(sample, scheme, *flags):
        path = resource("samples", f"{sample}.arff") if isinstance(sample, str) else sample
        assert main(["classify", str(path), scheme, *map(str, flags)]) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def awkward(tmp_path):
    path = tmp_path / "awkward.arff"
    rows = ["'=1+1',1,'<b>'", "'a,\"b',?,'x&y'", "'=1+1',3,'<b>'", "'=1+1',4,?"]
    header = ["@relation r", "@attribute '<n>' {'=1+1','a,\"b'}", "@attribute size numeric"]
    path.write_text("\n".join([*header, "@attribute c {'<b>','x&y'}", "@data", *rows]))
    return path


def test_the_entropy_measures_are_wekas(printed):
    assert """
K&B Relative Info Score                 35.3969 %
K&B Information Score                    4.871  bits      0.3479 bits/instance
Class complexity | order 0              13.7612 bits      0.9829 bits/instance
Class complexity | scheme             1082      bits     77.2857 bits/instance
Complexity improvement     (Sf)      -1068.2388 bits    -76.3028 bits/instance
Mean absolute error""" in printed("weather.numeric", "J48", "--entropy")
    figures = json.loads(printed("vote", "NaiveBayes", "--entropy", "--as-weka", "--json"))["entropy"]
    assert list(figures.values()) == pytest.approx([328.8563, 78.5565, 418.624, 384.5773, 34.0467], abs=1e-4)


def test_parts_are_left_out_and_costs_are_added(printed):
    flags = ["--leave-out", "model", "--leave-out", "by-class", "--costs", "[0 1; 5 0]"]
    text = printed("weather.numeric", "ZeroR", *flags)
    assert "Classifier model" not in text and "By Class" not in text and "Confusion Matrix" in text
    assert (
        "Total Cost                              25\nAverage Cost                             1.7857" in text
    )


def test_plain_text_has_the_distribution_and_the_attributes(printed):
    text = printed("weather.numeric", "ZeroR", "--train", "--distribution", "--with-attributes", "1,2,last")
    assert (
        """
    inst#     actual  predicted error distribution (outlook,temperature)
        1       2:no      1:yes   +   *0.625,0.375 (sunny,85)
"""
        in text
    )


def test_attributes_stay_with_their_instances_through_the_folds(printed, tmp_path):
    printed(
        "iris", "ZeroR", "--with-attributes", "petallength", "--predictions-to", path := tmp_path / "p.csv"
    )
    rows = list(csv.DictReader(path.read_text().splitlines()))
    assert len(rows) == 150
    assert all((float(row["petallength"]) < 2) == (row["actual"] == "1:Iris-setosa") for row in rows)


def test_a_users_text_stays_text_in_every_format(printed, awkward, tmp_path):
    def saved(name):
        flags = ["--train", "--distribution", "--with-attributes", "1-2", "--predictions-to", tmp_path / name]
        printed(awkward, "ZeroR", *flags)
        return (tmp_path / name).read_text("utf-8")

    assert list(csv.reader(saved("p.csv").splitlines())) == [
        ["inst#", "actual", "predicted", "error", "distribution", "", "<n>", "size"],
        ["1", "1:<b>", "1:<b>", "", "*0.6", "0.4", "'=1+1", "1"],
        ["2", "2:x&y", "1:<b>", "+", "*0.6", "0.4", 'a,"b', "?"],
        ["3", "1:<b>", "1:<b>", "", "*0.6", "0.4", "'=1+1", "3"],
        ["4", "?", "1:<b>", "", "*0.6", "0.4", "'=1+1", "4"],
    ]
    assert "<td>1:&lt;b&gt;</td>" in (page := saved("p.html")) and "<b>" not in page and "<n>" not in page
    second = ElementTree.fromstring(saved("p.xml"))[1]
    assert [second.findtext(tag) for tag in ("actual_label", "predicted_label", "error")] == [
        "x&y",
        "<b>",
        "yes",
    ]
    assert [each.attrib for each in second.find("distribution")] == [
        {"index": "1", "predicted": "yes"},
        {"index": "2"},
    ]
    assert second.find("attributes")[0].attrib == {"index": "1", "name": "<n>", "type": "nominal"}


def test_numbers_are_listed_with_their_errors(printed):
    text = printed("cpu", "ZeroR", "--train", "--predictions-as", "csv", "--distribution")
    assert "inst#,actual,predicted,error\n1,198,105.622,-92.378\n" in text


@pytest.mark.parametrize("flags", [["--entropy"], ["--with-attributes", "nothing"]])
def test_what_cannot_be_given_is_refused(capsys, flags):
    assert main(["classify", str(resource("samples", "cpu.arff")), "ZeroR", *flags]) == 1
    assert flags[-1] in capsys.readouterr().err
