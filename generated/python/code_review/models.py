# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
# A subclass narrows its parent's lists, which is safe because no field can be assigned to.
# mypy: disable-error-code="assignment"
"""A class for each record and variant. An optional field that is absent holds `MISSING`."""

from typing import Annotated, Literal, TypeAlias, Union
from pydantic import MISSING, Field
from ._base import Model


Severity: TypeAlias = Literal['critical', 'high', 'medium', 'low']


class Finding(Model):
    """One problem in the change under review."""

    __contract__ = 'Finding'

    id: Annotated[str, Field(description='A short label, unique in your reply.')]
    file: Annotated[str, Field(description='From the root of the repository.')]
    line_start: Annotated[int, Field(description='The first line at fault, in the file as it is now.', ge=1)]
    line_end: Annotated[int | MISSING, Field(description='The last line at fault.', ge=1)] = MISSING
    title: Annotated[str, Field(description='The claim, in a few words.')]
    description: Annotated[str, Field(description='What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.', max_length=500)]
    severity: Severity
    confidence: Annotated[int | float, Field(description='How sure you are that the claim is true, however severe.', ge=0.0, le=100.0)]
    dimension: Annotated[Literal['bug', 'security', 'cross_file_impact', 'test_coverage', 'convention', 'intent', 'comment_accuracy', 'type_design', 'simplification'], Field(description='The kind of finding, never your own name.')]
    origin: Annotated[str | MISSING, Field(description='Whether the change brought the problem in or only exposed it.')] = MISSING
    evidence: Annotated[str | MISSING, Field(description='The code and the reasoning that prove the claim.')] = MISSING
    suggestion: Annotated[str | MISSING, Field(description='How to mend it.')] = MISSING
    claude_md_rule: Annotated[str | MISSING, Field(description='The written project rule that is broken, quoted with its file. Leave it out when you cite none.')] = MISSING
    cross_file_refs: Annotated[list[str] | MISSING, Field(description='Other places involved, each as `path:line`.')] = MISSING
    suggested_fix_code: Annotated[str | MISSING, Field(description='Code that exactly replaces `line_start` to `line_end`.')] = MISSING
    agent: Annotated[str | MISSING, Field(description='The agent that reported it.')] = MISSING


class BugFinding(Finding):
    """The code gives a wrong result or hides a failure."""

    dimension: Annotated[Literal['bug'], Field(description='The kind of finding, never your own name.')]
    hidden_errors: Annotated[str | MISSING, Field(description='The failures that a handler or a fallback swallows.')] = MISSING


class SecurityFinding(Finding):
    """Someone can do or learn what they should not."""

    dimension: Annotated[Literal['security'], Field(description='The kind of finding, never your own name.')]
    attack_vector: Annotated[str, Field(description='Who sends what, how it reaches the flaw, and what they gain.')]


class CrossFileImpactFinding(Finding):
    """The change breaks code that it did not touch."""

    dimension: Annotated[Literal['cross_file_impact'], Field(description='The kind of finding, never your own name.')]
    affected_consumers: Annotated[list[str], Field(description='Each use that breaks, as `path:line`.')]


class TestCoverageFinding(Finding):
    """A behaviour that matters could break with every test passing."""

    dimension: Annotated[Literal['test_coverage'], Field(description='The kind of finding, never your own name.')]
    criticality: Annotated[int | float, Field(description='What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).', ge=1.0, le=10.0)]
    failure_scenario: Annotated[str, Field(description='A plausible wrong edit that no test would catch, and its effect.')]


class ConventionFinding(Finding):
    """The code breaks a written rule of the project."""

    dimension: Annotated[Literal['convention'], Field(description='The kind of finding, never your own name.')]
    claude_md_rule: Annotated[str, Field(description='The written project rule that is broken, quoted with its file. Leave it out when you cite none.')]


class IntentFinding(Finding):
    """The code does not do what its specification says."""

    dimension: Annotated[Literal['intent'], Field(description='The kind of finding, never your own name.')]
    spec_text: Annotated[str, Field(description='The requirement that is not met, quoted with its source.')]


class CommentAccuracyFinding(Finding):
    """A comment or a docstring says something false about the code."""

    dimension: Annotated[Literal['comment_accuracy'], Field(description='The kind of finding, never your own name.')]


