import json

import pytest

from workbench import open_table
from workbench.cli import main
from workbench.locations import resource

UMBRELLA, DNA = (str(resource("samples", f"{name}.arff")) for name in ("umbrella", "dna"))


def figures(capsys, *words):
    assert main(["sequence", *map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_typed_sequences_and_the_report(capsys):
    found = figures(capsys, "TypedHMM", "--typed", "yes yes")
    assert [round(rain, 3) for rain, _ in found["filtered"]] == [0.818, 0.883]
    assert figures(capsys, "TypedHMM", "--typed", "no")["path"] == ["dry"]
    assert main(["sequence", UMBRELLA, "TypedHMM"]) == 0
    assert "0.818" in capsys.readouterr().out


def test_a_model_is_saved_used_and_generated_from(capsys, tmp_path):
    model, out, steps, made = (tmp_path / name for name in ("m.seqmodel", "out.csv", "steps.csv", "made.csv"))
    first = figures(capsys, UMBRELLA, "CountedHMM", "--save", model, "--out", out, "--steps", steps)
    assert figures(capsys, UMBRELLA, "--model", model)["smoothed"] == first["smoothed"]
    assert open_table(out).data.schema.names[-1] == "decoded state"
    assert open_table(steps).data.column("filtered: rain")[0] == round(first["filtered"][0][0], 4)
    figures(capsys, "--model", model, "--generate", made, "--count", 3, "--length", 40)
    again = figures(capsys, made, "BaumWelch -R 1", "--up-to", 2)
    assert (again["lengths"], len(again["by_count"]["bic"])) == ([40] * 3, 2)


def test_classifying(capsys):
    found = figures(capsys, DNA, "BaumWelch -N 3 -R 2 -E 0.001", "--classify", "--folds", 2)
    assert found["accuracy"] > 90 and found["baseline"] == 50
    assert [sum(row) for row in found["confusion"]] == [40, 40]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "no sequences"),
        (["TypedHMM", "--typed", "yes maybe"], "'maybe', at step 2"),
        (["--typed", " "], "no sequence to learn from"),
        ([UMBRELLA, "CountedHMM", "--states", "none"], "needs the true state"),
        ([UMBRELLA, "--order", "weather"], "cannot put the steps in order"),
        ([UMBRELLA, "TypedHMM -T nonsense"], "tables cannot be read"),
        ([UMBRELLA, "--model", UMBRELLA], "not a sequence model"),
        ([DNA, "TypedHMM", "--classify"], "same for every class"),
    ],
)
def test_faults(capsys, words, message):
    assert main(["sequence", *words]) == 1
    assert message in capsys.readouterr().err
