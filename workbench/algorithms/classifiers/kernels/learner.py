"""What the learners with a kernel have in common."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Choice,
    Classifier,
    Dataset,
    Encoder,
    Kind,
    Number,
    Objection,
    Progress,
    Schema,
    SchemeOption,
)
from workbench.plugins.encoding import Scaling

from ..linear.equations import encoded_bytes
from .kernel import PACKAGE, Kernel
from .machines import kernel_inputs
from .solver import CACHE_MEGABYTES, MATRIX_UP_TO, Problem, gram_matrix

NORMALIZE, STANDARDIZE, UNSCALED = "normalize", "standardize", "none"
SCALED_AS = {NORMALIZE: "normalized", STANDARDIZE: "standardized", UNSCALED: ""}
# English on purpose: the encoder's keys.
SCALINGS: dict[str, Scaling] = {NORMALIZE: "0 to 1", STANDARDIZE: "standard", UNSCALED: "none"}


class OnKernel(Classifier):
    """A learner that compares scaled instances through a kernel."""

    group = "Kernels"

    scaling = Choice(
        "-N",
        NORMALIZE,
        tr("Scaling"),
        tr(
            "Normalizing makes each attribute run from 0 to 1. Standardizing gives it mean 0 and deviation 1."
        ),
        {NORMALIZE: "0", STANDARDIZE: "1", UNSCALED: "2"},
        weka="filterType",
    )
    kernel = SchemeOption(
        "-K",
        f"{PACKAGE}.PolyKernel",
        tr("Kernel"),
        tr("Decides what shapes the model can take."),
        kind="kernel",
        weka="kernel",
    )

    def handles(self) -> Capabilities:
        return replace(self.kernel.build().handles(), classes=self.capabilities.classes)

    def objection(self, schema: Schema) -> Objection | None:
        return self.kernel.build().objection(schema) or super().objection(schema)

    def encoder_for(self, data: Dataset) -> Encoder | None:
        """None for a kernel on text. Data that is too large for the kernel is refused."""
        kernel: Kernel = self.kernel.build()
        kernel.check_size(data)
        on_text = Kind.STRING in kernel.handles().attributes
        return None if on_text else Encoder.of(data, SCALINGS[self.scaling], keep_zeros=True)

    def scaled_class(self, data: Dataset) -> tuple[Array, float, float]:
        """A numeric class, scaled as the inputs are, with the offset and the scale that undo that."""
        answers = data.select([data.schema.index(data.schema.class_attribute.name)]).with_class(None)
        scaler = Encoder.of(answers, SCALINGS[self.scaling])
        scale = float(np.nan_to_num(scaler.scales[0], posinf=0))
        return scaler.encode(answers)[:, 0], float(scaler.offsets[0]), scale


class KernelLearner(OnKernel):
    complexity = Number(
        "-C",
        1.0,
        tr("Complexity (C)"),
        tr("What an error costs. Higher values follow the training data more closely."),
        above=0,
        weka="c",
    )

    def memory_needed(self, data: Dataset) -> float:
        kernel: Kernel = self.kernel.build()
        if kernel.libsvm_options() is None:
            return 4 * encoded_bytes(data) + 20.0 * len(data) ** 2
        solver = 20.0 * min(len(data), MATRIX_UP_TO) ** 2 + min(4.0 * len(data) ** 2, CACHE_MEGABYTES * 1e6)
        return 5 * encoded_bytes(data) + solver

    def problem(
        self, data: Dataset, targets: Array, tolerance: float, progress: Progress
    ) -> tuple[Encoder | None, Problem]:
        """A kernel that the solver does not know is worked out here, once for all machines."""
        kernel: Kernel = self.kernel.build()
        encoder = self.encoder_for(data)
        inputs = kernel_inputs(encoder, data)
        gram = None if kernel.libsvm_options() else gram_matrix(kernel, inputs, progress)
        return encoder, Problem(kernel, inputs, targets, self.complexity * data.weights, tolerance, gram=gram)

    def stages(self, progress: Progress) -> tuple[Progress, Progress]:
        """For the kernel's matrix, and for the solver."""
        share = 0.02 if self.kernel.build().libsvm_options() else 0.9
        return progress.between(0, share), progress.between(share, 1)
