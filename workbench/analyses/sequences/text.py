"""The text report of a sequence model's result. English on purpose."""

from workbench.analyses.reading import Reading
from workbench.language import trn
from workbench.plugins import TableView
from workbench.plugins.markov_tables import MarkovTables
from workbench.plugins.text_tables import aligned
from workbench.wording import with_digits

from .classes import Classified
from .decoding import Decoded, StateCounts
from .reading import counts_sentence
from .views import table_views

_FIRST_STEPS = 30
_MOST_COLUMNS = 30


def sequence_report(result: Decoded | Classified, reading: Reading) -> str:
    layout, learns = result.source.layout, result.scheme.build().learns
    facts = {
        "Scheme": result.scheme.full_text if learns else result.scheme.name,
        "Relation": result.source.data.name,
        "Observed": ", ".join(layout.observed),
        "Sequence id": layout.sequence,
        "Order": layout.order,
        "True states": layout.states,
    }
    lines = [
        "=== Run information ===",
        "",
        *(f"{name + ':':14}{text}" for name, text in facts.items() if text),
    ]
    lines += ["", "=== Summary ===", "", f"{reading.headline}.", reading.text, ""]
    lines += (
        f"{f.name:18}{f.value:>14}{f'  (guessing: {f.baseline})' if f.baseline else ''}"
        for f in reading.figures
    )
    lines += (f"{'Warning' if note.warning else 'Note'}: {note.text}" for note in reading.notes)
    if isinstance(result, Decoded):
        lines += [*_model("Model", result.model.tables), *(_steps(result) if len(result.sequences) else [])]
    else:
        labels = result.target.labels
        rows = [[label, *map(str, row)] for label, row in zip(labels, result.confusion, strict=True)]
        lines += ["", "=== Confusion matrix ===", "", aligned([["actual \\ predicted", *labels]], rows)]
        for code, model in result.models.items():
            lines += _model(f"Model of {labels[code]}", model.tables)
    return "\n".join(lines) + "\n"


def counts_report(counts: StateCounts) -> str:
    figures = enumerate(zip(counts.log_likelihoods, counts.bic, strict=True), 1)
    rows = [[str(states), f"{total:.2f}", f"{bic:.2f}"] for states, (total, bic) in figures]
    table = aligned([["States", "Log-likelihood", "BIC"]], rows)
    return f"\n=== How many states? ===\n\n{table}\n\n{counts_sentence(counts)}\n"


def _model(title: str, tables: MarkovTables) -> list[str]:
    return ["", f"=== {title} ===", *(f"\n{view.title}\n{_table(view)}" for view in table_views(tables))]


def _table(view: TableView) -> str:
    rows = [
        [with_digits(c) if isinstance(c, float) else str(c) for c in row[:_MOST_COLUMNS]] for row in view.rows
    ]
    hidden = len(view.headers) - _MOST_COLUMNS
    more = "\n" + trn("({n} more column)", "({n} more columns)", hidden) if hidden > 0 else ""
    return aligned([view.headers[:_MOST_COLUMNS]], rows) + more


def _steps(result: Decoded) -> list[str]:
    sequences, decoding, states = result.sequences, result.decoding, result.model.tables.states
    shown, columns = min(_FIRST_STEPS, int(sequences.lengths[0])), range(min(len(states), _MOST_COLUMNS // 2))
    heading = [
        ["", "", "", *(kind for kind in ("filtered", "smoothed") for _ in columns)],
        ["Step", "Seen", "Viterbi", *(states[j] for j in [*columns] * 2)],
    ]
    rows = [
        [
            str(step + 1),
            sequences.text_at(step),
            states[decoding.path[step]],
            *(f"{shares[step, j]:.3f}" for shares in (decoding.filtered, decoding.smoothed) for j in columns),
        ]
        for step in range(shown)
    ]
    title = (
        "Steps" if shown == len(sequences.values) else trn("The first {n} step", "The first {n} steps", shown)
    )
    return ["", f"=== {title} ===", "", aligned(heading, rows)]
