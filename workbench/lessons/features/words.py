"""Words as attributes: what StringToWordVector makes of four short messages, and of one that is typed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind
from workbench.language import tr
from workbench.plugins import Progress, TableView, apply_filter
from workbench.views.sketch import Boxes, Layer, SketchView, Text
from workbench.wording import rounded

from ..controls import choice, slider, words
from ..lesson import Example, Lesson, Scene
from .many_messages import many_messages_scene

# English on purpose: they are data, which the English stop words and stemmer work on.
_MESSAGES = {"A": "Win a prize", "B": "Prizes to win, win, win", "C": "Do not pay", "D": "Pay to win"}
_TYPED = "Win a big prize"  # English on purpose, likewise.
_SHOWN = {"few": tr("Messages"), "many": tr("Spam filter")}
_VALUES = {"": tr("Presence"), "-C": tr("Counts"), "-C -I": "TF-IDF"}
_TIDYING = {
    "written": tr("As written"),
    "lower": tr("Lower case"),
    "stems": tr("Stems"),
    "stop": tr("No stop words"),
}
# English on purpose: parts of a scheme.
_FLAGS = {
    "written": "",
    "lower": "-L",
    "stems": "-L -stemmer English",
    "stop": "-L -stemmer English -stopwords-handler English",
}
_YOURS = 4


def _is_few(lesson: "Words") -> bool:
    return lesson.show == "few"


@dataclass(frozen=True)
class Words(Lesson):
    show: str = choice(tr("Show"), "few", _SHOWN, tr("Which experiment to show."))
    values: str = choice(tr("Values"), "-C", _VALUES, tr("What is written down for each word."), _is_few)
    kept: int = slider(
        tr("Words to keep"),
        1000,
        (3, 10, 30, 100, 1000),
        tr("How many of each class's commonest words to keep. Ties stay too."),
        when=lambda lesson: not _is_few(lesson),
    )
    tidy: str = choice(tr("Words"), "written", _TIDYING, tr("Each choice adds to the one before it."))
    message: str = words(tr("Yours"), _TYPED, tr("A new message, to be turned into numbers."), _is_few)

    def scene(self, progress: Progress) -> Scene:
        step = f"StringToWordVector {_FLAGS[self.tidy]}".strip()
        if not _is_few(self):
            return many_messages_scene(f"{step} -C -W {self.kept}")
        step, data = f"{step} {self.values}".strip(), _table(list(_MESSAGES.values()))
        learned = apply_filter(step, data)[0]
        table = learned.transform(_table([*_MESSAGES.values(), self.message]))
        names, cells = list(table.schema.names), table.matrix()
        yours = int((cells[-1] > 0).sum())
        return Scene(
            [
                _grid(names, cells),
                TableView(
                    tr("The messages"), ["", tr("Text")], [*_MESSAGES.items(), (tr("Yours"), self.message)]
                ),
            ],
            tr("Each word of A to D is an attribute. Words that only your message has are dropped.")
            if yours
            else tr("None of your words is an attribute, so your message is all zeros."),
            figures={tr("Attributes"): str(len(names)), tr("Found in yours"): str(yours)},
            widths=(3, 2),
            example=Example(data, "", [step], "preprocess"),
            facts={"words": dict(zip(names, cells.T.tolist(), strict=True))},
        )


def _table(texts: Sequence[str]) -> Dataset:
    return Dataset.of([Column(Attribute("message", Kind.STRING), np.array(texts, dtype=object))], "messages")


def _grid(names: list[str], cells: Array) -> SketchView:
    """The table lies on its side, since words are easier to read down a list."""
    order = sorted(range(len(names)), key=lambda j: (names[j].casefold(), names[j]), reverse=True)
    layers: list[Layer] = []
    for (x, y), value in np.ndenumerate(cells[:, order]):
        colour = _YOURS if x == len(_MESSAGES) else 0
        layers += [
            Boxes(
                x - 0.46,
                x + 0.46,
                y - 0.45,
                y + 0.45,
                colour=colour,
                opacity=0.06 + 0.4 * np.sqrt(value / cells.max()),
            ),
            Text(x, y, rounded(value, 1), colour="text" if value else "muted"),
        ]
    return SketchView(
        tr("Each message as numbers"),
        "",
        "",
        layers,
        (-0.55, len(cells) - 0.4),
        (-0.8, len(names) - 0.2),
        x_ticks=[*_MESSAGES, tr("Yours")],
        y_ticks=[names[j] for j in order],
    )
