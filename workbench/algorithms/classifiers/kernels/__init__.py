"""Support vector machines, and the kernels that tell them how alike two instances are."""
