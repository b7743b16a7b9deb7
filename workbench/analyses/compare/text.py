"""An experiment as a text report."""

import textwrap

from workbench.language import in_english, tr, trn
from workbench.plugins.text_tables import aligned
from workbench.wording import quoted

from .comparison import Comparison
from .reading import read_comparison
from .subject import Subject
from .tables import average_ranks, overview
from .verdicts import explain
from .words import MARKS, axis_title, level_text, method_text

# Any console can print these.
_PLAIN_MARKS = {"better": "(+)", "worse": "(-)"}


def method_of(comparison: Comparison) -> dict[str, str]:
    experiment = comparison.experiment
    level = level_text(comparison.significance)
    return {
        tr("Test"): method_text(experiment),
        tr("Metric"): f"{axis_title(comparison.measure)}: {comparison.measure.meaning}",
        tr("Baseline"): experiment.names[comparison.baseline],
        tr("Significance"): tr(
            "{level}, two-sided, by the corrected resampled t-test of Nadeau and Bengio", level=level
        ),
        **{
            tr("Algorithm {number}", number=n): scheme.full_text
            for n, scheme in enumerate(experiment.schemes, 1)
        },
    }


def subject_text(subject: Subject) -> str:
    data, steps = subject.prepared.data, [stage.scheme.title for stage in subject.prepared.stages]
    parts = [
        trn("{n} instance", "{n} instances", len(data)),
        tr("no class")
        if data.schema.class_name is None
        else tr("class {name}", name=quoted(data.schema.class_name)),
    ]
    if subject.outcome is not None:
        parts.append(tr("outcome {label}", label=quoted(subject.outcome)))
    if steps:
        parts.append(tr("after {steps}", steps=", ".join(steps)))
    return ", ".join(parts)


@in_english()
def comparison_report(comparison: Comparison) -> str:
    experiment, reading = comparison.experiment, read_comparison(comparison).as_switched()
    facts = method_of(comparison) | {
        f"Data set {n}": f"{title}: {subject_text(subject)}"
        for n, (title, subject) in enumerate(zip(experiment.titles, experiment.subjects, strict=True), 1)
    }
    table = overview(comparison, len(experiment.schemes) >= len(experiment.subjects), _PLAIN_MARKS)
    text = reading.text
    for verdict, mark in MARKS.items():
        text = text.replace(f"({mark})", _PLAIN_MARKS[verdict])
    notes = [f"{'Warning' if note.warning else 'Note'}: {note.text}" for note in reading.notes]
    sections = {
        "Experiment": "\n".join(f"{name + ':':<15}{fact}" for name, fact in facts.items()),
        "Results": aligned([table.headers], [[*map(str, row)] for row in table.rows])
        + "\n\n"
        + _wrapped(table.caption),
        "Reading": _wrapped(f"{reading.headline}. {text}", *notes),
    }
    if len(experiment.subjects) > 1 and (ranks := average_ranks(comparison)):
        lines = [[name, f"{rank:.2f}"] for name, rank in zip(ranks.names, ranks.values, strict=True)]
        sections["Average ranks"] = aligned([["Algorithm", "Rank"]], lines) + "\n\n" + _wrapped(ranks.caption)
    sections["Cell by cell"] = _wrapped(*(explain(comparison, cell) for cell in comparison.cells))
    return "\n".join(f"=== {title} ===\n\n{body}\n" for title, body in sections.items())


def _wrapped(*paragraphs: str) -> str:
    return "\n\n".join(textwrap.fill(text, 100) for text in paragraphs)