class TypeDesignFinding(Finding):
    """A type admits values that the program cannot handle."""

    dimension: Annotated[Literal['type_design'], Field(description='The kind of finding, never your own name.')]
    invalid_state_example: Annotated[str | MISSING, Field(description='Code that builds such a value and is not refused.')] = MISSING


class SimplificationFinding(Finding):
    """Plainer code would behave exactly the same."""

    dimension: Annotated[Literal['simplification'], Field(description='The kind of finding, never your own name.')]
    behavior_preserved: Annotated[str, Field(description='Why results, errors and side effects all stay as they are.')]


AnyFinding: TypeAlias = Annotated[Union[
    BugFinding,
    SecurityFinding,
    CrossFileImpactFinding,
    TestCoverageFinding,
    ConventionFinding,
    IntentFinding,
    CommentAccuracyFinding,
    TypeDesignFinding,
    SimplificationFinding,
], Field(discriminator='dimension')]


class Findings(Model):
    """What one reviewer found."""

    __contract__ = 'Findings'

    findings: Annotated[list[AnyFinding], Field(description='The most severe first. Empty when there is nothing to report.')]
    complete: Annotated[bool, Field(description='Whether you got through everything that you were given.')]
    total_seen: Annotated[int, Field(description='How many findings you saw, counting any that you had no room for.', ge=0)]


class ChallengeInput(Model):
    """A claim and its place, without the reasoning behind it."""

    __contract__ = 'ChallengeInput'

    file: Annotated[str, Field(description='From the root of the repository.')]
    line_start: Annotated[int, Field(description='The first line at fault, in the file as it is now.', ge=1)]
    line_end: Annotated[int | MISSING, Field(description='The last line at fault.', ge=1)] = MISSING
    title: Annotated[str, Field(description='The claim, in a few words.')]
    description: Annotated[str, Field(description='What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.', max_length=500)]


class ChallengeResult(Model):
    """What is left of a claim after an attempt to disprove it."""

    __contract__ = 'ChallengeResult'

    confidence_claim_is_correct: Annotated[int | float, Field(description='0 when you disproved the claim, 100 when you proved it.', ge=0.0, le=100.0)]
    justification: Annotated[str, Field(description='What you checked, and the lines that decide it.')]


class DelegationContext(Model):
    __contract__ = 'DelegationContext'

    original_request: Annotated[str, Field(description="The user's whole request, word for word")]
    current_phase: Annotated[str, Field(description="The phase's name, then (Phase N of M)")]
    previous_phase_output: Annotated[str, Field(description='The key findings so far, or that this is the first phase')]
    target_project: Annotated[str, Field(description='The path of the project to work in')]


class Delegation(Model):
    """A task, with all that its receiver needs to do it."""

    __contract__ = 'Delegation'

    task: Annotated[str, Field(description='The task in a few words')]
    context: DelegationContext
    task_requirements: Annotated[list[str], Field(description='A deliverable, and where it goes', min_length=1)]
    constraints: Annotated[list[str], Field(description='A limit to work within')]
    acceptance_criteria: Annotated[list[str], Field(description='A result that can be measured', min_length=1)]
    response_requirements: Annotated[str, Field(description='The format that the receiver must answer in')]


WorkStatus: TypeAlias = Literal['COMPLETE', 'PARTIAL', 'BLOCKED']


FileAction: TypeAlias = Literal['created', 'modified', 'deleted', 'renamed']


class FileChange(Model):
    __contract__ = 'FileChange'

    file: Annotated[str, Field(description="The full path from the project's root")]
    action: FileAction
    description: Annotated[str, Field(description='What changed in it')]


class Decision(Model):
    __contract__ = 'Decision'

    decision: Annotated[str, Field(description='What you chose')]
    rationale: Annotated[str, Field(description='Why you chose it')]


class Blocker(Model):
    __contract__ = 'Blocker'

    blocker: Annotated[str, Field(description='The item that is not done, and what stops it')]
    attempted_resolution: Annotated[str, Field(description='What you tried')]
    needs: Annotated[str, Field(description='What would let it go on')]


