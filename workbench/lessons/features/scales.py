"""Nearest neighbours by age and income, as the numbers are written and after scaling."""

from dataclasses import replace

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.data.dataset import concatenate
from workbench.language import tr, trn
from workbench.plugins import FittedClassifier, TableView, apply_filter, train
from workbench.views.sketch import Line, Points, SketchView

from ..lesson import Example, Scene
from ..plane import class_points, error_rate

_AGES, _INCOMES, _TURNING_AGE = (20, 70), (20_000, 80_000), 45
# English on purpose: labels of the data.
_LABELS, _K, _PEOPLE = ("no glasses", "reading glasses"), 5, 80
_RAW = tr("As written (click to move the dot)")


def within(age: float, income: float) -> tuple[float, float]:
    return float(np.clip(age, *_AGES)), float(np.clip(income, *_INCOMES))


def scene(scaling: str, unit: int, newcomer: tuple[float, float]) -> Scene:
    random = np.random.RandomState(3)
    places = random.uniform((_AGES[0], _INCOMES[0]), (_AGES[1], _INCOMES[1]), (_PEOPLE + 400, 2)).round()
    raw = [_people(part, unit) for part in (places[:_PEOPLE], places[_PEOPLE:], np.array([newcomer]))]
    fitted, _ = apply_filter(scaling, raw[0])
    scaled = [fitted.transform(part) for part in raw]
    pictures, errors, ages = [], [], []
    for title, y_label, (known, unseen, new) in (
        (_RAW, tr("income (€)") if unit == 1 else tr("income (in €{unit:,})", unit=unit), raw),
        (tr("After {scaling}", scaling=scaling), tr("income"), scaled),
    ):
        model = _by_plain_distance(known)
        (table,) = model.explain(new)
        assert isinstance(table, TableView) and table.row_ids is not None
        pictures.append(_picture(title, y_label, known, new, table.row_ids))
        errors.append(100 * error_rate(model, unseen))
        ages.append(float(np.abs(places[table.row_ids, 0] - newcomer[0]).max()))
    gaps = [trn("{n} year", "{n} years", round(age)) for age in ages]
    return Scene(
        pictures,
        tr(
            "Only age decides the class here. As written, the newcomer's {k} nearest neighbours are up to "
            "{gap} older or younger. After {scaling} they are within {scaled_gap}.",
            k=_K,
            gap=gaps[0],
            scaling=scaling,
            scaled_gap=gaps[1],
        ),
        figures={
            tr("Error as written"): f"{errors[0]:.0f}%",
            tr("Error after {scaling}", scaling=scaling): f"{errors[1]:.0f}%",
        },
        touchable=_RAW,
        example=Example(raw[0], f"IBk -K {_K}", [scaling]),
        facts={"raw": errors[0], "scaled": errors[1], "ages": ages, "table": scaled[0]},
    )


def _people(places: Array, unit: int) -> Dataset:
    age, income = places.T
    columns = [
        Column(Attribute("age"), age),
        Column(Attribute("income"), income / unit),
        Column(Attribute.nominal("class", _LABELS), age >= _TURNING_AGE),
    ]
    return Dataset.of(columns, "made-up people").with_class(-1)


def _by_plain_distance(data: Dataset) -> FittedClassifier:
    """IBk divides each attribute by its range. One far instance makes the ranges equal, so units count again."""
    values = data.matrix()
    far = values.min(axis=0) + 10 * np.ptp(values, axis=0).max()
    extra = data.take([0]).replacing({j: [Column(data.schema[j], far[[j]])] for j in (0, 1)})
    return train(f"IBk -K {_K}", concatenate([data, replace(extra, row_ids=np.array([len(data)]))]))


def _picture(title: str, y_label: str, known: Dataset, new: Dataset, nearest: Array) -> SketchView:
    places, (here,) = known.matrix(), new.matrix()
    spokes = np.array([(here, place, (np.nan, np.nan)) for place in places[nearest]]).reshape(-1, 2)
    room = 0.05 * np.ptp(places, axis=0)
    across, up = zip(places.min(axis=0) - room, places.max(axis=0) + room, strict=True)
    layers = [
        Line(spokes[:, 0], spokes[:, 1], width=1.5),
        *class_points(known),
        Points(places[nearest, 0], places[nearest, 1], 19, rings=True),
        Points(here[0], here[1], 15, name=tr("newcomer")),
    ]
    return SketchView(title, tr("age"), y_label, layers, across, up)
