"""A Windows to run things in. What Wine 8 lacks is added to it here, so the program runs just as it is shipped."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from tools import conda_folder, emptied, run

USER = "Zoë de la Peña"
_ICU = "78"
_ICU_FUNCTIONS = """UCNV_FROM_U_CALLBACK_SUBSTITUTE UCNV_TO_U_CALLBACK_SUBSTITUTE ucnv_cbFromUWriteUChars
    ucnv_cbToUWriteUChars ucnv_close ucnv_countAvailable ucnv_fromUCountPending ucnv_fromUnicode
    ucnv_getAvailableName ucnv_getFromUCallBack ucnv_getMaxCharSize ucnv_getName ucnv_getStandardName
    ucnv_getToUCallBack ucnv_open ucnv_reset ucnv_setFromUCallBack ucnv_setToUCallBack ucnv_toUCountPending
    ucnv_toUnicode"""
_COLOUR_FUNCTIONS = "OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile"
# Asking Wine's WMI aborts; Python does without it. Asking its drivers about each file is slow.
_OVERRIDES = "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe,winedevice.exe,_wmi.pyd=d;ucrtbase,mscms=n,b"
_SILENT = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Wine:
    def __init__(self, prefix: Path, display: str) -> None:
        self.drive = prefix / "drive_c"
        self.home = self.drive / "users" / USER
        own = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": _OVERRIDES}
        self.variables = {
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "USER": USER,
            "PATH": os.environ["PATH"],
        } | own
        self.variables["HOME"] = str(prefix.parent)

    def run(self, *command: object, check: bool = True, cwd: Path | None = None, **variables: str) -> Any:
        """Its status and what it printed. That goes through a pipe, since Wine gives Python no other stream."""
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = run("wine", *command, env=self.variables | variables, cwd=cwd, check=False, **streams)
        done.stdout = re.sub(
            r"(?s)^it looks like wine32.*?wine32:i386\"\n", "", done.stdout.decode(errors="replace")
        )
        if check and done.returncode:
            raise SystemExit(f"{done.stdout}\n{command} ended with status {done.returncode}.")
        return done

    @contextmanager
    def started(self, *command: object) -> Iterator[None]:
        """At the end it is ended as by a power cut."""
        run("wine", *command, env=self.variables, timeout=120, **_SILENT)
        yield
        self.restart()

    def set_scale(self, percent: int) -> None:
        dots = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", 96 * percent // 100, "/f")
        self.run("reg", "add", r"HKCU\Control Panel\Desktop", *dots)
        self.restart()

    def restart(self, wait: bool = False) -> None:
        """Ends this Wine's programs, or waits for them. Its services start here, or they would hold a pipe open."""
        self.server("-w" if wait else "-k")
        self.server("-w")
        run("wine", "wineboot", env=self.variables, **_SILENT)

    def server(self, option: str) -> None:
        run("wineserver", option, env=self.variables, check=False)


@contextmanager
def screen() -> Iterator[str]:
    """The name of a display that is large enough for the window at 200%."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2880x1800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def fresh_windows() -> Iterator[Wine]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wine-")))
        wine = Wine(folder / "prefix", stack.enter_context(screen()))
        stack.callback(wine.server, "-k")
        wine.run("wineboot", "--init")
        wine.run("winecfg", "-v", "win10")
        wine.server("-w")
        _add_libraries(wine.drive / "windows" / "system32", emptied(folder / "stand-ins"))
        wine.restart()
        yield wine


def _add_libraries(system: Path, scratch: Path) -> None:
    """numpy needs the real C runtime. Qt needs Windows' ICU, and colour profiles, which may fail but not abort."""
    real = conda_folder("wine", "win-64", f"icu={_ICU}", "ucrt") / "Library" / "bin"
    for name in ("ucrtbase.dll", f"icuuc{_ICU}.dll", f"icudt{_ICU}.dll"):
        shutil.copyfile(real / name, system / name)
    run("as", "-o", "fail.o", input=b".globl fail; fail: xor %eax, %eax; ret\n", cwd=scratch)
    run("objcopy", "-O", "pe-x86-64", "fail.o", "fail.obj", cwd=scratch)
    for library, exports in {
        "icuuc.dll": [f"{name} = icuuc{_ICU}.{name}_{_ICU}" for name in _ICU_FUNCTIONS.split()],
        # Libraries written in Rust take their random numbers from it.
        "bcryptprimitives.dll": ["ProcessPrng = advapi32.SystemFunction036"],
        "mscms.dll": [f"{name} = fail" for name in _COLOUR_FUNCTIONS.split()],
    }.items():
        (scratch / "exports.def").write_text("\n".join([f"LIBRARY {library}", "EXPORTS", *exports]))
        run(
            "ld",
            "-m",
            "i386pep",
            "--shared",
            "-e",
            "0",
            "-o",
            system / library,
            "exports.def",
            "fail.obj",
            cwd=scratch,
        )


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")
