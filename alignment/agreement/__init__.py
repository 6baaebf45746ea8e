"""How far annotators agree on the links of a pair, and where they do not."""

from alignment.agreement._annotation import Annotation
from alignment.agreement._bootstrap import Interval
from alignment.agreement._kappa import Agreement, agreement

__all__ = ["Agreement", "Annotation", "Interval", "agreement"]
