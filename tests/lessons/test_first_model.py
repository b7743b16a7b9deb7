import numpy as np

from tests.lessons.claims import Claims
from workbench import classify
from workbench.plugins import train


def test_the_text_is_true(iris):
    with Claims("first-model") as text:
        usual = text.scene().facts
        text.figure("150 irises of 3 species", len(iris), len(iris.schema.class_attribute.labels))
        narrow = {text.scene(width=0.3, length=length).facts["answer"] for length in (1.0, 4.0, 7.0)}
        text.says("name it Iris-setosa, whatever its length", narrow == {"Iris-setosa"})

        odd = text.trial("No real iris")
        surface = odd.pictures[0].layers[0].surface
        assert not ((iris.numbers(2) > 2) & (iris.numbers(3) < 1)).any()
        text.says("7 cm long and 0.1 cm wide", surface.sureness[7, -15] == 1)

        grown = text.trial("as few as")
        asked = set(grown.pictures[1].node_texts)
        text.says("as few as 2 flowers", grown.facts["nodes"] > usual["nodes"] and "petallength" in asked)
        bare = text.trial("Demand").facts
        text.says("Demand 100 flowers", bare["nodes"] == 1 and bare["accuracy"] == bare["guessing"])

        other_tree = train("J48", iris.take(np.arange(0, 150, 3))).describe()
        text.answer("From the flowers", other_tree != train("J48", iris).describe())
        text.figure("the same species gets 33%", classify(iris, "ZeroR").metrics.accuracy)
        text.answer("No: guessing", abs(34 - usual["guessing"]) < 2)
