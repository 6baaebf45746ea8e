"""Fitting one round's network."""

from collections.abc import Sequence

import numpy as np

from alignment.aligning._network import Features, Network

_HIDDEN = (64, 32)
_BATCH = 512
_STEPS = 3000


def fit_network(parts: Sequence[Features], truth: np.ndarray, weights: np.ndarray) -> Network:
    """Cells are drawn in proportion to their `weights`."""
    import torch
    from torch import nn

    torch.manual_seed(0)
    shared = np.concatenate([part.shared.T for part in parts])
    sides = np.concatenate([np.stack([part.of_a.T, part.of_b.T], axis=1) for part in parts])
    means = np.concatenate([shared.mean(axis=0), *[sides.mean(axis=(0, 1))] * 2])
    scales = np.concatenate([shared.std(axis=0), *[sides.std(axis=(0, 1))] * 2]) + 0.02
    model = nn.Sequential(
        nn.Linear(len(means), _HIDDEN[0]),
        nn.ReLU(),
        nn.Linear(*_HIDDEN),
        nn.ReLU(),
        nn.Linear(_HIDDEN[1], 1),
    )
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.15, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=_STEPS)
    chance = np.random.default_rng(0)
    for batch in chance.choice(len(truth), (_STEPS, _BATCH), p=weights / weights.sum()):
        own = chance.integers(2, size=_BATCH)
        inputs = np.hstack([shared[batch], sides[batch, own], sides[batch, 1 - own]])
        log_odds = model(torch.from_numpy((inputs - means) / scales))[:, 0]
        wanted = torch.from_numpy(truth[batch]).float()
        optimizer.zero_grad()
        nn.functional.binary_cross_entropy_with_logits(log_odds, wanted).backward()
        optimizer.step()
        schedule.step()

    first, bias, second, second_bias, last, last_bias = (
        parameter.detach().numpy() for parameter in model.parameters()
    )
    first = (first / scales).T
    blocks = np.split(first, np.cumsum([shared.shape[1], sides.shape[2]]))
    return Network(*blocks, bias - means @ first, second.T, second_bias, last[0], last_bias)
