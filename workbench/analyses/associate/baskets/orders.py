"""Which columns have the order and the item, where each row is one line of a receipt."""

import re
from typing import NamedTuple

import numpy as np

from workbench.data import Array, Dataset, Kind

from .cells import joined, names_in
from .settings import ORDERS, Baskets

# English on purpose, and other languages: these are looked for in the names of columns.
_ORDER = re.compile(
    r"\border|invoice|transa[ckz]|basket|receipt|ticket|\b(cart|bill|tid|txn|trans|session|bon|beleg)|bestell|"
    r"auftrag|rechnung|warenkorb|commande|factur|panier|pedido|fatura|ordine|scontrino|zamówieni|paragon|"
    r"заказ|чек|订单|訂單|注文|伝票|주문"
)
_CUSTOMER = re.compile(r"customer|member|client|user|kunde|klant|клиент|покупатель|客户|顧客|고객")
_ITEM = re.compile(
    r"item|produ[ckit]|prodott|arti[ck]|artícul|artigo|descri|\b(sku|goods|ware)\b|stock ?code|bezeichnung|"
    r"towar|товар|商品|产品|品名|상품"
)
_NOT_THE_THING = re.compile(
    r"categor|kategor|catégor|group|type|price|preis|prix|precio|total|date|datum|fecha|time|status|line|count\b"
)
_QUANTITY = re.compile(r"quanti|qty|\bunits\b|menge|anzahl|aantal|cantidad|ilość|количество|кол-во|数量|수량")
_MOST_COLUMNS = 100


class Guess(NamedTuple):
    """`is_named` where the columns' names bear it out, and `is_sorted` where each basket's rows are together."""

    baskets: Baskets
    is_named: bool
    is_sorted: bool
    is_likely: bool
    """Most rows add an item that their basket does not have yet."""


class _Column(NamedTuple):
    name: str
    codes: Array
    distinct: int
    is_words: bool
    is_date: bool

    def is_called(self, pattern: re.Pattern[str]) -> bool:
        name = self.name.lower().replace("_", " ")
        return bool(pattern.search(name)) and not _NOT_THE_THING.search(name)

    @property
    def is_sorted(self) -> bool:
        return int(np.count_nonzero(np.diff(self.codes))) < 1.2 * self.distinct


def guess_orders(data: Dataset, given: Baskets) -> Guess | None:
    schema = data.schema
    quantities = (a.name for a in schema if a.kind is Kind.NUMERIC and _QUANTITY.search(a.name.lower()))
    quantity = given.quantity or next((name for name in quantities if name not in given.columns), "")
    names = [name for name in schema.names[:_MOST_COLUMNS] if name != quantity and name not in given.columns]
    columns = [each for name in names if _can_name(data, name) and (each := _column(data, name)).distinct > 1]
    key = [_column(data, name) for name in given.key] or _key(columns, len(data))
    if not key:
        return None
    others = [each for each in columns if each.name not in [part.name for part in key] and not each.is_date]
    baskets = joined([each.codes for each in key])
    item = _column(data, given.items[0]) if given.items else _item(others, baskets)
    if item is None:
        return None
    found = Baskets(ORDERS, given.items or (item.name,), tuple(each.name for each in key), quantity)
    is_named = item.is_called(_ITEM) and (key[0].is_called(_ORDER) or len(key) > 1)
    is_likely = 3 * len(np.unique(joined([baskets, item.codes]))) > len(data)
    return Guess(found, is_named, key[0].is_sorted and item.is_words, is_likely)


def _can_name(data: Dataset, name: str) -> bool:
    kind = data.schema[name].kind
    return not (kind is Kind.RELATIONAL or (kind is Kind.NUMERIC and (data.column(name) % 1 > 0).any()))


def _column(data: Dataset, name: str) -> _Column:
    names, is_date = names_in(data, name), data.schema[name].kind is Kind.DATE
    sample = names.texts[:200]
    is_words = 2 * sum(any(map(str.isdigit, text)) and " " not in text for text in sample) < len(sample)
    return _Column(name, names.codes, int(np.count_nonzero(names.counts)), is_words, is_date)


def _key(columns: list[_Column], rows: int) -> list[_Column]:
    """Without an order number, what one customer bought on one day is a basket."""
    repeating = [each for each in columns if each.distinct < rows]
    if named := [each for each in repeating if each.is_called(_ORDER) and not each.is_date]:
        return [max(named, key=lambda each: (not each.is_called(_ITEM), each.is_sorted, each.distinct))]
    if len(named_once := [each for each in columns if each.is_called(_ORDER)]) and len(columns) > 2:
        # Every order has one row.
        return named_once[:1]
    repeating = [each for each in repeating if not each.is_called(_ITEM)]
    best = max(repeating, key=lambda c: (c.is_sorted and not c.is_words, c.distinct), default=None)
    customers, dates = [c for c in repeating if c.is_called(_CUSTOMER)], [c for c in repeating if c.is_date]
    if best is None:
        return []
    has_own_number = best.is_sorted and not (best.is_date or best.is_called(_CUSTOMER))
    return [customers[0], *dates[:1]] if customers and not has_own_number else [best]


def _item(columns: list[_Column], baskets: Array) -> _Column | None:
    """It differs within baskets. Names are better than codes, and products than their categories."""
    count = len(np.unique(baskets))
    varying = [each for each in columns if len(np.unique(joined([baskets, each.codes]))) > count + 1]
    return max(varying, key=lambda c: (c.is_called(_ITEM), c.is_words, c.distinct), default=None)
