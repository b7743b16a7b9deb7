from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest

from tests.tables import table
from workbench import WorkbenchError, open_sample, prepare
from workbench.algorithms.sequences.baum_welch import _expected
from workbench.algorithms.sequences.model import Chain, HiddenMarkovModel
from workbench.analyses.sequences.classes import classify_sequences
from workbench.analyses.sequences.decoding import decode, score_state_counts
from workbench.analyses.sequences.tracks import Lane, trellis
from workbench.formats import open_pasted
from workbench.models.sequences.fitting import fit_model
from workbench.models.sequences.layout import Layout, guess_layout
from workbench.models.sequences.sources import from_table, from_typed
from workbench.models.sequences.using import load_sequence_model, save_sequence_model, typed_scheme
from workbench.plugins.markov_tables import MarkovTables

CASINO = {
    "states": ["fair", "loaded"],
    "start": [0.5, 0.5],
    "transitions": [[0.95, 0.05], [0.1, 0.9]],
    "symbols": "123456",
    "outputs": [[1 / 6] * 6, [0.1] * 5 + [0.5]],
}


def sample(name):
    data = open_sample(name)
    return from_table(data, guess_layout(data))


def test_the_umbrella_world_gives_the_textbooks_figures():
    two, five = (decode(from_typed(text), "TypedHMM") for text in ("yes yes", "yes yes no yes yes"))
    assert two.decoding.filtered[:, 0].round(3).tolist() == [0.818, 0.883]
    assert two.decoding.smoothed[:, 0].round(3).tolist() == [0.883, 0.883]
    assert five.decoding.path.tolist() == [0, 0, 1, 0, 0]
    # The textbook scales the first step to add up to 1.
    assert np.exp(trellis(five, 0).scores[:, 0]) / 0.55 == pytest.approx(
        [0.8182, 0.5155, 0.0361, 0.0334, 0.021], abs=1e-4
    )


@pytest.mark.parametrize("seed", range(12))
def test_every_figure_equals_brute_force(seed):
    random = np.random.default_rng(seed)
    start, moves, outputs = (
        random.dirichlet([1] * 3),
        random.dirichlet([1] * 3, 3),
        random.dirichlet([1] * 4, 3),
    )
    tables = MarkovTables.of(
        {"states": "pqr", "start": start, "transitions": moves, "symbols": "abcd", "outputs": outputs}
    )
    lines = ["".join(random.choice(list("abcd"), length)) for length in (5, 1, 4)]
    lines[2] = lines[2][:2] + "?" + lines[2][2:]
    result = decode(from_typed("\n".join(lines)), typed_scheme(tables))

    def chances(line):
        paths = np.array(list(product(range(3), repeat=len(line))))
        seen = [outputs[paths[:, t], "abcd".index(symbol)] for t, symbol in enumerate(line) if symbol != "?"]
        return paths, start[paths[:, 0]] * np.prod(
            [*seen, *(moves[a, b] for a, b in pairwise(paths.T))], axis=0
        )

    for number, line in enumerate(lines):
        steps, (paths, joint), found = result.sequences.steps_of(number), chances(line), result.decoding
        assert found.path[steps].tolist() == paths[joint.argmax()].tolist()
        assert found.log_likelihoods[number] == pytest.approx(np.log(joint.sum()))
        for t in range(len(line)):
            assert found.smoothed[steps][t] == pytest.approx(np.bincount(paths[:, t], joint) / joint.sum())
            so_far, weights = chances(line[: t + 1])
            assert found.filtered[steps][t] == pytest.approx(
                np.bincount(so_far[:, t], weights) / weights.sum()
            )


def test_baum_welch_recovers_the_casino_and_bic_finds_two_dice():
    result = decode(sample("casino"), "BaumWelch -R 2")
    tables, order = result.model.tables, result.agreement.states
    assert tables.transitions[np.ix_(order, order)] == pytest.approx(
        np.array(CASINO["transitions"]), abs=0.02
    )
    assert tables.outputs[order] == pytest.approx(np.array(CASINO["outputs"]), abs=0.05)
    assert all((np.diff(history) > -1e-6).all() for history in result.model.histories)
    assert result.log_likelihood == pytest.approx(max(history[-1] for history in result.model.histories))
    assert score_state_counts(result, 3).best == 2


