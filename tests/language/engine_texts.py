"""Prints as JSON what the `plugins` or the `lessons` say in this process's language."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import fields, is_dataclass

from tests.language.made_up import is_english
from tests.plugins.cases import schemes
from workbench import Dataset, Kind
from workbench.checks.made_up_data import data_for
from workbench.formats.samples import TEXTS, samples
from workbench.language import translated
from workbench.lessons.controls import controls_of
from workbench.lessons.glossary import glossary
from workbench.lessons.texts import course
from workbench.plugins import Choice, ChoiceView, Progress, apply_filter, train
from workbench.plugins.packing import Packer
from workbench.plugins.registry import registry

_NOT_SHOWN = {"colour", "network", "example", "facts", "settings"}


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from texts_in([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts_in(each)
    elif is_dataclass(value) and not isinstance(value, Dataset):
        yield from texts_in(
            [getattr(value, each.name) for each in fields(value) if each.name not in _NOT_SHOWN]
        )
        if isinstance(value, ChoiceView) and value.choices:
            yield from texts_in(value.make(0))


def plugins():
    yield from _forms()
    yield from _models()


def _forms():
    for plugin in registry().plugins():
        texts = [plugin.summary, translated(plugin.group)]
        for option in plugin.options().values():
            texts += [option.label, option.help, getattr(option, "low_means", "")]
            texts += map(translated, option.choices) if isinstance(option, Choice) else []
        yield "shown", plugin.name, texts


def _models():
    for scheme in (case.values[0] for case in schemes("classifier", "clusterer", "filter")):
        classes = [kind for kind in (Kind.NOMINAL, Kind.NUMERIC) if kind in scheme.build().handles().classes]
        for target in classes or [None]:
            data = data_for(scheme, target, rows=30)
            if not scheme.build().objection(data.schema):
                yield from _model(scheme, data)


def _model(scheme, data):
    place, said = str(scheme), set()
    if is_clusterer := scheme.plugin.kind == "clusterer":
        data = data.with_class(None)
    progress = Progress(lambda _, text: said.add(text))
    if scheme.plugin.kind == "filter":
        fitted, changed = apply_filter(scheme, data, progress)
        yield (
            "english",
            place,
            [*changed.schema.names, *(label for each in changed.schema for label in each.labels)],
        )
    else:
        fitted = scheme.build().fit(data, progress) if is_clusterer else train(scheme, data, progress)
        yield "english", place, [fitted.describe()]
        yield "shown", place, fitted.explain(data.take([0]))
    # A note is saved as it was shown, beside its English wording.
    saved = re.sub(
        r'"text": "(?:[^"\\]|\\.)*", "warning"', "", json.dumps(Packer().pack(fitted), ensure_ascii=False)
    )
    yield "english", place, [scheme.full_text, saved]
    shown = [*texts_in([fitted.views(data), sorted(said)])]
    # The search for the best model lists schemes, and may show the winner's text report.
    yield "shown", place, [text for text in shown if not (scheme.title == "BestModel" and is_english(text))]


def lessons():
    for name, text in course().items():
        first = text.lesson()
        yield (
            "shown",
            name,
            [text.title, text.question, text.body, text.trials, text.questions, [*text.walk.values()]],
        )
        controls = controls_of(first)
        for control in controls.values():
            yield "shown", name, [control.label, control.hint, [*control.options(first).values()]]
        shows = controls["show"].options(first) if "show" in controls else ()
        for lesson in [first.changed("show", show) for show in shows] or [first]:
            scene = lesson.scene(Progress())
            yield "shown", name, scene
            yield "english", name, [scene.example.scheme, scene.example.steps]
    for term in glossary():
        yield "shown", "glossary", [term.name, term.also, term.meaning]
    for name, sample in samples().items():
        yield "shown", name, [getattr(sample, field) for field in TEXTS]


if __name__ == "__main__":
    found = defaultdict(list)
    for part, place, value in {"plugins": plugins, "lessons": lessons}[sys.argv[1]]():
        found[part] += [(place, text) for text in texts_in(value) if text]
    print(json.dumps(found))
