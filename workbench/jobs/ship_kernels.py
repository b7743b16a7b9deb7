"""`python -m workbench.jobs.ship_kernels` compiles the kernels into the installation that runs it.

An installer's build runs it with the Python and the libraries that it bundles, since the code suits only those.
"""

import os
import shutil
import subprocess
import sys

from numba.core.codegen import get_host_cpu_features

from workbench.compiling import cache, store
from workbench.compiling.processors import families_with
from workbench.plugins.progress import SILENT

from .warm_up import compile_kernels


def ship_all() -> None:
    """Compiling a kernel also runs it, so this serves only the families that this processor belongs to."""
    if store.SHIPPED.exists():
        shutil.rmtree(store.SHIPPED)
    for family in families_with(get_host_cpu_features()):
        # numba chooses its processor once, at import.
        chosen = {"NUMBA_CPU_NAME": family, "NUMBA_CPU_FEATURES": ""}
        subprocess.run(
            [sys.executable, "-P", "-m", __spec__.name, family], env=os.environ | chosen, check=True
        )


def ship_family(family: str) -> None:
    compile_kernels(SILENT)
    for key in cache.in_use:
        store.ship(key)
    print(f"{family}: {len(cache.in_use)} kernels in {store.SHIPPED}")  # English on purpose


if __name__ == "__main__":
    if sys.argv[1:]:
        ship_family(sys.argv[1])
    else:
        ship_all()
