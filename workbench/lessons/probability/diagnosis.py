"""How probable an illness is, after a test that says yes or no and after one that gives a number."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from workbench.bayesnets.network import BayesianNetwork, Node
from workbench.bayesnets.query import query
from workbench.data import Array, Attribute, Column, Dataset
from workbench.language import tr, trn
from workbench.plugins import CurvesView, FittedClassifier, train
from workbench.views.kinds import ChoiceView
from workbench.views.sketch import Band, Boxes, Colour, Layer, Line, Points, Rule, SketchView, Text
from workbench.wording import percent

from ..lesson import Example, Scene

LEVELS = tuple(n / 10 for n in range(20, 91))
_HEALTHY, _ILL = 0, 4
_ACROSS, _DOWN, _FEWEST_COUNTED = 40, 25, 5
_SPAN, _TICKS = (1.0, 9.5), tuple("0123456789")


def screening_scene(prevalence: float, hits: float, false_alarms: float) -> Scene:
    results = np.array([[hits, 1 - hits], [false_alarms, 1 - false_alarms]])
    # English on purpose: the network can be saved.
    patient = Node("Patient", ("ill", "healthy"), (), np.array([[prevalence, 1 - prevalence]]))
    # English on purpose: the network can be saved.
    network = BayesianNetwork(
        "medical test", (patient, Node("Test", ("positive", "negative"), (0,), results))
    )
    # English on purpose: a node's name.
    positive, negative = (query(network, {"Test": result}) for result in ("positive", "negative"))
    assert positive.chance is not None
    posterior, people = float(positive.probabilities[0][0]), _ACROSS * _DOWN
    found, alarmed = (round(people * positive.chance * share) for share in positive.probabilities[0])
    missed = round(people * prevalence) - found
    rest = people - found - alarmed - missed
    groups: list[tuple[str, int, Colour, float]] = [
        (trn("{n} ill, positive", "{n} ill, positive", found), found, _ILL, 1),
        (trn("{n} healthy, positive", "{n} healthy, positive", alarmed), alarmed, _HEALTHY, 1),
        (trn("{n} ill, negative", "{n} ill, negative", missed), missed, 1, 1),
        (trn("{n} healthy, negative", "{n} healthy, negative", rest), rest, "muted", 0.25),
    ]
    crowd: list[Layer] = []
    first = 0
    for name, count, colour, opacity in groups:
        down, across = np.divmod(np.arange(first, first := first + count), _ACROSS)
        if count:
            crowd.append(Points(across, -down, 10, name=name, colour=colour, opacity=opacity))
    bars: list[Layer] = []
    for place, (words, chance, colour) in enumerate(
        [
            (tr("Prior: ill, before the test"), prevalence, _ILL),
            (tr("Likelihood: positive, if ill"), hits, 2),
            (tr("Posterior: ill, if positive"), posterior, _ILL),
        ]
    ):
        is_long = chance > 0.7
        bars += [
            Text(0, 0.2 - place, words, (0, 1)),
            Boxes(0, 100, -0.15 - place, 0.2 - place, colour="muted", opacity=0.15),
            Boxes(0, 100 * chance, -0.15 - place, 0.2 - place, colour=colour, opacity=0.6 if is_long else 1),
            Text(100 * chance, 0.025 - place, percent(chance), (is_long, 0.5)),
        ]
    # So few whole people would not bear the chance out.
    among = people if min(found, alarmed) >= _FEWEST_COUNTED else 1_000_000
    ill, healthy = (round(among * positive.chance * share) for share in positive.probabilities[0])
    return Scene(
        [
            SketchView(
                tr("{people:,} people take the test", people=people),
                "",
                "",
                crowd,
                (-1, _ACROSS),
                (-_DOWN, 1),
            ),
            SketchView(
                tr("Three different chances"), tr("probability (%)"), "", bars, (-1, 101), (-2.4, 0.6)
            ),
        ],
        tr(
            "Of {among:,} people, about {positive:,} test positive: {ill:,} who are ill, and {healthy:,} "
            "who are healthy. So a positive test means a chance of {posterior} of being ill.",
            among=among,
            positive=ill + healthy,
            ill=ill,
            healthy=healthy,
            posterior=percent(posterior),
        ),
        figures={
            tr("Ill, if positive"): percent(posterior),
            tr("Ill, if negative"): percent(negative.probabilities[0][0]),
        },
        widths=(5, 3),
        example=Example(network, evidence={"Test": "positive"}),
        facts={"posterior": posterior, "found": found, "alarmed": alarmed, "people": people},
    )


def measurement_scene(prevalence: float, level: float) -> Scene:
    """The plugin's equal priors leave the likelihood alone to decide."""
    scheme = f"NaiveBayes -priors {1 - prevalence:g},{prevalence:g}"
    x = np.linspace(*_SPAN, 341)
    (fair, fair_here), (chances, chance) = (
        (_ill(each, x), _ill(each, [level])[0]) for each in ("NaiveBayes -equal-priors", scheme)
    )
    above: list[Layer] = []
    for (name, values, heights), colour in zip(_densities(), (_HEALTHY, _ILL), strict=True):
        above += [
            Band(values, 0, heights, colour=colour, opacity=0.15),
            Line(values, heights, name=tr("if ill") if name == "ill" else tr("if healthy"), colour=colour),
            Points(level, np.interp(level, values, heights), 13, colour=colour),
        ]
    below: list[Layer] = [
        Line(x, 100 * fair, name=tr("likelihood alone"), colour="muted", dashed=True),
        Line(x, 100 * chances, name=tr("posterior"), colour=_ILL, width=3),
        Points(level, 100 * fair_here, 11, colour="muted"),
        Points(level, 100 * chance, 14, colour=_ILL),
    ]
    here, ratio = Rule(level, colour="text", dashed=False, opacity=0.6), fair_here / (1 - fair_here)
    title, likelier = tr("Likelihood of each level (drag the line)"), _favoured(fair_here)
    if _is_even(fair_here):
        evidence = tr("A level of {level:g} is as likely in the ill as in the healthy.", level=level)
    elif ratio > 1:
        evidence = tr(
            "A level of {level:g} is {times:,.1f} times as likely in the ill.", level=level, times=ratio
        )
    else:
        evidence = tr(
            "A level of {level:g} is {times:,.1f} times as likely in the healthy.",
            level=level,
            times=1 / ratio,
        )
    tipping = float(np.interp(0.5, chances, x))
    return Scene(
        [
            SketchView(
                title,
                tr("level in the blood"),
                tr("likelihood"),
                [here, *above],
                _SPAN,
                (0, 0.43),
                x_ticks=_TICKS,
            ),
            SketchView(
                tr("Chance of being ill"),
                tr("level in the blood"),
                tr("chance (%)"),
                [here, *below],
                _SPAN,
                (-3, 103),
                x_ticks=_TICKS,
            ),
        ],
        evidence
        + " "
        + tr(
            "With the prior, the chance of being ill is {chance}. Illness is the better bet from a level "
            "of {tipping:.1f}.",
            chance=percent(chance),
            tipping=tipping,
        ),
        figures={
            tr("The likelihood favours"): likelier,
            tr("The posterior favours"): _favoured(chance),
            tr("Chance of being ill"): percent(chance),
        },
        touchable=title,
        example=Example(_patients(), scheme),
        facts={"ratio": ratio, "posterior": chance, "gap": np.abs(chances - fair).max(), "tipping": tipping},
    )


