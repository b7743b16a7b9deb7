"""A text that is read in pieces, as often as needed, so that a long one is never held beside its table."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from workbench.errors import FileError, fault_at
from workbench.language import tr
from workbench.limits import MAX_LINE_LENGTH

BLOCK_LENGTH = 2**18
PIECE_LENGTH = 2_000_000
EDGE_LENGTH = 10_000
LINE = re.compile(r"([^\r\n]*+)(?:\r{0,2}\n|\r|\Z)")
_LINE_END = re.compile(r"\n|\r(?=[^\r\n])")


@dataclass(frozen=True)
class Text:
    """`pieces()` gives it in whole lines, and `read()` all at once.

    `blocks` gives it from its start, cut anywhere. `tail` is its last `EDGE_LENGTH` characters, and
    `filled_length` leaves out the blanks at its end. `endless_from` is where a line over the limit starts.
    """

    blocks: Callable[[], Iterable[str]]
    encoding: str | None
    length: int
    filled_length: int
    tail: str
    is_ascii: bool
    endless_from: int | None

    @classmethod
    def of(cls, text: str, encoding: str | None = None) -> "Text":
        starts = range(0, len(text), BLOCK_LENGTH)
        return cls.measured(lambda: (text[start : start + starts.step] for start in starts), encoding)

    @classmethod
    def measured(cls, blocks: Callable[[], Iterable[str]], encoding: str | None) -> "Text":
        """Goes through it once, so a fault in its encoding shows here."""
        length = filled_length = line_start = 0
        tail, is_ascii, endless_from = "", True, None
        for block in blocks():
            first_end = min((at for at in map(block.find, "\r\n") if at >= 0), default=len(block))
            if endless_from is None and length + first_end - line_start > MAX_LINE_LENGTH:
                endless_from = line_start
            if first_end < len(block):
                line_start = length + max(map(block.rfind, "\r\n")) + 1
            if filled := len(block.rstrip()):
                filled_length = length + filled
            length, is_ascii = length + len(block), is_ascii and block.isascii()
            tail = (tail + block[-EDGE_LENGTH:])[-EDGE_LENGTH:]
        return cls(blocks, encoding, length, filled_length, tail, is_ascii, endless_from)

    def read(self, offset: int = 0, length: int | None = None) -> str:
        return "".join(self._between(offset, self.length if length is None else offset + length))

    def pieces(self, offset: int = 0, length: int = 0) -> Iterator[str]:
        """Whole lines from `offset` on. Each piece but the last has at least `length` characters."""
        length = max(length, PIECE_LENGTH)
        waiting: list[str] = []
        waiting_length = 0
        for block in self._between(offset, self.length):
            start = 0
            while end := _LINE_END.search(block, start + max(length - waiting_length, 0)):
                yield "".join([*waiting, block[start : end.end()]])
                waiting, waiting_length, start = [], 0, end.end()
            waiting.append(block[start:])
            waiting_length += len(block) - start
        if waiting_length:
            yield "".join(waiting)

    def until(self, stop: int) -> "Text":
        tail = self.tail[: max(len(self.tail) - (self.length - stop), 0)]
        return replace(self, length=stop, filled_length=min(stop, self.filled_length), tail=tail)

    def refuse_endless_line(self) -> None:
        if (start := self.endless_from) is not None:
            feeds, returns = (sum(block.count(end) for block in self._between(0, start)) for end in "\n\r")
            cause = tr("it is longer than the limit of {limit:,} characters.", limit=MAX_LINE_LENGTH)
            raise fault_at((feeds or returns) + 1, cause)

    def _between(self, start: int, stop: int) -> Iterator[str]:
        stop, passed = min(stop, self.length), 0
        blocks = iter(self.blocks())
        while passed < stop:
            if (block := next(blocks, None)) is None:
                raise changed_meanwhile()
            if passed + len(block) > start:
                yield block[max(start - passed, 0) : stop - passed]
            passed += len(block)


def changed_meanwhile() -> FileError:
    return FileError(tr("It changed while it was being read."), tr("Open it again."))
