# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""Code review by specialists whose findings are challenged blind, and delegation that is answered with evidence."""

try:
    from pydantic import MISSING
except ImportError as _error:
    import sys

    raise ImportError(
        f"{__name__} needs Pydantic 2.14 or later; run `{sys.executable} -m pip install 'pydantic>=2.14'`"
    ) from _error

from . import models
from ._agents import AGENTS, AgentRow
from ._api import (
    ask,
    ask_async,
    merge,
    next_step,
    output_block,
    output_type,
    parse,
    project,
    render,
    schema_for,
)
from ._runtime import ContractError, Fault
from ._runtime import Step
from ._values import Result
from .models import (
    Severity,
    Finding,
    BugFinding,
    SecurityFinding,
    CrossFileImpactFinding,
    TestCoverageFinding,
    ConventionFinding,
    IntentFinding,
    CommentAccuracyFinding,
    TypeDesignFinding,
    SimplificationFinding,
    AnyFinding,
    Findings,
    ChallengeInput,
    ChallengeResult,
    DelegationContext,
    Delegation,
    WorkStatus,
    FileAction,
    FileChange,
    Decision,
    Blocker,
    CompletionReport,
    ReviewStatus,
    ReviewedFile,
    Issue,
    ReviewVerdict,
    BugDetectorFindings,
    FindingFromBugDetector,
    SecurityReviewerFindings,
    FindingFromSecurityReviewer,
    CrossFileImpactFindings,
    FindingFromCrossFileImpact,
    TestAnalyzerFindings,
    FindingFromTestAnalyzer,
    ConventionsAndIntentFindings,
    FindingFromConventionsAndIntent,
    TypeDesignAnalyzerFindings,
    FindingFromTypeDesignAnalyzer,
    CodeSimplifierFindings,
    FindingFromCodeSimplifier,
)

__all__ = [
    "models",
    "MISSING",
    "AGENTS",
    "ask",
    "ask_async",
    "merge",
    "next_step",
    "output_block",
    "output_type",
    "parse",
    "project",
    "render",
    "schema_for",
    "ContractError",
    "AgentRow",
    "Fault",
    "Step",
    "Result",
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
    "BugDetectorFindings",
    "FindingFromBugDetector",
    "SecurityReviewerFindings",
    "FindingFromSecurityReviewer",
    "CrossFileImpactFindings",
    "FindingFromCrossFileImpact",
    "TestAnalyzerFindings",
    "FindingFromTestAnalyzer",
    "ConventionsAndIntentFindings",
    "FindingFromConventionsAndIntent",
    "TypeDesignAnalyzerFindings",
    "FindingFromTypeDesignAnalyzer",
    "CodeSimplifierFindings",
    "FindingFromCodeSimplifier",
]
