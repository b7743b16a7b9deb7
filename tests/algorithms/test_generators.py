import json

import numpy as np
import pytest

from tests.plugins.cases import schemes
from workbench import Scheme, classify, open_table, prepare
from workbench.cli import main


def generated(text):
    return Scheme.parse(text).build().generate()


@pytest.mark.parametrize("scheme", schemes("generator"))
def test_it_is_repeatable_and_says_that_it_is_generated(scheme):
    data = generated(scheme)
    assert data.description.startswith("Generated")
    assert data.name == scheme.title.lower()
    assert data.schema.class_index == len(data.schema) - 1
    assert generated(data.description.rpartition("Made by: ")[2]).equals(data)
    assert not generated(scheme.with_options(seed=-2)).equals(data)
    small = generated(scheme.with_options(instances=1, useless=2))
    assert (len(small), len(small.schema)) == (1, len(data.schema) + 2)


def test_the_shapes_without_noise():
    def parts(name):
        data = generated(f"{name} -V 0 -n 120")
        return data.column("x"), data.column("y"), data.class_values

    x, y, classes = parts("Rings -c 3")
    assert np.hypot(x, y) == pytest.approx(classes + 1)
    assert np.bincount(classes).tolist() == [40] * 3
    x, y, classes = parts("XOR")
    assert ((x > 0) ^ (y > 0)).tolist() == classes.tolist()
    assert x[classes == 0].sum() == y[classes == 0].sum() == 0
    x, y, classes = parts("Moons")
    assert np.hypot(x - classes, y - classes / 2) == pytest.approx(1)
    x, y, classes = parts("Blobs -c 5")
    assert abs((x + 1j * y)[classes == 0][0] - (x + 1j * y)[classes == 1][0]) == pytest.approx(4)
    x, y, _ = parts("NoisyCurve")
    assert y == pytest.approx(np.sin(2 * np.pi * x))


def test_a_squared_radius_untangles_rings():
    rings = generated("Rings")
    assert classify(rings, "DecisionStump").metrics.accuracy < 75
    assert classify(prepare(rings, ['AddExpression -E "x^2 + y^2"']), "DecisionStump").metrics.accuracy == 100


def test_the_command(tmp_path, capsys):
    out = tmp_path / "moons.arff"
    assert main(["generate", "Moons -n 40", str(out), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["rows"] == 40
    saved = open_table(out).data
    assert saved.equals(generated("Moons -n 40"))
    assert "Generated" in saved.description
    assert main(["generate", "J48", str(out)]) == 1
    assert "a generator is needed" in capsys.readouterr().err
