import numpy as np

from tests.lessons.claims import Claims
from workbench.lessons.features.digits import digits


def overlap(facts, angle):
    """Whether the two classes' shadows share a stretch of the axis."""
    data = facts["data"]
    shadows = data.matrix() @ [np.cos(np.radians(angle)), np.sin(np.radians(angle))]
    first, second = (shadows[data.class_values == code] for code in (0, 1))
    return max(first.min(), second.min()) < min(first.max(), second.max())


def test_the_text_is_true():
    with Claims("pca") as text:
        best = text.trial("thin lines").facts
        text.says("long petals has long sepals", np.corrcoef(best["data"].matrix().T)[0, 1] > 0.8)
        text.figure("At 22° it keeps 96% of the variance", best["best"], best["share"])
        text.says("that is PCA's axis", best["shares"].argmax() == round(best["best"]))
        text.says("loses least", np.isclose(best["shares"].max(), best["most"], atol=0.01))
        text.answer("4%", round(best["shares"][22 + 90]) == round(100 - best["most"]) == 4)
        text.says("you are at its bottom", best["shares"].argmin() == 22 + 90)

        stripes = text.trial("Two stripes").facts
        text.says("On PCA's axis", np.isclose(stripes["share"], stripes["most"], atol=0.01))
        text.says("fall on top of each other", overlap(stripes, stripes["best"]))
        text.answer("never looks at the class", not overlap(stripes, stripes["best"] + 90))

        images = text.trial("Eigen-images").facts
        means = [images["scores"][images["classes"] == digit].mean() for digit in range(10)]
        text.says("sets threes apart from fours", {np.argmin(means), np.argmax(means)} == {3, 4})
        axes = images["axes"]
        text.figure("64 pixels is a point with 64 attributes", digits().matrix().shape[1], len(axes))
        text.says("at right angles to those before", np.allclose(axes.T @ axes, np.eye(axes.shape[1])))

        ten, two = text.trial("Rebuild digits").facts, text.trial("Go down").facts
        text.figure("from 10 components. They keep 74%", text.lesson.kept, ten["share"])
        text.says("still easy to read", ten["read"] > 95)
        text.says("Go down to 2 components, and the digits blur", two["read"] < 65)
        text.says("nothing is lost", text.scene(show="rebuild", kept=61).facts["lost"] < 1e-6)
        text.figure("With 61", axes.shape[1])
        text.figure("3 pixels are always blank", (digits().matrix().max(axis=0) == 0).sum())

        faces = text.trial("Eigenfaces")
        originals, rebuilt = (strip.images for strip in faces.pictures[0].strips[1:])
        text.figure("From 16 numbers in place of 625", text.lesson.face_numbers, originals[0].size)
        text.figure("keep 76% of their variance", faces.facts["share"])
        sharpest = text.scene(show="faces", face_numbers=99).pictures[0].strips[2].images
        text.says("sharpen them", np.allclose(sharpest, originals) and not np.allclose(rebuilt, originals))
