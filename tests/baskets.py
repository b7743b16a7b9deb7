"""The same made-up baskets, as the text of files in many layouts."""

import random

GOODS = ["tea", "scone", "jam", "green soap", "rice", "salt"]


def made_up():
    draw, baskets = random.Random(3), []
    while len(baskets) < 60:
        basket = [item for item in GOODS if draw.random() < 0.3]
        basket += ["tea"] if "scone" in basket and "tea" not in basket else []
        draw.shuffle(basket)
        baskets += [basket] if basket else []
    return baskets


BASKETS = made_up()
SCONES = sum("scone" in basket for basket in BASKETS)


def text_of(rows, mark=","):
    return "".join(mark.join(map(str, row)) + "\n" for row in rows)


def ticked(yes, no, extra=False):
    mark = yes if callable(yes) else lambda n: yes
    rows = [[mark(n) if item in basket else no for item in GOODS] for n, basket in enumerate(BASKETS)]
    if not extra:
        return text_of([GOODS, *rows])
    rows = [[n, "mf"[n % 2], *row, 3.5 + n % 7] for n, row in enumerate(rows)]
    return text_of([["id", "sex", *GOODS, "total"], *rows])


def orders(header, row, shuffled=False, mark=","):
    rows = [row(n, item) for n, basket in enumerate(BASKETS) for item in basket]
    if shuffled:
        random.Random(1).shuffle(rows)
    return text_of([header.split(), *rows], mark)


def padded(rows):
    return [[*row, *[""] * (6 - len(row))] for row in rows]


FILES = {
    "yes and no": ticked("yes", "no"),
    "TRUE and FALSE": ticked("TRUE", "FALSE", extra=True),
    "crosses": ticked("x", "", extra=True),
    "ones": ticked(1, 0, extra=True),
    "amounts": ticked(lambda n: 1 + n % 4, 0, extra=True),
    "Russian ticks": ticked("да", "нет"),
    "orders": orders("order item", lambda n, item: [100 + n, item]),
    "item first": orders("a b", lambda n, item: [item, f"T{n}"], shuffled=True),
    "shop export": orders(
        "InvoiceNo StockCode Description Quantity InvoiceDate UnitPrice CustomerID Category",
        lambda n, i: [
            5000 + n,
            70 + GOODS.index(i),
            i,
            1 + n % 3,
            f"2024-01-{1 + n // 3:02}",
            1.5,
            n % 9,
            i < "s",
        ],
    ),
    "returns": orders("order item qty", lambda n, item: [n, item, 1]) + "0,scone,1\n0,scone,-1\n1,tea,0\n",
    "repeats": orders("order item", lambda n, item: [n, item]) + orders("", lambda n, item: [n, item]),
    "members": orders(
        "Member_number Date itemDescription", lambda n, i: [1000 + n % 10, f"2024-01-{11 + n // 10}", i], True
    ),
    "unknown names": orders("kuitti tuote hinta", lambda n, i: [900 + n, i, 100 + len(i)], mark=";"),
    "lines": text_of(BASKETS),
    "lines with semicolons": text_of(sorted(BASKETS, key=len), ";"),
    "lines with repeats": text_of([*basket, basket[0]] for basket in BASKETS),
    "lines with a heading": text_of([["items"], *BASKETS], ", "),
    "numbered lines": text_of([1000 + n, *basket] for n, basket in enumerate(BASKETS)),
    "padded lines": text_of(padded(BASKETS)),
    "item columns": text_of([[f"Item {n}" for n in range(6)], *padded(BASKETS)]),
    "a list in a cell": text_of(
        [["id", "bought"], *([n, f'"{", ".join(b)}"'] for n, b in enumerate(BASKETS))]
    ),
    "bars in a cell": text_of([["id", "bought"], *([n, "|".join(b)] for n, b in enumerate(BASKETS))]),
    "lines in quotes": text_of([f'"{",".join(b)}"'] for b in sorted(BASKETS, key=len, reverse=True)),
    "Python's lists": text_of([["customer", "items"], *([n % 9, f'"{b}"'] for n, b in enumerate(BASKETS))]),
}
