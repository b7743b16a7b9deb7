import numpy as np
from pytest import approx

from tests.lessons.claims import Claims
from tests.lessons.explorer import explored
from workbench.evaluation.test_options import TrainingSet
from workbench.lessons.evaluation.bias_variance import DEGREES, PLACES, truth


def aim(darts):
    """How far the darts' middle is from the centre, and how far they lie from their middle."""
    return np.hypot(*darts.mean(axis=0)), np.sqrt(darts.var(axis=0).sum())


def test_the_text_is_true():
    with Claims("bias-variance") as text:
        every = [text.scene(degree=degree).facts for degree in DEGREES]
        line, wild = every[0], text.trial("Raise the degree").facts
        text.figure("Here 20 samples", len(line["answers"]))
        adds_up = all(f["error"] == approx(f["bias"] + f["variance"] + f["noise"]) for f in every)
        text.says("has three parts", adds_up)
        text.says("A stiff model misses in the same way", line["bias"] > 10 * line["variance"])
        text.says("Raise the degree to 9. The mean follows the truth", wild["variance"] > 10 * wild["bias"])

        off, scatter = aim(text.trial("Show the dartboard").facts["darts"])
        text.says("Straight lines land close together, and far from the centre", off > 2.5 * scatter)
        off, wide = aim(darts := text.trial("Throw").facts["darts"])
        text.says("Throw with degree 9. The darts surround the centre", wide > 3 * off and wide > 2 * scatter)
        assert np.abs(darts).max() < 1.55

        lowest = sorted(np.argsort([f["error"] for f in every])[:2] + 1)
        text.figure("With 12 points, degrees 3 and 4", len(text.trial("lowest bar").example.data), *lowest)
        more = text.trial("samples of 100").facts
        text.says("Give degree 9 samples of 100 points. Most of its", more["variance"] < wild["variance"] / 5)
        text.says("the best degree is higher", more["best"] > line["best"])

        scene = text.trial("in the Explorer")
        result = explored(scene)
        scores, misses = result.metrics, result.predictions.output - result.predictions.actual
        text.figure("Open degree 4 with 100 points", int(scene.example.steps[0][-1]), len(misses))
        text.says("the root of the squared error", scores.rmse == approx(np.sqrt(np.mean(misses**2))))
        text.says("averages the misses as they are", scores.mae == approx(np.abs(misses).mean()))
        text.says("compare those with guessing", scores.rae == approx(100 * scores.mae / result.baseline.mae))
        text.figure("correlation is near 1", scores.correlation)

        fed = text.scene(size=100).facts
        text.answer(
            "Hardly", 0.9 * line["error"] < fed["error"] < line["error"] and fed["bias"] > 0.9 * line["bias"]
        )
        text.says("Variance grows with the degree", (np.diff([f["variance"] for f in every]) > 0).all())
        text.says("Bias falls as the degree rises", (np.diff([f["bias"] for f in every[:4]]) < 0).all())
        text.answer("Noise", [f["noise"] for f in every] == approx([0.4**2] * len(every)))


def test_the_error_is_that_of_fresh_noisy_points():
    facts = Claims("bias-variance").scene(degree=6).facts
    fresh = truth(PLACES) + np.random.RandomState(5).normal(0, 0.4, (50, 1, len(PLACES)))
    assert np.mean((facts["answers"] - fresh) ** 2) == approx(facts["error"], rel=0.03)


def test_the_explorer_fits_the_first_curve():
    scene = Claims("bias-variance").scene(degree=5)
    fitted = explored(scene, TrainingSet()).predictions.output
    assert fitted[[0, -1]] == approx(scene.facts["answers"][0, [0, -1]])
    x, y = scene.example.data.numbers(0), scene.example.data.numbers(1)
    assert fitted == approx(np.polyval(np.polyfit(x, y, 5), x), abs=1e-4)
