"""Every node's probabilities given some evidence."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Note
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import CurvesView, Progress, Series
from workbench.plugins.progress import SILENT
from workbench.wording import quoted

from .elimination import Elimination, TooLarge, plan
from .network import BayesianNetwork, Evidence
from .sampling import CHAINS, MAX_ROWS, Impossible, Trace, gibbs

DEFAULT_SAMPLES = 20_000
_MOST_LINES = 8


@dataclass(frozen=True, eq=False)
class Answer:
    """`trace` is there if it was sampled. `exact`, and the evidence's `chance`, if those could be worked out."""

    probabilities: list[Array]
    exact: list[Array] | None = None
    chance: float | None = None
    trace: Trace | None = None
    notes: tuple[Note, ...] = ()

    @property
    def method(self) -> str:
        if self.trace is None:
            return tr("Exact, by variable elimination.")
        return tr("Estimated from {count:,} Gibbs samples.", count=self.trace.counts[-1])


def query(
    network: BayesianNetwork,
    evidence: Evidence,
    sampled: bool = False,
    samples: int = DEFAULT_SAMPLES,
    seed: int = 1,
    progress: Progress = SILENT,
) -> Answer:
    """Exact, unless `sampled` or too large for that. Impossible evidence is an error."""
    if not CHAINS <= samples <= MAX_ROWS:
        raise WorkbenchError(
            tr("The number of samples must be from {chains} to {limit:,}.", chains=CHAINS, limit=MAX_ROWS)
        )
    known, exact, chance, notes = network.codes(evidence), None, None, []
    try:
        solved = Elimination(network, known[None], plan(network, known[None]))
    except TooLarge:
        notes.append(Note(tr("This query is too large to answer exactly, so the answer is sampled.")))
    else:
        if np.isinf(solved.log_likelihoods[0]):
            raise Impossible
        exact = [solved.posterior(index)[0] for index in range(len(known))]
        chance = float(np.exp(solved.log_likelihoods[0]))
        if not sampled:
            return Answer(exact, exact, chance)
    trace = gibbs(network, known, samples, seed, progress)
    if any((node.table == 0).any() for node in network.nodes):
        notes.append(
            Note(tr("Some tables hold zeros, which can trap the sampler and bias its answer."), True)
        )
    return Answer([estimates[-1] for estimates in trace.estimates], exact, chance, trace, tuple(notes))


def convergence(network: BayesianNetwork, trace: Trace, exact: list[Array] | None, index: int) -> CurvesView:
    """A node's estimates as the samples add up, for its likeliest values."""
    node, estimates = network.nodes[index], trace.estimates[index]
    shown = np.sort(np.argsort(-estimates[-1], kind="stable")[:_MOST_LINES]).tolist()
    series = [Series(node.values[code], trace.counts, estimates[:, code], code) for code in shown]
    if exact is not None:
        series += [
            Series(
                tr("{value}, exact", value=node.values[code]),
                trace.counts[[0, -1]],
                exact[index][[code, code]],
                code,
                True,
            )
            for code in shown
        ]
    caption = tr("{node}: lines that drift need more samples.", node=quoted(node.name, 30))
    return CurvesView(tr("Convergence"), tr("Samples"), tr("Probability"), series, caption=caption)
