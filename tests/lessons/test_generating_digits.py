import numpy as np

from tests.lessons.claims import Claims
from workbench.algorithms.neural.layers import sigmoid
from workbench.lessons.features.digits import DARKEST, digits
from workbench.plugins import Column, train


def read(pictures):
    """What nearest neighbours takes them for."""
    data = digits()
    columns = {j: [Column(data.schema[j], DARKEST * pixels)] for j, pixels in enumerate(pictures.T)}
    return train("IBk -K 3", data).predict(data.take(range(len(pictures))).replacing(columns)).argmax(axis=1)


def gap(pictures, steps):
    return np.linalg.norm(pictures[20 + steps :] - pictures[20:-steps], axis=2).mean()


def test_the_text_is_true():
    with Claims("generating-digits") as text:
        usual, soon = text.scene(), text.scene(steps=5).facts
        pictures = usual.facts["pictures"]
        text.figure("1,797 handwritten digits", len(usual.example.data))
        text.figure("about 2.72", 1 / (1 / sigmoid(np.array(1.0)) - 1))
        text.says("Within a few steps", soon["distances"].mean() < soon["at start"] / 2)
        text.says("wanders among them", len(set(read(pictures[20::20].reshape(-1, 64)))) >= 7)
        text.answer("many steps apart", gap(pictures, 100) > 1.5 * gap(pictures, 1))
        text.says("none is the same", usual.facts["distances"].min() > 0.5)
        blank = text.scene(start="blank").facts
        text.says(
            "digits appear all the same", blank["distances"].mean() < 1.2 * usual.facts["distances"].mean()
        )
        text.answer("From its weights", blank["pictures"][50].std(axis=0).mean() > 0.1)

        blurs = text.trial("down to 0").facts["pictures"][50]
        text.says(
            "down to 0. The machine then knows only how much ink each pixel has on average",
            np.corrcoef(blurs.mean(axis=0), digits().matrix().mean(axis=0))[0, 1] > 0.9,
        )
        text.says(
            "much the same blur",
            blurs.std(axis=0).mean() < pictures[50].std(axis=0).mean() / 2,
        )

        real = text.trial("real digits").facts["pictures"]
        text.says("After 1 step they are still much the same", (read(real[1]) == range(10)).sum() >= 8)
        text.says("After 200, most have become another", (read(real[200]) != range(10)).sum() > 5)
        fours = text.trial("one chain").facts["pictures"][20:, 0]
        text.says("only 4s. It then draws nothing else", (read(fours) == 4).all())

        before, after = text.scene(show="units", epochs=0).facts, text.trial("hidden units").facts
        text.figure("64 hidden units", after["links"].shape[1])
        text.says("Faint random weights grow", after["links"].std() > 3 * before["links"].std())
        squares = after["links"].T.reshape(-1, 8, 8)
        text.says(
            "patches of neighbouring",
            np.corrcoef(squares[:, 1:].ravel(), squares[:, :-1].ravel())[0, 1] > 0.15,
        )
        text.says("learns which pixels go together", after["error"] < before["error"] / 2)
