"""From an expression's text to its steps, by precedence climbing."""

import re

from workbench.data import Schema
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.limits import MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_LENGTH
from workbench.wording import quoted

from .functions import FUNCTIONS
from .names import HYPHENATED, POSITION, WORD, LongNames, advice_on_unknown, spell
from .program import Expression, Instruction, fault

_NOT, _COMPARISON, _SIGN = 3, 4, 7
_LEVELS = {"or": 1, "and": 2, "+": 5, "-": 5, "*": 6, "/": 6, "^": 8}
_LEVELS |= dict.fromkeys(["=", "!=", "<", "<=", ">", ">="], _COMPARISON)
_SAME_AS = {"||": "or", "|": "or", "&&": "and", "&": "and", "**": "^", "×": "*", "÷": "/", "−": "-"}
# English on purpose: operators.
_SAME_AS |= {"is": "=", "==": "=", "is not": "!=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "!": "not"}

_SPACE = re.compile(r"\s*")
_OPERATOR = re.compile(r"(?ai:is\s+not|is|and|or)\b|\|\||&&|\*\*|[=!<>]=|<>|[-+*/^=<>|&×÷−≠≤≥]")
_PREFIX = re.compile(r"(?ai:not)\b|[-+−!]")
_NUMBER = re.compile(r"(?:[0-9]++\.?[0-9]*+|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_TEXT = re.compile(r"""'((?:[^']|'')*+)'|"([^"]*)"|‘([^’]*)’|“([^”]*)”""")
_BRACKETED = re.compile(r"\[((?:[^\]]|\]\])*+)\]")
_CALL = re.compile(r"([^\W\d]\w*)\s*\(")
_ADVICE = {
    ",": tr("Write decimals with a point, as in 1.5."),
    "%": tr("For a remainder, write mod(a, b)."),
    "regexp": tr("Patterns are not supported. Write contains(name, 'text') instead."),
    ")": tr("This bracket was never opened."),
}


def parse(text: str, schema: Schema) -> Expression:
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise WorkbenchError(
            tr(
                "The expression is longer than the limit of {limit:,} characters.",
                limit=MAX_EXPRESSION_LENGTH,
            )
        )
    if not text.strip():
        raise WorkbenchError(
            tr("The expression is empty."), tr("Type one, with the names of your attributes.")
        )
    return _Parser(text, schema, LongNames(schema)).whole()


