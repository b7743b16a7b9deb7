from pytest import approx

from tests.lessons.claims import Claims
from workbench.analyses.associate.runner import associate
from workbench.lessons.lesson import Gesture, open_example
from workbench.plugins.progress import SILENT


def mined(scene):
    return associate(open_example(scene.example, SILENT).prepared, scene.example.scheme).found.rules


def test_the_text_is_true():
    with Claims("baskets") as text:
        rule = text.scene().facts["rule"]
        text.figure("20 made-up shopping baskets", rule.total)
        text.figure("4 of 20, or 20%", rule.count, rule.total, 100 * rule.support)
        text.figure(
            "5 baskets with sauce, 4 have pasta: 80%", rule.premise_count, rule.count, 100 * rule.confidence
        )
        text.figure("share is 40%, and the lift is 2", 100 * rule.consequence_count / rule.total, rule.lift)

        turned = text.trial("Turn the rule").facts["rule"]
        text.figure("drops to 50%", 100 * turned.confidence)
        text.says("stay the same", (turned.support, turned.lift) == approx((rule.support, rule.lift)))
        bread = text.trial("then bread").facts["rule"]
        text.figure(
            "80% too, but so many buy bread anyway. The lift is 1", 100 * bread.confidence, bread.lift
        )
        text.figure("A lift of 0.4", text.trial("then coffee").facts["rule"].lift)
        rare = text.trial("caviar").facts["rule"]
        text.figure("100% and the lift 10", 100 * rare.confidence, rare.lift)
        lesson = text.lesson.with_settings({"premise": "caviar", "consequence": "lemon"})
        clicked = lesson.touched(Gesture("press", 13.2, 0.9, (0.5, 0.2))).scene(SILENT)
        text.says("both are gone", (rare.count, clicked.facts["rule"].count) == (1, 0))

        common, many = text.scene(show="search").facts["rules"], text.trial("supermarket").facts["rules"]
        least = [100 * min(each.support for each in rules) for rules in (common, many)]
        text.figure("from 30% to 10%, and 66 rules become 2,147", *least, len(common), len(many))
        assert set(common) < set(many)
        text.says("among the rarer rules", max(each.support for each in many[:10]) < 0.2)

        text.answer(
            "1", bread.confidence == bread.consequence_count / bread.total and bread.lift == approx(1)
        )
        supports = {frozenset(each.premise + each.consequence): each.support for each in many}
        within = [(supports[a], supports[b]) for a in supports if len(a) == 2 for b in supports if a < b]
        text.answer("It falls", len(within) > 100 and all(pair >= three for pair, three in within))


def test_apriori_finds_the_same_in_the_explorer():
    text = Claims("baskets")
    scene, search = text.scene(), text.scene(show="search")
    (found,) = [
        rule
        for rule in mined(scene)
        if [item.attribute for item in rule.premise + rule.consequence] == ["sauce", "pasta"]
    ]
    assert (found.confidence, found.lift) == (scene.facts["rule"].confidence, scene.facts["rule"].lift)
    assert set(mined(search)) == set(search.facts["rules"])


def test_an_item_that_nobody_buys_has_no_confidence():
    lesson = Claims("baskets").lesson.changed("premise", "caviar")
    scene = lesson.touched(Gesture("press", 13, 0, (0.5, 0.2))).scene(SILENT)
    assert scene.figures == {"Support": "0%", "Confidence": "–", "Lift": "–"}
    assert "Nobody buys caviar" in scene.reading
