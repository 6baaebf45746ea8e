"""Cutting the clauses of two languages alike, by the links of their words."""

from alignment._clauses.alike import can_be_cut_alike, cut_alike, linked_passages
from alignment._clauses.finding import find_alike
from alignment._clauses.places import Clauses

__all__ = [
    "Clauses",
    "can_be_cut_alike",
    "cut_alike",
    "find_alike",
    "linked_passages",
]
