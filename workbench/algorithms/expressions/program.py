"""An expression after parsing: steps for a stack, each of which knows its place in the text."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import quoted


class Instruction(NamedTuple):
    """A `call` applies the operator or function `word` to the last `arguments` values."""

    kind: Literal["number", "text", "attribute", "call"]
    word: str
    start: int
    end: int
    arguments: int = 0


@dataclass(frozen=True)
class Expression:
    """`steps` are in postfix order, so that a long sum needs no recursion."""

    text: str
    steps: tuple[Instruction, ...]

    @property
    def names(self) -> list[str]:
        """The attributes that it reads."""
        return list(dict.fromkeys(step.word for step in self.steps if step.kind == "attribute"))

    def spelled(self, spell: Callable[[str], str]) -> str:
        """The text with every attribute, however it was given, written as `spell` of its name."""
        pieces, done = [], 0
        for step in self.steps:
            if step.kind == "attribute":
                pieces += [self.text[done : step.start], spell(step.word)]
                done = step.end
        return "".join([*pieces, self.text[done:]]).strip()


def fault(text: str, position: int, cause: str, advice: str = "") -> WorkbenchError:
    rest = text[position:].strip()
    if not rest:
        return WorkbenchError(tr("At the end of the expression: {cause}", cause=cause), advice)
    message = tr(
        "At character {number} of the expression ({rest}): {cause}",
        number=position + 1,
        rest=quoted(rest, 20),
        cause=cause,
    )
    return WorkbenchError(message, advice)
