import numpy as np
from pytest import approx

from tests.lessons.claims import Claims
from tests.lessons.explorer import explored


def test_the_text_is_true():
    with Claims("words") as text:
        plain, stems = text.scene().facts["words"], text.trial("Under Words").facts["words"]
        text.says("are different words", plain["Win"] != plain["win"] and plain["win"][1] == 3)
        text.says(
            "“prizes” joins “prize”", stems["prize"] == np.add(plain["prize"], plain["Prizes"]).tolist()
        )
        text.figure("The 10 attributes become 7", len(plain), len(stems))
        few = text.trial("stop words too").facts["words"]
        text.figure("3 attributes are left", len(few))
        text.says("now says only “pay”", [word for word, counts in few.items() if counts[2]] == ["pay"])

        counts, rare = text.scene(tidy="lower").facts["words"], text.trial("TF-IDF").facts["words"]
        uses = {word: np.count_nonzero(each[:-1]) for word, each in counts.items()}
        text.figure("in 3 of the 4 messages", uses["win"], len(counts["win"]) - 1)
        text.figure("worth only 0.3. The rare “not” is worth 1.4", rare["win"][0], rare["not"][2])
        for word, each in counts.items():
            assert rare[word] == approx(np.multiply(each, np.log(4 / uses[word])))

        scene, without = text.trial("Spam filter"), text.trial("Go on to").facts
        spam = scene.facts
        text.figure("150 messages give 652 attributes", spam["messages"], len(spam["names"]))
        text.figure("98% of the cells", spam["zeros"])
        text.says("look more telling", (spam["names"][0], without["names"][0]) == ("the", "free"))
        text.figure(
            "falls from 85% with stems to 79%",
            text.scene(show="many", tidy="stems").facts["accuracy"],
            without["accuracy"],
        )
        assert explored(scene).metrics.accuracy == approx(spam["accuracy"])

        one, other = (text.scene(message=each).facts for each in ("win to pay", "pay to win"))
        text.answer("very same", one == other != text.scene().facts)
        text.answer(
            "left out",
            "big" in text.lesson.message and text.scene(message="Win a prize").facts["words"] == plain,
        )
