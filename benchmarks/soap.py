"""The gradient descent with which the networks are trained."""

import numpy as np

from cardtui.games.arrays import Array


class Soap:
    """Adam along the principal axes of a matrix's gradients (Vyas and others, 2024). It needs far fewer examples."""

    def __init__(self, weights: Array, decay: float) -> None:
        self.weights, self.decay, self.steps = weights, decay, 0
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)
        self.spreads = [np.eye(length, dtype=np.float32) * 1e-12 for length in weights.shape]

    def descend(self, slope: Array, rate: float) -> None:
        slope = slope + 1e-12  # Keeps an idle unit's averages from sinking to denormal numbers, which are slow.
        for spread, side in zip(self.spreads, (slope, slope.T), strict=True):
            spread += 0.02 * (side @ side.T - spread)
        if self.steps < 10 or self.steps % 40 == 0:
            self.axes = [np.linalg.eigh(spread).eigenvectors for spread in self.spreads]
        self.steps += 1
        left, right = self.axes
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.01 * ((left.T @ slope @ right) ** 2 + 1e-20 - self.square)
        step = (left.T @ self.mean @ right) / (np.sqrt(self.square / (1 - 0.99**self.steps)) + 1e-8)
        self.weights -= rate * min(1, self.steps / 50) * (left @ step @ right.T + self.decay * self.weights)


def learning_rate(full_rate: float, progress: float, cooling: float) -> float:
    """The rate after a share of the training. It falls to nothing over the last share, `cooling`."""
    return full_rate * min(1, (1 - progress) / cooling)
