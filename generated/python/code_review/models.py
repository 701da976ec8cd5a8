# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
# A subclass narrows its parent's fields, which is safe because none can be assigned to.
# mypy: disable-error-code="assignment"
# pyright: reportIncompatibleVariableOverride=false, reportGeneralTypeIssues=false
"""A class for each record and variant. An optional field that is absent holds `MISSING`."""

from typing import Annotated, Literal, TypeAlias, Union
from pydantic import Field, MISSING
from ._api import Model


Severity: TypeAlias = Literal["critical", "high", "medium", "low"]


class Finding(Model):
    """One problem in the change under review."""

    __record__ = "Finding"

    id: Annotated[str, Field(description="A short label, unique in your reply. One line.")]
    file: Annotated[str, Field(description="From the root of the repository. A file path.")]
    line_start: Annotated[int, Field(description="The first line at fault, in the file as it is now.", ge=1)]
    line_end: Annotated[
        int | MISSING,
        Field(
            description=(
                "The last line at fault. Not less than `line_start`. Required when `suggested_fix_code` is given."
            ),
            ge=1,
        ),
    ] = MISSING
    title: Annotated[str, Field(description="The claim, in a few words. One line.")]
    description: Annotated[
        str,
        Field(
            description=(
                "What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. One"
                " paragraph with no line break, code fence or list marker."
            ),
            max_length=500,
        ),
    ]
    severity: Annotated[
        Severity,
        Field(
            description=(
                '"critical": Loses data, opens a breach or stops the service in normal use. "high": Gives wrong results'
                ' on a path that users will reach. "medium": Fails in an uncommon case, or makes the next change'
                ' hazardous. "low": Worth mending, though nothing fails today.'
            )
        ),
    ]
    confidence: Annotated[
        int | float,
        Field(
            description="How sure you are that the claim is true, however severe.",
            json_schema_extra={"minimum": 0, "maximum": 100},
        ),
    ]
    dimension: Annotated[
        Literal[
            "bug",
            "security",
            "cross_file_impact",
            "test_coverage",
            "convention",
            "intent",
            "comment_accuracy",
            "type_design",
            "simplification",
        ],
        Field(
            description=(
                'The kind of finding, never your own name. "bug": The code gives a wrong result or hides a failure.'
                ' "security": Someone can do or learn what they should not. "cross_file_impact": The change breaks code'
                ' that it did not touch. "test_coverage": A behaviour that matters could break with every test passing.'
                ' "convention": The code breaks a written rule of the project. "intent": The code does not do what its'
                ' specification says. "comment_accuracy": A comment or a docstring says something false about the code.'
                ' "type_design": A type admits values that the program cannot handle. "simplification": Plainer code'
                " would behave exactly the same."
            )
        ),
    ]
    origin: Annotated[
        str | MISSING, Field(description="Whether the change brought the problem in or only exposed it.")
    ] = MISSING
    evidence: Annotated[str | MISSING, Field(description="The code and the reasoning that prove the claim.")] = MISSING
    suggestion: Annotated[str | MISSING, Field(description="How to mend it.")] = MISSING
    claude_md_rule: Annotated[
        str | MISSING,
        Field(
            description=(
                "The written project rule that is broken, quoted with its file. Leave it out when you cite none."
            )
        ),
    ] = MISSING
    cross_file_refs: Annotated[
        list[str] | MISSING, Field(description="Other places involved, each as `path:line`.")
    ] = MISSING
    suggested_fix_code: Annotated[
        str | MISSING, Field(description="Code that exactly replaces `line_start` to `line_end`.")
    ] = MISSING
    agent: Annotated[str | MISSING, Field(description="The agent that reported it.")] = MISSING


class BugFinding(Finding):
    """The code gives a wrong result or hides a failure."""

    __variant__ = "bug"

    dimension: Annotated[
        Literal["bug"],
        Field(
            description=(
                'The kind of finding, never your own name. "bug": The code gives a wrong result or hides a failure.'
            )
        ),
    ]
    hidden_errors: Annotated[
        str | MISSING, Field(description="The failures that a handler or a fallback swallows.")
    ] = MISSING


