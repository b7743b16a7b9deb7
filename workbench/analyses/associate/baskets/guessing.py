"""Which layout of baskets a table has."""

from collections import Counter
from dataclasses import replace

from workbench.data import Dataset, Kind
from workbench.errors import WorkbenchError
from workbench.language import tr

from .cells import items_in, list_mark, names_in
from .orders import guess_orders
from .settings import LISTS, ORDERS, TICKED, Baskets
from .ticks import is_quantity, is_ticked

_SAMPLE_ROWS = 5000


def find_baskets(data: Dataset, given: Baskets) -> Baskets:
    """`given`, with the rest guessed."""
    for name in given.columns:
        data.schema.index(name)
    layout = given.layout or (ORDERS if given.key or given.quantity else "")
    found: Baskets | None
    if not layout and given.items:
        found = _with_items(data, given)
    elif not layout:
        found = next((baskets for baskets, _ in _candidates(data)), None)
    elif layout == ORDERS:
        found = guess.baskets if (guess := guess_orders(data, given)) else None
    elif layout == TICKED:
        found = Baskets(TICKED, given.items or _ticked(data))
    else:
        worded = tuple(a.name for a in data.schema if a.kind in (Kind.NOMINAL, Kind.STRING))
        found = Baskets(LISTS, given.items or _list_columns(data) or _list_cell(data) or worded)
    if found is None or not found.items:
        raise WorkbenchError(
            tr("No baskets were found in this data."),
            tr(
                "It needs a ticked column for each item, an order and an item on each row, or a list of items "
                "on each row. If it has one of these, choose the layout and the columns."
            ),
        )
    return found


def guessed_baskets(data: Dataset, given: Baskets) -> Baskets:
    """The same for a form, which shows `given` where nothing is found."""
    try:
        return find_baskets(data, given)
    except WorkbenchError:
        return given


def evident_baskets(data: Dataset) -> Baskets | None:
    """Where the data looks enough like baskets to offer it unasked."""
    return next((baskets for baskets, is_evident in _candidates(data)[:1] if is_evident), None)


def _with_items(data: Dataset, given: Baskets) -> Baskets:
    chosen = data.select(map(data.schema.index, given.items))
    if len(given.items) > 1:
        return replace(given, layout=TICKED if len(_ticked(chosen)) == len(given.items) else LISTS)
    guess = guess_orders(data, given)
    return guess.baskets if guess and not _list_cell(chosen) else replace(given, layout=LISTS)


def _candidates(data: Dataset) -> list[tuple[Baskets, bool]]:
    """The likeliest first, each with whether it is evident."""
    width, ticked, orders = len(data.schema), _ticked(data), guess_orders(data, Baskets())
    found = []
    if orders and orders.is_named:
        found.append((orders.baskets, True))
    if len(ticked) >= max(2, width / 2):
        # A table with nothing but its ticks gives the same rules as it is.
        has_absent = any(len(data.schema[name].labels) != 1 for name in ticked)
        is_plain = not has_absent and data.schema.kinds == {Kind.NOMINAL}
        found.append(
            (
                Baskets(TICKED, ticked),
                len(ticked) >= max(3, 0.6 * width, min(width - 4, 0.8 * width)) and not is_plain,
            )
        )
    if columns := _list_columns(data):
        # Answers on one scale share their labels too, but fill every row.
        is_ragged = bool((names_in(data, columns[-1]).codes < 0).mean() > 0.3)
        found.append((Baskets(LISTS, columns), is_ragged))
    if cell := _list_cell(data):
        found.append((Baskets(LISTS, cell), width <= 5))
    if orders and orders.is_likely:
        found.append((orders.baskets, orders.is_sorted and width <= 3))
    if len(ticked) > 1:
        found.append((Baskets(TICKED, ticked), False))
    return found


def _ticked(data: Dataset) -> tuple[str, ...]:
    """Beside ticks in words, an amount is something else, such as a discount."""
    schema = data.schema
    ticks = {j for j in range(len(schema)) if is_ticked(data, j)}
    amounts = {j for j in range(len(schema)) if j not in ticks and is_quantity(data, j)}
    if sum(schema[j].is_nominal for j in ticks) <= len(amounts):
        ticks |= amounts
    return tuple(schema.names[j] for j in sorted(ticks))


def _list_columns(data: Dataset) -> tuple[str, ...]:
    """Those whose values occur in other columns too, as the first, second and third item do."""
    sample = data.take(slice(_SAMPLE_ROWS))
    worded = [a.name for a in data.schema if a.kind in (Kind.NOMINAL, Kind.STRING)]
    numbers = [a.name for a in data.schema if a.kind is Kind.NUMERIC]
    counts = {}
    for name in worded if len(worded) > 1 else numbers[:200]:
        names = names_in(sample, name)
        counts[name] = {text: n for text, n in zip(names.texts, names.counts.tolist(), strict=True) if n}
    homes = Counter(text for column in counts.values() for text in column)
    sharing = [
        name
        for name, column in counts.items()
        if 4 * sum(n for text, n in column.items() if homes[text] > 1) > sum(column.values())
        and not (len(column) == len(sample) > 20)
    ]
    if len(sharing) < 2 or sum(map(len, (counts[name] for name in sharing))) < 4:
        return ()
    # Full rows of numbers, or of a few answers over and over, are no lists.
    is_full = not (names_in(data, sharing[-1]).codes < 0).any()
    if is_full and (len(worded) < 2 or sum(count > 1 for count in homes.values()) <= len(sharing)):
        return ()
    # The ends of the longest lists are too rare to recur.
    first, kind = data.schema.index(sharing[0]), data.schema[sharing[0]].is_numeric
    family = {name.rstrip("0123456789") for name in sharing} - set(sharing)
    return tuple(
        a.name
        for j, a in enumerate(data.schema)
        if a.name in sharing or (a.name.rstrip("0123456789") in family and j > first and a.is_numeric == kind)
    )


def _list_cell(data: Dataset) -> tuple[str, ...]:
    """The column whose cells are lists: they differ in length, and share their parts."""
    best, found = 0, ""
    for attribute in data.schema:
        if attribute.kind not in (Kind.NOMINAL, Kind.STRING):
            continue
        texts = names_in(data.take(slice(_SAMPLE_ROWS)), attribute.name).texts[:_SAMPLE_ROWS]
        if not (mark := list_mark(texts)):
            continue
        lists = [items_in(text, mark) for text in texts]
        uses = Counter(item for items in lists for item in items)
        shared = sum(count for count in uses.values() if count > 1)
        if 2 * shared > uses.total() and 3 * sum(len(items) > 1 for items in lists) > len(lists):
            best, found = max((best, found), (shared, attribute.name))
    return (found,) if found else ()