def _favoured(chance: float) -> str:
    return tr("neither") if _is_even(chance) else tr("ill") if chance > 0.5 else tr("healthy")


def _is_even(chance: float) -> bool:
    return abs(chance - 0.5) < 0.005


@cache
def _patients() -> Dataset:
    """Both classes have the same scatter, so that their curves differ only in place."""
    scatter = np.random.RandomState(1).normal(size=500)
    scatter = (scatter - scatter.mean()) / scatter.std()
    columns = [
        Column(Attribute("level"), np.r_[4 + scatter, 6 + scatter].round(3)),
        Column(Attribute.nominal("patient", ["healthy", "ill"]), np.repeat([0, 1], len(scatter))),
    ]
    return replace(
        Dataset.of(columns, "blood levels").with_class(-1), description=tr("Generated, not measured.")
    )


@lru_cache(maxsize=16)
def _model(scheme: str) -> FittedClassifier:
    return train(scheme, _patients())


def _ill(scheme: str, levels: ArrayLike) -> Array:
    values = np.asarray(levels, float)
    rows = _patients().take(np.zeros(len(values), int))
    return _model(scheme).predict(rows.replacing({0: [Column(rows.schema[0], values)]}))[:, 1]


@cache
def _densities() -> list[tuple[str, Array, Array]]:
    view = _model("NaiveBayes -equal-priors").views(_patients())[-1]
    curves = view.make(0) if isinstance(view, ChoiceView) else view
    assert isinstance(curves, CurvesView)
    return [(series.name, series.x, series.y) for series in curves.series]
