"""The declarations above @data."""

import math
import re
from collections import Counter
from dataclasses import dataclass, replace

from workbench.data import Attribute, Kind, Schema
from workbench.data.schema import ISO_DATE_FORMAT
from workbench.errors import FileError, WorkbenchError, fault_at
from workbench.language import tr
from workbench.limits import MAX_RELATIONAL_DEPTH
from workbench.wording import quoted

from ..java_dates import DatePattern
from ..text import Text
from .tokens import Token, split_line

_LINE = re.compile(r"(?!\Z)([^\r\n]*+)(?:\r\n?|\n|\Z)")
_UNIT_COMMENT = re.compile(r" % unit: ([^\r\n]{1,40})$")
# English on purpose: the file's own text.
DESCRIPTION_COMMENT = "% description: "
"""Starts the line above an attribute that has one."""
_SIMPLE_KINDS = {
    "numeric": Kind.NUMERIC,
    "real": Kind.NUMERIC,
    "integer": Kind.NUMERIC,
    "string": Kind.STRING,
}
_TYPES = tr(
    "A type is numeric, string, date, relational, or labels in braces such as {example}.", example="{yes,no}"
)


@dataclass(frozen=True)
class Header:
    name: str
    description: str
    schema: Schema
    data_offset: int
    data_line: int


def read_header(text: Text) -> Header:
    return _HeaderReader(text).read()


