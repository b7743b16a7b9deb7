"""The families of processors that shipped code is compiled for, by their names in LLVM."""

import numba

_X86_64_V2 = {"cx16", "sahf", "popcnt", "sse3", "sse4.1", "sse4.2", "ssse3"}
_FEATURES_NEEDED = {
    "x86-64-v3": {*_X86_64_V2, "avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave"},
    "generic": set[str](),
}
"""The fastest first. "generic" runs on every processor of the architecture that it was compiled on."""


def families_with(features: str) -> list[str]:
    """Those whose code runs on a processor with `features`, which are listed as in "+avx2,-fma"."""
    present = {feature[1:] for feature in features.split(",") if feature.startswith("+")}
    return [family for family, needed in _FEATURES_NEEDED.items() if needed <= present]


def suitable_processors(name: str, features: str) -> list[tuple[str, str]]:
    """This one, and then its families, unless NUMBA_CPU_NAME asks for just one."""
    families = [] if numba.config.CPU_NAME else families_with(features)
    return [(name, features), *((family, "") for family in families)]
