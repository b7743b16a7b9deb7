import numpy as np
import pytest

from tests.lessons.claims import Claims
from tests.lessons.explorer import explored
from workbench.plugins import train


def test_the_text_is_true():
    with Claims("description-length") as text:
        scene, clean = text.scene(), text.scene(flipped=0)
        sizes, data = scene.facts, scene.example.data
        flipped = 100 * np.mean(data.class_values != clean.example.data.class_values)
        text.figure("takes 4 leaves, but 15% of the points", len(clean.facts["trees"]), flipped)
        text.says("A larger tree takes longer to send", (np.diff(sizes["tree_bits"][::3]) > 0).all())
        text.says("needs fewer corrections", (np.diff(sizes["mistake_bits"][::9]) < 0).all())

        text.figure("Cut back to 1 leaf", text.trial("Cut back").facts["leaves"])
        text.says(
            "about a bit for every point", sizes["mistake_bits"][0] == pytest.approx(len(data), rel=0.05)
        )
        text.figure("Try 4 leaves. The message is shortest", text.trial("4 leaves").facts["best"])
        text.says("about as low as it gets", sizes["unseen"][3] < sizes["unseen"].min() + 1)
        text.figure("Grow 30 leaves", text.trial("30 leaves").facts["leaves"])
        overfits = sizes["seen"][-1] < sizes["seen"][3] - 5 and sizes["unseen"][-1] > sizes["unseen"][3] + 5
        text.says("Training error falls, test error rises", overfits)
        noise = text.trial("50%").facts
        text.says(
            "Make 50% of the labels wrong. No pattern", noise["best"] == 1 and noise["unseen"].min() > 45
        )
        few = text.trial("40 points")
        text.figure("only 40 points", len(few.example.data))
        text.figure("The shortest message has 1 leaf", few.facts["best"])
        text.says("too cautious here", few.facts["unseen"][0] > few.facts["unseen"][3] + 5)

        pays = -np.diff(sizes["mistake_bits"]) > np.diff(sizes["tree_bits"])
        text.answer("saves more bits", pays[:3].all() and (sizes["total"][4:] > sizes["total"][3]).all())
        alone = train(scene.example.scheme, data)
        text.answer("Only the training points", (alone.branches == 0).sum() == sizes["best"])
        text.says("REPTree uses", train("REPTree", data).parts[0, 2] > 0)


@pytest.mark.parametrize("settings", [{}, {"flipped": 25, "size": 400}, {"size": 40}, {"flipped": 0}])
def test_the_explorer_prunes_to_the_shortest_message(settings):
    scene = Claims("description-length").scene(**settings)
    (tree,) = explored(scene).views
    assert tree.facts["Description length from here (bits)"][0] == pytest.approx(scene.facts["total"].min())
    leaves = [(each.branches == 0).sum() for each in scene.facts["trees"]]
    assert leaves == list(range(1, len(leaves) + 1))
