"""Put a question to a Bayesian network in an XMLBIF file, or sample data from it."""

import argparse
from pathlib import Path

from workbench.bayesnets.network import BayesianNetwork
from workbench.bayesnets.query import DEFAULT_SAMPLES, query
from workbench.bayesnets.sampling import sample
from workbench.bayesnets.xmlbif import example, open_network
from workbench.data.notes import note_lines
from workbench.errors import WorkbenchError
from workbench.formats import save_table
from workbench.language import tr, trn
from workbench.plugins.text_tables import aligned
from workbench.wording import quoted

from .output import Output
from .paths import WRITES_TABLE

SUMMARY = tr("Put a question to a Bayesian network in an XMLBIF file, or sample data from it.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help=tr("an XMLBIF file, or the word burglary for the example"))
    add("--evidence", action="append", default=[], metavar="NODE=VALUE", help=tr("a known value; repeatable"))
    add(
        "--query",
        action="append",
        default=[],
        metavar="NODE",
        help=tr("a node to report (default: all); repeatable"),
    )
    add("--gibbs", action="store_true", help=tr("estimate by Gibbs sampling, even where it could be exact"))
    add(
        "--samples",
        type=int,
        default=DEFAULT_SAMPLES,
        metavar="N",
        help=tr("Gibbs samples (default: %(default)s)"),
    )
    add(
        "--out",
        type=WRITES_TABLE,
        metavar="FILE",
        help=tr("save instances drawn given the evidence, and report nothing else"),
    )
    add("--rows", type=int, metavar="N", help=tr("how many instances --out gets (default: 1000)"))
    add("--seed", type=int, default=1, metavar="N", help=tr("for the random numbers (default: 1)"))


def run(arguments: argparse.Namespace) -> Output:
    is_example = str(arguments.file) == "burglary" and not arguments.file.exists()
    network = example() if is_example else open_network(arguments.file)
    evidence, seed = _evidence(network, arguments.evidence), arguments.seed % 2**64
    if arguments.out:
        data = sample(network, 1000 if arguments.rows is None else arguments.rows, seed, evidence)
        notes = save_table(data, arguments.out)
        saved = [
            *note_lines(notes),
            trn(
                "Saved {n} sampled instance to {path}.",
                "Saved {n} sampled instances to {path}.",
                len(data),
                path=arguments.out,
            ),
        ]
        return Output({"rows": len(data), "warnings": [n.text for n in notes]}, lambda: "\n".join(saved))
    if arguments.rows is not None:
        raise WorkbenchError("--rows needs a file for the instances.", tr("Name it with --out."))
    asked = [network.index(name) for name in arguments.query or network.names]
    answer = query(network, evidence, arguments.gibbs, arguments.samples, seed)
    found = {
        network.names[index]: dict(zip(network.nodes[index].values, answer.probabilities[index], strict=True))
        for index in asked
    }
    lines = [*note_lines(answer.notes), answer.method]
    if evidence and answer.chance is not None:
        lines.append(tr("The evidence has a probability of {chance:.4g}.", chance=answer.chance))
    rows = [[f"{name} = {value}", f"{p:.4f}"] for name, own in found.items() for value, p in own.items()]
    figures = {
        "method": "exact" if answer.trace is None else "gibbs",
        "probabilities": found,
        "evidence_probability": answer.chance,
        "warnings": [note.text for note in answer.notes],
    }
    return Output(figures, lambda: "\n".join([*lines, "", aligned([[tr("Value"), tr("Probability")]], rows)]))


def _evidence(network: BayesianNetwork, texts: list[str]) -> dict[str, str]:
    evidence: dict[str, str] = {}
    for text in texts:
        # Both a name and a value may hold an equals sign.
        splits = [(text[:at].strip(), text[at + 1 :].strip()) for at, sign in enumerate(text) if sign == "="]
        if not splits:
            raise WorkbenchError(
                tr("The evidence {text} has no value.", text=quoted(text)), tr("Write it as NODE=VALUE.")
            )
        name, value = next((split for split in splits if split[0] in network.names), splits[0])
        if evidence.setdefault(name, value) != value:
            raise WorkbenchError(tr("The evidence gives {name} two values.", name=quoted(name)))
    return evidence
