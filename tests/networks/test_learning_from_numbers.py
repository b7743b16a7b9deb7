"""A learned network takes the numeric data that it came from."""

import pytest

from workbench import classify, open_sample
from workbench.bayesnets.learning import learn_tables
from workbench.plugins.progress import SILENT


@pytest.mark.parametrize("sample", ["iris", "diabetes"])
def test_learning_again_gives_the_same_tables(sample):
    data = open_sample(sample)
    network = classify(data, "BayesNet").model.learner.network
    again, _ = learn_tables(network, data, SILENT)
    for before, after in zip(network.nodes, again.nodes, strict=True):
        assert after.table == pytest.approx(before.table)
