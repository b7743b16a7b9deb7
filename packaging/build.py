"""Make an installer in dist/:  python .ci/with_uv.py python packaging/build.py windows|linux|macos"""

import argparse
from pathlib import Path

import linux_package
import macos_image
import windows_setup
from tools import PROJECT

BUILDERS = {"windows": windows_setup.build, "linux": linux_package.build, "macos": macos_image.build}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=BUILDERS)
    parser.add_argument("--quick", action="store_true", help="compress less, for trying a change")
    parser.add_argument("--out", type=Path, default=PROJECT / "dist", help="the folder for the installer")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    made = BUILDERS[arguments.system](arguments.out.resolve(), arguments.quick)
    print(f"{made}: {made.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
