"""The multilayer perceptron, and the filters that output a hidden layer. Long figures are Weka 3.9.7's."""

import numpy as np
import pytest

from tests.tables import table
from workbench import Scheme, WorkbenchError, classify, open_sample
from workbench.algorithms.neural._online import epoch
from workbench.algorithms.neural.layers import Examples, Layers
from workbench.algorithms.neural.optimisers import penalised
from workbench.plugins import Progress, apply_filter, train

shapes = pytest.mark.parametrize("sizes", [(3, 2), (5, 4, 3), (19, 6, 9, 2, 1)])
outputs = pytest.mark.parametrize("linear_output", [False, True])


def problem(sizes, linear_output, rows):
    layers, random = Layers(sizes, linear_output), np.random.default_rng(0)
    examples = Examples(
        random.normal(size=(rows, sizes[0])), random.random((rows, sizes[-1])), random.random(rows) + 0.5
    )
    return layers, examples, random.normal(size=layers.weight_count)


def numerical_gradient(loss, weights):
    return np.array(
        [(loss(weights + step) - loss(weights - step)) / 2e-6 for step in 1e-6 * np.eye(len(weights))]
    )


@shapes
@outputs
def test_the_gradient_passes_a_numerical_check(sizes, linear_output):
    layers, examples, weights = problem(sizes, linear_output, 7)
    expected = numerical_gradient(lambda w: layers.loss(w, examples), weights)
    assert layers.gradient(weights, examples)[1] == pytest.approx(expected, abs=1e-7)
    rest = (layers, examples, layers.ridge_of(0.3))
    expected = numerical_gradient(lambda w: penalised(w, *rest)[0], weights)
    assert penalised(weights, *rest)[1] == pytest.approx(expected, abs=1e-7)


@shapes
@outputs
def test_the_kernel_steps_down_the_numerical_gradient_with_momentum(sizes, linear_output):
    layers, row, weights = problem(sizes, linear_output, 1)
    moved, steps = weights.copy(), np.full(len(weights), 0.1)
    loss = epoch(
        row.inputs,
        row.targets,
        row.weights,
        np.array(sizes, np.uint64),
        linear_output,
        moved,
        steps,
        0.3,
        0.2,
    )
    gradient = numerical_gradient(lambda w: layers.loss(w, row), weights)
    assert moved - weights == pytest.approx(0.2 * 0.1 - 0.3 * gradient, abs=1e-8)
    assert loss == pytest.approx(layers.loss(weights, row))


@pytest.mark.parametrize(
    ("sample", "options", "mae", "rmse"),
    [
        ("labor", "-L 0.3 -M 0.2 -N 500 -V 0 -S 0 -E 20 -H a", 0.1524, 0.3370),
        ("labor", "-I -N 2", 0.4601, 0.4786),
        ("cpu", "", 41.5204, 65.2860),
        ("diabetes", "-V 20", 0.3114, 0.4026),
    ],
)
def test_it_gives_wekas_figures(sample, options, mae, rmse):
    metrics = classify(
        open_sample(sample), f"weka.classifiers.functions.MultilayerPerceptron {options}"
    ).metrics
    assert (metrics.mae, metrics.rmse) == pytest.approx((mae, rmse), abs=1e-4)


def test_two_layers_with_decay_end_at_wekas_weights():
    data = table(a=[0, 1, 4, 3], b=[1, 5, 2, None], y="pqpq")
    network = train("MultilayerPerceptron -H 2,2 -N 30 -D", data).views(data)[0]
    assert network.layers == [["a", "b"], ["Node 2", "Node 3"], ["Node 4", "Node 5"], ["p", "q"]]
    assert network.biases[2] == pytest.approx([0.012780969210546262, -0.006497912610022552])
    assert network.weights[0][:, 0] == pytest.approx([-0.013202185931545353, -0.049852716451184866])


@pytest.mark.parametrize(
    ("text", "sizes"), [("a, i,o,t", (4, 3, 4, 3, 7, 3)), ("0", (4, 3)), ("10 5", (4, 10, 5, 3))]
)
def test_hidden_layers_are_counts_or_letters(iris, text, sizes):
    assert train(Scheme.of("MultilayerPerceptron", hidden_layers=text, epochs=1), iris).sizes == sizes


