"""The .app and its disk image, for the processor of the Mac that this runs on.

MACOS_SIGNING_IDENTITY names a Developer ID certificate in the keychain. With MACOS_NOTARY_PROFILE too, which
`xcrun notarytool store-credentials` makes, the image is notarised.
"""

import os
import platform
import plistlib
import sys
from pathlib import Path

from bundle import PYTHON, Target, assemble
from icons import write_icns
from tools import HERE, VERSION, WORK, conda_folder, emptied, run

from ui.desktop_entry import DESKTOP_NAME, bundle_facts
from workbench.locations import APPLICATION

TARGETS = {
    "arm64": Target("osx-arm64", "aarch64-apple-darwin"),
    "x86_64": Target("osx-64", "x86_64-apple-darwin"),
}
OLDEST_SYSTEM = "12.0"
_MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def build(out: Path, quick: bool) -> Path:
    if sys.platform != "darwin":
        raise SystemExit("The macOS application has to be put together and signed on a Mac.")
    # uv chooses wheels by it, and the compiler marks the launcher with it.
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_SYSTEM
    target = TARGETS[platform.machine()]
    disk = emptied(WORK / target.conda / "disk")
    application = disk / f"{APPLICATION}.app"
    runtime = application / "Contents" / "Resources" / "python"
    assemble(target, runtime)
    write_facts(application / "Contents")
    headers = conda_folder("python", target.conda, f"python={PYTHON}") / "include" / f"python{PYTHON}"
    launcher = emptied(application / "Contents" / "MacOS") / DESKTOP_NAME
    linking = (
        "-L",
        runtime / "lib",
        f"-lpython{PYTHON}",
        "-Wl,-rpath,@executable_path/../Resources/python/lib",
    )
    run("cc", HERE / "macos" / "launcher.c", "-I", headers, *linking, "-o", launcher)
    identity = os.environ.get("MACOS_SIGNING_IDENTITY")
    sign(application, identity)
    (disk / "Applications").symlink_to("/Applications")
    image = out / f"{DESKTOP_NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    how = ("-ov", "-fs", "HFS+", "-format", "UDZO" if quick else "ULMO", "-volname", APPLICATION)
    run("hdiutil", "create", *how, "-srcfolder", disk, image)
    if identity:
        run("codesign", "--sign", identity, "--timestamp", image)
        if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
            run("xcrun", "notarytool", "submit", image, "--keychain-profile", profile, "--wait")
            run("xcrun", "stapler", "staple", image)
    return image


def write_facts(contents: Path) -> None:
    icon = write_icns(contents / "Resources" / "workbench.icns")
    facts = bundle_facts(icon.name, platform.machine()) | {"LSMinimumSystemVersion": OLDEST_SYSTEM}
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))


def sign(application: Path, identity: str | None) -> None:
    """From the inside out. Without a certificate it is signed ad hoc, which Apple's processors insist on."""
    how: list[object] = ["--force", "--sign", identity or "-"]
    if identity:
        how += [
            "--timestamp",
            "--options",
            "runtime",
            "--entitlements",
            HERE / "macos" / "entitlements.plist",
        ]
    binaries = [file for file in (application / "Contents" / "Resources").rglob("*") if _is_binary(file)]
    run("codesign", *how, *binaries)
    run("codesign", *how, application)
    run("codesign", "--verify", "--strict", application)


def _is_binary(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(4) in _MACH_O
