"""Growing a tree depth first from a stack.

Each waiting node owns a stretch of `held` (its rows) and `carried` (their weights). The node on top
owns the last stretch, so its children overwrite it, and run past it where missing values go down
several branches.
"""

import numpy as np

from workbench.algorithms.numerics import LAST_DIGITS, TOLERANCE
from workbench.compiling import kernel
from workbench.data import Array

from ._as_weka import Tallies, choose_as_weka
from ._choose import MOST_CELLS, Ranked, choose, renumber
from ._order import DIGIT_BITS, PLACE
from ._splits import ENTROPY, FIFTH_ROOT, VARIANCE


@kernel
def longer(values: Array, length: int) -> Array:
    more = np.zeros(length, values.dtype)
    for place in range(len(values)):
        more[place] = values[place]
    return more


@kernel
def divide(
    codes: Array, lower: int, count: int, rows: Array, weights: Array, keys: Array
) -> tuple[Array, Array]:
    """Note each row with its branch in `keys`. Returns where each stretch ends, and its share.

    The first branch has the last stretch, so that it is grown first.
    """
    starts, shares = np.zeros(count + 1, np.int64), np.zeros(count)
    missing, known = 0, 0.0
    for place in range(len(rows)):
        code = codes[rows[place]]
        child = count if code < 0 else code if lower < 0 else int(code > lower)
        keys[place] = (np.int64(child) << 32) | rows[place]
        if code < 0:
            missing += 1
        else:
            starts[child] += 1
            shares[child] += weights[place]
            known += weights[place]
    for child in range(count - 1, -1, -1):
        shares[child] /= known
        starts[child] += starts[child + 1] + (missing if shares[child] > 0 else 0)
    return starts, shares


@kernel
def hand_down(keys: Array, weights: Array, free: Array, shares: Array, held: Array, carried: Array) -> None:
    """Deal the rows out, moving each branch's `free` from the start of its stretch to the end."""
    for place in range(len(keys)):
        branch = np.uint64(keys[place] >> 32)
        if branch < np.uint64(len(shares)):
            if shares[branch] > 0:
                spot = np.uint64(free[branch])
                held[spot], carried[spot] = keys[place] & PLACE, weights[place]
                free[branch] += 1
            continue
        for child in range(len(shares)):
            if shares[child] > 0:
                held[free[child]] = keys[place] & PLACE
                carried[free[child]] = weights[place] * shares[child]
                free[child] += 1


