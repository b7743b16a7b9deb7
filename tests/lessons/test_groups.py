import numpy as np
import pytest

from tests.lessons.claims import Claims
from workbench import cluster
from workbench.lessons.probability.clouds import SOURCES, misplaced
from workbench.plugins.progress import SILENT


def test_the_text_is_true():
    with Claims("groups") as text:
        start, assigned, moved, end = (text.scene(step=step) for step in (0, 1, 2, 20))
        points, groups = end.example.data.matrix(), assigned.facts["groups"]
        distances = np.linalg.norm(points[:, None] - start.facts["centres"], axis=2)
        text.says("give each point to the nearest centre", (distances.argmin(axis=1) == groups).all())
        means = [points[groups == group].mean(axis=0) for group in range(3)]
        text.says("move each centre to the mean of its points", np.allclose(means, moved.facts["centres"]))
        gaps = (points - end.facts["centres"][end.facts["groups"]]) / np.ptp(points, axis=0)
        text.says(
            "squared distances to the centres", np.square(gaps).sum() == pytest.approx(end.facts["sse"])
        )
        runs = [text.scene(start=seed, k=k).facts["errors"] for seed in range(1, 6) for k in (1, 3, 7)]
        text.says("No step ever makes the error larger", all((np.diff(run) < 1e-9).all() for run in runs))

        stuck = text.trial("poor start").facts
        long, round_ones = (
            np.flatnonzero(np.bincount(stuck["groups"][rows]) > 10) for rows in (SOURCES == 0, SOURCES > 0)
        )
        text.says("splits the long cloud and joins the round ones", (len(long), len(round_ones)) == (2, 1))
        text.figure("an error of 7.8, not 6.7", stuck["sse"], end.facts["sse"])
        text.answer("Perhaps not", stuck["sse"] > end.facts["sse"] and misplaced(end.facts["groups"]) < 3)
        good, poor = (
            cluster(each.example.data, each.example.scheme).assigned.silhouette
            for each in (text.trial("in the Explorer"), text.trial("poor start"))
        )
        text.says("is higher than that of the poor one", good > poor)

        first, last = text.trial("uneven").facts, text.scene(show="EM").facts
        text.figure("It starts with 53 points in the wrong group", first["wrong"])
        text.figure("only 4 remain", last["wrong"])
        text.says(
            "can belong partly to several",
            np.allclose(last["shares"].sum(0), 1) and last["shares"].max(0).min() < 0.7,
        )
        assert (np.diff(last["fits"]) >= 0).all()

        counts = text.trial("7 groups").facts
        misfit, aic, bic = counts["scores"]
        text.says("ask for 7 groups. The misfit is lower than with 3", misfit[6] < misfit[2])
        text.figure("AIC and BIC both choose 3", counts["best"][1])
        numbers = 6 * np.arange(1, 8) - 1
        text.figure("5.5 for our 240 points", np.mean((bic - misfit) / numbers), counts["count"])
        text.figure("a milder score, charges only 2", np.mean((aic - misfit) / numbers))
        others = np.array([text.scene(show="counts", sample=seed).facts["best"] for seed in (7, 8)])
        text.says(
            "AIC now and then takes more",
            counts["best"][2] == 3 and (others[:, 2] == 3).all() and (others[:, 1] > 3).any(),
        )
        text.answer("More groups nearly always", (np.diff(misfit) < 0).sum() >= 5 and others[:, 0].min() > 4)


def test_the_examples_give_the_lessons_figures():
    text = Claims("groups")
    means, bells = text.scene(start=17), text.scene(show="counts")
    figures = [cluster(s.example.data, s.example.scheme).model.learner.figures() for s in (means, bells)]
    assert means.facts["errors"][-1] == pytest.approx(figures[0]["sse"])
    assert "has settled" in means.reading and len(means.facts["errors"]) > 20
    assert bells.facts["scores"][2, 2] == pytest.approx(figures[1]["bic"])


def test_a_new_start_has_other_centres():
    lesson = Claims("groups").lesson.changed("step", 0)
    first, second = (each.scene(SILENT).facts["centres"] for each in (lesson, lesson.new_start()))
    assert (first != second).any()
