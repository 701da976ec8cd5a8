# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""Code review by specialists whose findings are challenged blind, and delegation that is answered with evidence."""

try:
    from pydantic import VERSION as _PYDANTIC
except ImportError:
    _PYDANTIC = "0"
if tuple(map(int, _PYDANTIC.split(".")[:2])) < (2, 14):
    import sys

    raise ImportError(
        f"{__name__} needs Pydantic 2.14 or later; run `{sys.executable} -m pip install 'pydantic>=2.14'`"
    )

from pydantic import MISSING
from . import models
from ._api import (
    AGENTS,
    ask,
    ask_async,
    merge,
    next_step,
    output_block,
    output_type,
    parse,
    parse_partial,
    project,
    prompt,
    render,
    schema_for,
    Partial,
)
from ._runtime import Result
from ._runtime import ContractError, Fault
from ._runtime import AgentRow
from ._runtime import Step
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
    "parse_partial",
    "project",
    "prompt",
    "render",
    "schema_for",
    "ContractError",
    "AgentRow",
    "Fault",
    "Step",
    "Partial",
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
