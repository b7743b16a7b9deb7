"""The lock file has a wheel of every library for each system that docs/systems.md names."""

import runpy
import tomllib
from pathlib import Path

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

ROOT = Path(__file__).parent.parent
PACKAGES = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
lacks_wheels = runpy.run_path(str(ROOT / ".ci" / "with_uv.py"))["lacks_wheels"]


def linux(machine, glibc):
    return "linux", "Linux", machine, [f"manylinux_2_{minor}_{machine}" for minor in range(glibc + 1)]


def mac(machine, version):
    return "darwin", "Darwin", machine, list(tags.mac_platforms((version, 0), machine))


SYSTEMS = {
    "Windows": ("win32", "Windows", "AMD64", ["win_amd64"]),
    "Linux": linux("x86_64", 34),
    "Linux on Arm": linux("aarch64", 39),
    **{
        f"macOS {version} {chip}": mac(chip, version)
        for version in (12, 13, 14)
        for chip in ("x86_64", "arm64")
    },
}


def needed(environment):
    """What the product and its extras bring in."""
    (project,) = (package for package in PACKAGES if package["name"] == "explorer-workbench")
    found = [project]
    for package in found:
        extras = project["optional-dependencies"].values() if package is project else ()
        for need in sum(extras, package.get("dependencies", [])):
            if "marker" not in need or Marker(need["marker"]).evaluate(environment):
                named = (other for other in PACKAGES if other["name"] == need["name"])
                (chosen,) = (other for other in named if need.get("version") in (None, other["version"]))
                if chosen not in found:
                    found.append(chosen)
    return found[1:]


def without_wheels(system, python):
    platform, family, machine, platforms = SYSTEMS[system]
    environment = {
        "sys_platform": platform,
        "platform_system": family,
        "platform_machine": machine,
        "os_name": "nt" if family == "Windows" else "posix",
        "python_version": "{}.{}".format(*python),
        "python_full_version": "{}.{}.0".format(*python),
    }
    usable = {
        *tags.cpython_tags(python, ["cp{}{}".format(*python)], platforms),
        *tags.compatible_tags(python, platforms=platforms),
    }
    packages = needed(environment)
    assert {"numba", "pyside6-essentials"} <= {package["name"] for package in packages}
    return [
        package["name"]
        for package in packages
        if not any(
            usable & parse_wheel_filename(wheel["url"].rpartition("/")[2])[3]
            for wheel in package.get("wheels", ())
        )
    ]


@pytest.mark.parametrize("python", [(3, 11), (3, 12), (3, 13), (3, 14)], ids=str)
@pytest.mark.parametrize("system", SYSTEMS)
def test_setting_up_needs_no_compiler(system, python):
    macos = system.split()[1] if system.startswith("macOS") else ""
    if lacks_wheels(python, macos, SYSTEMS[system][2]):
        assert without_wheels(system, python), "This system no longer needs another Python."
        python = (3, 13)
    assert without_wheels(system, python) == []