class _Parser:
    """It has no separate scanner, because where a name ends depends on the data's attributes."""

    def __init__(self, text: str, schema: Schema, long_names: LongNames | None) -> None:
        self.text, self.schema, self.long_names = text, schema, long_names
        self.at = 0
        self.steps: list[Instruction] = []

    def whole(self) -> Expression:
        self._expression(0, 0)
        if self._skip() < len(self.text):
            raise self._unexpected(tr("an operator such as + or * is needed here."))
        return Expression(self.text, tuple(self.steps))

    def _expression(self, above: int, depth: int) -> None:
        """An operand and the operators after it that bind tighter than the level `above`."""
        start = self._skip()
        if depth > MAX_EXPRESSION_DEPTH:
            raise fault(
                self.text, start, tr("it nests deeper than the limit of {limit}.", limit=MAX_EXPRESSION_DEPTH)
            )
        self._operand(depth)
        compared = False
        while found := _OPERATOR.match(self.text, self._skip()):
            word = _canonical(found[0])
            level = _LEVELS[word]
            if level <= above:
                return
            if compared and level == _COMPARISON:
                advice = tr("Join them with and, as in 1 < x and x < 5.")
                raise fault(self.text, self.at, tr("one comparison follows another."), advice)
            compared, self.at = level == _COMPARISON, found.end()
            self._expression(level - (word == "^"), depth + 1)
            self._add_call(word, start, 2)

    def _operand(self, depth: int) -> None:
        start = self.at
        if name := self._long_name():
            self.at += len(name)
            self.steps.append(Instruction("attribute", name, start, self.at))
        elif found := self._take(_PREFIX):
            word = _canonical(found[0])
            self._expression(_NOT if word == "not" else _SIGN, depth + 1)
            self._add_call(word, start, 1)
        elif self._take_sign("("):
            self._expression(0, depth + 1)
            self._close(start)
        elif found := self._take(_NUMBER):
            self.steps.append(Instruction("number", found[0], start, self.at))
        elif found := self._take(_TEXT):
            text = found[1].replace("''", "'") if found[1] else found[found.lastindex or 0]
            self.steps.append(Instruction("text", text, start, self.at))
        elif found := self._take(_BRACKETED):
            self._add_attribute(found[1].replace("]]", "]"), start)
        elif found := self._take(_CALL):
            self._call(found[1], start, depth)
        elif found := self._take(WORD):
            self._word(found[0], start)
        elif self.text.startswith(tuple("['\"‘“"), start):
            raise fault(self.text, start, tr("this {sign} is never closed.", sign=self.text[start]))
        else:
            raise fault(self.text, start, tr("a number or an attribute's name is needed here."))

    def _long_name(self) -> str | None:
        """A name that reads as a calculation too, as AddExpression's own `x^2` does, is calculated."""
        for name in self.long_names.at(self.text, self.at) if self.long_names else ():
            try:
                calculation = _Parser(name, self.schema, None).whole()
            except WorkbenchError:
                return name
            if not calculation.names and not _NUMBER.fullmatch(name):
                return name
            if HYPHENATED.fullmatch(name):
                cause = tr("{name} could be an attribute or a subtraction.", name=quoted(name))
                raise fault(
                    self.text,
                    self.at,
                    cause,
                    tr(
                        "Write {name} or {subtraction}.",
                        name=spell(name),
                        subtraction=name.replace("-", " - "),
                    ),
                )
        return None

    def _word(self, word: str, start: int) -> None:
        if word.lower() in ("true", "false"):
            self._add_call(word.lower(), start, 0)
        elif word not in self.schema and word == "CLASS":
            if self.schema.class_name is None:
                raise fault(
                    self.text, start, tr("the data has no class."), tr("Write the attribute's name instead.")
                )
            self._add_attribute(self.schema.class_name, start)
        elif word not in self.schema and (position := POSITION.fullmatch(word)):
            if not 1 <= int(position[1]) <= len(self.schema):
                cause = trn(
                    "there is no {word}, as the data has {n} attribute.",
                    "there is no {word}, as the data has {n} attributes.",
                    len(self.schema),
                    word=word,
                )
                raise fault(self.text, start, cause)
            self._add_attribute(self.schema.names[int(position[1]) - 1], start)
        else:
            self._add_attribute(word, start)

    def _call(self, word: str, start: int, depth: int) -> None:
        if word.lower() not in FUNCTIONS:
            advice = tr("To multiply, write {word} * (…).", word=word) if word in self.schema else ""
            cause = tr("there is no function called {word}.", word=quoted(word))
            raise fault(
                self.text,
                start,
                cause,
                advice or tr("There are {functions}.", functions=", ".join(sorted(FUNCTIONS))),
            )
        opened, given, wanted = self.at - 1, 0, FUNCTIONS[word.lower()]
        while not given or self._take_sign(","):
            self._expression(0, depth + 1)
            given += 1
        self._close(opened)
        if given != wanted:
            raise fault(
                self.text,
                start,
                trn(
                    "{function} takes {n} value, not {given}.",
                    "{function} takes {n} values, not {given}.",
                    wanted,
                    function=word,
                    given=given,
                ),
            )
        self._add_call(word.lower(), start, given)

    def _close(self, opened: int) -> None:
        if self._skip() == len(self.text):
            raise fault(self.text, opened, tr("this bracket is never closed."))
        if not self._take_sign(")"):
            raise self._unexpected(tr("an operator or a closing bracket is needed here."))

    def _add_attribute(self, name: str, start: int) -> None:
        if name not in self.schema:
            cause = tr("there is no attribute called {name}.", name=quoted(name))
            raise fault(self.text, start, cause, advice_on_unknown(name, self.schema))
        self.steps.append(Instruction("attribute", name, start, self.at))

    def _add_call(self, word: str, start: int, arguments: int) -> None:
        self.steps.append(Instruction("call", word, start, self.at, arguments))

    def _unexpected(self, cause: str) -> WorkbenchError:
        advice = next((text for sign, text in _ADVICE.items() if self.text.startswith(sign, self.at)), "")
        return fault(self.text, self.at, cause, advice)

    def _skip(self) -> int:
        self._take(_SPACE)
        return self.at

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def _take_sign(self, sign: str) -> bool:
        found = self.text.startswith(sign, self._skip())
        self.at += found
        return found


def _canonical(operator: str) -> str:
    word = " ".join(operator.casefold().split())
    return _SAME_AS.get(word, word)