class SecurityFinding(Finding):
    """Someone can do or learn what they should not."""

    __variant__ = "security"

    dimension: Annotated[
        Literal["security"],
        Field(
            description=(
                'The kind of finding, never your own name. "security": Someone can do or learn what they should not.'
            )
        ),
    ]
    attack_vector: Annotated[str, Field(description="Who sends what, how it reaches the flaw, and what they gain.")]


class CrossFileImpactFinding(Finding):
    """The change breaks code that it did not touch."""

    __variant__ = "cross_file_impact"

    dimension: Annotated[
        Literal["cross_file_impact"],
        Field(
            description=(
                'The kind of finding, never your own name. "cross_file_impact": The change breaks code that it did not'
                " touch."
            )
        ),
    ]
    affected_consumers: Annotated[list[str], Field(description="Each use that breaks, as `path:line`.")]


class TestCoverageFinding(Finding):
    """A behaviour that matters could break with every test passing."""

    __variant__ = "test_coverage"

    dimension: Annotated[
        Literal["test_coverage"],
        Field(
            description=(
                'The kind of finding, never your own name. "test_coverage": A behaviour that matters could break with'
                " every test passing."
            )
        ),
    ]
    criticality: Annotated[
        int | float,
        Field(
            description="What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).",
            json_schema_extra={"minimum": 1, "maximum": 10},
        ),
    ]
    failure_scenario: Annotated[
        str, Field(description="A plausible wrong edit that no test would catch, and its effect.")
    ]


class ConventionFinding(Finding):
    """The code breaks a written rule of the project."""

    __variant__ = "convention"

    dimension: Annotated[
        Literal["convention"],
        Field(
            description=(
                'The kind of finding, never your own name. "convention": The code breaks a written rule of the project.'
            )
        ),
    ]
    claude_md_rule: Annotated[
        str,
        Field(
            description=(
                "The written project rule that is broken, quoted with its file. Leave it out when you cite none."
            )
        ),
    ]


class IntentFinding(Finding):
    """The code does not do what its specification says."""

    __variant__ = "intent"

    dimension: Annotated[
        Literal["intent"],
        Field(
            description=(
                'The kind of finding, never your own name. "intent": The code does not do what its specification says.'
            )
        ),
    ]
    spec_text: Annotated[str, Field(description="The requirement that is not met, quoted with its source.")]


class CommentAccuracyFinding(Finding):
    """A comment or a docstring says something false about the code."""

    __variant__ = "comment_accuracy"

    dimension: Annotated[
        Literal["comment_accuracy"],
        Field(
            description=(
                'The kind of finding, never your own name. "comment_accuracy": A comment or a docstring says something'
                " false about the code."
            )
        ),
    ]


class TypeDesignFinding(Finding):
    """A type admits values that the program cannot handle."""

    __variant__ = "type_design"

    dimension: Annotated[
        Literal["type_design"],
        Field(
            description=(
                'The kind of finding, never your own name. "type_design": A type admits values that the program cannot'
                " handle."
            )
        ),
    ]
    invalid_state_example: Annotated[
        str | MISSING, Field(description="Code that builds such a value and is not refused.")
    ] = MISSING


class SimplificationFinding(Finding):
    """Plainer code would behave exactly the same."""

    __variant__ = "simplification"

    dimension: Annotated[
        Literal["simplification"],
        Field(
            description=(
                'The kind of finding, never your own name. "simplification": Plainer code would behave exactly the'
                " same."
            )
        ),
    ]
    behavior_preserved: Annotated[str, Field(description="Why results, errors and side effects all stay as they are.")]


AnyFinding: TypeAlias = Annotated[
    Union[
        BugFinding,
        SecurityFinding,
        CrossFileImpactFinding,
        TestCoverageFinding,
        ConventionFinding,
        IntentFinding,
        CommentAccuracyFinding,
        TypeDesignFinding,
        SimplificationFinding,
    ],
    Field(discriminator="dimension"),
]


class Findings(Model):
    """What one reviewer found."""

    __record__ = "Findings"

    findings: Annotated[
        list[AnyFinding], Field(description="The most severe first. Empty when there is nothing to report.")
    ]
    complete: Annotated[bool, Field(description="Whether you got through everything that you were given.")]
    total_seen: Annotated[
        int, Field(description="How many findings you saw, counting any that you had no room for.", ge=0)
    ]


