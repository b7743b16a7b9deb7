"""A copy of a file from the web, which is then opened like any other."""

import hashlib
import re
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_DOWNLOAD_SECONDS, MAX_FILE_BYTES, MAX_SILENT_SECONDS
from workbench.locations import user_folder
from workbench.version import __version__

from .files import PACKED_SUFFIX, plain_name, remove_leftovers, temporary_beside, too_large

Listener = Callable[[float, str], None]
_BLOCK_BYTES = 2**16


def is_address(text: str) -> bool:
    return bool(re.match(r"[A-Za-z][A-Za-z0-9+.-]+://", text))


def downloads_folder() -> Path:
    return user_folder() / "downloads"


def download(address: str, progress: Listener) -> Path:
    """The copy is read-only and named by its content, so a script that reads it always finds the same data."""
    import http.client
    import urllib.error

    address = _checked(address.strip())
    host = urlsplit(address).hostname
    progress(0, tr("Asking {host}", host=host))
    try:
        with _opener().open(address, timeout=MAX_SILENT_SECONDS) as answer:
            return _kept(_blocks(answer, progress), _name_of(answer))
    except urllib.error.HTTPError as fault:
        fault.close()
        status = f"{fault.code} {http.client.responses.get(fault.code, '')}".strip()
        advice = tr("Check the address. If it needs a login, download the file in your browser.")
        raise FileError(tr("{host} answers {status}.", host=host, status=status), advice) from fault
    except (OSError, ValueError, http.client.HTTPException) as fault:
        reason = fault.reason if isinstance(fault, urllib.error.URLError) else fault
        if isinstance(reason, TimeoutError):
            cause = tr("{host} sent nothing for {limit:g} seconds.", host=host, limit=MAX_SILENT_SECONDS)
        else:
            said = (getattr(reason, "strerror", None) or str(reason))[:200].rstrip(".")
            cause = tr("The download from {host} failed: {reason}.", host=host, reason=said)
        raise FileError(cause, tr("Check the address and your connection.")) from fault


def _checked(address: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.hostname and parts.username is None:
            path, query = (quote(part, safe="%/:=&?~+!$,;'@()*[]") for part in (parts.path, parts.query))
            return parts._replace(path=path, query=query, fragment="").geturl()
    raise FileError(tr("Only addresses that begin with http:// or https:// open, and none with a password."))


def _opener() -> Any:
    """The usual opener would read local files and FTP too."""
    from urllib import request

    class Redirects(request.HTTPRedirectHandler):
        def redirect_request(self, asked: Any, answer: Any, *others: Any) -> Any:
            # Its body would be read, however long.
            answer.close()
            if urlsplit(_checked(others[-1])).scheme == "http" and urlsplit(asked.full_url).scheme == "https":
                raise FileError(tr("The secure address leads on to one that is not secure."))
            return super().redirect_request(asked, answer, *others)

    opener = request.OpenerDirector()
    # English on purpose: the name of a header.
    opener.addheaders = [("User-Agent", f"explorer-workbench/{__version__}")]
    kinds = (request.ProxyHandler, request.HTTPHandler, request.HTTPSHandler, Redirects)
    for kind in (*kinds, request.HTTPDefaultErrorHandler, request.HTTPErrorProcessor, request.UnknownHandler):
        opener.add_handler(kind())
    return opener


def _name_of(answer: Any) -> str:
    # English on purpose: the data's name is saved.
    name = (
        answer.headers.get_filename() or unquote(urlsplit(answer.url).path.rpartition("/")[2]) or "download"
    )
    # English on purpose: the name of a header.
    is_packed = answer.headers.get("Content-Encoding") == "gzip" and not name.endswith(PACKED_SUFFIX)
    return plain_name(name + PACKED_SUFFIX * is_packed)


def _blocks(answer: Any, progress: Listener) -> Iterator[bytes]:
    total, size, deadline = answer.length or 0, 0, time.monotonic() + MAX_DOWNLOAD_SECONDS
    while total <= MAX_FILE_BYTES and size <= MAX_FILE_BYTES:
        if time.monotonic() > deadline:
            raise FileError(
                tr(
                    "The download took longer than the limit of {limit:g} minutes.",
                    limit=MAX_DOWNLOAD_SECONDS / 60,
                )
            )
        if not (block := answer.read1(_BLOCK_BYTES)):
            if size < total:
                raise FileError(tr("The download broke off."), tr("Try again."))
            return
        size += len(block)
        progress(size / total if total else 0, tr("Downloading: {size:,.1f} MB", size=size / 1e6))
        yield block
    raise too_large()


def _kept(blocks: Iterator[bytes], name: str) -> Path:
    folder, digest = downloads_folder(), hashlib.sha256()
    folder.mkdir(parents=True, exist_ok=True)
    remove_leftovers(folder)
    partial = temporary_beside(folder / name)
    try:
        with partial.open("wb") as stream:
            for block in blocks:
                stream.write(block)
                digest.update(block)
        if not (path := folder / digest.hexdigest()[:24] / name).exists():
            path.parent.mkdir(exist_ok=True)
            partial.replace(path).chmod(stat.S_IREAD)
        return path
    finally:
        partial.unlink(missing_ok=True)
