from tests.lessons.claims import Claims
from workbench.lessons.rules.covering import STEPS, steps


def test_the_text_is_true():
    with Claims("covering") as text:
        scenes = [text.scene(step=step).facts for step in range(1, STEPS + 1)]
        shares = [(each["right"], each["covered"].sum()) for each in scenes]
        data = text.scene().example.data
        assert len(steps()) == STEPS
        text.figure("all 24 kinds", len({tuple(row) for row in data.matrix()}))
        text.figure("it takes 9 rules", scenes[-1]["step"].number)
        text.figure("5 of 12 right, then 5 of 6, then 3 of 3", *shares[0], *shares[1], *shares[2])
        taken = [
            (f["step"].rule[-1].text(data.schema), *share) for f, share in zip(scenes, shares, strict=True)
        ]
        text.says("adds the one with the highest share", taken == [each["candidates"][0] for each in scenes])

        second = text.trial("new rule").facts["step"]
        text.says("At step 4 a new rule begins", (second.number, len(second.rule)) == (2, 1))
        text.figure("The 3 patients", (~second.left).sum())
        dry = text.trial("one condition covers").facts
        text.says("At step 16, one condition", dry["candidates"][0] == ("tears = few", 12, 12))
        text.figure("covers 12 patients", dry["right"])
        text.says("Everyone is back", dry["step"].left.all())

        noisy, clean = text.trial("Show Wrong labels"), text.scene(show="noise", wrong=0)
        changed = noisy.example.data.class_values != clean.example.data.class_values
        prism, jrip = noisy.facts["Prism"], text.trial("of JRip").facts["JRip"]
        text.figure("10% of 300", 100 * changed.mean(), len(changed))
        text.figure("98 rules to fit them, and gets 31%", len(prism.rules), prism.new)
        text.figure("It has 7, and gets 11%", len(jrip.rules), jrip.new)

        text.answer("3 of 3", [each[1:] for each in scenes[2]["candidates"][:2]] == [(3, 3), (2, 2)])
        idle = [rule for rule, *_ in prism.rules if any(each.startswith(("pet", "hair")) for each in rule)]
        text.answer("until it is exact", prism.training < jrip.training / 3 and len(idle) > 50)