class ChallengeInput(Model):
    """A claim and its place, without the reasoning behind it."""

    __record__ = "ChallengeInput"

    file: Annotated[str, Field(description="From the root of the repository. A file path.")]
    line_start: Annotated[int, Field(description="The first line at fault, in the file as it is now.", ge=1)]
    line_end: Annotated[
        int | MISSING, Field(description="The last line at fault. Not less than `line_start`.", ge=1)
    ] = MISSING
    title: Annotated[str, Field(description="The claim, in a few words. One line.")]
    description: Annotated[
        str,
        Field(
            description=(
                "What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. One"
                " paragraph with no line break, code fence or list marker."
            ),
            max_length=500,
        ),
    ]


class ChallengeResult(Model):
    """What is left of a claim after an attempt to disprove it."""

    __record__ = "ChallengeResult"

    confidence_claim_is_correct: Annotated[
        int | float,
        Field(
            description="0 when you disproved the claim, 100 when you proved it.",
            json_schema_extra={"minimum": 0, "maximum": 100},
        ),
    ]
    justification: Annotated[str, Field(description="What you checked, and the lines that decide it.")]


class DelegationContext(Model):
    __record__ = "DelegationContext"

    original_request: Annotated[str, Field(description="The user's whole request, word for word")]
    current_phase: Annotated[
        str,
        Field(
            description="The phase's name, then (Phase N of M). One line.",
            json_schema_extra={"pattern": "^.+ \\(Phase [0-9]+ of [0-9]+\\)$"},
        ),
    ]
    previous_phase_output: Annotated[str, Field(description="The key findings so far, or that this is the first phase")]
    target_project: Annotated[str, Field(description="The path of the project to work in")]


class Delegation(Model):
    """A task, with all that its receiver needs to do it."""

    __record__ = "Delegation"

    task: Annotated[str, Field(description="The task in a few words. One line.")]
    context: DelegationContext
    task_requirements: Annotated[list[str], Field(description="A deliverable, and where it goes", min_length=1)]
    constraints: Annotated[list[str], Field(description="A limit to work within")]
    acceptance_criteria: Annotated[list[str], Field(description="A result that can be measured", min_length=1)]
    response_requirements: Annotated[str, Field(description="The format that the receiver must answer in")]


WorkStatus: TypeAlias = Literal["COMPLETE", "PARTIAL", "BLOCKED"]


FileAction: TypeAlias = Literal["created", "modified", "deleted", "renamed"]


class FileChange(Model):
    __record__ = "FileChange"

    file: Annotated[str, Field(description="The full path from the project's root. A file path.")]
    action: FileAction
    description: Annotated[str, Field(description="What changed in it")]


class Decision(Model):
    __record__ = "Decision"

    decision: Annotated[str, Field(description="What you chose")]
    rationale: Annotated[str, Field(description="Why you chose it")]


class Blocker(Model):
    __record__ = "Blocker"

    blocker: Annotated[str, Field(description="The item that is not done, and what stops it")]
    attempted_resolution: Annotated[str, Field(description="What you tried")]
    needs: Annotated[str, Field(description="What would let it go on")]


class CompletionReport(Model):
    """What was done for a delegation, told so that it can be checked."""

    __record__ = "CompletionReport"

    status: Annotated[
        WorkStatus,
        Field(
            description=(
                '"COMPLETE": All of it is done. "PARTIAL": Named items remain. "BLOCKED": Named items cannot go on.'
            )
        ),
    ]
    task_received: Annotated[str, Field(description="The task as you understood it. 1 to 2 sentences.")]
    actions_taken: Annotated[
        list[str],
        Field(
            description=(
                "One step, naming its path or its search. Each naming a path, an identifier, a quoted term or a number."
            ),
            min_length=1,
        ),
    ]
    files_changed: list[FileChange]
    key_decisions: list[Decision]
    output_summary: Annotated[
        str,
        Field(
            description=(
                "The result, with counts, names and patterns. 2 to 5 sentences. Naming a path, an identifier, a quoted"
                " term or a number. With numbers."
            )
        ),
    ]
    blockers: Annotated[
        list[Blocker] | MISSING,
        Field(description='Required when `status` is "PARTIAL" or "BLOCKED", and only then.', min_length=1),
    ] = MISSING
    suggestions: Annotated[list[str], Field(description="A next step that someone can act on")]