def test_gaussian_outputs_are_learned_at_any_scale_and_score_as_in_hmmlearn():
    bells = {
        "columns": "xy",
        "means": [[1e6, 0.001], [1e6 + 3, 0.004]],
        "deviations": [[1, 0.001], [2, 0.001]],
    }
    truth = MarkovTables.of({key: CASINO[key] for key in ("states", "start", "transitions")} | bells)
    sequences = HiddenMarkovModel(truth).generate(4, 500, 1)
    model = fit_model("BaumWelch -R 2", sequences)
    tables, order = model.tables, model.tables.outputs[:, 0].argsort()
    assert (abs(tables.outputs[order] - truth.outputs) < 0.15 * truth.deviations).all()
    assert tables.deviations[order] == pytest.approx(truth.deviations, rel=0.1)
    peer = pytest.importorskip("hmmlearn.hmm").GaussianHMM(2)
    peer.startprob_, peer.transmat_, peer.means_ = tables.start, tables.transitions, tables.outputs
    peer.covars_ = tables.deviations**2
    assert model.log_likelihoods(sequences).sum() == pytest.approx(
        peer.score(sequences.values, sequences.lengths)
    )


@pytest.mark.parametrize("factor", [1e-9, 1e9])
def test_learning_and_decoding_do_not_depend_on_the_unit(factor):
    bells = {"columns": "xy", "means": [[1, 3.3], [4, 3.3]], "deviations": [[1, 1], [2, 1]]}
    truth = MarkovTables.of({key: CASINO[key] for key in ("states", "start", "transitions")} | bells)
    drawn = HiddenMarkovModel(truth).generate(2, 100, 1)
    values = np.column_stack([drawn.values[:, 0], np.full(200, 3.3)])
    usual, other = (
        fit_model("BaumWelch -R 1", sequences).decode(sequences).smoothed
        for sequences in (replace(drawn, values=values), replace(drawn, values=values * factor))
    )
    assert other == pytest.approx(usual, abs=1e-4)


def test_a_million_symbols_decode_without_underflow():
    model = HiddenMarkovModel(MarkovTables.of(CASINO))
    sequences = model.generate(1, 1_000_000, 1)
    found = model.decode(sequences)
    assert -1.8e6 < found.log_likelihoods[0] < -1.7e6
    assert np.allclose(found.filtered.sum(axis=1), 1) and np.allclose(found.smoothed.sum(axis=1), 1)
    assert (found.path == sequences.states.values).mean() > 0.78
    first, size, means = Lane(found.path, 2).means(1234, 1_000_000, 800)
    assert len(means) <= 800 and means[0, 1] == pytest.approx(found.path[first : first + size].mean())


def test_counting_keeps_sequences_apart_and_follows_the_order():
    table = "id,t,seen,state\na,2,x,q\nb,1,y,q\na,1,x,p\na,3,y,q\nb,2,y,p\n"
    source = from_table(open_pasted(table).data, Layout(("seen",), "id", "t", "state"))
    tables = decode(source, "CountedHMM -A 0").model.tables
    assert (tables.states, tables.start.tolist()) == (("q", "p"), [0.5, 0.5])
    assert tables.transitions.tolist() == [[0.5, 0.5], [1, 0]]
    assert tables.outputs == pytest.approx(np.array([[1 / 3, 2 / 3], [0.5, 0.5]]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ab\naxb", "cannot produce the symbol 'x', at step 2 of sequence '2'"),
        ("ab\nac", "cannot produce 'c' at step 2 of sequence '2': its chance is 0 in every state"),
        ("abba", "cannot produce 'a' at step 4: no state that gives it can be reached"),
    ],
)
def test_what_the_model_cannot_produce_is_named(text, message):
    parts = {"states": "pq", "start": [1, 0], "transitions": [[0.5, 0.5], [0, 1]], "symbols": "abc"}
    with pytest.raises(WorkbenchError, match=message):
        decode(from_typed(text), typed_scheme(MarkovTables.of(parts | {"outputs": np.eye(2, 3)})))


@pytest.mark.parametrize(
    ("text", "reading", "steps"),
    [
        ("ACGT\n\nAC", "letters", 6),
        ("a, b;c d", "words", 4),
        ("1.5 2 -3e2", "series", 3),
        (">x\nAC\ngt", "letters", 4),
    ],
)
def test_typed_text_is_split_as_meant(text, reading, steps):
    source = from_typed(text)
    assert (source.layout.reading, len(source.sequences.values)) == (reading, steps)


def test_decimal_commas_are_not_misread():
    with pytest.raises(WorkbenchError, match="decimal mark"):
        from_typed("1,5 2,25 3")


def test_whole_sequences_are_classified_by_models_that_never_saw_them():
    source = sample("dna")
    assert classify_sequences(source, "BaumWelch -N 3 -R 2 -E 0.001", 2).accuracy > 90
    # Every sequence has a symbol of its own, so only a model that had seen it could tell its class.
    rows = "".join(f"{chr(945 + n) * 20},{'ab'[n % 2]}\n" for n in range(8))
    unique = from_table(open_pasted("sequence,kind\n" + rows).data, Layout(("sequence",)))
    assert classify_sequences(unique, "BaumWelch -N 1", 4).probabilities == pytest.approx(
        np.full((8, 2), 0.5)
    )
    with pytest.raises(WorkbenchError, match="not the same all along"):
        classify_sequences(sample("casino"), "BaumWelch")


