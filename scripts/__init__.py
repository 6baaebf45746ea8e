import sys

# Here, because an old Python cannot even read the modules of this folder.
_OLDEST = (3, 11)
if sys.version_info < _OLDEST:
    sys.exit("Crossline needs Python 3.11 or newer. You can get it from python.org.")