ReviewStatus: TypeAlias = Literal["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"]


class ReviewedFile(Model):
    __record__ = "ReviewedFile"

    file: Annotated[str, Field(description="The full path from the project's root. A file path.")]
    verdict: Annotated[str, Field(description="Whether this file passes")]
    issues: Annotated[str, Field(description="Its issues in a few words, or None")]


class Issue(Model):
    __record__ = "Issue"

    file: Annotated[str, Field(description="The path and line")]
    issue: Annotated[str, Field(description="What is wrong")]
    fix: Annotated[str, Field(description="What to do about it")]


class ReviewVerdict(Model):
    """Whether delegated work can be accepted."""

    __record__ = "ReviewVerdict"

    status: Annotated[
        ReviewStatus,
        Field(
            description=(
                '"APPROVED": Nothing has to change. "CHANGES REQUIRED": The blocking issues have to be fixed first.'
                ' "NEEDS DISCUSSION": The orchestrator has to settle a question first.'
            )
        ),
    ]
    files_reviewed: Annotated[list[ReviewedFile], Field(min_length=1)]
    blocking_issues: Annotated[
        list[Issue] | MISSING,
        Field(
            description=(
                'Required when `status` is "CHANGES REQUIRED". Only when `status` is "CHANGES REQUIRED" or "NEEDS'
                ' DISCUSSION".'
            ),
            min_length=1,
        ),
    ] = MISSING
    should_fix_issues: list[Issue] | MISSING = MISSING
    improvements: Annotated[list[str] | MISSING, Field(description="An idea that the work can do without")] = MISSING


FindingFromBugDetector: TypeAlias = BugFinding


class BugDetectorFindings(Findings):
    """What one reviewer found."""

    __sender__ = "bug-detector"

    findings: Annotated[
        list[FindingFromBugDetector], Field(description="The most severe first. Empty when there is nothing to report.")
    ]


FindingFromSecurityReviewer: TypeAlias = SecurityFinding


class SecurityReviewerFindings(Findings):
    """What one reviewer found."""

    __sender__ = "security-reviewer"

    findings: Annotated[
        list[FindingFromSecurityReviewer],
        Field(description="The most severe first. Empty when there is nothing to report."),
    ]


FindingFromCrossFileImpact: TypeAlias = CrossFileImpactFinding


class CrossFileImpactFindings(Findings):
    """What one reviewer found."""

    __sender__ = "cross-file-impact"

    findings: Annotated[
        list[FindingFromCrossFileImpact],
        Field(description="The most severe first. Empty when there is nothing to report."),
    ]


FindingFromTestAnalyzer: TypeAlias = TestCoverageFinding


class TestAnalyzerFindings(Findings):
    """What one reviewer found."""

    __sender__ = "test-analyzer"

    findings: Annotated[
        list[FindingFromTestAnalyzer],
        Field(description="The most severe first. Empty when there is nothing to report."),
    ]


FindingFromConventionsAndIntent: TypeAlias = Annotated[
    Union[ConventionFinding, IntentFinding, CommentAccuracyFinding], Field(discriminator="dimension")
]


class ConventionsAndIntentFindings(Findings):
    """What one reviewer found."""

    __sender__ = "conventions-and-intent"

    findings: Annotated[
        list[FindingFromConventionsAndIntent],
        Field(description="The most severe first. Empty when there is nothing to report."),
    ]


FindingFromTypeDesignAnalyzer: TypeAlias = TypeDesignFinding


class TypeDesignAnalyzerFindings(Findings):
    """What one reviewer found."""

    __sender__ = "type-design-analyzer"

    findings: Annotated[
        list[FindingFromTypeDesignAnalyzer],
        Field(description="The most severe first. Empty when there is nothing to report."),
    ]


FindingFromCodeSimplifier: TypeAlias = SimplificationFinding


class CodeSimplifierFindings(Findings):
    """What one reviewer found."""

    __sender__ = "code-simplifier"

    findings: Annotated[
        list[FindingFromCodeSimplifier],
        Field(description="The most severe first. Empty when there is nothing to report."),
    ]
