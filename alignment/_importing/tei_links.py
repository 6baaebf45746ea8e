"""The file of links in the export `tei-sources`, which points into the files beside it."""

from alignment._files.xml import Element
from alignment._importing.tei_frame import is_own

SEGMENTS = "segments"
"""The type of the `spanGrp` that has a version's segments."""


def is_links_file(root: Element) -> bool:
    found = root.find(f"{{*}}standOff/{{*}}spanGrp[@type='{SEGMENTS}']")
    return found is not None and root.find("{*}text") is None and is_own(root)
