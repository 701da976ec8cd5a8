# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""Code review by specialists whose findings are challenged blind, and delegation that is answered with evidence."""

from . import models
from ._agents import AGENTS
from ._api import merge, next_step, output_block, parse, project, render, schema_for
from ._base import MISSING
from ._runtime.faults import ContractError
from ._agents import AgentRow
from ._runtime.faults import Fault
from ._runtime.step import Step
from .models import Severity
from .models import Finding
from .models import BugFinding
from .models import SecurityFinding
from .models import CrossFileImpactFinding
from .models import TestCoverageFinding
from .models import ConventionFinding
from .models import IntentFinding
from .models import CommentAccuracyFinding
from .models import TypeDesignFinding
from .models import SimplificationFinding
from .models import AnyFinding
from .models import Findings
from .models import ChallengeInput
from .models import ChallengeResult
from .models import DelegationContext
from .models import Delegation
from .models import WorkStatus
from .models import FileAction
from .models import FileChange
from .models import Decision
from .models import Blocker
from .models import CompletionReport
from .models import ReviewStatus
from .models import ReviewedFile
from .models import Issue
from .models import ReviewVerdict
from .models import FindingFromBugDetector
from .models import BugDetectorFindings
from .models import FindingFromSecurityReviewer
from .models import SecurityReviewerFindings
from .models import FindingFromCrossFileImpact
from .models import CrossFileImpactFindings
from .models import FindingFromTestAnalyzer
from .models import TestAnalyzerFindings
from .models import FindingFromConventionsAndIntent
from .models import ConventionsAndIntentFindings
from .models import FindingFromTypeDesignAnalyzer
from .models import TypeDesignAnalyzerFindings
from .models import FindingFromCodeSimplifier
from .models import CodeSimplifierFindings

__all__ = [
    "models",
    "AGENTS",
    "MISSING",
    "ContractError",
    "merge",
    "next_step",
    "output_block",
    "parse",
    "project",
    "render",
    "schema_for",
    "AgentRow",
    "Fault",
    "Step",
    "Severity",
    "Finding",
    "BugFinding",
    "SecurityFinding",
    "CrossFileImpactFinding",
    "TestCoverageFinding",
    "ConventionFinding",
    "IntentFinding",
    "CommentAccuracyFinding",
    "TypeDesignFinding",
    "SimplificationFinding",
    "AnyFinding",
    "Findings",
    "ChallengeInput",
    "ChallengeResult",
    "DelegationContext",
    "Delegation",
    "WorkStatus",
    "FileAction",
    "FileChange",
    "Decision",
    "Blocker",
    "CompletionReport",
    "ReviewStatus",
    "ReviewedFile",
    "Issue",
    "ReviewVerdict",
    "FindingFromBugDetector",
    "BugDetectorFindings",
    "FindingFromSecurityReviewer",
    "SecurityReviewerFindings",
    "FindingFromCrossFileImpact",
    "CrossFileImpactFindings",
    "FindingFromTestAnalyzer",
    "TestAnalyzerFindings",
    "FindingFromConventionsAndIntent",
    "ConventionsAndIntentFindings",
    "FindingFromTypeDesignAnalyzer",
    "TypeDesignAnalyzerFindings",
    "FindingFromCodeSimplifier",
    "CodeSimplifierFindings",
]
