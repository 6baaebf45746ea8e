"""Sentence embeddings, computed once for each model and text."""

from alignment.embedding._cache import EmbeddingCache, FileCache, MemoryCache
from alignment.embedding._embed import embed
from alignment.embedding._unavailable import ModelUnavailable

__all__ = ["EmbeddingCache", "FileCache", "MemoryCache", "ModelUnavailable", "embed"]
