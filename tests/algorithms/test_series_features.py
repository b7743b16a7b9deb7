import pickle

import numpy as np
import pytest

from tests.tables import table
from workbench import Attribute, Column, Dataset, Kind, WorkbenchError, classify, prepare
from workbench.data.arrays import object_array
from workbench.plugins import apply_filter


def nested(tables, labels):
    inner = [None if cells is None else table(**cells).with_class(None) for cells in tables]
    attribute = Attribute("series", Kind.RELATIONAL, inner=inner[0].schema)
    target = table(answer=labels)
    return Dataset.of(
        [Column(attribute, object_array(inner)), Column(target.schema[0], target.column(0))]
    ).with_class(-1)


def wave(length, period, size=3):
    return 1 + size * np.sin(2 * np.pi * np.arange(length) / period + 0.4)


def in_columns(*series):
    return table(
        **{f"t{n}": cells for n, cells in enumerate(zip(*series, strict=True))}, answer="ab"[: len(series)]
    )


def test_magnitudes_give_the_mean_and_each_waves_amplitude():
    data = in_columns(wave(16, 8), 2 * (-1.0) ** np.arange(16))
    fitted, result = apply_filter("FourierTransform", data)
    assert result.schema.names == (*(f"magnitude_{k}" for k in range(9)), "answer")
    assert result.matrix() == pytest.approx(np.array([[1, 0, 3, 0, 0, 0, 0, 0, 0], [0] * 8 + [2]]))
    (spectrum,) = fitted.views(data)
    assert [(line.name, line.x[line.y.argmax()]) for line in spectrum.series] == [("a", 2), ("b", 8)]


def test_band_powers_sum_to_the_variance():
    noise = np.random.default_rng(0).normal(size=31)
    powers = apply_filter("FourierTransform -O bands -B 4", in_columns(noise))[1].matrix()
    assert powers.shape == (1, 4)
    assert powers.sum() == pytest.approx(noise.var())


def test_bands_in_hertz_suit_series_of_any_length():
    data = nested([{"eeg": wave(200, 10)}, {"eeg": wave(100, 25, 2)}, None], "aba")
    result = apply_filter('FourierTransform -O bands -rate 100 -E "0.5, 4, 8, 13"', data)[1]
    assert result.schema.names[:3] == ("power_0.5-4Hz", "power_4-8Hz", "power_8-13Hz")
    assert result.matrix() == pytest.approx(np.array([[0, 0, 4.5], [0, 2, 0], [np.nan] * 3]), nan_ok=True)


def test_new_series_may_be_longer_shorter_or_have_gaps():
    fitted = apply_filter("FourierTransform", nested([{"v": wave(32, 8)}], "a"))[0]
    padded, holed = [*wave(16, 8), None, None], [*wave(32, 8)[:5], None, *wave(32, 8)[6:]]
    new = fitted.transform(nested([{"v": wave(72, 8)}, {"v": padded}, {"v": holed}], "aaa"))
    assert new.column("magnitude_4") == pytest.approx([3, 3, 3], abs=0.06)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-O bands -E 4,2", "rising"),
        ("-O bands -E 9,12", "highest"),
        ("-E 1,2", "band powers"),
        ("-R 1", "two or more"),
    ],
)
def test_bad_fourier_options_get_a_sentence(options, cause):
    with pytest.raises(WorkbenchError, match=cause):
        apply_filter(f"FourierTransform {options}", in_columns(wave(16, 8)))


CORNER = {"X": [0, 0, 0, 10, 20], "Y": [20, 10, 0, 0, 0], "time": [0, 1, 2, 3, 4]}
CORNER_AT_THE_BEND = {
    "norm_x": 0,
    "norm_y": 0,
    "direction_cos": 0.5**0.5,
    "direction_sin": -(0.5**0.5),
    "curvature_cos": 0,
    "curvature_sin": 1,
    "vicinity_aspect": 0,
    "vicinity_length": 2,
    "vicinity_slope_cos": 0.5**0.5,
    "vicinity_slope_sin": -(0.5**0.5),
    "vicinity_linearity": (0.125 + 0.5 + 0.125) / 5,
    "speed": 0.5,
}


def row_of(data, row):
    return {name: data.column(name)[row] for name in CORNER_AT_THE_BEND}


def test_the_features_of_a_corner_in_either_layout_and_at_any_size():
    points = table(**CORNER, letter="LLLLL")
    assert row_of(apply_filter("PenFeatures", points)[1], 2) == pytest.approx(CORNER_AT_THE_BEND)
    moved = {**CORNER, "X": np.multiply(CORNER["X"], 7) - 90, "Y": np.multiply(CORNER["Y"], 7) + 5}
    shuffled = {name: np.array(cells)[[3, 0, 4, 2, 1]] for name, cells in CORNER.items()}
    drawings = apply_filter("PenFeatures", nested([moved, None, shuffled], "LLL"))[1].column("series")
    assert drawings[1] is None
    assert [row_of(drawings[n], 2) for n in (0, 2)] == [pytest.approx(CORNER_AT_THE_BEND)] * 2