class CompletionReport(Model):
    """What was done for a delegation, told so that it can be checked."""

    __contract__ = 'CompletionReport'

    status: WorkStatus
    task_received: Annotated[str, Field(description='The task as you understood it')]
    actions_taken: Annotated[list[str], Field(description='One step, naming its path or its search', min_length=1)]
    files_changed: list[FileChange]
    key_decisions: list[Decision]
    output_summary: Annotated[str, Field(description='The result, with counts, names and patterns')]
    blockers: Annotated[list[Blocker] | MISSING, Field(min_length=1)] = MISSING
    suggestions: Annotated[list[str], Field(description='A next step that someone can act on')]


ReviewStatus: TypeAlias = Literal['APPROVED', 'CHANGES REQUIRED', 'NEEDS DISCUSSION']


class ReviewedFile(Model):
    __contract__ = 'ReviewedFile'

    file: Annotated[str, Field(description="The full path from the project's root")]
    verdict: Annotated[str, Field(description='Whether this file passes')]
    issues: Annotated[str, Field(description='Its issues in a few words, or None')]


class Issue(Model):
    __contract__ = 'Issue'

    file: Annotated[str, Field(description='The path and line')]
    issue: Annotated[str, Field(description='What is wrong')]
    fix: Annotated[str, Field(description='What to do about it')]


class ReviewVerdict(Model):
    """Whether delegated work can be accepted."""

    __contract__ = 'ReviewVerdict'

    status: ReviewStatus
    files_reviewed: Annotated[list[ReviewedFile], Field(min_length=1)]
    blocking_issues: Annotated[list[Issue] | MISSING, Field(min_length=1)] = MISSING
    should_fix_issues: list[Issue] | MISSING = MISSING
    improvements: Annotated[list[str] | MISSING, Field(description='An idea that the work can do without')] = MISSING


FindingFromBugDetector: TypeAlias = BugFinding


class BugDetectorFindings(Findings):
    """What one reviewer found."""

    __contract__ = 'bug-detector'

    findings: Annotated[list[FindingFromBugDetector], Field(description='The most severe first. Empty when there is nothing to report.')]


FindingFromSecurityReviewer: TypeAlias = SecurityFinding


class SecurityReviewerFindings(Findings):
    """What one reviewer found."""

    __contract__ = 'security-reviewer'

    findings: Annotated[list[FindingFromSecurityReviewer], Field(description='The most severe first. Empty when there is nothing to report.')]


FindingFromCrossFileImpact: TypeAlias = CrossFileImpactFinding


class CrossFileImpactFindings(Findings):
    """What one reviewer found."""

    __contract__ = 'cross-file-impact'

    findings: Annotated[list[FindingFromCrossFileImpact], Field(description='The most severe first. Empty when there is nothing to report.')]


FindingFromTestAnalyzer: TypeAlias = TestCoverageFinding


class TestAnalyzerFindings(Findings):
    """What one reviewer found."""

    __contract__ = 'test-analyzer'

    findings: Annotated[list[FindingFromTestAnalyzer], Field(description='The most severe first. Empty when there is nothing to report.')]


FindingFromConventionsAndIntent: TypeAlias = Annotated[Union[
    ConventionFinding,
    IntentFinding,
    CommentAccuracyFinding,
], Field(discriminator='dimension')]


class ConventionsAndIntentFindings(Findings):
    """What one reviewer found."""

    __contract__ = 'conventions-and-intent'

    findings: Annotated[list[FindingFromConventionsAndIntent], Field(description='The most severe first. Empty when there is nothing to report.')]


FindingFromTypeDesignAnalyzer: TypeAlias = TypeDesignFinding


class TypeDesignAnalyzerFindings(Findings):
    """What one reviewer found."""

    __contract__ = 'type-design-analyzer'

    findings: Annotated[list[FindingFromTypeDesignAnalyzer], Field(description='The most severe first. Empty when there is nothing to report.')]


FindingFromCodeSimplifier: TypeAlias = SimplificationFinding


class CodeSimplifierFindings(Findings):
    """What one reviewer found."""

    __contract__ = 'code-simplifier'

    findings: Annotated[list[FindingFromCodeSimplifier], Field(description='The most severe first. Empty when there is nothing to report.')]
