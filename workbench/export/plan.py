"""What the user has chosen for a report: its form, its parts, their order, and text of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class OwnText:
    key: str
    heading: str = ""
    body: str = ""


@dataclass(frozen=True)
class Plan:
    """`items` has the keys of its results and plots, or is None for those that the report was opened on.

    `ticks` has the parts that were put in or taken out by hand, and `order` all parts, once one has been moved.
    `author` and `texts` belong to the project, and serve all its reports.
    """

    title: str = ""
    is_short: bool = True
    items: tuple[str, ...] | None = None
    order: tuple[str, ...] = ()
    ticks: Mapping[str, bool] = field(default_factory=dict)
    author: str = ""
    texts: tuple[OwnText, ...] = ()

    def in_form(self, is_short: bool) -> "Plan":
        """With that form's parts. The user's own texts stay as they are."""
        if is_short == self.is_short:
            return self
        own = {text.key: True for text in self.texts if self.ticks.get(text.key)}
        return replace(self, is_short=is_short, ticks=own)

    def including(self, keys: Sequence[str], first: Sequence[str]) -> "Plan":
        return replace(self, items=None if set(keys) == set(first) else tuple(keys))

    def includes(self, key: str, first: Sequence[str]) -> bool:
        return key in (first if self.items is None else self.items)

    def ticked(self, key: str, is_in: bool) -> "Plan":
        return replace(self, ticks={**self.ticks, key: is_in})

    def arranged(self, keys: Sequence[str]) -> list[str]:
        """`keys` are in the usual order. One that is new to this plan follows the one that it usually does."""
        found = [key for key in self.order if key in keys]
        for place, key in enumerate(keys):
            if key not in found:
                found.insert(found.index(keys[place - 1]) + 1 if place else 0, key)
        return found

    def with_text(self, text: OwnText) -> "Plan":
        """In place of the one with its key, or as a new one."""
        return replace(
            self, texts=tuple(({each.key: each for each in self.texts} | {text.key: text}).values())
        )

    def without_text(self, key: str) -> "Plan":
        return replace(self, texts=tuple(text for text in self.texts if text.key != key))


class Plans:
    """A project's reports, each by the key of the result that it was opened on.

    A text is offered to all of them, but is only in those that it was ticked for, since it may be about one result.
    """

    def __init__(self, kept: Mapping[str, Any] = {}) -> None:
        self._author = str(kept.get("author", ""))
        self._texts = tuple(OwnText(*map(str, text)) for text in kept.get("texts", ()))
        self._plans = {
            key: Plan(str(title), bool(is_short), items and tuple(items), tuple(order), dict(ticks))
            for key, (title, is_short, items, order, ticks) in kept.get("plans", {}).items()
        }

    def of(self, key: str) -> Plan:
        return replace(self._plans.get(key, Plan()), author=self._author, texts=self._texts)

    def store(self, key: str, plan: Plan) -> None:
        self._author, self._texts, self._plans[key] = (
            plan.author,
            plan.texts,
            replace(plan, author="", texts=()),
        )
        if self._plans[key] == Plan():
            del self._plans[key]

    def kept(self) -> dict[str, Any]:
        plans = {
            key: (p.title, p.is_short, p.items, p.order, dict(p.ticks)) for key, p in self._plans.items()
        }
        return {"author": self._author, "texts": tuple(map(astuple, self._texts)), "plans": plans}
