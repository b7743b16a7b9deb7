"""Questions to put to any learner. Each takes a `Study`, and answers with a picture and plain words."""

from .bias_variance import Decomposition, bias_and_variance, decompose
from .dependence import partial_dependence
from .diagnosis import Diagnosis
from .error_curves import learning_curve, option_curve
from .importance import permutation_importance
from .study import Study
from .surface import decision_surface
from .why import say_why

__all__ = [
    "Decomposition",
    "Diagnosis",
    "Study",
    "bias_and_variance",
    "decision_surface",
    "decompose",
    "learning_curve",
    "option_curve",
    "partial_dependence",
    "permutation_importance",
    "say_why",
]