@pytest.mark.parametrize(
    ("options", "cause"),
    [("-H 3,0", "count of units"), ("-H x", "count of units"), ("-H 9000,9000", "limit")],
)
def test_bad_layers_are_explained(iris, options, cause):
    with pytest.raises(WorkbenchError, match=cause):
        train(f"MultilayerPerceptron {options}", iris)


@pytest.mark.parametrize("optimiser", ["-N 2000", "-adam", "-cg", "-lbfgs"])
def test_every_optimiser_learns_what_no_line_can(optimiser):
    data, shares = table(a=[0, 0, 1, 1] * 5, b=[0, 1, 0, 1] * 5, y="nyyn" * 5), []
    fitted = train(
        f"MultilayerPerceptron -H 6 {optimiser}", data, Progress(lambda share, _: shares.append(share))
    )
    assert (fitted.predict(data)[np.arange(20), data.class_values] > 0.8).all()
    assert len(shares) == len(fitted.training_errors) > 5


@pytest.mark.parametrize("optimiser", ["", "-adam", "-cg", "-lbfgs"])
def test_early_stopping_keeps_the_best_epoch(optimiser):
    data = open_sample("diabetes")
    fitted = train(f"MultilayerPerceptron -V 30 -E 5 {optimiser}", data)
    curves = fitted.views(data)[1]
    best = curves.series[1].y.argmin() + 1
    assert curves.marks["Weights kept"] == best
    if optimiser:
        assert len(curves.series[1].y) == best + 6
    else:
        assert (np.diff(curves.series[1].y[-8:]) > 0).tolist() == [False] + [True] * 6
    assert train(f"MultilayerPerceptron -V 30 -N {best} {optimiser}", data).weights == pytest.approx(
        fitted.weights
    )


def test_a_rate_that_diverges_is_lowered_or_reported():
    cpu, scheme = open_sample("cpu"), "MultilayerPerceptron -H 0 -L 1 -M 0.9 -N 50"
    assert "was lowered to" in train(scheme, cpu).describe()
    with pytest.raises(WorkbenchError, match="Lower the learning rate"):
        train(f"{scheme} -R", cpu)


def test_hidden_activations_are_the_means_by_class(iris):
    network, _, heat_map, space = train("MultilayerPerceptron -H 2 -N 50", iris).views(iris)
    values = iris.matrix()
    scaled = 2 * (values - values.min(axis=0)) / np.ptp(values, axis=0) - 1
    hidden = 1 / (1 + np.exp(-scaled @ network.weights[0] - network.biases[0]))
    assert space.x == pytest.approx(hidden[:, 0])
    assert heat_map.values[:, 0] == pytest.approx(hidden[:50].mean(axis=0))


def test_an_autoencoder_follows_a_curve_that_no_line_can():
    along = np.linspace(-1, 1, 80)
    data = table(a=along, b=along**2, y=along)
    fitted, squeezed = apply_filter("Autoencoder -H 4,1", data)
    assert squeezed.schema.names == ("hidden_1", "y")
    # The best line leaves an error of 0.7, since the two attributes are uncorrelated.
    assert fitted.views(data)[-1].series[0].y[-1] < 0.45


@pytest.mark.parametrize("layers", ["6", "8,4"])
def test_boltzmann_machines_find_the_patterns_behind_noisy_bits(layers):
    random = np.random.default_rng(0)
    kinds = random.integers(0, 3, 300)
    bits = np.repeat(np.eye(3), 5, axis=1)[kinds] != (random.random((300, 15)) < 0.1)
    data = table(**{f"bit {j}": 1.0 * bits[:, j] for j in range(15)}, y=[f"k{kind}" for kind in kinds])
    fitted, hidden = apply_filter(f"RestrictedBoltzmannMachines -H {layers}", data)
    assert classify(hidden, "NaiveBayes").metrics.accuracy > 95
    assert all(series.y[-1] < 0.8 * series.y[0] for series in fitted.views(data)[-1].series)
