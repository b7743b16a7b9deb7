"""Made-up data whose shape is known, for seeing what a learner can and cannot find."""