@kernel
def grow(
    ranked: Ranked,
    answers: tuple[Array, Array, int, Array],
    held: Array,
    carried: Array,
    least: tuple[float, float, float],
    whole: tuple[int, int, int, int],
    manner: tuple[bool, bool, bool, bool],
    tallies: Tallies,
) -> tuple[Array, Array, Array, Array, Array]:
    """Each node's column, threshold, first child, branches and sums; no nodes if there are too many.

    For a numeric class the sums returned are the weight, the mean and the variance.
    """
    codes, levels, level_starts, numeric = ranked[:4]
    all_classes, targets, class_count, table = answers
    node_weight, branch_weight, variance_share = least
    most_depth, tries, most_nodes, first_state = whole
    model_tree, random_ties, weka_ties, weka_cuts = manner
    measure = ENTROPY if class_count else FIFTH_ROOT if model_tree else VARIANCE
    size, width = len(held), class_count if class_count else 3
    columns = np.zeros(len(codes), np.int64)
    for column in range(len(columns)):
        columns[column] = column
    keys, state = np.zeros(size, np.int64), np.zeros(1, np.int64)
    state[0] = first_state
    draws, spare_numbers = (tries, random_ties, state, columns), np.zeros(size if weka_ties else 0)
    room = (
        keys,
        np.zeros(size, np.int64),
        np.zeros(2**DIGIT_BITS + 1, np.int64),
        table,
        np.zeros((4, width)),
        np.zeros(MOST_CELLS),
        np.zeros(len(targets), np.int64),
    )
    classes, distances, weights = np.zeros(size, np.uint32), np.zeros(size), np.zeros(size)
    tested, first_child, branches = np.zeros(1, np.int32), np.zeros(1, np.int32), np.zeros(1, np.int32)
    cuts, all_sums, own_sums, numbers = (
        np.zeros(1),
        np.zeros(width),
        np.zeros(width),
        np.zeros(width, np.uint32),
    )

    nodes, stack = 1, [(0, 0, size, 0, np.inf)]
    while stack:
        number, start, end, depth, expected = stack.pop()
        rows, sums = held[start:end], all_sums[number * width : (number + 1) * width]
        total = largest = mean = 0.0
        for place in range(len(rows)):
            label, weight = np.uint32(all_classes[rows[place]]), carried[np.uint64(start + place)]
            classes[place], weights[place] = label, weight
            sums[label] += weight
            total += weight
            largest = max(largest, sums[label])
        mixed = total - largest >= TOLERANCE
        if measure != ENTROPY and total > 0:
            # Measured from one of the values, so that equal values have no variance at all.
            for place in range(len(rows)):
                mean += weights[place] * (targets[rows[place]] - targets[rows[0]])
            mean = targets[rows[0]] + mean / total
            for place in range(len(rows)):
                distances[place] = targets[rows[place]] - mean
                sums[2] += weights[place] * np.square(distances[place])
            mixed = sums[2] > 0 and (number == 0 or sums[2] / total >= variance_share * all_sums[2])
        best, lower, upper = -1, 0, 0
        if mixed and total > node_weight - TOLERANCE and expected >= node_weight and depth != most_depth:
            present = renumber(classes[: len(rows)], sums, own_sums, numbers) if class_count else width
            node = (classes, distances, weights, own_sums[:present] if class_count else sums, total, measure)
            if weka_ties:
                for place in range(len(rows)):
                    distances[place] = targets[rows[place]]
                own = (classes, distances, weights, class_count > 0)
                best, lower, upper = choose_as_weka(
                    ranked, rows, own, present, branch_weight, draws, room, tallies, spare_numbers
                )
            else:
                best, lower, upper = choose(ranked, rows, node, branch_weight, draws, room)
        if measure != ENTROPY and total > 0:
            sums[1], sums[2] = mean, sums[2] / total
        tested[number], cuts[number] = best, np.nan
        if best < 0:
            continue
        count = level_starts[best + 1] - level_starts[best]
        if numeric[best]:
            below, above = levels[level_starts[best] + lower], levels[level_starts[best] + upper]
            middle = below / 2 + above / 2
            if not weka_cuts:
                middle += (LAST_DIGITS if model_tree else -LAST_DIGITS) * abs(middle)
            # Between neighbouring floats there is no middle. Model trees ask <=, and the others <.
            count, cuts[number] = 2, middle if below < middle < above else below if model_tree else above
        if nodes + count > most_nodes:
            nodes = 0
            break
        starts, shares = divide(codes[best], lower if numeric[best] else -1, count, rows, weights, keys)
        if start + starts[0] > len(held):
            length = (start + starts[0]) * 3 // 2
            held, carried = longer(held, length), longer(carried, length)
        if nodes + count > len(cuts):
            length = min(2 * (nodes + count), most_nodes)
            tested, first_child = longer(tested, length), longer(first_child, length)
            branches, cuts = longer(branches, length), longer(cuts, length)
            all_sums = longer(all_sums, length * width)
        present = np.count_nonzero(shares)
        for child in range(count - 1, -1, -1):
            expected = np.inf
            if weka_ties and shares[child] > 0:
                present -= 1
                shares[child], expected = tallies[3][0, present], tallies[3][1, present]
            stack.append(
                (nodes + child, start + starts[child + 1], start + starts[child], depth + 1, expected)
            )
        hand_down(keys[: end - start], weights, starts[1:], shares, held[start:], carried[start:])
        first_child[number], branches[number] = nodes, count
        nodes += count
    by_node = all_sums[: nodes * width].reshape((nodes, width))
    return tested[:nodes], cuts[:nodes], first_child[:nodes], branches[:nodes], by_node
