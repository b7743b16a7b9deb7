"""One tree of gradient boosting, grown by always splitting the leaf that gains most."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

from ._cuts import Rules, best_cut, output_of
from ._sums import Units, add_up

_COLUMN, _FIRST_CHILD, _START, _COUNT, _SLOT, _PLACE = range(6)


@kernel
def part(codes: Array, goes_left: Array, rows: Array, spare: Array) -> None:
    """Writing each row to both sides is quicker than a jump that cannot be foreseen."""
    first = second = np.uint64(0)
    for row in rows:
        rows[first] = spare[second] = row
        side = np.uint64(goes_left[codes[np.uint64(4) * row]])
        first, second = first + side, second + np.uint64(1) - side
    for place in range(second):
        rows[first + place] = spare[place]


@kernel
def in_preorder(nodes: Array, count: int) -> Array:
    """The nodes' numbers. It notes each one's place."""
    order, stack, depth = np.zeros(count, np.int64), np.zeros(count + 1, np.int64), 1
    for place in range(count):
        depth -= 1
        node = stack[depth]
        order[place], nodes[node, _PLACE] = node, place
        if nodes[node, _FIRST_CHILD]:
            stack[depth], stack[depth + 1] = nodes[node, _FIRST_CHILD] + 1, nodes[node, _FIRST_CHILD]
            depth += 2
    return order


@kernel(error_model="numpy")
def grow(
    codes: Array,
    starts: Array,
    columns: int,
    terms: Array,
    units: Units,
    rules: Rules,
    rate: float,
    room: tuple[Array, Array, Array, Array],
    scores: Array,
) -> tuple[Array, Array, Array]:
    """Adds the tree to `scores`. `room` has two lists of rows, spare terms, and the bins' sums for each leaf.

    For each node in preorder it gives the column or -1, the right child, the number of rows, how many bins go
    left, and whether missing values do; the output and the gain; and a bit for each bin that goes left.
    """
    rows, spare_rows, spare_terms, sums = room
    most, mask = 2 * len(sums) - 1, (1 << units[2]) - 1
    nodes, totals = np.zeros((most, 6), np.int64), np.zeros((most, 4), np.int64)
    gains, goes_left = np.zeros(most), np.zeros((most, 256), np.uint8)
    for row in range(len(rows)):
        rows[row] = row
    add_up(codes, starts, rows, terms, spare_terms, sums[0])
    for cell in range(2 * starts[1]):
        totals[0, cell % 2] += sums[0, cell]
    nodes[0, _COUNT], count = len(rows), 1
    while count < most:
        for node in range(max(0, count - 2), count):
            if nodes[node, _COUNT] >= 2 * rules[1]:
                own = sums[nodes[node, _SLOT]]
                found = best_cut(own, starts, columns, rules, units, totals[node], goes_left[node])
                gains[node], nodes[node, _COLUMN], totals[node, 2], totals[node, 3] = found
        parent, best = 0, 0.0
        for node in range(count):
            if gains[node] > best and not nodes[node, _FIRST_CHILD]:
                parent, best = node, gains[node]
        if not best:
            break
        left, right, start, column = count, count + 1, nodes[parent, _START], nodes[parent, _COLUMN]
        stretch = rows[start : start + nodes[parent, _COUNT]]
        part(codes[column // 4].reshape(-1)[column % 4 :], goes_left[parent], stretch, spare_rows)
        for term in range(2):
            totals[left, term] = totals[parent, 2 + term]
            totals[right, term] = totals[parent, term] - totals[parent, 2 + term]
        nodes[left, _COUNT], nodes[right, _COUNT] = totals[left, 1] & mask, totals[right, 1] & mask
        nodes[left, _START], nodes[right, _START] = start, start + nodes[left, _COUNT]
        nodes[parent, _FIRST_CHILD], count = left, count + 2
        small, large = (left, right) if nodes[left, _COUNT] < nodes[right, _COUNT] else (right, left)
        nodes[small, _SLOT], nodes[large, _SLOT] = count // 2, nodes[parent, _SLOT]
        if count < most and nodes[large, _COUNT] >= 2 * rules[1]:
            fewer, more = sums[nodes[small, _SLOT]], sums[nodes[large, _SLOT]]
            stretch = rows[nodes[small, _START] : nodes[small, _START] + nodes[small, _COUNT]]
            add_up(codes, starts, stretch, terms, spare_terms, fewer)
            for cell in range(len(more)):
                more[cell] -= fewer[cell]

    shape, figures = np.zeros((count, 5), np.int64), np.zeros((count, 2))
    sides = np.zeros((count, 32), np.uint8)
    for place, node in enumerate(in_preorder(nodes, count)):
        shape[place, 0], shape[place, 2] = -1, nodes[node, _COUNT]
        if nodes[node, _FIRST_CHILD]:
            column, figures[place, 1] = nodes[node, _COLUMN], gains[node]
            shape[place, 0], shape[place, 1] = column, nodes[nodes[node, _FIRST_CHILD] + 1, _PLACE]
            missing = starts[column + 1] - starts[column] - 1
            shape[place, 4] = goes_left[node, missing]
            for code in range(missing):
                if goes_left[node, code]:
                    shape[place, 3] += 1
                    sides[place, code >> 3] |= 1 << (code & 7)
        elif node:
            output = figures[place, 0] = rate * output_of(totals[node, 0], totals[node, 1], units, rules[2])
            for row in rows[nodes[node, _START] : nodes[node, _START] + nodes[node, _COUNT]]:
                scores[row] += output
    return shape, figures, sides
