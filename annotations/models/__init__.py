from annotations.models import (
    comments,
    evaluations,
    exports,
    gold,
    imports,
    lessons,
    publications,
    reuse,
    revisions,
    studies,
    tags,
    tokens,
    variant_decisions,
    variant_lists,
    word_decisions,
    word_proposals,
)
from annotations.models.history import Change
from annotations.models.jobs import Job
from annotations.models.layers import Decision, Layer
from annotations.models.pairs import Level, Pair, Segmentation
from annotations.models.people import Membership, Project, Role, SignInLink, User
from annotations.models.runs import Embedding, Proposal, Run
from annotations.models.works import Text, Upload, Version, Work

__all__ = [
    "Change",
    "Decision",
    "Embedding",
    "Job",
    "Layer",
    "Level",
    "Membership",
    "Pair",
    "Project",
    "Proposal",
    "Role",
    "Run",
    "Segmentation",
    "SignInLink",
    "Text",
    "Upload",
    "User",
    "Version",
    "Work",
    "comments",
    "evaluations",
    "exports",
    "gold",
    "imports",
    "lessons",
    "publications",
    "reuse",
    "revisions",
    "studies",
    "tags",
    "tokens",
    "variant_decisions",
    "variant_lists",
    "word_decisions",
    "word_proposals",
]
