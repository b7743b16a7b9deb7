from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tables import arff
from workbench import Scheme, WorkbenchError, classify, open_sample
from workbench.algorithms.classifiers.kernels import solver, string_kernel
from workbench.algorithms.classifiers.kernels.calibration import coupled
from workbench.data.arrays import object_array
from workbench.plugins import train

PACKAGE = "weka.classifiers.functions.supportVector"
TEXTS = arff(
    "@relation s\n@attribute t string\n@attribute c {a,b}\n@data\n'the cat sat',a\n'a cart of cats',a\n"
    "scatter,a\n'dog and frog',b\n'the dog sat',b\n'fog on a log',b\n"
)


def test_wekas_strings_paste_in():
    poly = f'-K "{PACKAGE}.PolyKernel -E 1.0 -C 250007"'
    calibrator = '-calibrator "weka.classifiers.functions.Logistic -R 1.0E-8 -M -1 -num-decimal-places 4"'
    optimizer = f'-I "{PACKAGE}.RegSMOImproved -T 0.001 -V -P 1.0E-12 -L 0.001 -W 1"'
    assert not Scheme.parse(f"SMO -C 1.0 -L 0.001 -P 1.0E-12 -N 0 -V -1 -W 1 {poly} {calibrator}").changed
    assert not Scheme.parse(f"SMOreg -C 1.0 -N 0 {optimizer} {poly}").changed
    assert not Scheme.parse(f"{PACKAGE}.RBFKernel -C 250007 -G 0.01").changed
    assert not Scheme.parse(
        f"{PACKAGE}.StringKernel -P 0 -C 250007 -IC 200003 -L 0.5 -ssl 3 -ssl-max 9"
    ).changed


@pytest.mark.parametrize(
    ("sample", "scheme", "mae", "rmse"),
    [
        ("iris", "SMO", 0.2311, 0.2880),
        ("glass", "SMO", 0.2137, 0.3166),
        ("iris", 'SMO -K "PolyKernel -E 2 -L"', 0.2296, 0.2854),
        ("diabetes", 'SMO -N 1 -K "RBFKernel -G 0.1"', 0.2383, 0.4881),
        ("diabetes", "SMO -M -V 5", 0.3137, 0.3958),
        ("cpu", "SMOreg -N 1", 35.0764, 78.5185),
    ],
)
def test_wekas_figures(sample, scheme, mae, rmse):
    metrics = classify(open_sample(sample), scheme).metrics
    assert (metrics.mae, metrics.rmse) == pytest.approx((mae, rmse), rel=2e-3)


def test_weights_and_support_vectors_are_shown(weather):
    weights, margin, vectors = train("SMO", weather).views(weather)
    assert weights.names[0] == "outlook=overcast"
    assert weights.values[0] == pytest.approx(-0.9535, abs=5e-3)
    assert set(vectors.row_ids) == set(margin.row_ids[margin.marked])
    margins = margin.x * np.where(margin.groups == 1, 1, -1)
    assert margins[margin.marked].max() < 1.01
    assert margins[~margin.marked].min() > 0.99


@pytest.mark.parametrize(
    ("sample", "scheme", "setting", "tolerance"),
    [
        ("diabetes", "SMO", "_FEW_COLUMNS", 0.01),
        ("diabetes", "SMO", "EXACT_LINEAR_UP_TO", 0.15),
        ("cpu", "SMOreg", "EXACT_LINEAR_UP_TO", 0.02),
        ("diabetes", 'SMO -K "RBFKernel -G 2"', "MATRIX_UP_TO", 0.01),
        ("diabetes", 'SMO -K "PolyKernel -E 2 -L"', "MATRIX_UP_TO", 0.02),
    ],
)
def test_each_route_to_a_machine_gives_the_same_one(sample, scheme, setting, tolerance, monkeypatch):
    data = open_sample(sample)
    expected = train(scheme, data).machines.outputs(data)
    monkeypatch.setattr(solver, setting, 0)
    assert train(scheme, data).machines.outputs(data) == pytest.approx(expected, abs=tolerance)


def test_coupling_recovers_probabilities_that_the_pairs_agree_on():
    truth = np.array([[0.1, 0.2, 0.3, 0.4], [0.97, 0.01, 0.01, 0.01]])
    first, second = np.triu_indices(4, 1)
    chances = truth[:, second] / (truth[:, first] + truth[:, second])
    assert coupled(chances, np.array([5.0, 10, 20, 40])) == pytest.approx(truth, abs=1e-3)


def counted_by_hand(first, second, length, decay):
    return sum(
        decay ** (here[-1] - here[0] + there[-1] - there[0] + 2)
        for here in combinations(range(len(first)), length)
        for there in combinations(range(len(second)), length)
        if all(first[a] == second[b] for a, b in zip(here, there, strict=True))
    )


short_texts = st.text("abé😀", max_size=7)


@given(short_texts, short_texts, st.integers(1, 4), st.sampled_from([0.1, 0.5, 1.0]))
def test_the_string_kernel_equals_a_brute_force_count(first, second, length, decay):
    kernel = string_kernel.StringKernel(length=length, decay=decay)
    value = kernel.matrix(object_array([(first,)]), object_array([(second,)]))[0, 0]
    assert value == pytest.approx(counted_by_hand(first, second, length, decay), rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("flag", "duals"),
    [
        ("", [-4.5378, -0.9121, -4.6666, 2.1472, 5.565, 2.4043]),
        ("-N", [-1.1335, -0.6025, -0.8066, 0.5371, 1.2416, 0.7639]),
    ],
)
def test_smo_on_text_finds_wekas_machine(flag, duals):
    machines = train(f'SMO -C 100 -K "StringKernel {flag}"', TEXTS).machines
    assert machines.support_of(0)[1] == pytest.approx(duals, abs=0.01)


def test_refusals_name_the_cause(iris, monkeypatch):
    with pytest.raises(WorkbenchError, match="no text attribute"):
        train("SMO -K StringKernel", iris)
    with pytest.raises(WorkbenchError, match="too large"):
        train('SMO -N 2 -K "PolyKernel -E 50"', iris)
    monkeypatch.setattr(string_kernel, "MAX_LETTERS", 50)
    with pytest.raises(WorkbenchError, match="67 characters"):
        train("SMO -K StringKernel", TEXTS)


def test_only_a_stored_matrix_needs_memory_with_the_square_of_the_rows():
    many = TEXTS.take(np.zeros(50_000, int))
    assert Scheme.parse("SMO -K StringKernel").build().memory_needed(many) > 8 * 50_000**2
    assert Scheme.parse("SMO -K RBFKernel").build().memory_needed(many) < 1e9
