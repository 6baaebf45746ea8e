"""Crossline's engine: reading, segmenting, aligning and comparing versions, without Django."""

__version__ = "0.2.0"
