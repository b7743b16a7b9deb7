"""One result of the health check."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.plugins.ranges import by_name
from workbench.plugins.words import join_words
from workbench.wording import listed


@dataclass(frozen=True)
class Finding:
    """A warning is likely to spoil results, and a hint is worth a look.

    `kind` names the rule, and never changes. `fix` is the scheme of one filter, and `button` says what it does.
    """

    kind: str
    title: str
    text: str
    warning: bool
    attributes: tuple[str, ...]
    button: str
    fix: str


def filter_on(name: str, attributes: Sequence[str], *flags: str) -> str:
    return join_words([name, "-R", by_name(attributes), *flags])


def removal(kind: str, title: str, text: str, warning: bool, names: Sequence[str]) -> list[Finding]:
    """A finding whose fix removes these attributes, if there are any. `text` follows their names."""
    if not names:
        return []
    button = (
        "Remove it" if len(names) == 1 else f"Remove all {len(names):,}" if len(names) > 2 else "Remove both"
    )
    fix = filter_on("weka.filters.unsupervised.attribute.Remove", names)
    return [Finding(kind, title, f"{listed(names, 3)} {text}", warning, tuple(names), button, fix)]


def agreeing(names: Sequence[object], one: str, many: str) -> str:
    return one if len(names) == 1 else many
