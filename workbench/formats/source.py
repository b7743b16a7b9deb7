"""What a format is given to look at and read: a file, a folder or pasted text."""

import codecs
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path

from workbench.errors import FileError

from . import text as texts
from .content import format_suffix, refuse_binary_text, refuse_by_signature, text_of
from .files import PACKED_SUFFIX, is_packed, read_blocks, read_bytes
from .text import Text, changed_meanwhile

START_BYTES = 1_000_000
_LONGEST_HELD = 1_000_000
_PASTED_SUFFIX = ".tsv"
_NOT_ASCII = bytes(range(128, 256))


class TableSource:
    """A file whose name ends in .gz is unpacked on the way, and pasted text has no `path`.

    `name` is what to call the data. `suffix` is '.csv' for both data.CSV and data.csv.gz.
    """

    def __init__(self, given: Path | str, encoding: str | None = None) -> None:
        self._encoding, self._streams = encoding, ExitStack()
        self.decoded: Text | None = None
        if isinstance(given, str):
            self.path, self.name, self.suffix, self.is_folder = None, "pasted", _PASTED_SUFFIX, False
            # A clipboard may hold half a character.
            self._pasted = given.encode(errors="replace").decode().removeprefix("\ufeff")
        else:
            self.path, self.suffix, self.is_folder = given, format_suffix(given), given.is_dir()
            self.name = (
                given.resolve().name if self.is_folder else Path(given.name.removesuffix(PACKED_SUFFIX)).stem
            )

    @cached_property
    def first_bytes(self) -> bytes:
        """Up to a megabyte, and none of pasted text."""
        if self.path is None:
            return b""
        return read_bytes(self.path, START_BYTES) if self._held is None else self._held[:START_BYTES]

    @cached_property
    def first_text(self) -> str:
        """The same as text, or nothing if it is not text."""
        try:
            return self.text_start[0]
        except FileError:
            return ""

    @cached_property
    def text_start(self) -> tuple[str, str | None]:
        """`first_text` and its encoding. What is not text is refused."""
        if self.path is None:
            return self._pasted[:START_BYTES], self._encoding
        return text_of(_whole_characters(self.first_bytes), self._encoding)

    def content(self) -> bytes:
        """All its bytes."""
        if self.path is None:
            return self._pasted.encode()
        return read_bytes(self.path) if self._held is None else self._held

    def text(self) -> Text:
        """All its text, in the user's encoding or the one that fits. What is not text is refused."""
        if self.decoded is None:
            self.decoded = self._decode()
        return self.decoded

    def close(self) -> None:
        self._streams.close()

    @cached_property
    def _held(self) -> bytes | None:
        """A short file is read once, and so is a pipe, which has no size and cannot be read again."""
        assert self.path is not None
        is_long = self.path.is_file() and (is_packed(self.path) or self.path.stat().st_size > _LONGEST_HELD)
        return None if is_long else read_bytes(self.path)

    def _decode(self) -> Text:
        if self.path is None:
            return Text.of(self._pasted, self._encoding)
        if self._held is not None:
            return Text.of(*text_of(self._held, self._encoding))
        refuse_by_signature(self.first_bytes)
        try:
            # The start mostly tells the encoding, so few files are held for the moment of the guess.
            told = self.text_start[1] if self.first_text else None
            return self._streamed(self.path, self._encoding or told or "utf-8")
        except UnicodeError:
            pass
        whole, encoding = text_of(self.content(), self._encoding)
        # A stream of UTF-16 needs a byte-order mark, which a file that is said to be UTF-16 may lack.
        return Text.of(whole, encoding) if self._encoding else self._streamed(self.path, encoding)

    def _streamed(self, path: Path, encoding: str) -> Text:
        text = Text.measured(partial(self._decoded_blocks, path, encoding), encoding)
        refuse_binary_text(text.read(0, texts.EDGE_LENGTH))
        return text

    def _decoded_blocks(self, path: Path, encoding: str) -> Iterator[str]:
        blocks = read_blocks(path, texts.BLOCK_LENGTH)
        self._streams.callback(blocks.close)
        try:
            decoded = codecs.iterdecode(blocks, encoding)
            yield next(decoded, "").removeprefix("\ufeff")
            yield from decoded
        except UnicodeError as fault:
            if self.decoded is None:
                raise
            raise changed_meanwhile() from fault
        finally:
            blocks.close()


def _whole_characters(content: bytes) -> bytes:
    """So that the cut falls after a line or a value if it can, and never inside a character."""
    if len(content) < START_BYTES:
        return content
    end = max(map(content.rfind, b"\n\r,")) + 1
    if end < len(content) // 2:
        end = len(content.rstrip(_NOT_ASCII)) or len(content)
    is_wide = (
        content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or content[end : end + 1] == b"\0"
    )
    return content[: end + (end % 2 and is_wide)]
