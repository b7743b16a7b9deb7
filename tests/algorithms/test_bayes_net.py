import numpy as np
import pytest

from workbench import Scheme, WorkbenchError, classify
from workbench.bayesnets.network import BayesianNetwork, Node
from workbench.bayesnets.query import query
from workbench.bayesnets.sampling import sample
from workbench.formats.samples import open_sample
from workbench.plugins import train

NET = "weka.classifiers.bayes.net"


def test_wekas_default_string_pastes_in():
    pasted = (
        f"weka.classifiers.bayes.BayesNet -D -Q {NET}.search.local.K2 -- -P 1 -S BAYES "
        f"-E {NET}.estimate.SimpleEstimator -- -A 0.5"
    )
    assert Scheme.parse(pasted) == Scheme.parse("BayesNet")
    assert Scheme.parse(f"Bagging -W {pasted.replace(' -D', ' -- -D')}") == Scheme.parse(
        "Bagging -W BayesNet"
    )
    with pytest.raises(WorkbenchError, match="-Q"):
        Scheme.parse(pasted.replace("local", "global"))


@pytest.mark.parametrize(
    ("name", "accuracy", "mae"), [("iris", 92.666667, 0.045382655), ("labor", 87.719298, 0.11909693)]
)
def test_wekas_figures(name, accuracy, mae):
    metrics = classify(open_sample(name), "BayesNet").metrics
    assert (metrics.accuracy, metrics.mae) == pytest.approx((accuracy, mae))


def test_wekas_score_and_arrows():
    assert "LogScore Bayes: -481.0063" in train("BayesNet", open_sample("iris")).describe()
    assert "windy(2): play outlook\n" in train("BayesNet -P 2", open_sample("weather.numeric")).describe()


@pytest.mark.parametrize("flags", ["-S BIC", "-S AIC", "-S BDeu -R"])
def test_hill_climbing_finds_the_links_of_a_chain(flags):
    link = np.array([[0.85, 0.15], [0.2, 0.8]])
    nodes = [Node(f"n{at}", ("a", "b"), (at - 1,) if at else (), link if at else link[1:]) for at in range(4)]
    learned = train(
        f"BayesNet -Q HillClimber -N -P 3 {flags}", sample(BayesianNetwork("chain", tuple(nodes)), 5000)
    )
    links = {frozenset((p, at)) for at, node in enumerate(learned.network.nodes) for p in node.parents}
    assert links == {frozenset((at, at + 1)) for at in range(3)}


def test_tan_is_a_tree_beside_the_class():
    nodes = train("BayesNet -Q TAN", open_sample("vote")).network.nodes
    assert sorted(len(node.parents) for node in nodes) == [0, 1] + [2] * 15


def test_with_em_a_missing_value_is_summed_out():
    data = open_sample("vote")
    model = train("BayesNet -Q TAN -E EM -A 0", data)
    assert len(model.curve) > 2 and (np.diff(model.curve) > -1e-9).all()
    row = data.take([2])
    known = {
        a.name: a.labels[row.cell(0, j)]
        for j, a in enumerate(data.schema.attributes[:-1])
        if row.cell(0, j) >= 0
    }
    assert len(known) < 16
    assert model.predict(row)[0] == pytest.approx(query(model.network, known).probabilities[-1])


def test_a_hidden_node_explains_the_data_better():
    plain, hidden = (train(f"BayesNet {flags}", open_sample("vote")) for flags in ("-E EM", "-hidden 2"))
    assert hidden.network.names[-1] == "hidden"
    assert hidden.curve[-1] > plain.curve[-1] + 100
