"""The textbook quicksort with the median of three (Sedgewick, 1978), for where the order of ties shows."""

import numpy as np

from workbench.data import Array


def quicksort_order(values: Array) -> Array:
    """The positions that sort a short array. Equal values come out in the order that Weka's do."""
    keys, order = values.tolist(), list(range(len(values)))

    def swap(first: int, second: int) -> None:
        order[first], order[second] = order[second], order[first]

    waiting = [(0, len(order) - 1)] if order else []
    while waiting:
        low, high = waiting.pop()
        middle = (low + high) // 2
        for first, second in ((low, middle), (low, high), (middle, high)):
            if keys[order[first]] > keys[order[second]]:
                swap(first, second)
        if high - low < 3:
            continue
        swap(middle, high - 1)
        pivot, left, right = keys[order[high - 1]], low + 1, high - 2
        while True:
            while keys[order[left]] < pivot:
                left += 1
            while keys[order[right]] > pivot:
                right -= 1
            if left >= right:
                break
            swap(left, right)
            left, right = left + 1, right - 1
        swap(left, high - 1)
        waiting += [(low, left - 1), (left + 1, high)]
    return np.array(order, dtype=np.intp)
