"""Support vector machines on more rows than the kernel's whole matrix is worked out for."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from workbench.algorithms.classifiers.kernels.kernel import PolyKernel, RBFKernel
from workbench.algorithms.classifiers.kernels.solver import Problem


def test_a_large_block_of_the_rbf_kernel_is_exact():
    rows = np.random.default_rng(0).normal(size=(300, 3)) * np.geomspace(0.01, 30, 300)[:, None]
    expected = np.exp(-0.7 * cdist(rows, rows, "sqeuclidean"))
    np.testing.assert_allclose(RBFKernel(gamma=0.7).matrix(rows, rows), expected, rtol=1e-11, atol=1e-300)


@pytest.mark.parametrize("epsilon", [None, 0.3])
@pytest.mark.parametrize("kernel", [RBFKernel(gamma=2), PolyKernel(exponent=2)], ids=["rbf", "poly"])
def test_working_sets_find_the_machine_that_libsvm_finds(kernel, epsilon):
    random = np.random.default_rng(0)
    inputs, costs = random.random((1200, 4)), random.uniform(0.5, 2, 1200)
    numbers = np.sin(4 * inputs[:, 0]) - inputs[:, 1] + random.normal(size=1200) / 4
    problem = Problem(kernel, inputs, numbers if epsilon else np.sign(numbers), costs, 1e-4, epsilon)
    found, expected = (
        problem.outputs(machine, np.arange(1200))
        for machine in (problem._solve_in_sets(), problem._libsvm(None))
    )
    assert found == pytest.approx(expected, abs=2e-3)