class _HeaderReader:
    def __init__(self, text: Text) -> None:
        self.text = text
        self.lines = (line for piece in text.pieces() for line in _LINE.finditer(piece))
        self.offset = 0
        self.number = 0
        self.line = ""
        self.comments: list[str] = []
        self.descriptions: dict[int, str] = {}

    def read(self) -> Header:
        tokens = self._next_declaration()
        description = "\n".join(self.comments)
        if tokens[0].text.lower() != "@relation":
            advice = tr("If this is a table of comma-separated values, give it a name that ends in .csv.")
            cause = tr(
                "an ARFF file starts with @relation, and this starts with {text}.",
                text=quoted(tokens[0].text),
            )
            raise fault_at(self.number, cause, advice=advice)
        name = " ".join(token.text for token in tokens[1:])
        schema = self._read_attributes("@data", depth=0)
        return Header(name, description, schema, self.offset, self.number + 1)

    def _next_declaration(self) -> list[Token]:
        for line in self.lines:
            self.line, self.offset = line[1], self.offset + len(line[0])
            self.number += 1
            if self.line.startswith("%"):
                self.comments.append(self.line[1:].removeprefix(" "))
                if self.line.startswith(DESCRIPTION_COMMENT):
                    self.descriptions[self.number + 1] = self.line.removeprefix(DESCRIPTION_COMMENT).strip()
            # A spreadsheet pads every line with commas.
            elif tokens := _without_commas(split_line(self.line, self.number)):
                return tokens
        if not self.text.filled_length:
            raise FileError(tr("It is empty."))
        raise fault_at(
            self.number, tr("the file ends before its @data line."), advice=tr("It may be cut off.")
        )

    def _read_attributes(self, closing: str, depth: int) -> Schema:
        attributes: dict[str, Attribute] = {}
        while (keyword := (tokens := self._next_declaration())[0].text.lower()) != closing:
            if keyword != "@attribute":
                cause = tr(
                    "expected @attribute or {closing}, and found {text}.",
                    closing=closing,
                    text=quoted(tokens[0].text),
                )
                raise fault_at(self.number, cause)
            number = self.number
            attribute = self._read_attribute(tokens[1:], depth)
            if number in self.descriptions:
                attribute = replace(attribute, description=self.descriptions[number])
            if attribute.name in attributes:
                cause = tr("an earlier attribute has the same name.")
                raise fault_at(number, cause, quoted(attribute.name), tr("Rename one of them."))
            attributes[attribute.name] = attribute
        if not attributes:
            raise fault_at(self.number, tr("no attribute is declared before {closing}.", closing=closing))
        if closing == "@data" and len(tokens) > 1:
            raise fault_at(
                self.number, tr("there are values after @data."), advice=tr("Start them on the next line.")
            )
        return Schema(tuple(attributes.values()))

    def _read_attribute(self, tokens: list[Token], depth: int) -> Attribute:
        if len(tokens) < 2 or not tokens[0].is_value:
            raise fault_at(self.number, tr("an attribute needs a name and a type."), advice=_TYPES)
        name, declared, rest = tokens[0].text, tokens[1].text.lower(), tokens[2:]
        if tokens[1].kind == "{":
            labels, rest = self._read_labels(name)
            attribute = Attribute.nominal(name, labels)
        elif declared in _SIMPLE_KINDS:
            unit = None if declared == "string" else _UNIT_COMMENT.search(self.line)
            unit_text = unit[1].strip() if unit and unit[0] not in name else ""
            attribute = Attribute(name, _SIMPLE_KINDS[declared], unit=unit_text)
            # Older files note a numeric attribute's range, as in `real [0, 1]`.
            rest = [] if rest and rest[0].text.startswith(("[", "(")) else rest
        elif declared == "date":
            words = [token.text for token in rest[: _find(rest, "{")]]
            attribute, rest = self._date(name, " ".join(words) or ISO_DATE_FORMAT), rest[len(words) :]
        elif declared == "relational":
            if depth >= MAX_RELATIONAL_DEPTH:
                raise fault_at(
                    self.number,
                    tr("relational attributes nest past the limit of {limit}.", limit=MAX_RELATIONAL_DEPTH),
                )
            attribute = Attribute(name, Kind.RELATIONAL, inner=self._read_attributes("@end", depth + 1))
        else:
            advice = " ".join([_TYPES, tr("A name with spaces needs quotes around it.")])
            raise fault_at(
                self.number, tr("{text} is not a type.", text=quoted(tokens[1].text)), quoted(name), advice
            )
        if not rest:
            return attribute
        if len(rest) != 3 or rest[0].kind != "{" or rest[2].kind != "}":
            raise fault_at(
                self.number, tr("{text} follows the type.", text=quoted(rest[0].text)), quoted(name), _TYPES
            )
        return replace(attribute, weight=read_weight(rest[1].text, self.number))

    def _read_labels(self, name: str) -> tuple[list[str], list[Token]]:
        start = self.number
        tokens = self._label_tokens()
        tokens = latest = tokens[_find(tokens, "{") + 1 :]
        while _find(latest, "}") == len(latest):
            if self._next_declaration()[0].text.startswith("@"):
                raise fault_at(start, tr("the list of labels has no closing }."), quoted(name))
            latest = self._label_tokens()
            tokens += latest
        end = _find(tokens, "}")
        labels = [token.text for token in tokens[:end] if token.is_value]
        if len(set(labels)) < len(labels):
            repeated = Counter(labels).most_common(1)[0][0]
            raise fault_at(
                start, tr("the label {repeated} is declared twice.", repeated=quoted(repeated)), quoted(name)
            )
        return labels, _without_commas(tokens[end + 1 :])

    def _label_tokens(self) -> list[Token]:
        """Where commas part the labels, a space is inside one."""
        tokens = split_line(self.line, self.number)
        parted = any(token.kind == "," for token in tokens[: _find(tokens, "}")])
        return split_line(self.line, self.number, join_words=True) if parted else tokens

    def _date(self, name: str, pattern: str) -> Attribute:
        try:
            DatePattern(pattern)
        except WorkbenchError as fault:
            raise fault_at(self.number, fault.message, quoted(name), fault.advice) from fault
        return Attribute(name, Kind.DATE, date_format=pattern)


def read_weight(text: str, line: int) -> float:
    try:
        weight = float(text)
    except ValueError:
        weight = math.nan
    if not 0 <= weight < math.inf:
        raise fault_at(line, tr("the weight {text} is not a number of 0 or more.", text=quoted(text)))
    return weight


def _find(tokens: list[Token], kind: str) -> int:
    return next((index for index, token in enumerate(tokens) if token.kind == kind), len(tokens))


def _without_commas(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.kind != ","]
