"""Arithmetic on embeddings."""

import numpy as np


def unit(vectors: np.ndarray) -> np.ndarray:
    """Of the length 1 along the last axis, in float32. A vector of zeros stays one."""
    vectors = vectors.astype(np.float32, copy=False)
    lengths = np.sqrt(np.einsum("...j,...j->...", vectors, vectors))
    return vectors / np.maximum(lengths, 1e-9)[..., None]
