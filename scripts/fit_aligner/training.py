"""Fitting one round's network."""

from collections.abc import Sequence

import numpy as np
from scipy.linalg import block_diag

from alignment.aligning._network import Features, Network

_HIDDEN = (64, 32)
_BATCH = 512
_STEPS = 4000
_NOISE = 0.2


def fit_networks(
    parts: Sequence[Features], truth: np.ndarray, weights: Sequence[np.ndarray], doubt: np.ndarray
) -> list[Network]:
    """A small network for each of the `weights`, in proportion to which the cells count.

    Cells in `doubt` are drawn more often and then count for less, which spares the steps that
    plain cases would take.
    """
    shared = np.concatenate([part.shared.T for part in parts])
    sides = np.concatenate([np.stack([part.of_a.T, part.of_b.T], axis=1) for part in parts])
    means, scales = [], []
    for table in (shared, sides.reshape(-1, sides.shape[2])):
        means.append(table.mean(axis=0, dtype=np.float64).astype(np.float32))
        table -= means[-1]
        scales.append(np.sqrt(np.einsum("ij,ij->j", table, table) / len(table)) + 0.02)
        table /= scales[-1]

    networks = []
    for seed, own in enumerate(weights):
        drawn = (doubt / np.average(doubt, weights=own)).astype(np.float32)
        first, bias, second, *rest = _member(shared, sides, truth, own * drawn, 1 / drawn, seed)
        first = (first / np.concatenate([*scales, scales[1]])).T
        by_part = np.split(first, np.cumsum([shared.shape[1], sides.shape[2]]))
        bias = bias - np.concatenate([*means, means[1]]) @ first
        networks.append(Network(*(*by_part, bias, second.T, rest[0], rest[1][0], rest[2])))
    return networks


def averaged(members: Sequence[Network]) -> Network:
    """Written as one wide network."""
    *firsts, seconds, biases, lasts, last_biases = zip(
        *(vars(member).values() for member in members), strict=True
    )
    wide = *map(np.hstack, firsts), block_diag(*seconds), np.hstack(biases)
    return Network(*(*wide, np.hstack(lasts) / len(members), np.mean(last_biases, axis=0)))


def _member(
    shared: np.ndarray,
    sides: np.ndarray,
    truth: np.ndarray,
    draws: np.ndarray,
    weights: np.ndarray,
    seed: int,
) -> list[np.ndarray]:
    """Noise on the inputs keeps the network from knowing single pairs by heart."""
    import torch
    from torch import nn

    torch.manual_seed(seed)
    width = shared.shape[1] + 2 * sides.shape[2]
    model = nn.Sequential(
        nn.Linear(width, _HIDDEN[0]),
        nn.SiLU(),
        nn.Linear(*_HIDDEN),
        nn.SiLU(),
        nn.Linear(_HIDDEN[1], 1),
    )
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.35, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=_STEPS)
    chance = np.random.default_rng(seed)
    noise = _NOISE * chance.standard_normal((50 * _BATCH, width), np.float32)
    for batch in chance.choice(len(truth), (_STEPS, _BATCH), p=draws / draws.sum()):
        own, start = chance.integers(2, size=_BATCH), chance.integers(len(noise) - _BATCH)
        inputs = np.hstack([shared[batch], sides[batch, own], sides[batch, 1 - own]])
        inputs += noise[start : start + _BATCH]
        log_odds = model(torch.from_numpy(inputs))[:, 0]
        wanted, counted = (torch.from_numpy(own[batch]).float() for own in (truth, weights))
        optimizer.zero_grad()
        nn.functional.binary_cross_entropy_with_logits(log_odds, wanted, counted).backward()
        optimizer.step()
        schedule.step()
    return [parameter.detach().numpy() for parameter in model.parameters()]
