"""The ways to test a model. Each file here, and each plugin file, registers the options that it defines."""

import importlib
from pathlib import Path

from ..folds import Fold
from .classes_to_clusters import ClassesToClusters
from .contract import FoldTest, TestOption, TestSet
from .cross_validation import CrossValidation
from .finding import built, make_test, suits, ways_for
from .split import PercentageSplit
from .supplied import SuppliedTest
from .training import TrainingSet
from .ways import FOLDS, SEED, Setting, Way

__all__ = [
    "FOLDS",
    "SEED",
    "ClassesToClusters",
    "CrossValidation",
    "Fold",
    "FoldTest",
    "PercentageSplit",
    "Setting",
    "SuppliedTest",
    "TestOption",
    "TestSet",
    "TrainingSet",
    "Way",
    "built",
    "make_test",
    "suits",
    "ways_for",
]

for _path in sorted(Path(__file__).parent.glob("[!_.]*.py")):
    importlib.import_module(f"{__name__}.{_path.stem}")
