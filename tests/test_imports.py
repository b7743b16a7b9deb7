"""What import-linter cannot see: private names, and circles through a package's own `__init__`."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def imports():
    """By module: its package, and the dotted name of all that it imports, in functions and for typing too."""
    found = {}
    for path in [*ROOT.glob("workbench/**/*.py"), *ROOT.glob("ui/**/*.py")]:
        parts = path.relative_to(ROOT).with_suffix("").parts
        package, names = ".".join(parts[:-1]), []
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), package)
                names += (f"{source}.{each.name}" for each in node.names)
            elif isinstance(node, ast.Import):
                names += (each.name for each in node.names)
        ours = [name for name in names if name.partition(".")[0] in ("workbench", "ui")]
        found[".".join(parts).removesuffix(".__init__")] = package, ours
    return found


def is_private(name):
    last = name.rpartition(".")[2]
    return last.startswith("_") and not last.endswith("__")


def test_private_names_stay_at_home(imports):
    """Among the algorithms an underscore marks a module of kernels, which others may build on."""
    wrong = []
    for importer, (package, names) in imports.items():
        for name in names:
            module = name if name in imports else name.rpartition(".")[0]
            is_open = module.rpartition(".")[0] == package or module.startswith("workbench.algorithms.")
            if (name != module and is_private(name)) or (is_private(module) and not is_open):
                wrong.append((importer, name))
    # Random trees draw inside a kernel, with the generator that draws the folds.
    assert wrong == [
        ("workbench.algorithms.classifiers.trees.growing._choose", "workbench.evaluation._kernels.next_int")
    ]


def test_no_module_imports_itself_by_way_of_others(imports):
    needs = {
        importer: {name if name in imports else name.rpartition(".")[0] for name in names}
        for importer, (_, names) in imports.items()
    }
    assert set(TopologicalSorter(needs).static_order()) == set(imports)
