"""A spam filter that reads a message word by word."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from workbench.data import Array, Column, Dataset
from workbench.formats.samples import open_sample
from workbench.language import localised, tr
from workbench.plugins import FittedClassifier, FittedFilter, apply_filter, train
from workbench.views.sketch import Boxes, Layer, Line, Points, Rule, SketchView, Text
from workbench.wording import percent, quoted

from ..lesson import Example, Scene

_COUNTING = "StringToWordVector -C -L"
_HAM, _SPAM = 0, 4
_MOST_ROWS, _FEWEST_ROWS, _LONGEST_BAR = 12, 8, 5


def spam_scene(message: str, prior: float) -> Scene:
    scheme, words = f"NaiveBayesMultinomial -priors {1 - prior:g},{prior:g}", message.split()
    if len(words) > _MOST_ROWS:
        words[_MOST_ROWS - 1 :] = [" ".join(words[_MOST_ROWS - 1 :])]
    so_far = _counted([" ".join(words[:count]) for count in range(len(words) + 1)])
    chances = _model(scheme).predict(so_far)[:, 1]
    alone = _counted(["", *words])
    # With equal priors, a word's odds are its likelihood in spam over that in ham.
    ham, spam = _model("NaiveBayesMultinomial -equal-priors").predict(alone)[1:].clip(1e-99).T
    ratios, is_known = spam / ham, alone.sparse_matrix().sum(axis=1)[1:] > 0
    names = [tr("(prior)"), *(tr("(the rest)") if " " in word else word[:14] for word in words)]
    # Rows count up from the bottom, and the first word belongs at the top.
    height = max(len(names), _FEWEST_ROWS)
    rows, ticks, span = (
        height - 1 - np.arange(len(names)),
        [""] * (height - len(names)) + names[::-1],
        (-0.6, height - 0.4),
    )
    bars: list[Layer] = [Rule(0, colour="muted", dashed=False)]
    for row, ratio, known in zip(rows[1:], ratios, is_known, strict=True):
        length, is_spammy = np.clip(np.log2(ratio), -_LONGEST_BAR, _LONGEST_BAR), bool(ratio > 1)
        times = max(ratio, 1 / ratio)
        amount = localised(f"{times:.1f}") if times < 1_000 else tr("over 1,000")
        factor = f"{'×' if is_spammy else '÷'} {amount}"
        bars += [
            Boxes(0, length, row - 0.35, row + 0.35, colour=_SPAM if is_spammy else _HAM),
            Text(
                0,
                row,
                factor if known else tr("never seen"),
                (is_spammy, 0.5),
                colour="text" if known else "muted",
            ),
        ]
    bars += [
        Text(-_LONGEST_BAR, rows[0], tr("← for ham"), (0, 0.5), colour=_HAM),
        Text(_LONGEST_BAR, rows[0], tr("for spam →"), (1, 0.5), colour=_SPAM),
    ]
    is_spam = chances > 0.5
    path: list[Layer] = [
        Rule(50, colour="muted"),
        Line(100 * chances, rows, colour="text", width=2),
        Points(100 * chances[~is_spam], rows[~is_spam], 13, colour=_HAM),
        Points(100 * chances[is_spam], rows[is_spam], 13, colour=_SPAM),
    ]
    reading = tr("Type a message. Before any word is read, the chance of spam is the prior.")
    if is_known.any():
        strongest = int(np.abs(np.log(ratios)).argmax())
        reading = tr(
            "Each word multiplies the odds. The strongest evidence is {word}. The chance of spam goes "
            "from {before} to {after}. Ham is ordinary mail.",
            word=quoted(names[strongest + 1]),
            before=percent(chances[0]),
            after=percent(chances[-1]),
        )
    elif words:
        reading = tr("The filter has seen none of these words, so the chance of spam stays at the prior.")
    bar_span = (-_LONGEST_BAR, _LONGEST_BAR)
    return Scene(
        [
            SketchView(
                tr("What each word says"),
                tr("doublings of the odds"),
                "",
                bars,
                bar_span,
                span,
                y_ticks=ticks,
            ),
            SketchView(tr("The verdict so far"), tr("chance of spam (%)"), "", path, (-4, 104), span),
        ],
        reading,
        figures={
            tr("Chance of spam"): percent(chances[-1]),
            tr("Verdict"): tr("spam") if is_spam[-1] else tr("ham"),
        },
        widths=(4, 3),
        example=Example("spam", scheme, [_COUNTING]),
        facts={"chances": chances, "ratios": ratios},
    )


@cache
def _learned_words() -> tuple[Dataset, FittedFilter, Dataset]:
    messages = open_sample("spam")
    return messages, *apply_filter(_COUNTING, messages)


@lru_cache(maxsize=16)
def _model(scheme: str) -> FittedClassifier:
    return train(scheme, _learned_words()[2])


def _counted(texts: Sequence[str]) -> Dataset:
    messages, counting, _ = _learned_words()
    cells: Array = np.array(texts, dtype=object)
    rows = messages.take(np.zeros(len(cells), int))
    return counting.transform(rows.replacing({0: [Column(rows.schema[0], cells)]}))