def test_spaced_points_follow_the_path_however_it_was_sampled():
    coarse = {"X": [0, 0, 20], "Y": [20, 0, 0], "time": [0, 2, 4]}
    result = apply_filter("PenFeatures -O spaced -N 5", nested([CORNER, coarse], "LL"))[1]
    assert result.matrix()[0] == pytest.approx(result.matrix()[1])
    assert {name: result.column(f"{name}_3")[1] for name in CORNER_AT_THE_BEND} == pytest.approx(
        CORNER_AT_THE_BEND
    )


@pytest.mark.parametrize(
    "pen",
    [{"pen": [1, 1, 0, 1, 1]}, {"Pen": ["down", "down", "up", "down", "down"]}, {"pen_up": [0, 0, 1, 0, 0]}],
)
def test_a_lifted_pen_leaves_no_ink(pen):
    data = nested([{"x": [0, 9, 4, 0, 9], "y": [0, 0, 4, 9, 9], **pen}], "=")
    fitted, result = apply_filter("PenFeatures -O bitmap -B 3", data)
    assert result.matrix().reshape(3, 3).tolist() == [[1, 1, 1], [0, 0, 0], [1, 1, 1]]
    (view,) = pickle.loads(pickle.dumps(fitted.views(data)))
    assert view.make(0).values.sum() == 6


def strokes(count=20):
    along = np.tile(np.arange(6.0), count)
    flat = np.repeat(np.arange(count) < count / 2, 6)
    drawing = np.repeat(np.arange(count), 6)
    return table(
        x=along * flat, y=along * ~flat, drawing=drawing, shape=np.where(flat, "dash", "bar").tolist()
    )


def test_points_become_one_instance_per_drawing():
    prepared = prepare(strokes(), ["PenFeatures -O bitmap -B 3"])
    assert len(prepared.data) == 20
    assert prepared.data.schema["drawing"].kind is Kind.STRING
    result = classify(prepared, "J48")
    assert result.metrics.accuracy == 100
    assert result.model.predict(strokes(2)).argmax(axis=1).tolist() == [0] * 6 + [1] * 6


@pytest.mark.parametrize("roles", [{}, {"drawing": "carried"}])
def test_the_points_of_a_drawing_are_found_and_stay_on_one_side_of_a_test(roles):
    prepared = prepare(strokes(), ["PenFeatures"], roles=roles)
    assert (prepared.data.column("norm_x")[:6] == prepared.data.column("norm_x")[6:12]).all()
    if not roles:
        found = classify(prepared, "J48").predictions
        assert len(set(zip(found.row_ids // 6, found.folds, strict=True))) == 20
        assert not classify(prepared, "J48", as_weka=True).data.schema.roles


def test_points_of_unknown_drawings_carry_a_warning():
    notes = classify(prepare(strokes(), ["Remove -R drawing", "PenFeatures"]), "J48").notes
    assert any(note.warning and "twins" in note.text for note in notes)


@pytest.mark.parametrize("output", ["points", "spaced", "bitmap"])
def test_points_without_a_place_or_a_drawing(output):
    data = table(x=[1, None, 2, 3, None], y=[1, 1, 2, 3, 1], drawing=[1, 1, 1, None, 2], answer="aaabb")
    fitted = apply_filter(f"PenFeatures -O {output}", data)[0]
    last = fitted.transform(data).column(len(fitted.transform(data).schema) - 2)
    assert np.isnan(last).tolist() == [False, output == "points", False, True, True]
    assert list(fitted.views(data)[0].choices) == ["a"]
    assert len(fitted.transform(data.take([]))) == 0


@pytest.mark.parametrize(
    ("options", "columns", "cause"),
    [
        ("-x left", {}, "'left' and 'y'"),
        ("-time clock", {}, "no attribute 'clock'"),
        ("-O bitmap", {}, "belong to one drawing"),
        ("-O bitmap", {"drawing": [1, 1]}, "differ in the class"),
        ("", {"pen": ["red", "blue"]}, "whether the pen is down"),
    ],
)
def test_unclear_pen_data_gets_a_sentence(options, columns, cause):
    with pytest.raises(WorkbenchError, match=cause):
        apply_filter(f"PenFeatures {options}", table(x=[0, 1], y=[0, 1], **columns, answer="ab"))


def test_a_filter_within_a_classifier_gives_its_warning():
    prepared = prepare(strokes(), roles={"drawing": "input"})
    assert any("twins" in note.text for note in classify(prepared, "FilteredClassifier -F PenFeatures").notes)
