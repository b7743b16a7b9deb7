import json

import numpy as np
import pytest

from workbench import WorkbenchError
from workbench.bayesnets import editing, xmlbif
from workbench.bayesnets.xmlbif import example, open_network, save_network
from workbench.cli import main
from workbench.formats import open_table
from workbench.locations import resource

BURGLARY = resource("networks", "burglary.xml")


def test_tables_follow_changes_of_structure():
    network = editing.set_values(example(), 1, ["false", "true", "slight"])
    assert network.nodes[2].table[:, 0] == pytest.approx([0.94, 0.95, 0.945, 0.001, 0.29, 0.1455])
    network = editing.remove_node(network, 0)
    network.check()
    assert [node.parents for node in network.nodes] == [(), (0,), (1,), (1,)]
    assert network.nodes[1].table[:, 0] == pytest.approx([0.4705, 0.62, 0.54525])
    assert editing.add_arrow(network, 0, 2).nodes[2].table[:, 0] == pytest.approx([0.9] * 3 + [0.05] * 3)


def test_a_row_can_be_typed_from_left_to_right():
    network = editing.set_values(example(), 0, ["a", "b", "c"])
    for column, text in enumerate(["20%", "0,3", "1/2"]):
        network = editing.set_probability(network, 0, 0, column, editing.read_probability(text))
    assert network.nodes[0].table[0] == pytest.approx([0.2, 0.3, 0.5])
    assert editing.set_probability(network, 0, 0, 1, 0.9).nodes[0].table[0] == pytest.approx([0.1, 0.9, 0])


def test_awkward_names_and_every_digit_survive_a_file(tmp_path):
    values = ["<b>&é", "'(-inf-5]'", "'in quotes'", " padded ", "back\\slash"]
    network = editing.rename(editing.set_values(example(), 0, values), 0, "it's <odd>")
    save_network(network, tmp_path / "odd.xml")
    back = open_network(tmp_path / "odd.xml")
    assert back.properties == network.properties != ()
    for ours, read in zip(network.nodes, back.nodes, strict=True):
        assert (read.name, read.values, read.parents) == (ours.name, ours.values, ours.parents)
        assert np.array_equal(read.table, ours.table)


def test_quoted_names_as_weka_writes_them(tmp_path):
    text = BURGLARY.read_text()
    text = text.replace(">true<", r">&apos;\&apos;All\&apos;&apos;<").replace(
        ">false<", ">&apos;no way&apos;<"
    )
    (tmp_path / "weka.xml").write_text("\n" + text)
    assert open_network(tmp_path / "weka.xml").nodes[0].values == ("'All'", "no way")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("]>", '<!ENTITY a "aaaa">]>', "entities"),
        ("</NAME>", "", r"line \d+"),
        ("0.95 0.05", "0.95 0.5", "Row 1 in the table of 'Alarm' sums to 1.45"),
        ("0.95 0.05", "0.95", "needs 8 numbers, and has 7"),
        ("0.95 0.05", "nan 0.05", "not from 0 to 1"),
        ("0.95 0.05", "0,95 0,05", "not a number"),
        ("<GIVEN>Burglary", "<GIVEN>JohnCalls", "cycle"),
        ("<GIVEN>Burglary", "<GIVEN>Cat", "'Cat', which is not a node"),
        ("<GIVEN>Burglary", "<GIVEN>Earthquake", "same parent twice"),
        ("<NAME>Burglary", "<NAME>Alarm", "Two nodes"),
        (">false<", ">true<", "'true' twice"),
        ("nature", "utility", "only chance nodes"),
        ("UTF-8", "nonsense", "encoding"),
    ],
)
def test_a_faulty_file_is_refused_by_cause(tmp_path, old, new, message):
    (tmp_path / "bad.xml").write_text(BURGLARY.read_text().replace(old, new, 1))
    with pytest.raises(WorkbenchError, match=message):
        open_network(tmp_path / "bad.xml")


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_TAGS", "MAX_NODES"])
def test_limits(monkeypatch, limit):
    monkeypatch.setattr(xmlbif, limit, 4)
    with pytest.raises(WorkbenchError, match="over the limit"):
        example()


def test_the_command_answers_and_samples(capsys, tmp_path):
    asked = ["network", str(BURGLARY), "--evidence", "JohnCalls=true", "--evidence", "MaryCalls = true"]
    for flags, method, error in (([], "exact", 5e-4), (["--gibbs"], "gibbs", 0.02)):
        assert main([*asked, "--query", "Burglary", "--json", *flags]) == 0
        figures = json.loads(capsys.readouterr().out)
        assert figures["method"] == method
        assert figures["probabilities"] == {
            "Burglary": pytest.approx({"true": 0.284, "false": 0.716}, abs=error)
        }
    assert main([*asked, "--out", str(tmp_path / "calls.arff"), "--rows", "5000"]) == 0
    data = open_table(tmp_path / "calls.arff").data
    assert (len(data), (data.column("Burglary") == 0).mean()) == (5000, pytest.approx(0.284, abs=0.02))
    assert main(["network", "burglary", "--evidence", "Alarm=loud"]) == 1
    assert "has no value 'loud'" in capsys.readouterr().err
