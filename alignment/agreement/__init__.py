"""How far annotators agree on the links of a pair, and where they do not."""

from alignment.agreement._alpha import Alpha, krippendorff_alpha
from alignment.agreement._annotation import Annotation
from alignment.agreement._bootstrap import Interval
from alignment.agreement._disputes import Dispute, Opinion, split_disputes
from alignment.agreement._items import Item, item_table, write_item_table
from alignment.agreement._kappa import Agreement, agreement

__all__ = [
    "Agreement",
    "Alpha",
    "Annotation",
    "Dispute",
    "Interval",
    "Item",
    "Opinion",
    "agreement",
    "item_table",
    "krippendorff_alpha",
    "split_disputes",
    "write_item_table",
]