def test_the_decoded_state_lands_on_its_own_row():
    data = open_sample("umbrella")
    forwards, backwards = (
        prepare(rows, ["AddDecodedState -W TypedHMM"]).data.column("decoded state")
        for rows in (data, data.take(slice(None, None, -1)))
    )
    assert forwards[:5].tolist() == [0, 0, 1, 0, 0]
    assert backwards[::-1].tolist() == forwards.tolist()


def test_a_saved_model_comes_back_and_a_damaged_one_is_refused(tmp_path):
    model, path = decode(sample("ghost"), "CountedHMM").model, tmp_path / "ghost.seqmodel"
    save_sequence_model(model, path)
    assert typed_scheme(load_sequence_model(path).tables).value("tables") == model.tables.text
    save_sequence_model(
        HiddenMarkovModel(MarkovTables(("a",), np.ones(2), np.ones((1, 1)), ("x",), np.ones((1, 1)), ("s",))),
        path,
    )
    with pytest.raises(WorkbenchError, match="should have 1 by 1 numbers"):
        load_sequence_model(path)


@pytest.mark.parametrize(
    ("table", "layout"),
    [
        ("roll\n1\n6\n6\n1\n", Layout(("roll",))),
        ("x,y,date\n1.5,2,2024-01-02\n2.5,7,2024-01-01\n", Layout(("x", "y"), order="date")),
        ("day,weather\nMon,sun\nTue,sun\nWed,fog\n", Layout(("weather",))),
        ("user,t,x,ill\na,1,0.5,0\nb,1,0.7,0\na,2,0.1,1\nb,2,0.9,0\n", Layout(("x",), "user", "t", "ill")),
    ],
)
def test_the_layout_of_a_plain_table_is_guessed(table, layout):
    assert guess_layout(open_pasted(table).data) == layout


def test_nested_tables_are_sequences():
    header = (
        "@relation r\n@attribute bag relational\n@attribute x numeric\n@end bag\n@attribute c {a,b}\n@data\n"
    )
    data = open_pasted(header + '"1.5\\n2.5",a\n?,a\n"7.5",b\n').data
    source = from_table(data, guess_layout(data))
    assert (source.sequences.values.ravel().tolist(), source.rows.tolist()) == ([1.5, 2.5, 7.5], [0, 0, 2])


@pytest.mark.parametrize("even", [False, True], ids=["random", "all paths tie"])
def test_decoding_and_a_round_of_learning_are_as_in_hmmlearn(even):
    peer = pytest.importorskip("hmmlearn.hmm").CategoricalHMM(3, n_iter=1, init_params="")
    random = np.random.default_rng(1)
    start, moves, outputs = (
        np.full((rows, 3), 1 / 3) if even else random.dirichlet(np.ones(3), rows) for rows in (1, 3, 3)
    )
    peer.startprob_, peer.transmat_, peer.emissionprob_ = start[0], moves, outputs
    chances = {"start": start[0].tolist(), "transitions": moves.tolist(), "outputs": outputs.tolist()}
    names = {"states": list("abc"), "columns": ["seen"], "symbols": list("xyz")}
    model = HiddenMarkovModel(MarkovTables.of(names | chances))
    sequences = model.generate(5, 40, 1)
    given, decoding = (sequences.values[:, None], sequences.lengths), model.decode(sequences)
    assert decoding.smoothed == pytest.approx(peer.predict_proba(*given))
    # Of equal paths, saved models have always given the last.
    assert decoding.path.tolist() == ([2] * 200 if even else peer.predict(*given).tolist())
    log_likelihood, expected_moves, shares = _expected(model.tables, sequences, Chain(sequences))
    assert log_likelihood == pytest.approx(peer.score(*given))
    assert shares == pytest.approx(decoding.smoothed)
    within = expected_moves[:-1, :-1]
    assert within / within.sum(axis=1, keepdims=True) == pytest.approx(peer.fit(*given).transmat_)


def test_a_decoded_state_does_not_look_ahead_unless_it_is_carried():
    random = np.random.default_rng(0)
    level = np.repeat(random.integers(2, size=30), 10) + random.normal(0, 0.7, 300)
    data = table(day=np.arange(300), level=level, y=random.normal(size=300))

    def agrees_on_every_start(roles, flags=""):
        prepared = prepare(data, [f"AddDecodedState -O level -order day {flags}"], roles=roles)
        assert prepared.data.schema.role("decoded state") == ("carried" if flags else "input")
        whole, step = prepared.data.column("decoded state"), prepared.stages[0].fitted
        starts = (step.transform(prepared.raw.take(slice(end))) for end in range(5, 300, 5))
        return all((start.column("decoded state") == whole[: len(start)]).all() for start in starts)

    assert agrees_on_every_start({})
    assert agrees_on_every_start({"day": "input"})
    assert not agrees_on_every_start({"day": "input"}, "-path")
