import itertools

import numpy as np
import pytest

from workbench import WorkbenchError
from workbench.bayesnets import editing
from workbench.bayesnets.elimination import Elimination, batches
from workbench.bayesnets.learning import learn_tables, with_tables
from workbench.bayesnets.network import BayesianNetwork, Node
from workbench.bayesnets.query import query
from workbench.bayesnets.sampling import sample
from workbench.bayesnets.xmlbif import example
from workbench.plugins.progress import SILENT

BOTH_CALL = {"JohnCalls": "true", "MaryCalls": "true"}


def network_of(sizes, parents, random):
    nodes = []
    for index, (size, own) in enumerate(zip(sizes, parents, strict=True)):
        table = random.dirichlet(np.ones(size), int(np.prod([sizes[p] for p in own])))
        nodes.append(Node(f"n{index}", tuple(f"v{code}" for code in range(size)), tuple(own), table))
    return BayesianNetwork("random", tuple(nodes))


def random_network(count, random, fewest_values=1):
    order, parents = random.permutation(count), [()] * count
    for at, node in enumerate(order):
        parents[node] = random.permutation(order[:at])[: random.integers(4)].tolist()
    return network_of(random.integers(fewest_values, 4, count).tolist(), parents, random)


def cell(network, node, state):
    family = network.family(node)
    return np.ravel_multi_index([state[m] for m in family], [network.sizes[m] for m in family])


def test_the_textbook_burglary():
    answer = query(example(), BOTH_CALL)
    assert answer.probabilities[0][0] == pytest.approx(0.284172, abs=1e-6)
    assert answer.chance == pytest.approx(0.0020841, abs=1e-7)
    assert answer.trace is None


@pytest.mark.parametrize("seed", range(5))
def test_gibbs_sampling_comes_close(seed):
    answer = query(example(), BOTH_CALL, sampled=True, seed=seed)
    assert answer.trace.counts[-1] == 20_000
    assert 0 < abs(answer.probabilities[0][0] - answer.exact[0][0]) < 0.02


@pytest.mark.parametrize("seed", range(12))
def test_rows_with_any_gaps_agree_with_listing_every_state(seed):
    random = np.random.default_rng(seed)
    network = random_network(6, random)
    states = np.array(list(itertools.product(*map(range, network.sizes))))
    cells = [cell(network, node, states.T) for node in range(6)]
    joint = np.prod([n.table.ravel()[own] for n, own in zip(network.nodes, cells, strict=True)], axis=0)
    codes = np.where(random.random((4, 6)) < 0.6, -1, states[random.integers(len(states), size=4)])
    for rows, scopes in batches(network, codes):
        solved = Elimination(network, codes[rows], scopes)
        fits = np.array([((states == row) | (row < 0)).all(axis=1) * joint for row in codes[rows]])
        assert np.exp(solved.log_likelihoods) == pytest.approx(fits.sum(axis=1))
        fits /= fits.sum(axis=1, keepdims=True)
        for node in range(6):
            assert solved.posterior(node) == pytest.approx(
                np.array([np.bincount(states[:, node], f) for f in fits])
            )
            counts = solved.expected_counts(node, np.ones(len(rows)))
            assert counts.ravel() == pytest.approx(np.bincount(cells[node], fits.sum(axis=0)))


@pytest.mark.filterwarnings("ignore::FutureWarning")
def test_it_agrees_with_pgmpy():
    from pgmpy.factors.discrete import TabularCPD
    from pgmpy.inference import VariableElimination
    from pgmpy.models import DiscreteBayesianNetwork

    random = np.random.default_rng(0)
    for _ in range(10):
        network, peer = random_network(15, random, fewest_values=2), DiscreteBayesianNetwork()
        peer.add_nodes_from(network.names)
        for node in network.nodes:
            given, sizes = [network.names[p] for p in node.parents], [network.sizes[p] for p in node.parents]
            peer.add_edges_from((parent, node.name) for parent in given)
            peer.add_cpds(TabularCPD(node.name, len(node.values), node.table.T, given, sizes))
        known = {f"n{index}": int(random.integers(2)) for index in range(4)}
        ours = query(network, {name: f"v{code}" for name, code in known.items()}).probabilities
        for index in range(4, 15):
            theirs = VariableElimination(peer).query([f"n{index}"], known, show_progress=False)
            assert ours[index] == pytest.approx(theirs.values, abs=1e-10)


def test_much_evidence_does_not_underflow():
    star = network_of([2] + [30] * 900, [[]] + [[0]] * 900, np.random.default_rng(1))
    assert query(star, dict.fromkeys(star.names[1:], "v0")).probabilities[0].sum() == pytest.approx(1)


def test_a_query_that_is_too_large_says_so_and_is_sampled():
    pairs = list(itertools.combinations(range(8), 2))
    tangle = network_of([9] * 8 + [2] * len(pairs), [[]] * 8 + pairs, np.random.default_rng(2))
    answer = query(tangle, {}, samples=10_000)
    assert "too large" in answer.notes[0].text and answer.exact is None
    assert answer.probabilities[0] == pytest.approx(tangle.nodes[0].table[0], abs=0.06)


@pytest.mark.parametrize("sampled", [False, True])
def test_impossible_evidence(sampled):
    network = editing.set_probability(example(), 3, 1, 0, 0)
    with pytest.raises(WorkbenchError, match="impossible"):
        query(network, {"Alarm": "false", "JohnCalls": "true"}, sampled)


@pytest.mark.parametrize("evidence", [{}, {"n2": "v1", "n5": "v0"}])
def test_sampled_data_has_the_exact_shares(evidence):
    network = random_network(8, np.random.default_rng(3), fewest_values=2)
    data = sample(network, 40_000, evidence=evidence)
    for index, exact in enumerate(query(network, evidence).probabilities):
        assert np.bincount(data.column(index), minlength=len(exact)) / len(data) == pytest.approx(
            exact, abs=0.01
        )


def test_em_recovers_a_hidden_cause():
    star = network_of([2] * 6, [[]] + [[0]] * 5, np.random.default_rng(4))
    truth = with_tables(star, [np.array([[0.3, 0.7]])] + [np.array([[0.9, 0.1], [0.2, 0.8]])] * 5)
    even = with_tables(star, [np.ones(node.table.shape) for node in star.nodes])
    learned, note = learn_tables(even, sample(truth, 20_000).without([0]), SILENT)
    assert "Hidden" in note.text and "'n0'" in note.text
    assert sorted(learned.nodes[0].table[0]) == pytest.approx([0.3, 0.7], abs=0.02)
    assert sorted(learned.nodes[3].table[:, 0]) == pytest.approx([0.2, 0.9], abs=0.02)
