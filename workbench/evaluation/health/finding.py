"""One result of the health check."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.language import tr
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

    @property
    def heading(self) -> str:
        """The title with the attributes that it is about."""
        names = listed(self.attributes, 3)
        return tr("{title}: {names}.", title=self.title, names=names) if self.attributes else f"{self.title}."


def filter_on(name: str, attributes: Sequence[str], *flags: str) -> str:
    return join_words([name, "-R", by_name(attributes), *flags])


def removal(kind: str, title: str, text: str, warning: bool, names: Sequence[str]) -> list[Finding]:
    """A finding whose fix removes these attributes, if there are any."""
    if not names:
        return []
    button = (
        tr("Remove it")
        if len(names) == 1
        else tr("Remove all {count:,}", count=len(names))
        if len(names) > 2
        else tr("Remove both")
    )
    fix = filter_on("weka.filters.unsupervised.attribute.Remove", names)
    return [Finding(kind, title, text, warning, tuple(names), button, fix)]
