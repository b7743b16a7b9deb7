"""Forward, backward and Viterbi (Rabiner 1989). `outputs` has a row for each step and a column for each state.

Each fills tables that it is given, since a kernel that makes arrays takes much longer to compile.
"""

import math

from workbench.compiling import kernel
from workbench.data import Array


@kernel(inline="always")
def _log_of_sum(logs: Array) -> float:
    peak, others = 0, 0.0
    for i in range(1, len(logs)):
        if logs[i] > logs[peak]:
            peak = i
    for i in range(len(logs)):
        if i != peak and logs[i] > -math.inf:
            others += math.exp(logs[i] - logs[peak])
    return logs[peak] + math.log(1 + others) if others else logs[peak]


@kernel
def forward_logs(start: Array, transitions: Array, outputs: Array, forward: Array, terms: Array) -> None:
    """All in logarithms. `terms` is room for one row."""
    for state in range(len(start)):
        forward[0, state] = start[state] + outputs[0, state]
    for step in range(1, len(outputs)):
        for state in range(len(start)):
            for before in range(len(start)):
                terms[before] = forward[step - 1, before] + transitions[before, state]
            forward[step, state] = _log_of_sum(terms) + outputs[step, state]


@kernel
def backward_logs(transitions: Array, outputs: Array, backward: Array, terms: Array) -> None:
    """All in logarithms. `backward` comes as zeros, and `terms` is room for one row."""
    for step in range(len(outputs) - 2, -1, -1):
        for state in range(len(terms)):
            for after in range(len(terms)):
                terms[after] = (
                    transitions[state, after] + outputs[step + 1, after] + backward[step + 1, after]
                )
            backward[step, state] = _log_of_sum(terms)


@kernel
def viterbi(start: Array, transitions: Array, outputs: Array, best: Array, path: Array) -> None:
    """All in logarithms. `path` comes with the state that it must end in."""
    for step in range(len(outputs)):
        for state in range(len(start)):
            reached = -math.inf if step else start[state]
            for before in range(len(start) if step else 0):
                if best[step - 1, before] + transitions[before, state] > reached:
                    reached = best[step - 1, before] + transitions[before, state]
            best[step, state] = reached + outputs[step, state]
    for step in range(len(outputs) - 2, -1, -1):
        most = -math.inf
        for state in range(len(start)):
            chance = best[step, state] + transitions[state, path[step + 1]]
            # The last of equals wins, so that saved models keep their answers.
            if chance >= most:
                path[step], most = state, chance


@kernel
def forward_scaled(start: Array, transitions: Array, outputs: Array, forward: Array, sums: Array) -> None:
    """In plain chances. Each row of `forward` is divided by its sum, which goes into `sums`."""
    for step in range(len(outputs)):
        total = 0.0
        for state in range(len(start)):
            reached = 0.0 if step else start[state]
            for before in range(len(start) if step else 0):
                reached += forward[step - 1, before] * transitions[before, state]
            forward[step, state] = reached * outputs[step, state]
            total += forward[step, state]
        sums[step] = total
        for state in range(len(start)):
            forward[step, state] /= total


@kernel
def smooth_scaled(
    transitions: Array, outputs: Array, sums: Array, shares: Array, ahead: Array, moves: Array
) -> None:
    """The backward pass, which turns the scaled forward table `shares` into each step's share in each state.

    `ahead` comes as two rows of ones, and the expected moves are added to `moves`.
    """
    for step in range(len(outputs) - 2, -1, -1):
        for state in range(len(moves)):
            ahead[1, state] = ahead[0, state] * (outputs[step + 1, state] / sums[step + 1])
        for state in range(len(moves)):
            backward, forward = 0.0, shares[step, state]
            for after in range(len(moves)):
                onward = transitions[state, after] * ahead[1, after]
                backward += onward
                moves[state, after] += forward * onward
            ahead[0, state], shares[step, state] = backward, forward * backward
