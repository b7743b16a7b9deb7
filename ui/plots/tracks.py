"""What was seen and what the model makes of it, in lanes along one sequence."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from workbench.analyses.sequences.tracks import Lane
from workbench.data import Array
from workbench.language import localised, tr, trc
from workbench.plugins.sequences import Sequences
from workbench.views.sequences import TracksView

from ..selection import Link
from ..theme import colours
from ..widgets.text import shortened
from .chart import Chart, pg
from .colours import NEUTRAL, class_colour, mixed
from .frame import PlotFrame
from .legend import Entry, class_entries
from .sequence_picker import SequencePicker

_HALF_LANE = 0.44
_LEVELS = (np.arange(96) + 0.5) / 96
_MOST_SHADES = 24
_MOST_LINES = 6
_LETTER_PIXELS = 8


class TracksPlot(PlotFrame):
    """Only the steps in view are drawn, averaged down to the pixels that there are."""

    hint = tr("Scroll to zoom in.")

    def __init__(self, view: TracksView, link: Link) -> None:
        self._view, self._link, chart, states = view, link, Chart(), view.states
        self._sequences = sequences = Sequences(view.observed, view.seen, view.lengths, view.names)
        picker = SequencePicker(sequences, self.show_sequence)
        super().__init__(chart, tr("Along the sequence"), picker, None, caption=view.caption)
        self._state_colours = [*map(class_colour, range(len(states)))]
        self._shades = min(_MOST_SHADES, len(sequences.symbols))
        self._greys = [mixed("#e4e7eb", "#4b535e", n / max(1, self._shades - 1)) for n in range(self._shades)]
        seen = (
            [
                Entry(tr("seen: {symbol}", symbol=s), grey)
                for s, grey in zip(sequences.symbols[:8], self._greys, strict=False)
            ]
            if sequences.is_discrete
            else [
                Entry(a.name, _line_colour(j), "line") for j, a in enumerate(sequences.observed[:_MOST_LINES])
            ]
        )
        self.legend.set_entries([*class_entries(states, shaped=False), *(seen if self._shades <= 8 else [])])
        self.texts: list[pg.TextItem] = []
        self._lanes: dict[str, Lane] = {}
        chart.plotItem.setContentsMargins(2, 6, 30, 2)
        chart.box.setMouseEnabled(y=False)
        chart.across.describe(trc("of a sequence", "Step"), is_whole=True)
        chart.describe_at = self._describe
        chart.clicked.connect(self._pick)
        self.show_sequence(0)
        chart.box.sigXRangeChanged.connect(self._draw_lanes)
        chart.box.sigResized.connect(self._draw_lanes)
        chart.restyled.connect(self._draw_lanes)

    def show_sequence(self, number: int) -> None:
        view, chart, sequences, count = self._view, self.canvas, self._sequences, len(self._state_colours)
        self._steps = steps = sequences.steps_of(number)
        seen, lanes = sequences.values[steps], {}
        if view.truth is not None and view.truth_states is not None:
            lanes[tr("True state")] = Lane(np.append(view.truth_states, -1)[view.truth.values[steps]], count)
        lanes[tr("Viterbi")] = Lane(view.path[steps], count)
        lanes[tr("Smoothing")], lanes[tr("Filtering")] = (
            Lane(view.smoothed[steps]),
            Lane(view.filtered[steps]),
        )
        if sequences.is_discrete:
            lanes[tr("Seen")] = Lane(np.where(seen < 0, -1, seen % max(1, self._shades)), self._shades)
        else:
            low, high = np.fmin.reduce(seen[:, :_MOST_LINES]), np.fmax.reduce(seen[:, :_MOST_LINES])
            lanes[tr("Seen")] = Lane((seen[:, :_MOST_LINES] - low) / np.where(high > low, high - low, 1))
        self._lanes = lanes
        chart.up.describe("", [*lanes])
        chart.box.setLimits(xMin=0.5, xMax=len(seen) + 0.5, minXRange=min(4, len(seen)))
        chart.set_home(0.5, len(seen) + 0.5, -0.5, len(lanes) - 0.5)
        self._draw_lanes()

    def _draw_lanes(self, *_: object) -> None:
        chart, length = self.canvas, self._steps.stop - self._steps.start
        (left, right), pixels = chart.box.viewRange()[0], max(100, int(chart.box.width()))
        first = int(np.clip(left - 0.5, 0, length - 1))
        last = int(np.clip(np.ceil(right - 0.5), first + 1, length))
        chart.clear()
        self.texts = []
        for height, lane in enumerate(self._lanes.values()):
            start, size, means = lane.means(first, last, pixels)
            is_seen = height == len(self._lanes) - 1
            if is_seen and not self._sequences.is_discrete:
                x = start + 0.5 + size * (np.arange(len(means)) + 0.5)
                for j, line in enumerate(means.T):
                    y = height + _HALF_LANE * (2 * line - 1)
                    chart.addItem(pg.PlotCurveItem(x, y, connect="finite", pen=pg.mkPen(_line_colour(j))))
                continue
            image = pg.ImageItem(
                _stacked(means, self._greys if is_seen else self._state_colours),
                axisOrder="col-major",
                levels=(0, 255),
            )
            image.setRect(QRectF(start + 0.5, height - _HALF_LANE, size * len(means), 2 * _HALF_LANE))
            chart.addItem(image)
            if (letters := int(pixels / (last - first) / _LETTER_PIXELS)) >= (1 if is_seen else 5):
                for step in range(first, last):
                    self._write(step, height, letters, lane, is_seen)

    def _write(self, step: int, height: int, letters: int, lane: Lane, is_seen: bool) -> None:
        value, states, ink = lane.values[step], self._view.states, "black"
        if is_seen:
            text = self._sequences.text_at(self._steps.start + step)
            ink = colours().text if value < 0 else "white" if self._greys[value].lightness() < 140 else ink
        elif lane.width:
            text = states[value] if value >= 0 else ""
        else:
            text = localised(f"{value.max():.3f}")
        item = pg.TextItem(
            text if len(text) <= letters else shortened(text, letters)[:letters], ink, anchor=(0.5, 0.5)
        )
        # A chance stands in the middle of its own state's part of the bar.
        middle = 0.5 if lane.width else value[: value.argmax()].sum() + value.max() / 2
        item.setPos(step + 1, height + _HALF_LANE * (2 * middle - 1))
        self.canvas.addItem(item)
        self.texts.append(item)

    def _step_at(self, x: float) -> int:
        return int(np.clip(self._steps.start + round(x) - 1, self._steps.start, self._steps.stop - 1))

    def _describe(self, x: float, y: float) -> str:
        step, view = self._step_at(x), self._view
        states, truth, seen = view.states, view.truth, self._sequences.text_at(step)
        lines = [tr("Step {number:,}: {seen}", number=step - self._steps.start + 1, seen=seen)]
        for title, shares in (
            (tr("Filtering"), view.filtered[step]),
            (tr("Smoothing"), view.smoothed[step]),
        ):
            lines.append(
                f"{title}: "
                + ", ".join(f"{states[j]} {localised(shares[j], '.3f')}" for j in np.argsort(-shares)[:3])
            )
        lines.append(tr("Viterbi: {state}", state=states[view.path[step]]))
        if truth is not None and truth.values[step] >= 0:
            lines.append(tr("True state: {state}", state=truth.attribute.labels[truth.values[step]]))
        return "\n".join(lines)

    def _pick(self, x: float, y: float) -> None:
        self._link.pick(self._view.row_ids[[self._step_at(x)]])


def _line_colour(number: int) -> QColor:
    return class_colour(12 - number) if number else QColor(NEUTRAL)


def _stacked(shares: Array, palette: list[QColor]) -> Array:
    """A column of pixels for each row of shares, which lie on top of each other. What is left stays clear."""
    below = np.searchsorted(_LEVELS, shares.cumsum(axis=1))
    ends = np.zeros((len(shares), len(_LEVELS) + 1), np.intp)
    np.add.at(ends, (np.arange(len(shares))[:, None], below), 1)
    inks = np.array([*(colour.getRgb() for colour in palette), (0, 0, 0, 0)], np.uint8)
    return inks[ends.cumsum(axis=1)[:, :-1]]
