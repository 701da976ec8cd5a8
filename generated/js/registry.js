// Generated from registry.yaml. Edit that, then run `contractc generate`.
/* eslint-disable */

// prettier-ignore
export const {
  AGENTS,
  FINDING_PROP_TYPES,
  FINDING_REQUIRED,
  FINDING_VARIANTS,
  ContractError,
  merge,
  nextStep,
  outputBlock,
  parse,
  project,
  retryPrompt,
  schemaFor,
  validate,
} = (() => {
  "use strict";

  // The exported tables. Nothing below reads them, so changing one cannot change a verdict.

  const AGENTS = {
    "bug-detector": {
      "agentType": "code-review:bug-detector",
      "host": "claude",
      "description": "Reviews a change for wrong results, crashes, races and failures that are silently swallowed.",
      "tools": ["Read", "Grep", "Glob", "LSP"],
      "model": "opus",
      "effort": "high",
      "color": "red",
      "receives": null,
      "returns": "Findings",
      "meta": {},
    },
    "security-reviewer": {
      "agentType": "code-review:security-reviewer",
      "host": "claude",
      "description": "Reviews a change for flaws that an attacker can reach, from untrusted input to its effect.",
      "tools": ["Read", "Grep", "Glob", "LSP"],
      "model": "opus",
      "effort": "high",
      "color": "orange",
      "receives": null,
      "returns": "Findings",
      "meta": {},
    },
    "cross-file-impact": {
      "agentType": "code-review:cross-file-impact",
      "host": "claude",
      "description": "Finds the callers, implementations and stored data that a change breaks without touching them.",
      "tools": ["Read", "Grep", "Glob", "LSP"],
      "model": "sonnet",
      "effort": "high",
      "color": "yellow",
      "receives": null,
      "returns": "Findings",
      "meta": {},
    },
    "test-analyzer": {
      "agentType": "code-review:test-analyzer",
      "host": "claude",
      "description": "Finds behaviour in a change that could break while every test still passes.",
      "tools": ["Read", "Grep", "Glob", "LSP"],
      "model": "sonnet",
      "effort": "high",
      "color": "green",
      "receives": null,
      "returns": "Findings",
      "meta": {},
    },
    "conventions-and-intent": {
      "agentType": "code-review:conventions-and-intent",
      "host": "claude",
      "description": "Holds a change against the project's written rules, its specification and its own comments.",
      "tools": ["Read", "Grep", "Glob", "LSP"],
      "model": "sonnet",
      "effort": "medium",
      "color": "blue",
      "receives": null,
      "returns": "Findings",
      "meta": {},
    },
    "type-design-analyzer": {
      "agentType": "code-review:type-design-analyzer",
      "host": "claude",
      "description": "Reviews new and changed types for invalid states that they let through.",
      "tools": ["Read", "Grep", "Glob", "LSP"],
      "model": "sonnet",
      "effort": "high",
      "color": "purple",
      "receives": null,
      "returns": "Findings",
      "meta": {},
    },
    "code-simplifier": {
      "agentType": "code-review:code-simplifier",
      "host": "claude",
      "description": "Proposes plainer code for a change, with exactly the same behaviour.",
      "tools": ["Read", "Grep", "Glob", "LSP"],
      "model": "sonnet",
      "effort": "medium",
      "color": "cyan",
      "receives": null,
      "returns": "Findings",
      "meta": {},
    },
    "challenger": {
      "agentType": "code-review:challenger",
      "host": "claude",
      "description": "Tries to disprove one review finding, blind to its evidence. The prompt is a JSON object with the finding's title, description, file, line_start and line_end, and nothing else.",
      "tools": ["Read", "Grep", "Glob", "LSP"],
      "model": "opus",
      "effort": "high",
      "color": "pink",
      "receives": "ChallengeInput",
      "returns": "ChallengeResult",
      "meta": {},
    },
    "developer": {
      "agentType": "code-review:developer",
      "host": "claude",
      "description": "Makes a change and tests it. Takes a Delegation and answers with a Completion Report.",
      "tools": ["Read", "Edit", "Write", "Bash", "LSP"],
      "model": "sonnet",
      "effort": "high",
      "color": "green",
      "receives": "Delegation",
      "returns": "CompletionReport",
      "meta": {},
    },
    "researcher": {
      "agentType": "code-review:researcher",
      "host": "claude",
      "description": "Answers questions about code without changing it. Takes a Delegation and answers with a Completion Report.",
      "tools": ["Read", "Grep", "Glob", "LSP", "WebFetch", "WebSearch"],
      "model": "sonnet",
      "effort": "medium",
      "color": "blue",
      "receives": "Delegation",
      "returns": "CompletionReport",
      "meta": {},
    },
    "reviewer": {
      "agentType": "code-review:reviewer",
      "host": "claude",
      "description": "Checks a developer's work against what was asked. Takes a Delegation and answers with a Review Verdict.",
      "tools": ["Read", "Bash", "LSP"],
      "model": "opus",
      "effort": "high",
      "color": "purple",
      "receives": "Delegation",
      "returns": "ReviewVerdict",
      "meta": {},
    },
  };

  const FINDING_PROP_TYPES = {
    "id": {"description": "A short label, unique in your reply. One line.", "type": "string", "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"}},
    "file": {"description": "From the root of the repository. A file path.", "type": "string"},
    "line_start": {"description": "The first line at fault, in the file as it is now.", "type": "integer", "minimum": 1},
    "line_end": {"description": "The last line at fault. Not less than `line_start`.", "type": "integer", "minimum": 1},
    "title": {"description": "The claim, in a few words. One line.", "type": "string", "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"}},
    "description": {"description": "What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. One paragraph with no line break, code fence or list marker.", "type": "string", "not": {"pattern": "```|~~~|^[ \\t]*([-*+\\u2022]|[0-9]{1,9}[.)])[ \\t]|[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"}, "maxLength": 500},
    "severity": {"description": "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next change hazardous. \"low\": Worth mending, though nothing fails today.", "type": "string", "enum": ["critical", "high", "medium", "low"]},
    "confidence": {"description": "How sure you are that the claim is true, however severe.", "type": "number", "minimum": 0, "maximum": 100},
    "dimension": {"description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure. \"security\": Someone can do or learn what they should not. \"cross_file_impact\": The change breaks code that it did not touch. \"test_coverage\": A behaviour that matters could break with every test passing. \"convention\": The code breaks a written rule of the project. \"intent\": The code does not do what its specification says. \"comment_accuracy\": A comment or a docstring says something false about the code. \"type_design\": A type admits values that the program cannot handle. \"simplification\": Plainer code would behave exactly the same.", "type": "string", "enum": ["bug", "security", "cross_file_impact", "test_coverage", "convention", "intent", "comment_accuracy", "type_design", "simplification"]},
    "origin": {"description": "Whether the change brought the problem in or only exposed it.", "type": "string"},
    "evidence": {"description": "The code and the reasoning that prove the claim.", "type": "string"},
    "suggestion": {"description": "How to mend it.", "type": "string"},
    "claude_md_rule": {"description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.", "type": "string"},
    "cross_file_refs": {"description": "Other places involved, each as `path:line`.", "type": "array", "items": {"type": "string"}},
    "suggested_fix_code": {"description": "Code that exactly replaces `line_start` to `line_end`.", "type": "string"},
  };

  const FINDING_REQUIRED = [
    "id",
    "file",
    "line_start",
    "title",
    "description",
    "severity",
    "confidence",
    "dimension",
  ];

  const FINDING_VARIANTS = [
    {
      "dimension": "bug",
      "agent": "bug-detector",
      "agentType": "code-review:bug-detector",
      "schemaExtra": {
        "hidden_errors": {"description": "The failures that a handler or a fallback swallows.", "type": "string"},
      },
      "requiredExtra": [],
      "requiredWhenDimension": [],
    },
    {
      "dimension": "security",
      "agent": "security-reviewer",
      "agentType": "code-review:security-reviewer",
      "schemaExtra": {
        "attack_vector": {"description": "Who sends what, how it reaches the flaw, and what they gain.", "type": "string"},
      },
      "requiredExtra": ["attack_vector"],
      "requiredWhenDimension": [],
    },
    {
      "dimension": "cross_file_impact",
      "agent": "cross-file-impact",
      "agentType": "code-review:cross-file-impact",
      "schemaExtra": {
        "affected_consumers": {"description": "Each use that breaks, as `path:line`.", "type": "array", "items": {"type": "string"}},
      },
      "requiredExtra": ["affected_consumers"],
      "requiredWhenDimension": [],
    },
    {
      "dimension": "test_coverage",
      "agent": "test-analyzer",
      "agentType": "code-review:test-analyzer",
      "schemaExtra": {
        "criticality": {"description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).", "type": "number", "minimum": 1, "maximum": 10},
        "failure_scenario": {"description": "A plausible wrong edit that no test would catch, and its effect.", "type": "string"},
      },
      "requiredExtra": ["criticality", "failure_scenario"],
      "requiredWhenDimension": [],
    },
    {
      "dimension": "convention",
      "agent": "conventions-and-intent",
      "agentType": "code-review:conventions-and-intent",
      "schemaExtra": {},
      "requiredExtra": [],
      "requiredWhenDimension": ["claude_md_rule"],
    },
    {
      "dimension": "intent",
      "agent": "conventions-and-intent",
      "agentType": "code-review:conventions-and-intent",
      "schemaExtra": {
        "spec_text": {"description": "The requirement that is not met, quoted with its source. Required when `dimension` is \"intent\", and only then.", "type": "string"},
      },
      "requiredExtra": [],
      "requiredWhenDimension": ["spec_text"],
    },
    {
      "dimension": "comment_accuracy",
      "agent": "conventions-and-intent",
      "agentType": "code-review:conventions-and-intent",
      "schemaExtra": {},
      "requiredExtra": [],
      "requiredWhenDimension": [],
    },
    {
      "dimension": "type_design",
      "agent": "type-design-analyzer",
      "agentType": "code-review:type-design-analyzer",
      "schemaExtra": {
        "invalid_state_example": {"description": "Code that builds such a value and is not refused.", "type": "string"},
      },
      "requiredExtra": [],
      "requiredWhenDimension": [],
    },
    {
      "dimension": "simplification",
      "agent": "code-simplifier",
      "agentType": "code-review:code-simplifier",
      "schemaExtra": {
        "behavior_preserved": {"description": "Why results, errors and side effects all stay as they are.", "type": "string"},
      },
      "requiredExtra": ["behavior_preserved"],
      "requiredWhenDimension": [],
    },
  ];

  // The contracts, and the settings that every language shares.

  const TABLES = {
    "types": {
      "Severity": {
        "kind": "enum",
        "values": ["critical", "high", "medium", "low"],
      },
      "Finding": {
        "kind": "record",
        "record": "Finding",
      },
      "Findings": {
        "kind": "record",
        "record": "Findings",
      },
      "ChallengeInput": {
        "kind": "record",
        "record": "ChallengeInput",
      },
      "ChallengeResult": {
        "kind": "record",
        "record": "ChallengeResult",
      },
      "DelegationContext": {
        "kind": "record",
        "record": "DelegationContext",
      },
      "Delegation": {
        "kind": "record",
        "record": "Delegation",
      },
      "WorkStatus": {
        "kind": "enum",
        "values": ["COMPLETE", "PARTIAL", "BLOCKED"],
      },
      "FileAction": {
        "kind": "enum",
        "values": ["created", "modified", "deleted", "renamed"],
      },
      "FileChange": {
        "kind": "record",
        "record": "FileChange",
      },
      "Decision": {
        "kind": "record",
        "record": "Decision",
      },
      "Blocker": {
        "kind": "record",
        "record": "Blocker",
      },
      "CompletionReport": {
        "kind": "record",
        "record": "CompletionReport",
      },
      "ReviewStatus": {
        "kind": "enum",
        "values": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"],
      },
      "ReviewedFile": {
        "kind": "record",
        "record": "ReviewedFile",
      },
      "Issue": {
        "kind": "record",
        "record": "Issue",
      },
      "ReviewVerdict": {
        "kind": "record",
        "record": "ReviewVerdict",
      },
    },
    "records": {
      "Finding": {
        "fields": [
          {"name": "id", "type": {"kind": "string", "style": "line"}, "required": true},
          {"name": "file", "type": {"kind": "string", "format": "path"}, "required": true},
          {"name": "line_start", "type": {"kind": "integer", "minimum": 1}, "required": true},
          {"name": "line_end", "type": {"kind": "integer", "minimum": 1}, "at_least": "line_start"},
          {"name": "title", "type": {"kind": "string", "style": "line"}, "required": true},
          {"name": "description", "type": {"kind": "string", "max_length": 500, "style": "paragraph"}, "required": true},
          {"name": "severity", "type": {"kind": "enum", "values": ["critical", "high", "medium", "low"]}, "required": true},
          {"name": "confidence", "type": {"kind": "number", "minimum": 0, "maximum": 100}, "required": true},
          {"name": "dimension", "type": {"kind": "enum", "values": ["bug", "security", "cross_file_impact", "test_coverage", "convention", "intent", "comment_accuracy", "type_design", "simplification"]}, "required": true},
          {"name": "origin", "type": {"kind": "string"}},
          {"name": "evidence", "type": {"kind": "string"}},
          {"name": "suggestion", "type": {"kind": "string"}},
          {"name": "claude_md_rule", "type": {"kind": "string"}},
          {"name": "cross_file_refs", "type": {"kind": "list", "item": {"kind": "string"}}},
          {"name": "suggested_fix_code", "type": {"kind": "string"}},
          {"name": "agent", "type": {"kind": "string"}, "injected": true},
        ],
        "conditions": [
          {"effect": "required", "field": "line_end", "when": [{"field": "suggested_fix_code"}]},
        ],
        "discriminator": "dimension",
        "variants": {
          "bug": {"fields": [{"name": "hidden_errors", "type": {"kind": "string"}}]},
          "security": {"fields": [{"name": "attack_vector", "type": {"kind": "string"}, "required": true}]},
          "cross_file_impact": {"fields": [{"name": "affected_consumers", "type": {"kind": "list", "item": {"kind": "string"}}, "required": true}]},
          "test_coverage": {"fields": [{"name": "criticality", "type": {"kind": "number", "minimum": 1, "maximum": 10}, "required": true}, {"name": "failure_scenario", "type": {"kind": "string"}, "required": true}]},
          "convention": {"requires": ["claude_md_rule"]},
          "intent": {"fields": [{"name": "spec_text", "type": {"kind": "string"}, "required": true}]},
          "comment_accuracy": {},
          "type_design": {"fields": [{"name": "invalid_state_example", "type": {"kind": "string"}}]},
          "simplification": {"fields": [{"name": "behavior_preserved", "type": {"kind": "string"}, "required": true}]},
        },
      },
      "Findings": {
        "fields": [
          {"name": "findings", "type": {"kind": "list", "item": {"kind": "record", "record": "Finding"}}, "required": true},
          {"name": "complete", "type": {"kind": "boolean"}, "required": true},
          {"name": "total_seen", "type": {"kind": "integer", "minimum": 0}, "required": true},
        ],
      },
      "ChallengeInput": {
        "fields": [
          {"name": "file", "type": {"kind": "string", "format": "path"}, "required": true},
          {"name": "line_start", "type": {"kind": "integer", "minimum": 1}, "required": true},
          {"name": "line_end", "type": {"kind": "integer", "minimum": 1}, "at_least": "line_start"},
          {"name": "title", "type": {"kind": "string", "style": "line"}, "required": true},
          {"name": "description", "type": {"kind": "string", "max_length": 500, "style": "paragraph"}, "required": true},
        ],
      },
      "ChallengeResult": {
        "fields": [
          {"name": "confidence_claim_is_correct", "type": {"kind": "number", "minimum": 0, "maximum": 100}, "required": true},
          {"name": "justification", "type": {"kind": "string"}, "required": true},
        ],
      },
      "DelegationContext": {
        "fields": [
          {"name": "original_request", "type": {"kind": "string"}, "required": true, "heading": "User's Original Request", "placeholder": "[The user's whole request, word for word]"},
          {"name": "current_phase", "type": {"kind": "string", "style": "line", "pattern": {"ecma": "^.+ \\(Phase [0-9]+ of [0-9]+\\)$", "python": "(?a)^[^\\n\\r\\u2028\\u2029]+\\ \\(Phase\\ [0-9]+\\ of\\ [0-9]+\\)\\Z"}}, "required": true, "heading": "Current Phase", "placeholder": "[The phase's name, then (Phase N of M)]"},
          {"name": "previous_phase_output", "type": {"kind": "string"}, "required": true, "heading": "Previous Phase Output", "placeholder": "[The key findings so far, or that this is the first phase]"},
          {"name": "target_project", "type": {"kind": "string"}, "required": true, "heading": "Target Project", "placeholder": "[The path of the project to work in]"},
        ],
      },
      "Delegation": {
        "fields": [
          {"name": "task", "type": {"kind": "string", "style": "line"}, "required": true, "heading": "Task", "placeholder": "[The task in a few words]"},
          {"name": "context", "type": {"kind": "record", "record": "DelegationContext"}, "required": true, "heading": "Context"},
          {"name": "task_requirements", "type": {"kind": "list", "item": {"kind": "string"}, "min_items": 1}, "required": true, "heading": "Task Requirements", "placeholder": "[A deliverable, and where it goes]"},
          {"name": "constraints", "type": {"kind": "list", "item": {"kind": "string"}}, "required": true, "heading": "Constraints", "placeholder": "[A limit to work within]"},
          {"name": "acceptance_criteria", "type": {"kind": "list", "item": {"kind": "string"}, "min_items": 1}, "required": true, "heading": "Acceptance Criteria", "placeholder": "[A result that can be measured]"},
          {"name": "response_requirements", "type": {"kind": "string"}, "required": true, "heading": "Response Requirements"},
        ],
        "document": {
          "title": {"text": "Delegation: ", "field": "task"},
          "code_blocks": true,
          "sections": [{"field": "context", "heading": {"text": "Context"}, "layout": "labels"}, {"field": "task_requirements", "heading": {"text": "Task Requirements"}, "layout": "numbered"}, {"field": "constraints", "heading": {"text": "Constraints"}, "layout": "bullets"}, {"field": "acceptance_criteria", "heading": {"text": "Acceptance Criteria"}, "layout": "checklist"}, {"field": "response_requirements", "heading": {"text": "Response Requirements"}, "layout": "text"}],
        },
      },
      "FileChange": {
        "fields": [
          {"name": "file", "type": {"kind": "string", "format": "path"}, "required": true, "heading": "File", "placeholder": "[The full path from the project's root]"},
          {"name": "action", "type": {"kind": "enum", "values": ["created", "modified", "deleted", "renamed"]}, "required": true, "heading": "Action", "placeholder": "[created / modified / deleted / renamed]"},
          {"name": "description", "type": {"kind": "string"}, "required": true, "heading": "Description", "placeholder": "[What changed in it]"},
        ],
      },
      "Decision": {
        "fields": [
          {"name": "decision", "type": {"kind": "string"}, "required": true, "heading": "Decision", "placeholder": "[What you chose]"},
          {"name": "rationale", "type": {"kind": "string"}, "required": true, "heading": "Rationale", "placeholder": "[Why you chose it]"},
        ],
      },
      "Blocker": {
        "fields": [
          {"name": "blocker", "type": {"kind": "string"}, "required": true, "heading": "Blocker", "placeholder": "[The item that is not done, and what stops it]"},
          {"name": "attempted_resolution", "type": {"kind": "string"}, "required": true, "heading": "Attempted Resolution", "placeholder": "[What you tried]"},
          {"name": "needs", "type": {"kind": "string"}, "required": true, "heading": "Needs", "placeholder": "[What would let it go on]"},
        ],
      },
      "CompletionReport": {
        "fields": [
          {"name": "status", "type": {"kind": "enum", "values": ["COMPLETE", "PARTIAL", "BLOCKED"]}, "required": true, "heading": "Status", "placeholder": "[COMPLETE / PARTIAL / BLOCKED]"},
          {"name": "task_received", "type": {"kind": "string", "sentences": [1, 2]}, "required": true, "heading": "Task Received", "placeholder": "[The task as you understood it]"},
          {"name": "actions_taken", "type": {"kind": "list", "item": {"kind": "string", "lint": ["specific"]}, "min_items": 1}, "required": true, "heading": "Actions Taken", "placeholder": "[One step, naming its path or its search]"},
          {"name": "files_changed", "type": {"kind": "list", "item": {"kind": "record", "record": "FileChange"}}, "required": true, "changed_files": true, "heading": "Files Changed"},
          {"name": "key_decisions", "type": {"kind": "list", "item": {"kind": "record", "record": "Decision"}}, "required": true, "heading": "Key Decisions Made"},
          {"name": "output_summary", "type": {"kind": "string", "sentences": [2, 5], "lint": ["specific", "quantified"]}, "required": true, "heading": "Output Summary", "placeholder": "[The result, with counts, names and patterns]"},
          {"name": "blockers", "type": {"kind": "list", "item": {"kind": "record", "record": "Blocker"}, "min_items": 1}, "heading": "Blockers (if PARTIAL or BLOCKED)"},
          {"name": "suggestions", "type": {"kind": "list", "item": {"kind": "string"}}, "required": true, "heading": "Suggestions", "placeholder": "[A next step that someone can act on]"},
        ],
        "conditions": [
          {"effect": "required", "field": "blockers", "when": [{"field": "status", "values": ["PARTIAL", "BLOCKED"]}]},
          {"effect": "only", "field": "blockers", "when": [{"field": "status", "values": ["PARTIAL", "BLOCKED"]}]},
        ],
        "document": {
          "title": {"text": "Completion Report"},
          "sections": [{"field": "status", "heading": {"text": "Status"}, "layout": "text"}, {"field": "task_received", "heading": {"text": "Task Received"}, "layout": "text"}, {"field": "actions_taken", "heading": {"text": "Actions Taken"}, "layout": "numbered"}, {"field": "files_changed", "heading": {"text": "Files Changed"}, "layout": "table"}, {"field": "key_decisions", "heading": {"text": "Key Decisions Made"}, "layout": "bullets", "item": {"literals": ["", ": ", ""], "fields": ["decision", "rationale"]}}, {"field": "output_summary", "heading": {"text": "Output Summary"}, "layout": "text"}, {"field": "blockers", "heading": {"text": "Blockers (if PARTIAL or BLOCKED)"}, "layout": "table"}, {"field": "suggestions", "heading": {"text": "Suggestions"}, "layout": "bullets"}],
        },
      },
      "ReviewedFile": {
        "fields": [
          {"name": "file", "type": {"kind": "string", "format": "path"}, "required": true, "heading": "File", "placeholder": "[The full path from the project's root]"},
          {"name": "verdict", "type": {"kind": "string"}, "required": true, "heading": "Verdict", "placeholder": "[Whether this file passes]"},
          {"name": "issues", "type": {"kind": "string"}, "required": true, "heading": "Issues", "placeholder": "[Its issues in a few words, or None]"},
        ],
      },
      "Issue": {
        "fields": [
          {"name": "file", "type": {"kind": "string"}, "required": true, "heading": "File", "placeholder": "[The path and line]"},
          {"name": "issue", "type": {"kind": "string"}, "required": true, "heading": "Issue", "placeholder": "[What is wrong]"},
          {"name": "fix", "type": {"kind": "string"}, "required": true, "heading": "Fix", "placeholder": "[What to do about it]"},
        ],
      },
      "ReviewVerdict": {
        "fields": [
          {"name": "status", "type": {"kind": "enum", "values": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"]}, "required": true, "heading": "Status", "placeholder": "[APPROVED / CHANGES REQUIRED / NEEDS DISCUSSION]"},
          {"name": "files_reviewed", "type": {"kind": "list", "item": {"kind": "record", "record": "ReviewedFile"}, "min_items": 1}, "required": true, "heading": "Files Reviewed"},
          {"name": "blocking_issues", "type": {"kind": "list", "item": {"kind": "record", "record": "Issue"}, "min_items": 1}, "heading": "Blocking Issues (must fix before approval)"},
          {"name": "should_fix_issues", "type": {"kind": "list", "item": {"kind": "record", "record": "Issue"}}, "heading": "Should-Fix Issues (fix recommended)"},
          {"name": "improvements", "type": {"kind": "list", "item": {"kind": "string"}}, "heading": "Improvements (optional enhancements)", "placeholder": "[An idea that the work can do without]"},
        ],
        "conditions": [
          {"effect": "required", "field": "blocking_issues", "when": [{"field": "status", "values": ["CHANGES REQUIRED"]}]},
          {"effect": "only", "field": "blocking_issues", "when": [{"field": "status", "values": ["CHANGES REQUIRED", "NEEDS DISCUSSION"]}]},
        ],
        "document": {
          "title": {"text": "Review Verdict"},
          "code_blocks": true,
          "sections": [{"field": "status", "heading": {"text": "Status: ", "field": "status"}, "layout": "text"}, {"field": "files_reviewed", "heading": {"text": "Files Reviewed"}, "layout": "table"}, {"field": "blocking_issues", "heading": {"text": "Blocking Issues (must fix before approval)"}, "layout": "numbered", "item": {"literals": ["", ": ", " → ", ""], "fields": ["file", "issue", "fix"]}}, {"field": "should_fix_issues", "heading": {"text": "Should-Fix Issues (fix recommended)"}, "layout": "numbered", "item": {"literals": ["", ": ", " → ", ""], "fields": ["file", "issue", "fix"]}}, {"field": "improvements", "heading": {"text": "Improvements (optional enhancements)"}, "layout": "numbered"}],
        },
      },
    },
    "agents": {
      "bug-detector": {
        "returns": "Findings",
        "variants": {"Finding": ["bug"]},
      },
      "security-reviewer": {
        "returns": "Findings",
        "variants": {"Finding": ["security"]},
      },
      "cross-file-impact": {
        "returns": "Findings",
        "variants": {"Finding": ["cross_file_impact"]},
      },
      "test-analyzer": {
        "returns": "Findings",
        "variants": {"Finding": ["test_coverage"]},
      },
      "conventions-and-intent": {
        "returns": "Findings",
        "variants": {"Finding": ["convention", "intent", "comment_accuracy"]},
      },
      "type-design-analyzer": {
        "returns": "Findings",
        "variants": {"Finding": ["type_design"]},
      },
      "code-simplifier": {
        "returns": "Findings",
        "variants": {"Finding": ["simplification"]},
      },
      "challenger": {
        "receives": "ChallengeInput",
        "returns": "ChallengeResult",
      },
      "developer": {
        "receives": "Delegation",
        "returns": "CompletionReport",
      },
      "researcher": {
        "receives": "Delegation",
        "returns": "CompletionReport",
      },
      "reviewer": {
        "receives": "Delegation",
        "returns": "ReviewVerdict",
      },
    },
    "loops": {
      "review": {
        "workers": ["developer"],
        "work_field": "status",
        "done": ["COMPLETE"],
        "reviewers": ["reviewer"],
        "verdict_field": "status",
        "outcomes": {
          "APPROVED": "proceed",
          "CHANGES REQUIRED": "rework",
          "NEEDS DISCUSSION": "decide",
        },
        "max_cycles": 3,
        "carry": ["blockers", "blocking_issues", "should_fix_issues"],
        "collect": ["suggestions", "improvements"],
      },
    },
  };

  const CATALOG = {
    "schemas": {
      "bug-detector": {
        "direct": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#ce872d", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "portable": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#2d2d87", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "anthropic-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#494ad4", "complete#2df427", "total_seen#a43056"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "openai-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#2735e2", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "gemini": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#0a3929", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
      },
      "security-reviewer": {
        "direct": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#6cdecb", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "portable": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#fd509f", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "anthropic-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#3cbe68", "complete#2df427", "total_seen#a43056"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "openai-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#635001", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "gemini": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#cced1d", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
      },
      "cross-file-impact": {
        "direct": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#c6d9bc", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "portable": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#acc4a5", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "anthropic-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#a0d86d", "complete#2df427", "total_seen#a43056"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "openai-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#f586d7", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "gemini": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#81db33", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
      },
      "test-analyzer": {
        "direct": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#2b39b8", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "portable": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#f8cf45", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "anthropic-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#859edd", "complete#2df427", "total_seen#a43056"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "openai-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#73895f", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "gemini": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#aa92e6", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
      },
      "conventions-and-intent": {
        "direct": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#48bdd8", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "portable": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#475aff", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "anthropic-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#3f26b3", "complete#2df427", "total_seen#a43056"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "openai-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#d5bdd1", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "gemini": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#eadc60", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
      },
      "type-design-analyzer": {
        "direct": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#9265a1", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "portable": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#b5a3e0", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "anthropic-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#5f17df", "complete#2df427", "total_seen#a43056"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "openai-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#9d2169", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "gemini": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#c2eea6", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
      },
      "code-simplifier": {
        "direct": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#771c08", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "portable": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#dc9591", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "anthropic-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#c1a756", "complete#2df427", "total_seen#a43056"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "openai-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#2f9dbe", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "gemini": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#e203b3", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
      },
      "challenger": {
        "direct": {"description": "What is left of a claim after an attempt to disprove it.", "type": "object", "properties": ["confidence_claim_is_correct#6670b0", "justification#25fa09"], "required": ["confidence_claim_is_correct", "justification"], "additionalProperties": false},
        "portable": {"description": "What is left of a claim after an attempt to disprove it.", "type": "object", "properties": ["confidence_claim_is_correct#6670b0", "justification#25fa09"], "required": ["confidence_claim_is_correct", "justification"], "additionalProperties": false},
        "anthropic-strict": {"description": "What is left of a claim after an attempt to disprove it.", "type": "object", "properties": ["confidence_claim_is_correct#8828b6", "justification#25fa09"], "required": ["confidence_claim_is_correct", "justification"], "additionalProperties": false},
        "openai-strict": {"description": "What is left of a claim after an attempt to disprove it.", "type": "object", "properties": ["confidence_claim_is_correct#6670b0", "justification#25fa09"], "required": ["confidence_claim_is_correct", "justification"], "additionalProperties": false},
        "gemini": {"description": "What is left of a claim after an attempt to disprove it.", "type": "object", "properties": ["confidence_claim_is_correct#6670b0", "justification#25fa09"], "required": ["confidence_claim_is_correct", "justification"], "additionalProperties": false},
      },
      "developer": {
        "direct": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
        "portable": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
        "anthropic-strict": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
        "openai-strict": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#56818f", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "blockers", "suggestions"], "additionalProperties": false},
        "gemini": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
      },
      "researcher": {
        "direct": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
        "portable": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
        "anthropic-strict": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
        "openai-strict": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#56818f", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "blockers", "suggestions"], "additionalProperties": false},
        "gemini": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
      },
      "reviewer": {
        "direct": {"description": "Whether delegated work can be accepted.", "type": "object", "properties": ["status#23cf8e", "files_reviewed#e5fb54", "blocking_issues#24e0af", "should_fix_issues#da95cd", "improvements#72ef6c"], "required": ["status", "files_reviewed"], "additionalProperties": false},
        "portable": {"description": "Whether delegated work can be accepted.", "type": "object", "properties": ["status#23cf8e", "files_reviewed#e5fb54", "blocking_issues#24e0af", "should_fix_issues#da95cd", "improvements#72ef6c"], "required": ["status", "files_reviewed"], "additionalProperties": false},
        "anthropic-strict": {"description": "Whether delegated work can be accepted.", "type": "object", "properties": ["status#23cf8e", "files_reviewed#e5fb54", "blocking_issues#24e0af", "should_fix_issues#da95cd", "improvements#72ef6c"], "required": ["status", "files_reviewed"], "additionalProperties": false},
        "openai-strict": {"description": "Whether delegated work can be accepted.", "type": "object", "properties": ["status#23cf8e", "files_reviewed#e5fb54", "blocking_issues#edbaa6", "should_fix_issues#c44372", "improvements#c4edf3"], "required": ["status", "files_reviewed", "blocking_issues", "should_fix_issues", "improvements"], "additionalProperties": false},
        "gemini": {"description": "Whether delegated work can be accepted.", "type": "object", "properties": ["status#23cf8e", "files_reviewed#e5fb54", "blocking_issues#24e0af", "should_fix_issues#da95cd", "improvements#72ef6c"], "required": ["status", "files_reviewed"], "additionalProperties": false},
      },
      "Severity": {
        "direct": {"description": "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next change hazardous. \"low\": Worth mending, though nothing fails today.", "type": "string", "enum": ["critical", "high", "medium", "low"]},
        "portable": {"description": "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next change hazardous. \"low\": Worth mending, though nothing fails today.", "type": "string", "enum": ["critical", "high", "medium", "low"]},
        "anthropic-strict": {"description": "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next change hazardous. \"low\": Worth mending, though nothing fails today.", "type": "string", "enum": ["critical", "high", "medium", "low"]},
        "openai-strict": {"description": "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next change hazardous. \"low\": Worth mending, though nothing fails today.", "type": "string", "enum": ["critical", "high", "medium", "low"]},
        "gemini": {"description": "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next change hazardous. \"low\": Worth mending, though nothing fails today.", "type": "string", "enum": ["critical", "high", "medium", "low"]},
      },
      "Finding": {
        "direct": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#a15bc3", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#f236f6", "description#a0cb9f", "severity#768349", "confidence#20f935", "dimension#a4906c", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#5f4456", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "hidden_errors#c7a0f6", "attack_vector#2a488e", "affected_consumers#89ca32", "criticality#e6b709", "failure_scenario#3521ce", "spec_text#8876be", "invalid_state_example#3b1623", "behavior_preserved#67d5ff"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false},
        "portable": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#f04587", "severity#768349", "confidence#20f935", "dimension#a4906c", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#5f4456", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "hidden_errors#c7a0f6", "attack_vector#2a488e", "affected_consumers#89ca32", "criticality#e6b709", "failure_scenario#3521ce", "spec_text#8876be", "invalid_state_example#3b1623", "behavior_preserved#67d5ff"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false},
        "anthropic-strict": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#621ecd", "line_end#b2103c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#7e39de", "dimension#a4906c", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#5f4456", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "hidden_errors#c7a0f6", "attack_vector#2a488e", "affected_consumers#89ca32", "criticality#edd1df", "failure_scenario#3521ce", "spec_text#8876be", "invalid_state_example#3b1623", "behavior_preserved#67d5ff"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false},
        "openai-strict": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#a4906c", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#0398fa", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "agent#5ee207", "hidden_errors#ad8fdf", "attack_vector#b47e8e", "affected_consumers#e35925", "criticality#d685fa", "failure_scenario#dc8b6e", "spec_text#0fa665", "invalid_state_example#ea6279", "behavior_preserved#a548b3"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "agent", "hidden_errors", "attack_vector", "affected_consumers", "criticality", "failure_scenario", "spec_text", "invalid_state_example", "behavior_preserved"], "additionalProperties": false},
        "gemini": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#a4906c", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#5f4456", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "hidden_errors#c7a0f6", "attack_vector#2a488e", "affected_consumers#89ca32", "criticality#e6b709", "failure_scenario#3521ce", "spec_text#8876be", "invalid_state_example#3b1623", "behavior_preserved#67d5ff"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false},
      },
      "Findings": {
        "direct": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#9a9da7", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "portable": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#7f62fd", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "anthropic-strict": "the anthropic-strict schema of \"Findings\" has too many optional fields: 73, where the provider takes 24; make some required, or give the agent fewer variants. These count, in each variant that has them: findings[].line_end (9), findings[].origin (9), findings[].evidence (9), findings[].suggestion (9), findings[].cross_file_refs (9), findings[].suggested_fix_code (9), findings[].agent (9), findings[].claude_md_rule (8), findings[].hidden_errors, findings[].invalid_state_example",
        "openai-strict": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#35f04c", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
        "gemini": {"description": "What one reviewer found.", "type": "object", "properties": ["findings#eeb440", "complete#2df427", "total_seen#538115"], "required": ["findings", "complete", "total_seen"], "additionalProperties": false},
      },
      "ChallengeInput": {
        "direct": {"description": "A claim and its place, without the reasoning behind it.", "type": "object", "properties": ["file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#f236f6", "description#a0cb9f"], "required": ["file", "line_start", "title", "description"], "additionalProperties": false},
        "portable": {"description": "A claim and its place, without the reasoning behind it.", "type": "object", "properties": ["file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#6df9de", "description#f04587"], "required": ["file", "line_start", "title", "description"], "additionalProperties": false},
        "anthropic-strict": {"description": "A claim and its place, without the reasoning behind it.", "type": "object", "properties": ["file#eadfa7", "line_start#621ecd", "line_end#f6ea43", "title#6df9de", "description#7c5306"], "required": ["file", "line_start", "title", "description"], "additionalProperties": false},
        "openai-strict": {"description": "A claim and its place, without the reasoning behind it.", "type": "object", "properties": ["file#eadfa7", "line_start#e239ae", "line_end#5dd20a", "title#6df9de", "description#7c5306"], "required": ["file", "line_start", "line_end", "title", "description"], "additionalProperties": false},
        "gemini": {"description": "A claim and its place, without the reasoning behind it.", "type": "object", "properties": ["file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#6df9de", "description#7c5306"], "required": ["file", "line_start", "title", "description"], "additionalProperties": false},
      },
      "ChallengeResult": {
        "direct": {"description": "What is left of a claim after an attempt to disprove it.", "type": "object", "properties": ["confidence_claim_is_correct#6670b0", "justification#25fa09"], "required": ["confidence_claim_is_correct", "justification"], "additionalProperties": false},
        "portable": {"description": "What is left of a claim after an attempt to disprove it.", "type": "object", "properties": ["confidence_claim_is_correct#6670b0", "justification#25fa09"], "required": ["confidence_claim_is_correct", "justification"], "additionalProperties": false},
        "anthropic-strict": {"description": "What is left of a claim after an attempt to disprove it.", "type": "object", "properties": ["confidence_claim_is_correct#8828b6", "justification#25fa09"], "required": ["confidence_claim_is_correct", "justification"], "additionalProperties": false},
        "openai-strict": {"description": "What is left of a claim after an attempt to disprove it.", "type": "object", "properties": ["confidence_claim_is_correct#6670b0", "justification#25fa09"], "required": ["confidence_claim_is_correct", "justification"], "additionalProperties": false},
        "gemini": {"description": "What is left of a claim after an attempt to disprove it.", "type": "object", "properties": ["confidence_claim_is_correct#6670b0", "justification#25fa09"], "required": ["confidence_claim_is_correct", "justification"], "additionalProperties": false},
      },
      "DelegationContext": {
        "direct": {"type": "object", "properties": ["original_request#ae3bbe", "current_phase#f5f449", "previous_phase_output#2c591b", "target_project#5c4e2c"], "required": ["original_request", "current_phase", "previous_phase_output", "target_project"], "additionalProperties": false},
        "portable": {"type": "object", "properties": ["original_request#ae3bbe", "current_phase#e4f083", "previous_phase_output#2c591b", "target_project#5c4e2c"], "required": ["original_request", "current_phase", "previous_phase_output", "target_project"], "additionalProperties": false},
        "anthropic-strict": {"type": "object", "properties": ["original_request#ae3bbe", "current_phase#c30469", "previous_phase_output#2c591b", "target_project#5c4e2c"], "required": ["original_request", "current_phase", "previous_phase_output", "target_project"], "additionalProperties": false},
        "openai-strict": {"type": "object", "properties": ["original_request#ae3bbe", "current_phase#e4f083", "previous_phase_output#2c591b", "target_project#5c4e2c"], "required": ["original_request", "current_phase", "previous_phase_output", "target_project"], "additionalProperties": false},
        "gemini": {"type": "object", "properties": ["original_request#ae3bbe", "current_phase#c30469", "previous_phase_output#2c591b", "target_project#5c4e2c"], "required": ["original_request", "current_phase", "previous_phase_output", "target_project"], "additionalProperties": false},
      },
      "Delegation": {
        "direct": {"description": "A task, with all that its receiver needs to do it.", "type": "object", "properties": ["task#6dcfa8", "context#e8320c", "task_requirements#ddb3b4", "constraints#cecc3f", "acceptance_criteria#8602b0", "response_requirements#0b95a4"], "required": ["task", "context", "task_requirements", "constraints", "acceptance_criteria", "response_requirements"], "additionalProperties": false},
        "portable": {"description": "A task, with all that its receiver needs to do it.", "type": "object", "properties": ["task#a653ac", "context#b6acfa", "task_requirements#ddb3b4", "constraints#cecc3f", "acceptance_criteria#8602b0", "response_requirements#0b95a4"], "required": ["task", "context", "task_requirements", "constraints", "acceptance_criteria", "response_requirements"], "additionalProperties": false},
        "anthropic-strict": {"description": "A task, with all that its receiver needs to do it.", "type": "object", "properties": ["task#a653ac", "context#6d8383", "task_requirements#ddb3b4", "constraints#cecc3f", "acceptance_criteria#8602b0", "response_requirements#0b95a4"], "required": ["task", "context", "task_requirements", "constraints", "acceptance_criteria", "response_requirements"], "additionalProperties": false},
        "openai-strict": {"description": "A task, with all that its receiver needs to do it.", "type": "object", "properties": ["task#a653ac", "context#b6acfa", "task_requirements#ddb3b4", "constraints#cecc3f", "acceptance_criteria#8602b0", "response_requirements#0b95a4"], "required": ["task", "context", "task_requirements", "constraints", "acceptance_criteria", "response_requirements"], "additionalProperties": false},
        "gemini": {"description": "A task, with all that its receiver needs to do it.", "type": "object", "properties": ["task#a653ac", "context#6d8383", "task_requirements#ddb3b4", "constraints#cecc3f", "acceptance_criteria#8602b0", "response_requirements#0b95a4"], "required": ["task", "context", "task_requirements", "constraints", "acceptance_criteria", "response_requirements"], "additionalProperties": false},
      },
      "WorkStatus": {
        "direct": {"description": "\"COMPLETE\": All of it is done. \"PARTIAL\": Named items remain. \"BLOCKED\": Named items cannot go on.", "type": "string", "enum": ["COMPLETE", "PARTIAL", "BLOCKED"]},
        "portable": {"description": "\"COMPLETE\": All of it is done. \"PARTIAL\": Named items remain. \"BLOCKED\": Named items cannot go on.", "type": "string", "enum": ["COMPLETE", "PARTIAL", "BLOCKED"]},
        "anthropic-strict": {"description": "\"COMPLETE\": All of it is done. \"PARTIAL\": Named items remain. \"BLOCKED\": Named items cannot go on.", "type": "string", "enum": ["COMPLETE", "PARTIAL", "BLOCKED"]},
        "openai-strict": {"description": "\"COMPLETE\": All of it is done. \"PARTIAL\": Named items remain. \"BLOCKED\": Named items cannot go on.", "type": "string", "enum": ["COMPLETE", "PARTIAL", "BLOCKED"]},
        "gemini": {"description": "\"COMPLETE\": All of it is done. \"PARTIAL\": Named items remain. \"BLOCKED\": Named items cannot go on.", "type": "string", "enum": ["COMPLETE", "PARTIAL", "BLOCKED"]},
      },
      "FileAction": {
        "direct": {"type": "string", "enum": ["created", "modified", "deleted", "renamed"]},
        "portable": {"type": "string", "enum": ["created", "modified", "deleted", "renamed"]},
        "anthropic-strict": {"type": "string", "enum": ["created", "modified", "deleted", "renamed"]},
        "openai-strict": {"type": "string", "enum": ["created", "modified", "deleted", "renamed"]},
        "gemini": {"type": "string", "enum": ["created", "modified", "deleted", "renamed"]},
      },
      "FileChange": {
        "direct": {"type": "object", "properties": ["file#32c05b", "action#77a581", "description#f4cab2"], "required": ["file", "action", "description"], "additionalProperties": false},
        "portable": {"type": "object", "properties": ["file#32c05b", "action#77a581", "description#f4cab2"], "required": ["file", "action", "description"], "additionalProperties": false},
        "anthropic-strict": {"type": "object", "properties": ["file#32c05b", "action#77a581", "description#f4cab2"], "required": ["file", "action", "description"], "additionalProperties": false},
        "openai-strict": {"type": "object", "properties": ["file#32c05b", "action#77a581", "description#f4cab2"], "required": ["file", "action", "description"], "additionalProperties": false},
        "gemini": {"type": "object", "properties": ["file#32c05b", "action#77a581", "description#f4cab2"], "required": ["file", "action", "description"], "additionalProperties": false},
      },
      "Decision": {
        "direct": {"type": "object", "properties": ["decision#d82780", "rationale#73b8ea"], "required": ["decision", "rationale"], "additionalProperties": false},
        "portable": {"type": "object", "properties": ["decision#d82780", "rationale#73b8ea"], "required": ["decision", "rationale"], "additionalProperties": false},
        "anthropic-strict": {"type": "object", "properties": ["decision#d82780", "rationale#73b8ea"], "required": ["decision", "rationale"], "additionalProperties": false},
        "openai-strict": {"type": "object", "properties": ["decision#d82780", "rationale#73b8ea"], "required": ["decision", "rationale"], "additionalProperties": false},
        "gemini": {"type": "object", "properties": ["decision#d82780", "rationale#73b8ea"], "required": ["decision", "rationale"], "additionalProperties": false},
      },
      "Blocker": {
        "direct": {"type": "object", "properties": ["blocker#df9904", "attempted_resolution#47bb6e", "needs#f17093"], "required": ["blocker", "attempted_resolution", "needs"], "additionalProperties": false},
        "portable": {"type": "object", "properties": ["blocker#df9904", "attempted_resolution#47bb6e", "needs#f17093"], "required": ["blocker", "attempted_resolution", "needs"], "additionalProperties": false},
        "anthropic-strict": {"type": "object", "properties": ["blocker#df9904", "attempted_resolution#47bb6e", "needs#f17093"], "required": ["blocker", "attempted_resolution", "needs"], "additionalProperties": false},
        "openai-strict": {"type": "object", "properties": ["blocker#df9904", "attempted_resolution#47bb6e", "needs#f17093"], "required": ["blocker", "attempted_resolution", "needs"], "additionalProperties": false},
        "gemini": {"type": "object", "properties": ["blocker#df9904", "attempted_resolution#47bb6e", "needs#f17093"], "required": ["blocker", "attempted_resolution", "needs"], "additionalProperties": false},
      },
      "CompletionReport": {
        "direct": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
        "portable": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
        "anthropic-strict": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
        "openai-strict": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#56818f", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "blockers", "suggestions"], "additionalProperties": false},
        "gemini": {"description": "What was done for a delegation, told so that it can be checked.", "type": "object", "properties": ["status#f1fec7", "task_received#23f29a", "actions_taken#467a61", "files_changed#cc3855", "key_decisions#29a6da", "output_summary#54b03c", "blockers#288d06", "suggestions#7def15"], "required": ["status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary", "suggestions"], "additionalProperties": false},
      },
      "ReviewStatus": {
        "direct": {"description": "\"APPROVED\": Nothing has to change. \"CHANGES REQUIRED\": The blocking issues have to be fixed first. \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.", "type": "string", "enum": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"]},
        "portable": {"description": "\"APPROVED\": Nothing has to change. \"CHANGES REQUIRED\": The blocking issues have to be fixed first. \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.", "type": "string", "enum": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"]},
        "anthropic-strict": {"description": "\"APPROVED\": Nothing has to change. \"CHANGES REQUIRED\": The blocking issues have to be fixed first. \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.", "type": "string", "enum": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"]},
        "openai-strict": {"description": "\"APPROVED\": Nothing has to change. \"CHANGES REQUIRED\": The blocking issues have to be fixed first. \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.", "type": "string", "enum": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"]},
        "gemini": {"description": "\"APPROVED\": Nothing has to change. \"CHANGES REQUIRED\": The blocking issues have to be fixed first. \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.", "type": "string", "enum": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"]},
      },
      "ReviewedFile": {
        "direct": {"type": "object", "properties": ["file#32c05b", "verdict#812389", "issues#27130c"], "required": ["file", "verdict", "issues"], "additionalProperties": false},
        "portable": {"type": "object", "properties": ["file#32c05b", "verdict#812389", "issues#27130c"], "required": ["file", "verdict", "issues"], "additionalProperties": false},
        "anthropic-strict": {"type": "object", "properties": ["file#32c05b", "verdict#812389", "issues#27130c"], "required": ["file", "verdict", "issues"], "additionalProperties": false},
        "openai-strict": {"type": "object", "properties": ["file#32c05b", "verdict#812389", "issues#27130c"], "required": ["file", "verdict", "issues"], "additionalProperties": false},
        "gemini": {"type": "object", "properties": ["file#32c05b", "verdict#812389", "issues#27130c"], "required": ["file", "verdict", "issues"], "additionalProperties": false},
      },
      "Issue": {
        "direct": {"type": "object", "properties": ["file#0ebea1", "issue#2f21ba", "fix#378225"], "required": ["file", "issue", "fix"], "additionalProperties": false},
        "portable": {"type": "object", "properties": ["file#0ebea1", "issue#2f21ba", "fix#378225"], "required": ["file", "issue", "fix"], "additionalProperties": false},
        "anthropic-strict": {"type": "object", "properties": ["file#0ebea1", "issue#2f21ba", "fix#378225"], "required": ["file", "issue", "fix"], "additionalProperties": false},
        "openai-strict": {"type": "object", "properties": ["file#0ebea1", "issue#2f21ba", "fix#378225"], "required": ["file", "issue", "fix"], "additionalProperties": false},
        "gemini": {"type": "object", "properties": ["file#0ebea1", "issue#2f21ba", "fix#378225"], "required": ["file", "issue", "fix"], "additionalProperties": false},
      },
      "ReviewVerdict": {
        "direct": {"description": "Whether delegated work can be accepted.", "type": "object", "properties": ["status#23cf8e", "files_reviewed#e5fb54", "blocking_issues#24e0af", "should_fix_issues#da95cd", "improvements#72ef6c"], "required": ["status", "files_reviewed"], "additionalProperties": false},
        "portable": {"description": "Whether delegated work can be accepted.", "type": "object", "properties": ["status#23cf8e", "files_reviewed#e5fb54", "blocking_issues#24e0af", "should_fix_issues#da95cd", "improvements#72ef6c"], "required": ["status", "files_reviewed"], "additionalProperties": false},
        "anthropic-strict": {"description": "Whether delegated work can be accepted.", "type": "object", "properties": ["status#23cf8e", "files_reviewed#e5fb54", "blocking_issues#24e0af", "should_fix_issues#da95cd", "improvements#72ef6c"], "required": ["status", "files_reviewed"], "additionalProperties": false},
        "openai-strict": {"description": "Whether delegated work can be accepted.", "type": "object", "properties": ["status#23cf8e", "files_reviewed#e5fb54", "blocking_issues#edbaa6", "should_fix_issues#c44372", "improvements#c4edf3"], "required": ["status", "files_reviewed", "blocking_issues", "should_fix_issues", "improvements"], "additionalProperties": false},
        "gemini": {"description": "Whether delegated work can be accepted.", "type": "object", "properties": ["status#23cf8e", "files_reviewed#e5fb54", "blocking_issues#24e0af", "should_fix_issues#da95cd", "improvements#72ef6c"], "required": ["status", "files_reviewed"], "additionalProperties": false},
      },
    },
    "blocks": {
      "bug-detector": {
        "direct": "output#424e47",
        "portable": "output#424e47",
        "anthropic-strict": "output#424e47",
        "openai-strict": "output#831466",
        "gemini": "output#424e47",
      },
      "security-reviewer": {
        "direct": "output#15af18",
        "portable": "output#15af18",
        "anthropic-strict": "output#15af18",
        "openai-strict": "output#54e651",
        "gemini": "output#15af18",
      },
      "cross-file-impact": {
        "direct": "output#b27055",
        "portable": "output#b27055",
        "anthropic-strict": "output#b27055",
        "openai-strict": "output#71418c",
        "gemini": "output#b27055",
      },
      "test-analyzer": {
        "direct": "output#4ae6b2",
        "portable": "output#4ae6b2",
        "anthropic-strict": "output#4ae6b2",
        "openai-strict": "output#a48acb",
        "gemini": "output#4ae6b2",
      },
      "conventions-and-intent": {
        "direct": "output#846827",
        "portable": "output#846827",
        "anthropic-strict": "output#846827",
        "openai-strict": "output#05caf4",
        "gemini": "output#846827",
      },
      "type-design-analyzer": {
        "direct": "output#194060",
        "portable": "output#194060",
        "anthropic-strict": "output#194060",
        "openai-strict": "output#d5f208",
        "gemini": "output#194060",
      },
      "code-simplifier": {
        "direct": "output#62d584",
        "portable": "output#62d584",
        "anthropic-strict": "output#62d584",
        "openai-strict": "output#7baf91",
        "gemini": "output#62d584",
      },
      "challenger": {
        "direct": "output#694dd0",
        "portable": "output#694dd0",
        "anthropic-strict": "output#694dd0",
        "openai-strict": "output#ba9a64",
        "gemini": "output#694dd0",
      },
      "developer": {
        "direct": "output#74186e",
        "portable": "output#74186e",
        "anthropic-strict": "output#f131e1",
        "openai-strict": "output#f521be",
        "gemini": "output#f131e1",
      },
      "researcher": {
        "direct": "output#74186e",
        "portable": "output#74186e",
        "anthropic-strict": "output#f131e1",
        "openai-strict": "output#f521be",
        "gemini": "output#f131e1",
      },
      "reviewer": {
        "direct": "output#2ef739",
        "portable": "output#2ef739",
        "anthropic-strict": "output#99db59",
        "openai-strict": "output#b1317c",
        "gemini": "output#99db59",
      },
    },
    "shared": {
      "acceptance_criteria#8602b0": [
        "acceptance_criteria",
        {"description": "A result that can be measured", "type": "array", "minItems": 1, "items": {"type": "string"}},
      ],
      "action#77a581": [
        "action",
        {"type": "string", "enum": ["created", "modified", "deleted", "renamed"]},
      ],
      "actions_taken#467a61": [
        "actions_taken",
        {"description": "One step, naming its path or its search. Each naming a path, an identifier, a quoted term or a number.", "type": "array", "minItems": 1, "items": {"type": "string"}},
      ],
      "affected_consumers#26c4e3": ["affected_consumers", false],
      "affected_consumers#32f64f": ["affected_consumers", true],
      "affected_consumers#63c307": [
        "affected_consumers",
        {"description": "Each use that breaks, as `path:line`.", "type": "array", "items": {"type": "string"}},
      ],
      "affected_consumers#89ca32": [
        "affected_consumers",
        {"description": "Each use that breaks, as `path:line`. Required when `dimension` is \"cross_file_impact\", and only then.", "type": "array", "items": {"type": "string"}},
      ],
      "affected_consumers#e35925": [
        "affected_consumers",
        {"description": "Each use that breaks, as `path:line`. Required when `dimension` is \"cross_file_impact\", and only then.", "anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "null"}]},
      ],
      "agent#5ee207": [
        "agent",
        {"description": "The agent that reported it.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "agent#875a7e": ["agent", {"description": "The agent that reported it.", "type": "string"}],
      "attack_vector#20a7f2": [
        "attack_vector",
        {"description": "Who sends what, how it reaches the flaw, and what they gain.", "type": "string"},
      ],
      "attack_vector#2a488e": [
        "attack_vector",
        {"description": "Who sends what, how it reaches the flaw, and what they gain. Required when `dimension` is \"security\", and only then.", "type": "string"},
      ],
      "attack_vector#b47e8e": [
        "attack_vector",
        {"description": "Who sends what, how it reaches the flaw, and what they gain. Required when `dimension` is \"security\", and only then.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "attack_vector#d855bf": ["attack_vector", false],
      "attack_vector#f7059d": ["attack_vector", true],
      "attempted_resolution#47bb6e": ["attempted_resolution", {"description": "What you tried", "type": "string"}],
      "behavior_preserved#57c1ff": ["behavior_preserved", true],
      "behavior_preserved#67d5ff": [
        "behavior_preserved",
        {"description": "Why results, errors and side effects all stay as they are. Required when `dimension` is \"simplification\", and only then.", "type": "string"},
      ],
      "behavior_preserved#840434": [
        "behavior_preserved",
        {"description": "Why results, errors and side effects all stay as they are.", "type": "string"},
      ],
      "behavior_preserved#a548b3": [
        "behavior_preserved",
        {"description": "Why results, errors and side effects all stay as they are. Required when `dimension` is \"simplification\", and only then.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "behavior_preserved#e1832c": ["behavior_preserved", false],
      "blocker#df9904": [
        "blocker",
        {"description": "The item that is not done, and what stops it", "type": "string"},
      ],
      "blockers#288d06": [
        "blockers",
        {"description": "Required when `status` is \"PARTIAL\" or \"BLOCKED\", and only then.", "type": "array", "minItems": 1, "items": {"type": "object", "properties": ["blocker#df9904", "attempted_resolution#47bb6e", "needs#f17093"], "required": ["blocker", "attempted_resolution", "needs"], "additionalProperties": false}},
      ],
      "blockers#56818f": [
        "blockers",
        {"description": "Required when `status` is \"PARTIAL\" or \"BLOCKED\", and only then.", "anyOf": [{"type": "array", "minItems": 1, "items": {"type": "object", "properties": ["blocker#df9904", "attempted_resolution#47bb6e", "needs#f17093"], "required": ["blocker", "attempted_resolution", "needs"], "additionalProperties": false}}, {"type": "null"}]},
      ],
      "blocking_issues#24e0af": [
        "blocking_issues",
        {"description": "Required when `status` is \"CHANGES REQUIRED\". Only when `status` is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\".", "type": "array", "minItems": 1, "items": {"type": "object", "properties": ["file#0ebea1", "issue#2f21ba", "fix#378225"], "required": ["file", "issue", "fix"], "additionalProperties": false}},
      ],
      "blocking_issues#edbaa6": [
        "blocking_issues",
        {"description": "Required when `status` is \"CHANGES REQUIRED\". Only when `status` is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\".", "anyOf": [{"type": "array", "minItems": 1, "items": {"type": "object", "properties": ["file#0ebea1", "issue#2f21ba", "fix#378225"], "required": ["file", "issue", "fix"], "additionalProperties": false}}, {"type": "null"}]},
      ],
      "claude_md_rule#0398fa": [
        "claude_md_rule",
        {"description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none. Required when `dimension` is \"convention\".", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "claude_md_rule#103f59": ["claude_md_rule", true],
      "claude_md_rule#36ec86": [
        "claude_md_rule",
        {"description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "claude_md_rule#5f4456": [
        "claude_md_rule",
        {"description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none. Required when `dimension` is \"convention\".", "type": "string"},
      ],
      "claude_md_rule#fe8bda": [
        "claude_md_rule",
        {"description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.", "type": "string"},
      ],
      "complete#2df427": [
        "complete",
        {"description": "Whether you got through everything that you were given.", "type": "boolean"},
      ],
      "confidence#20f935": [
        "confidence",
        {"description": "How sure you are that the claim is true, however severe.", "type": "number", "minimum": 0, "maximum": 100},
      ],
      "confidence#7e39de": [
        "confidence",
        {"description": "How sure you are that the claim is true, however severe. 0 to 100.", "type": "number"},
      ],
      "confidence_claim_is_correct#6670b0": [
        "confidence_claim_is_correct",
        {"description": "0 when you disproved the claim, 100 when you proved it.", "type": "number", "minimum": 0, "maximum": 100},
      ],
      "confidence_claim_is_correct#8828b6": [
        "confidence_claim_is_correct",
        {"description": "0 when you disproved the claim, 100 when you proved it. 0 to 100.", "type": "number"},
      ],
      "constraints#cecc3f": [
        "constraints",
        {"description": "A limit to work within", "type": "array", "items": {"type": "string"}},
      ],
      "context#6d8383": [
        "context",
        {"type": "object", "properties": ["original_request#ae3bbe", "current_phase#c30469", "previous_phase_output#2c591b", "target_project#5c4e2c"], "required": ["original_request", "current_phase", "previous_phase_output", "target_project"], "additionalProperties": false},
      ],
      "context#b6acfa": [
        "context",
        {"type": "object", "properties": ["original_request#ae3bbe", "current_phase#e4f083", "previous_phase_output#2c591b", "target_project#5c4e2c"], "required": ["original_request", "current_phase", "previous_phase_output", "target_project"], "additionalProperties": false},
      ],
      "context#e8320c": [
        "context",
        {"type": "object", "properties": ["original_request#ae3bbe", "current_phase#f5f449", "previous_phase_output#2c591b", "target_project#5c4e2c"], "required": ["original_request", "current_phase", "previous_phase_output", "target_project"], "additionalProperties": false},
      ],
      "criticality#3fdbb8": ["criticality", false],
      "criticality#850f34": [
        "criticality",
        {"description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money). 1 to 10.", "type": "number"},
      ],
      "criticality#874efe": [
        "criticality",
        {"description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).", "type": "number", "minimum": 1, "maximum": 10},
      ],
      "criticality#d685fa": [
        "criticality",
        {"description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money). Required when `dimension` is \"test_coverage\", and only then.", "anyOf": [{"type": "number", "minimum": 1, "maximum": 10}, {"type": "null"}]},
      ],
      "criticality#d87b34": ["criticality", true],
      "criticality#e6b709": [
        "criticality",
        {"description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money). Required when `dimension` is \"test_coverage\", and only then.", "type": "number", "minimum": 1, "maximum": 10},
      ],
      "criticality#edd1df": [
        "criticality",
        {"description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money). 1 to 10. Required when `dimension` is \"test_coverage\", and only then.", "type": "number"},
      ],
      "cross_file_refs#3ea9a8": [
        "cross_file_refs",
        {"description": "Other places involved, each as `path:line`.", "anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "null"}]},
      ],
      "cross_file_refs#763a13": [
        "cross_file_refs",
        {"description": "Other places involved, each as `path:line`.", "type": "array", "items": {"type": "string"}},
      ],
      "current_phase#c30469": [
        "current_phase",
        {"description": "The phase's name, then (Phase N of M). One line. Matching the regex `^.+ \\(Phase [0-9]+ of [0-9]+\\)$`.", "type": "string"},
      ],
      "current_phase#e4f083": [
        "current_phase",
        {"description": "The phase's name, then (Phase N of M). One line.", "type": "string", "pattern": "^.+ \\(Phase [0-9]+ of [0-9]+\\)$"},
      ],
      "current_phase#f5f449": [
        "current_phase",
        {"description": "The phase's name, then (Phase N of M). One line.", "type": "string", "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"}, "pattern": "^.+ \\(Phase [0-9]+ of [0-9]+\\)$"},
      ],
      "decision#d82780": ["decision", {"description": "What you chose", "type": "string"}],
      "description#7c5306": [
        "description",
        {"description": "What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. One paragraph with no line break, code fence or list marker. At most 500 characters.", "type": "string"},
      ],
      "description#a0cb9f": [
        "description",
        {"description": "What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. One paragraph with no line break, code fence or list marker.", "type": "string", "not": {"pattern": "```|~~~|^[ \\t]*([-*+\\u2022]|[0-9]{1,9}[.)])[ \\t]|[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"}, "maxLength": 500},
      ],
      "description#f04587": [
        "description",
        {"description": "What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. One paragraph with no line break, code fence or list marker.", "type": "string", "maxLength": 500},
      ],
      "description#f4cab2": ["description", {"description": "What changed in it", "type": "string"}],
      "dimension#01b271": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the project.", "type": "string", "enum": ["convention"]},
      ],
      "dimension#072019": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"comment_accuracy\": A comment or a docstring says something false about the code.", "type": "string", "enum": ["comment_accuracy"]},
      ],
      "dimension#07a322": ["dimension", {"enum": ["test_coverage"]}],
      "dimension#100779": ["dimension", {"enum": ["simplification"]}],
      "dimension#59a5ce": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"security\": Someone can do or learn what they should not.", "type": "string", "enum": ["security"]},
      ],
      "dimension#61c282": ["dimension", {"enum": ["security"]}],
      "dimension#6f797f": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"test_coverage\": A behaviour that matters could break with every test passing.", "type": "string", "enum": ["test_coverage"]},
      ],
      "dimension#777d97": ["dimension", {"enum": ["intent"]}],
      "dimension#8d0319": ["dimension", {"enum": ["cross_file_impact"]}],
      "dimension#9f6dd7": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure.", "type": "string", "enum": ["bug"]},
      ],
      "dimension#a00303": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the project. \"intent\": The code does not do what its specification says. \"comment_accuracy\": A comment or a docstring says something false about the code.", "type": "string", "enum": ["convention", "intent", "comment_accuracy"]},
      ],
      "dimension#a2fdab": ["dimension", {"enum": ["type_design"]}],
      "dimension#a4906c": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure. \"security\": Someone can do or learn what they should not. \"cross_file_impact\": The change breaks code that it did not touch. \"test_coverage\": A behaviour that matters could break with every test passing. \"convention\": The code breaks a written rule of the project. \"intent\": The code does not do what its specification says. \"comment_accuracy\": A comment or a docstring says something false about the code. \"type_design\": A type admits values that the program cannot handle. \"simplification\": Plainer code would behave exactly the same.", "type": "string", "enum": ["bug", "security", "cross_file_impact", "test_coverage", "convention", "intent", "comment_accuracy", "type_design", "simplification"]},
      ],
      "dimension#a79d8b": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"type_design\": A type admits values that the program cannot handle.", "type": "string", "enum": ["type_design"]},
      ],
      "dimension#c1470f": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"cross_file_impact\": The change breaks code that it did not touch.", "type": "string", "enum": ["cross_file_impact"]},
      ],
      "dimension#c6daf9": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"intent\": The code does not do what its specification says.", "type": "string", "enum": ["intent"]},
      ],
      "dimension#d056b8": ["dimension", {"enum": ["bug"]}],
      "dimension#d13944": [
        "dimension",
        {"description": "The kind of finding, never your own name. \"simplification\": Plainer code would behave exactly the same.", "type": "string", "enum": ["simplification"]},
      ],
      "dimension#d49ec0": ["dimension", {"enum": ["convention"]}],
      "evidence#1a4a6c": [
        "evidence",
        {"description": "The code and the reasoning that prove the claim.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "evidence#e80d43": [
        "evidence",
        {"description": "The code and the reasoning that prove the claim.", "type": "string"},
      ],
      "failure_scenario#2d1fe6": ["failure_scenario", false],
      "failure_scenario#3521ce": [
        "failure_scenario",
        {"description": "A plausible wrong edit that no test would catch, and its effect. Required when `dimension` is \"test_coverage\", and only then.", "type": "string"},
      ],
      "failure_scenario#3cd98e": ["failure_scenario", true],
      "failure_scenario#60e47c": [
        "failure_scenario",
        {"description": "A plausible wrong edit that no test would catch, and its effect.", "type": "string"},
      ],
      "failure_scenario#dc8b6e": [
        "failure_scenario",
        {"description": "A plausible wrong edit that no test would catch, and its effect. Required when `dimension` is \"test_coverage\", and only then.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "file#0ebea1": ["file", {"description": "The path and line", "type": "string"}],
      "file#32c05b": [
        "file",
        {"description": "The full path from the project's root. A file path.", "type": "string"},
      ],
      "file#eadfa7": [
        "file",
        {"description": "From the root of the repository. A file path.", "type": "string"},
      ],
      "files_changed#cc3855": [
        "files_changed",
        {"type": "array", "items": {"type": "object", "properties": ["file#32c05b", "action#77a581", "description#f4cab2"], "required": ["file", "action", "description"], "additionalProperties": false}},
      ],
      "files_reviewed#e5fb54": [
        "files_reviewed",
        {"type": "array", "minItems": 1, "items": {"type": "object", "properties": ["file#32c05b", "verdict#812389", "issues#27130c"], "required": ["file", "verdict", "issues"], "additionalProperties": false}},
      ],
      "findings#0a3929": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#9f6dd7", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "hidden_errors#5b1385"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}},
      ],
      "findings#2735e2": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#9f6dd7", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "hidden_errors#7d97f6"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "hidden_errors"], "additionalProperties": false}},
      ],
      "findings#2b39b8": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#a15bc3", "file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#f236f6", "description#a0cb9f", "severity#768349", "confidence#20f935", "dimension#6f797f", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "criticality#874efe", "failure_scenario#60e47c"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "criticality", "failure_scenario"], "additionalProperties": false, "allOf": [{"if": {"properties": ["suggested_fix_code#106c33"], "required": ["suggested_fix_code"]}, "then": {"properties": ["line_end#cc86e4"], "required": ["line_end"]}}]}},
      ],
      "findings#2d2d87": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#f04587", "severity#768349", "confidence#20f935", "dimension#9f6dd7", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "hidden_errors#5b1385"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}},
      ],
      "findings#2f9dbe": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#d13944", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "behavior_preserved#840434"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "behavior_preserved"], "additionalProperties": false}},
      ],
      "findings#35f04c": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "anyOf": [{"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#9f6dd7", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "agent#5ee207", "hidden_errors#7d97f6"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "agent", "hidden_errors"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#59a5ce", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "agent#5ee207", "attack_vector#20a7f2"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "agent", "attack_vector"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#c1470f", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "agent#5ee207", "affected_consumers#63c307"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "agent", "affected_consumers"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#6f797f", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "agent#5ee207", "criticality#874efe", "failure_scenario#60e47c"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "agent", "criticality", "failure_scenario"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#01b271", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#fe8bda", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "agent#5ee207"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "agent"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#c6daf9", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "agent#5ee207", "spec_text#6f7f6c"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "agent", "spec_text"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#072019", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "agent#5ee207"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "agent"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#a79d8b", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "agent#5ee207", "invalid_state_example#9e33d0"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "agent", "invalid_state_example"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#d13944", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "agent#5ee207", "behavior_preserved#840434"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "agent", "behavior_preserved"], "additionalProperties": false}]}},
      ],
      "findings#3cbe68": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#621ecd", "line_end#b2103c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#7e39de", "dimension#59a5ce", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "attack_vector#20a7f2"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "attack_vector"], "additionalProperties": false}},
      ],
      "findings#3f26b3": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "anyOf": [{"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#621ecd", "line_end#b2103c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#7e39de", "dimension#01b271", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "claude_md_rule"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#621ecd", "line_end#b2103c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#7e39de", "dimension#c6daf9", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "spec_text#6f7f6c"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "spec_text"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#621ecd", "line_end#b2103c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#7e39de", "dimension#072019", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}]}},
      ],
      "findings#475aff": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#f04587", "severity#768349", "confidence#20f935", "dimension#a00303", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#5f4456", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "spec_text#8876be"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}},
      ],
      "findings#48bdd8": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#a15bc3", "file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#f236f6", "description#a0cb9f", "severity#768349", "confidence#20f935", "dimension#a00303", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "spec_text#8876be"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false, "allOf": [{"if": {"properties": ["suggested_fix_code#106c33"], "required": ["suggested_fix_code"]}, "then": {"properties": ["line_end#cc86e4"], "required": ["line_end"]}}, {"if": {"properties": ["dimension#d49ec0"], "required": ["dimension"]}, "then": {"properties": ["claude_md_rule#103f59"], "required": ["claude_md_rule"]}}, {"if": {"properties": ["dimension#777d97"], "required": ["dimension"]}, "then": {"properties": ["spec_text#35ffe9"], "required": ["spec_text"]}, "else": {"properties": ["spec_text#6139b6"]}}]}},
      ],
      "findings#494ad4": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#621ecd", "line_end#b2103c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#7e39de", "dimension#9f6dd7", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "hidden_errors#5b1385"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}},
      ],
      "findings#5f17df": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#621ecd", "line_end#b2103c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#7e39de", "dimension#a79d8b", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "invalid_state_example#93cb9e"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}},
      ],
      "findings#635001": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#59a5ce", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "attack_vector#20a7f2"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "attack_vector"], "additionalProperties": false}},
      ],
      "findings#6cdecb": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#a15bc3", "file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#f236f6", "description#a0cb9f", "severity#768349", "confidence#20f935", "dimension#59a5ce", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "attack_vector#20a7f2"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "attack_vector"], "additionalProperties": false, "allOf": [{"if": {"properties": ["suggested_fix_code#106c33"], "required": ["suggested_fix_code"]}, "then": {"properties": ["line_end#cc86e4"], "required": ["line_end"]}}]}},
      ],
      "findings#73895f": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#6f797f", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "criticality#874efe", "failure_scenario#60e47c"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "criticality", "failure_scenario"], "additionalProperties": false}},
      ],
      "findings#771c08": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#a15bc3", "file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#f236f6", "description#a0cb9f", "severity#768349", "confidence#20f935", "dimension#d13944", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "behavior_preserved#840434"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "behavior_preserved"], "additionalProperties": false, "allOf": [{"if": {"properties": ["suggested_fix_code#106c33"], "required": ["suggested_fix_code"]}, "then": {"properties": ["line_end#cc86e4"], "required": ["line_end"]}}]}},
      ],
      "findings#7f62fd": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#f04587", "severity#768349", "confidence#20f935", "dimension#a4906c", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#5f4456", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "hidden_errors#c7a0f6", "attack_vector#2a488e", "affected_consumers#89ca32", "criticality#e6b709", "failure_scenario#3521ce", "spec_text#8876be", "invalid_state_example#3b1623", "behavior_preserved#67d5ff"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}},
      ],
      "findings#81db33": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#c1470f", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "affected_consumers#63c307"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "affected_consumers"], "additionalProperties": false}},
      ],
      "findings#859edd": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#621ecd", "line_end#b2103c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#7e39de", "dimension#6f797f", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "criticality#850f34", "failure_scenario#60e47c"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "criticality", "failure_scenario"], "additionalProperties": false}},
      ],
      "findings#9265a1": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#a15bc3", "file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#f236f6", "description#a0cb9f", "severity#768349", "confidence#20f935", "dimension#a79d8b", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "invalid_state_example#93cb9e"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false, "allOf": [{"if": {"properties": ["suggested_fix_code#106c33"], "required": ["suggested_fix_code"]}, "then": {"properties": ["line_end#cc86e4"], "required": ["line_end"]}}]}},
      ],
      "findings#9a9da7": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#a15bc3", "file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#f236f6", "description#a0cb9f", "severity#768349", "confidence#20f935", "dimension#a4906c", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "hidden_errors#c7a0f6", "attack_vector#2a488e", "affected_consumers#89ca32", "criticality#e6b709", "failure_scenario#3521ce", "spec_text#8876be", "invalid_state_example#3b1623", "behavior_preserved#67d5ff"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false, "allOf": [{"if": {"properties": ["suggested_fix_code#106c33"], "required": ["suggested_fix_code"]}, "then": {"properties": ["line_end#cc86e4"], "required": ["line_end"]}}, {"if": {"properties": ["dimension#d49ec0"], "required": ["dimension"]}, "then": {"properties": ["claude_md_rule#103f59"], "required": ["claude_md_rule"]}}, {"if": {"properties": ["dimension#d056b8"], "required": ["dimension"]}, "else": {"properties": ["hidden_errors#9e88f7"]}}, {"if": {"properties": ["dimension#61c282"], "required": ["dimension"]}, "then": {"properties": ["attack_vector#f7059d"], "required": ["attack_vector"]}, "else": {"properties": ["attack_vector#d855bf"]}}, {"if": {"properties": ["dimension#8d0319"], "required": ["dimension"]}, "then": {"properties": ["affected_consumers#32f64f"], "required": ["affected_consumers"]}, "else": {"properties": ["affected_consumers#26c4e3"]}}, {"if": {"properties": ["dimension#07a322"], "required": ["dimension"]}, "then": {"properties": ["criticality#d87b34", "failure_scenario#3cd98e"], "required": ["criticality", "failure_scenario"]}, "else": {"properties": ["criticality#3fdbb8", "failure_scenario#2d1fe6"]}}, {"if": {"properties": ["dimension#777d97"], "required": ["dimension"]}, "then": {"properties": ["spec_text#35ffe9"], "required": ["spec_text"]}, "else": {"properties": ["spec_text#6139b6"]}}, {"if": {"properties": ["dimension#a2fdab"], "required": ["dimension"]}, "else": {"properties": ["invalid_state_example#014446"]}}, {"if": {"properties": ["dimension#100779"], "required": ["dimension"]}, "then": {"properties": ["behavior_preserved#57c1ff"], "required": ["behavior_preserved"]}, "else": {"properties": ["behavior_preserved#e1832c"]}}]}},
      ],
      "findings#9d2169": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#a79d8b", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "invalid_state_example#9e33d0"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "invalid_state_example"], "additionalProperties": false}},
      ],
      "findings#a0d86d": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#621ecd", "line_end#b2103c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#7e39de", "dimension#c1470f", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "affected_consumers#63c307"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "affected_consumers"], "additionalProperties": false}},
      ],
      "findings#aa92e6": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#6f797f", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "criticality#874efe", "failure_scenario#60e47c"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "criticality", "failure_scenario"], "additionalProperties": false}},
      ],
      "findings#acc4a5": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#f04587", "severity#768349", "confidence#20f935", "dimension#c1470f", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "affected_consumers#63c307"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "affected_consumers"], "additionalProperties": false}},
      ],
      "findings#b5a3e0": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#f04587", "severity#768349", "confidence#20f935", "dimension#a79d8b", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "invalid_state_example#93cb9e"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}},
      ],
      "findings#c1a756": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#621ecd", "line_end#b2103c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#7e39de", "dimension#d13944", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "behavior_preserved#840434"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "behavior_preserved"], "additionalProperties": false}},
      ],
      "findings#c2eea6": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#a79d8b", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "invalid_state_example#93cb9e"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}},
      ],
      "findings#c6d9bc": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#a15bc3", "file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#f236f6", "description#a0cb9f", "severity#768349", "confidence#20f935", "dimension#c1470f", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "affected_consumers#63c307"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "affected_consumers"], "additionalProperties": false, "allOf": [{"if": {"properties": ["suggested_fix_code#106c33"], "required": ["suggested_fix_code"]}, "then": {"properties": ["line_end#cc86e4"], "required": ["line_end"]}}]}},
      ],
      "findings#cced1d": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#59a5ce", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "attack_vector#20a7f2"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "attack_vector"], "additionalProperties": false}},
      ],
      "findings#ce872d": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#a15bc3", "file#eadfa7", "line_start#e239ae", "line_end#7547d2", "title#f236f6", "description#a0cb9f", "severity#768349", "confidence#20f935", "dimension#9f6dd7", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "hidden_errors#5b1385"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false, "allOf": [{"if": {"properties": ["suggested_fix_code#106c33"], "required": ["suggested_fix_code"]}, "then": {"properties": ["line_end#cc86e4"], "required": ["line_end"]}}]}},
      ],
      "findings#d5bdd1": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "anyOf": [{"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#01b271", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#fe8bda", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#c6daf9", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "spec_text#6f7f6c"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "spec_text"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#072019", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code"], "additionalProperties": false}]}},
      ],
      "findings#dc9591": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#f04587", "severity#768349", "confidence#20f935", "dimension#d13944", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "behavior_preserved#840434"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "behavior_preserved"], "additionalProperties": false}},
      ],
      "findings#e203b3": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#d13944", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "behavior_preserved#840434"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "behavior_preserved"], "additionalProperties": false}},
      ],
      "findings#eadc60": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "anyOf": [{"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#01b271", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "claude_md_rule"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#c6daf9", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "spec_text#6f7f6c"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "spec_text"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#072019", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}]}},
      ],
      "findings#eeb440": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "anyOf": [{"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#9f6dd7", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "hidden_errors#5b1385"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#59a5ce", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "attack_vector#20a7f2"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "attack_vector"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#c1470f", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "affected_consumers#63c307"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "affected_consumers"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#6f797f", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "criticality#874efe", "failure_scenario#60e47c"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "criticality", "failure_scenario"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#01b271", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "claude_md_rule"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#c6daf9", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "spec_text#6f7f6c"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "spec_text"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#072019", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#a79d8b", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "invalid_state_example#93cb9e"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"], "additionalProperties": false}, {"type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#d13944", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "agent#875a7e", "behavior_preserved#840434"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "behavior_preserved"], "additionalProperties": false}]}},
      ],
      "findings#f586d7": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#959248", "title#6df9de", "description#7c5306", "severity#768349", "confidence#20f935", "dimension#c1470f", "origin#7ed2ed", "evidence#1a4a6c", "suggestion#abe2c8", "claude_md_rule#36ec86", "cross_file_refs#3ea9a8", "suggested_fix_code#1cf398", "affected_consumers#63c307"], "required": ["id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code", "affected_consumers"], "additionalProperties": false}},
      ],
      "findings#f8cf45": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#f04587", "severity#768349", "confidence#20f935", "dimension#6f797f", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "criticality#874efe", "failure_scenario#60e47c"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "criticality", "failure_scenario"], "additionalProperties": false}},
      ],
      "findings#fd509f": [
        "findings",
        {"description": "The most severe first. Empty when there is nothing to report.", "type": "array", "items": {"description": "One problem in the change under review.", "type": "object", "properties": ["id#d97d60", "file#eadfa7", "line_start#e239ae", "line_end#01c43c", "title#6df9de", "description#f04587", "severity#768349", "confidence#20f935", "dimension#59a5ce", "origin#adef33", "evidence#e80d43", "suggestion#e63c18", "claude_md_rule#fe8bda", "cross_file_refs#763a13", "suggested_fix_code#48bdca", "attack_vector#20a7f2"], "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension", "attack_vector"], "additionalProperties": false}},
      ],
      "fix#378225": ["fix", {"description": "What to do about it", "type": "string"}],
      "hidden_errors#5b1385": [
        "hidden_errors",
        {"description": "The failures that a handler or a fallback swallows.", "type": "string"},
      ],
      "hidden_errors#7d97f6": [
        "hidden_errors",
        {"description": "The failures that a handler or a fallback swallows.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "hidden_errors#9e88f7": ["hidden_errors", false],
      "hidden_errors#ad8fdf": [
        "hidden_errors",
        {"description": "The failures that a handler or a fallback swallows. Only when `dimension` is \"bug\".", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "hidden_errors#c7a0f6": [
        "hidden_errors",
        {"description": "The failures that a handler or a fallback swallows. Only when `dimension` is \"bug\".", "type": "string"},
      ],
      "id#a15bc3": [
        "id",
        {"description": "A short label, unique in your reply. One line.", "type": "string", "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"}},
      ],
      "id#d97d60": [
        "id",
        {"description": "A short label, unique in your reply. One line.", "type": "string"},
      ],
      "improvements#72ef6c": [
        "improvements",
        {"description": "An idea that the work can do without", "type": "array", "items": {"type": "string"}},
      ],
      "improvements#c4edf3": [
        "improvements",
        {"description": "An idea that the work can do without", "anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "null"}]},
      ],
      "invalid_state_example#014446": ["invalid_state_example", false],
      "invalid_state_example#3b1623": [
        "invalid_state_example",
        {"description": "Code that builds such a value and is not refused. Only when `dimension` is \"type_design\".", "type": "string"},
      ],
      "invalid_state_example#93cb9e": [
        "invalid_state_example",
        {"description": "Code that builds such a value and is not refused.", "type": "string"},
      ],
      "invalid_state_example#9e33d0": [
        "invalid_state_example",
        {"description": "Code that builds such a value and is not refused.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "invalid_state_example#ea6279": [
        "invalid_state_example",
        {"description": "Code that builds such a value and is not refused. Only when `dimension` is \"type_design\".", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "issue#2f21ba": ["issue", {"description": "What is wrong", "type": "string"}],
      "issues#27130c": [
        "issues",
        {"description": "Its issues in a few words, or None", "type": "string"},
      ],
      "justification#25fa09": [
        "justification",
        {"description": "What you checked, and the lines that decide it.", "type": "string"},
      ],
      "key_decisions#29a6da": [
        "key_decisions",
        {"type": "array", "items": {"type": "object", "properties": ["decision#d82780", "rationale#73b8ea"], "required": ["decision", "rationale"], "additionalProperties": false}},
      ],
      "line_end#01c43c": [
        "line_end",
        {"description": "The last line at fault. Not less than `line_start`. Required when `suggested_fix_code` is given.", "type": "integer", "minimum": 1},
      ],
      "line_end#5dd20a": [
        "line_end",
        {"description": "The last line at fault. Not less than `line_start`.", "anyOf": [{"type": "integer", "minimum": 1}, {"type": "null"}]},
      ],
      "line_end#7547d2": [
        "line_end",
        {"description": "The last line at fault. Not less than `line_start`.", "type": "integer", "minimum": 1},
      ],
      "line_end#959248": [
        "line_end",
        {"description": "The last line at fault. Not less than `line_start`. Required when `suggested_fix_code` is given.", "anyOf": [{"type": "integer", "minimum": 1}, {"type": "null"}]},
      ],
      "line_end#b2103c": [
        "line_end",
        {"description": "The last line at fault. At least 1. Not less than `line_start`. Required when `suggested_fix_code` is given.", "type": "integer"},
      ],
      "line_end#cc86e4": ["line_end", true],
      "line_end#f6ea43": [
        "line_end",
        {"description": "The last line at fault. At least 1. Not less than `line_start`.", "type": "integer"},
      ],
      "line_start#621ecd": [
        "line_start",
        {"description": "The first line at fault, in the file as it is now. At least 1.", "type": "integer"},
      ],
      "line_start#e239ae": [
        "line_start",
        {"description": "The first line at fault, in the file as it is now.", "type": "integer", "minimum": 1},
      ],
      "needs#f17093": ["needs", {"description": "What would let it go on", "type": "string"}],
      "origin#7ed2ed": [
        "origin",
        {"description": "Whether the change brought the problem in or only exposed it.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "origin#adef33": [
        "origin",
        {"description": "Whether the change brought the problem in or only exposed it.", "type": "string"},
      ],
      "original_request#ae3bbe": [
        "original_request",
        {"description": "The user's whole request, word for word", "type": "string"},
      ],
      "output#05caf4": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"convention\", \"intent\" or \"comment_accuracy\". The kind of finding, never your own name.\n  - \"convention\": The code breaks a written rule of the project.\n  - \"intent\": The code does not do what its specification says.\n  - \"comment_accuracy\": A comment or a docstring says something false about the code.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional; required when `dimension` is \"convention\"): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `spec_text` (required when `dimension` is \"intent\", and only then): string. The requirement that is not met, quoted with its source.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"line_end\": null, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"intent\", \"origin\": null, \"evidence\": null, \"suggestion\": null, \"claude_md_rule\": null, \"cross_file_refs\": null, \"suggested_fix_code\": null, \"spec_text\": \"docs/billing.md: \\\"A quantity is at least 1.\\\"\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#15af18": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"security\". The kind of finding, never your own name.\n  - \"security\": Someone can do or learn what they should not.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `attack_vector` (required): string. Who sends what, how it reaches the flaw, and what they gain.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"security\", \"attack_vector\": \"A customer posts a quantity of -5 to /cart and is paid.\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#194060": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"type_design\". The kind of finding, never your own name.\n  - \"type_design\": A type admits values that the program cannot handle.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `invalid_state_example` (optional): string. Code that builds such a value and is not refused.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"type_design\", \"invalid_state_example\": \"Line(quantity=-5, price=10)\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#2ef739": "## Output\n\nReply with this markdown document.\n\nWhether delegated work can be accepted.\n\n```markdown\n## Review Verdict\n\n### Status: [APPROVED / CHANGES REQUIRED / NEEDS DISCUSSION]\n\n### Files Reviewed\n\n| File | Verdict | Issues |\n| --- | --- | --- |\n| [The full path from the project's root] | [Whether this file passes] | [Its issues in a few words, or None] |\n\n### Blocking Issues (must fix before approval)\n\n1. [The path and line]: [What is wrong] → [What to do about it]\n\n### Should-Fix Issues (fix recommended)\n\n1. [The path and line]: [What is wrong] → [What to do about it]\n\n### Improvements (optional enhancements)\n\n1. [An idea that the work can do without]\n```\n\nWrite it without the fence. Replace every [placeholder], repeat an item or a row as needed, and keep each section that is not optional or conditional.\n\n- `Status`:\n  - \"APPROVED\": Nothing has to change.\n  - \"CHANGES REQUIRED\": The blocking issues have to be fixed first.\n  - \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.\n- `Files Reviewed`: at least 1 item.\n  - `File`: a file path.\n- `Blocking Issues (must fix before approval)`: required when `Status` is \"CHANGES REQUIRED\"; only when `Status` is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\"; at least 1 item.\n- `Should-Fix Issues (fix recommended)`: optional.\n- `Improvements (optional enhancements)`: optional.\n\n### Rules\n\n- Give each issue its place, its effect and a fix.\n  - Weak: The limiter has a race.\n  - Good: src/api/limits.py:31: two workers can both read 99 and both let a request in → use one INCR and test its result\n\n### Avoid\n\n- Approving on the strength of the report, without opening the files.\n- Blocking on a matter of taste.\n",
      "output#424e47": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"bug\". The kind of finding, never your own name.\n  - \"bug\": The code gives a wrong result or hides a failure.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `hidden_errors` (optional): string. The failures that a handler or a fallback swallows.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"bug\", \"hidden_errors\": \"The ledger's ValueError for a negative sum is only logged.\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#4ae6b2": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"test_coverage\". The kind of finding, never your own name.\n  - \"test_coverage\": A behaviour that matters could break with every test passing.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `criticality` (required): number, 1 to 10. What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).\n- `failure_scenario` (required): string. A plausible wrong edit that no test would catch, and its effect.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"test_coverage\", \"criticality\": 9, \"failure_scenario\": \"Dropping the cart's own check passes every test.\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#54e651": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"security\". The kind of finding, never your own name.\n  - \"security\": Someone can do or learn what they should not.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `attack_vector` (required): string. Who sends what, how it reaches the flaw, and what they gain.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"line_end\": null, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"security\", \"origin\": null, \"evidence\": null, \"suggestion\": null, \"claude_md_rule\": null, \"cross_file_refs\": null, \"suggested_fix_code\": null, \"attack_vector\": \"A customer posts a quantity of -5 to /cart and is paid.\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#62d584": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"simplification\". The kind of finding, never your own name.\n  - \"simplification\": Plainer code would behave exactly the same.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `behavior_preserved` (required): string. Why results, errors and side effects all stay as they are.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"simplification\", \"behavior_preserved\": \"Both forms add the same lines in the same order.\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#694dd0": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON.\n\nChallengeResult: What is left of a claim after an attempt to disprove it.\n\n- `confidence_claim_is_correct` (required): number, 0 to 100. 0 when you disproved the claim, 100 when you proved it.\n- `justification` (required): string. What you checked, and the lines that decide it.\n\nExample:\n\n```json\n{\"confidence_claim_is_correct\": 10, \"justification\": \"Line() refuses a quantity below 1 at src/billing/models.py:20, so total() can't be given one.\"}\n```\n",
      "output#71418c": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"cross_file_impact\". The kind of finding, never your own name.\n  - \"cross_file_impact\": The change breaks code that it did not touch.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `affected_consumers` (required): list of strings. Each use that breaks, as `path:line`.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"line_end\": null, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"cross_file_impact\", \"origin\": null, \"evidence\": null, \"suggestion\": null, \"claude_md_rule\": null, \"cross_file_refs\": null, \"suggested_fix_code\": null, \"affected_consumers\": [\"src/mail/receipt.py:33\", \"src/export/csv.py:71\"]}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#74186e": "## Output\n\nReply with this markdown document.\n\nWhat was done for a delegation, told so that it can be checked.\n\n```markdown\n## Completion Report\n\n### Status\n\n[COMPLETE / PARTIAL / BLOCKED]\n\n### Task Received\n\n[The task as you understood it]\n\n### Actions Taken\n\n1. [One step, naming its path or its search]\n\n### Files Changed\n\n| File | Action | Description |\n| --- | --- | --- |\n| [The full path from the project's root] | [created / modified / deleted / renamed] | [What changed in it] |\n\n### Key Decisions Made\n\n- [What you chose]: [Why you chose it]\n\n### Output Summary\n\n[The result, with counts, names and patterns]\n\n### Blockers (if PARTIAL or BLOCKED)\n\n| Blocker | Attempted Resolution | Needs |\n| --- | --- | --- |\n| [The item that is not done, and what stops it] | [What you tried] | [What would let it go on] |\n\n### Suggestions\n\n- [A next step that someone can act on]\n```\n\nWrite it without the fence. Replace every [placeholder], repeat an item or a row as needed, and keep each section that is not optional or conditional. Include no code block or diff.\n\n- `Status`:\n  - \"COMPLETE\": All of it is done.\n  - \"PARTIAL\": Named items remain.\n  - \"BLOCKED\": Named items cannot go on.\n- `Task Received`: 1 to 2 sentences.\n- `Actions Taken`: at least 1 item, each naming a path, an identifier, a quoted term or a number.\n- `Files Changed`: may be \"None\".\n  - `File`: a file path.\n- `Key Decisions Made`: may be \"None\".\n- `Output Summary`: 2 to 5 sentences, naming a path, an identifier, a quoted term or a number, with numbers.\n- `Blockers (if PARTIAL or BLOCKED)`: required when `Status` is \"PARTIAL\" or \"BLOCKED\", and only then; at least 1 item.\n- `Suggestions`: may be \"None\".\n\n### Rules\n\n- Be specific.\n  - Weak: Improved the API.\n  - Good: Added `RateLimiter`, which answers 429 once a key is over its limit.\n- Give every file its full path.\n  - Weak: Edited the app file.\n  - Good: Registered the middleware in src/api/app.py.\n- Give the reason for each choice.\n  - Weak: Used Redis.\n  - Good: Kept the counters in Redis: the 4 workers share no memory.\n- Put numbers on the work.\n  - Weak: Added some tests.\n  - Good: Added 3 tests, and all 58 in tests/api/ pass.\n- Include no diffs, code blocks or pasted file contents.\n  - Weak: Here is the new file in full:\n  - Good: src/api/limits.py holds 1 class of 40 lines.\n- Give no vague status.\n  - Weak: Mostly done.\n  - Good: PARTIAL, with the missing Retry-After header listed under Blockers.\n\n### Avoid\n\n- Claiming work without saying where, what and how many.\n- File contents in place of a summary.\n- COMPLETE when items were skipped.\n- Leaving out Suggestions.\n- A summary that would fit any task.\n",
      "output#7baf91": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"simplification\". The kind of finding, never your own name.\n  - \"simplification\": Plainer code would behave exactly the same.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `behavior_preserved` (required): string. Why results, errors and side effects all stay as they are.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"line_end\": null, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"simplification\", \"origin\": null, \"evidence\": null, \"suggestion\": null, \"claude_md_rule\": null, \"cross_file_refs\": null, \"suggested_fix_code\": null, \"behavior_preserved\": \"Both forms add the same lines in the same order.\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#831466": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"bug\". The kind of finding, never your own name.\n  - \"bug\": The code gives a wrong result or hides a failure.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `hidden_errors` (optional): string. The failures that a handler or a fallback swallows.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"line_end\": null, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"bug\", \"origin\": null, \"evidence\": null, \"suggestion\": null, \"claude_md_rule\": null, \"cross_file_refs\": null, \"suggested_fix_code\": null, \"hidden_errors\": \"The ledger's ValueError for a negative sum is only logged.\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#846827": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"convention\", \"intent\" or \"comment_accuracy\". The kind of finding, never your own name.\n  - \"convention\": The code breaks a written rule of the project.\n  - \"intent\": The code does not do what its specification says.\n  - \"comment_accuracy\": A comment or a docstring says something false about the code.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional; required when `dimension` is \"convention\"): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `spec_text` (required when `dimension` is \"intent\", and only then): string. The requirement that is not met, quoted with its source.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"intent\", \"spec_text\": \"docs/billing.md: \\\"A quantity is at least 1.\\\"\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#99db59": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON.\n\nReviewVerdict (the reply): Whether delegated work can be accepted.\n\n- `status` (required): \"APPROVED\", \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\"\n  - \"APPROVED\": Nothing has to change.\n  - \"CHANGES REQUIRED\": The blocking issues have to be fixed first.\n  - \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.\n- `files_reviewed` (required): list of ReviewedFile objects, at least 1 item\n- `blocking_issues` (required when `status` is \"CHANGES REQUIRED\"; only when `status` is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\"): list of Issue objects, at least 1 item\n- `should_fix_issues` (optional): list of Issue objects\n- `improvements` (optional): list of strings. An idea that the work can do without\n\nRules:\n\n- Give each issue its place, its effect and a fix. Weak: \"The limiter has a race.\" Good: \"src/api/limits.py:31: two workers can both read 99 and both let a request in → use one INCR and test its result\"\n\nAvoid:\n\n- Approving on the strength of the report, without opening the files.\n- Blocking on a matter of taste.\n\nReviewedFile:\n\n- `file` (required): string, a file path. The full path from the project's root\n- `verdict` (required): string. Whether this file passes\n- `issues` (required): string. Its issues in a few words, or None\n\nIssue:\n\n- `file` (required): string. The path and line\n- `issue` (required): string. What is wrong\n- `fix` (required): string. What to do about it\n\nExample:\n\n```json\n{\"status\": \"APPROVED\", \"files_reviewed\": [{\"file\": \"path/to/file\", \"verdict\": \"...\", \"issues\": \"...\"}]}\n```\n",
      "output#a48acb": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"test_coverage\". The kind of finding, never your own name.\n  - \"test_coverage\": A behaviour that matters could break with every test passing.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `criticality` (required): number, 1 to 10. What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).\n- `failure_scenario` (required): string. A plausible wrong edit that no test would catch, and its effect.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"line_end\": null, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"test_coverage\", \"origin\": null, \"evidence\": null, \"suggestion\": null, \"claude_md_rule\": null, \"cross_file_refs\": null, \"suggested_fix_code\": null, \"criticality\": 9, \"failure_scenario\": \"Dropping the cart's own check passes every test.\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#b1317c": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON.\n\nReviewVerdict (the reply): Whether delegated work can be accepted.\n\n- `status` (required): \"APPROVED\", \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\"\n  - \"APPROVED\": Nothing has to change.\n  - \"CHANGES REQUIRED\": The blocking issues have to be fixed first.\n  - \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.\n- `files_reviewed` (required): list of ReviewedFile objects, at least 1 item\n- `blocking_issues` (required when `status` is \"CHANGES REQUIRED\"; only when `status` is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\"): list of Issue objects, at least 1 item\n- `should_fix_issues` (optional): list of Issue objects\n- `improvements` (optional): list of strings. An idea that the work can do without\n\nRules:\n\n- Give each issue its place, its effect and a fix. Weak: \"The limiter has a race.\" Good: \"src/api/limits.py:31: two workers can both read 99 and both let a request in → use one INCR and test its result\"\n\nAvoid:\n\n- Approving on the strength of the report, without opening the files.\n- Blocking on a matter of taste.\n\nReviewedFile:\n\n- `file` (required): string, a file path. The full path from the project's root\n- `verdict` (required): string. Whether this file passes\n- `issues` (required): string. Its issues in a few words, or None\n\nIssue:\n\n- `file` (required): string. The path and line\n- `issue` (required): string. What is wrong\n- `fix` (required): string. What to do about it\n\nExample:\n\n```json\n{\"status\": \"APPROVED\", \"files_reviewed\": [{\"file\": \"path/to/file\", \"verdict\": \"...\", \"issues\": \"...\"}], \"blocking_issues\": null, \"should_fix_issues\": null, \"improvements\": null}\n```\n",
      "output#b27055": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"cross_file_impact\". The kind of finding, never your own name.\n  - \"cross_file_impact\": The change breaks code that it did not touch.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `affected_consumers` (required): list of strings. Each use that breaks, as `path:line`.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"cross_file_impact\", \"affected_consumers\": [\"src/mail/receipt.py:33\", \"src/export/csv.py:71\"]}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#ba9a64": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON.\n\nChallengeResult: What is left of a claim after an attempt to disprove it.\n\n- `confidence_claim_is_correct` (required): number, 0 to 100. 0 when you disproved the claim, 100 when you proved it.\n- `justification` (required): string. What you checked, and the lines that decide it.\n\nExample:\n\n```json\n{\"confidence_claim_is_correct\": 10, \"justification\": \"Line() refuses a quantity below 1 at src/billing/models.py:20, so total() can't be given one.\"}\n```\n",
      "output#d5f208": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON.\n\nFindings (the reply): What one reviewer found.\n\n- `findings` (required): list of Finding objects. The most severe first. Empty when there is nothing to report.\n- `complete` (required): boolean. Whether you got through everything that you were given.\n- `total_seen` (required): integer, at least 0. How many findings you saw, counting any that you had no room for.\n\nFinding: One problem in the change under review.\n\n- `id` (required): string, one line. A short label, unique in your reply.\n- `file` (required): string, a file path. From the root of the repository.\n- `line_start` (required): integer, at least 1. The first line at fault, in the file as it is now.\n- `line_end` (optional; required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.\n- `title` (required): string, one line. The claim, in a few words.\n- `description` (required): string, one paragraph with no line break, code fence or list marker, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.\n- `severity` (required): \"critical\", \"high\", \"medium\" or \"low\"\n  - \"critical\": Loses data, opens a breach or stops the service in normal use.\n  - \"high\": Gives wrong results on a path that users will reach.\n  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.\n  - \"low\": Worth mending, though nothing fails today.\n- `confidence` (required): number, 0 to 100. How sure you are that the claim is true, however severe.\n- `dimension` (required): \"type_design\". The kind of finding, never your own name.\n  - \"type_design\": A type admits values that the program cannot handle.\n- `origin` (optional): string. Whether the change brought the problem in or only exposed it.\n- `evidence` (optional): string. The code and the reasoning that prove the claim.\n- `suggestion` (optional): string. How to mend it.\n- `claude_md_rule` (optional): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.\n- `cross_file_refs` (optional): list of strings. Other places involved, each as `path:line`.\n- `suggested_fix_code` (optional): string. Code that exactly replaces `line_start` to `line_end`.\n- `invalid_state_example` (optional): string. Code that builds such a value and is not refused.\n\nExample:\n\n```json\n{\"findings\": [{\"id\": \"f1\", \"file\": \"src/billing/totals.py\", \"line_start\": 48, \"line_end\": null, \"title\": \"total() takes a negative quantity\", \"description\": \"total() no longer checks each line's quantity, so an invoice can come out below zero and isn't refused.\", \"severity\": \"high\", \"confidence\": 90, \"dimension\": \"type_design\", \"origin\": null, \"evidence\": null, \"suggestion\": null, \"claude_md_rule\": null, \"cross_file_refs\": null, \"suggested_fix_code\": null, \"invalid_state_example\": \"Line(quantity=-5, price=10)\"}], \"complete\": true, \"total_seen\": 1}\n```\n",
      "output#f131e1": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always send a required field; omit any other that has no value or does not apply, and never send null. An apostrophe needs no escape in JSON. Put no code block or diff in any text.\n\nCompletionReport (the reply): What was done for a delegation, told so that it can be checked.\n\n- `status` (required): \"COMPLETE\", \"PARTIAL\" or \"BLOCKED\"\n  - \"COMPLETE\": All of it is done.\n  - \"PARTIAL\": Named items remain.\n  - \"BLOCKED\": Named items cannot go on.\n- `task_received` (required): string, 1 to 2 sentences. The task as you understood it\n- `actions_taken` (required): list of strings, at least 1 item, each naming a path, an identifier, a quoted term or a number. One step, naming its path or its search\n- `files_changed` (required): list of FileChange objects\n- `key_decisions` (required): list of Decision objects\n- `output_summary` (required): string, 2 to 5 sentences, naming a path, an identifier, a quoted term or a number, with numbers. The result, with counts, names and patterns\n- `blockers` (required when `status` is \"PARTIAL\" or \"BLOCKED\", and only then): list of Blocker objects, at least 1 item\n- `suggestions` (required): list of strings. A next step that someone can act on\n\nRules:\n\n- Be specific. Weak: \"Improved the API.\" Good: \"Added `RateLimiter`, which answers 429 once a key is over its limit.\"\n- Give every file its full path. Weak: \"Edited the app file.\" Good: \"Registered the middleware in src/api/app.py.\"\n- Give the reason for each choice. Weak: \"Used Redis.\" Good: \"Kept the counters in Redis: the 4 workers share no memory.\"\n- Put numbers on the work. Weak: \"Added some tests.\" Good: \"Added 3 tests, and all 58 in tests/api/ pass.\"\n- Include no diffs, code blocks or pasted file contents. Weak: \"Here is the new file in full:\" Good: \"src/api/limits.py holds 1 class of 40 lines.\"\n- Give no vague status. Weak: \"Mostly done.\" Good: \"PARTIAL, with the missing Retry-After header listed under Blockers.\"\n\nAvoid:\n\n- Claiming work without saying where, what and how many.\n- File contents in place of a summary.\n- COMPLETE when items were skipped.\n- Leaving out Suggestions.\n- A summary that would fit any task.\n\nFileChange:\n\n- `file` (required): string, a file path. The full path from the project's root\n- `action` (required): \"created\", \"modified\", \"deleted\" or \"renamed\"\n- `description` (required): string. What changed in it\n\nDecision:\n\n- `decision` (required): string. What you chose\n- `rationale` (required): string. Why you chose it\n\nBlocker:\n\n- `blocker` (required): string. The item that is not done, and what stops it\n- `attempted_resolution` (required): string. What you tried\n- `needs` (required): string. What would let it go on\n\nExample:\n\n```json\n{\"status\": \"COMPLETE\", \"task_received\": \"...\", \"actions_taken\": [\"...\"], \"files_changed\": [{\"file\": \"path/to/file\", \"action\": \"created\", \"description\": \"...\"}], \"key_decisions\": [{\"decision\": \"...\", \"rationale\": \"...\"}], \"output_summary\": \"...\", \"suggestions\": [\"...\"]}\n```\n",
      "output#f521be": "## Output\n\nReturn one JSON object, with no field that is not listed here. Always give a required field a value; send null for any other field of the schema that has none. An apostrophe needs no escape in JSON. Put no code block or diff in any text.\n\nCompletionReport (the reply): What was done for a delegation, told so that it can be checked.\n\n- `status` (required): \"COMPLETE\", \"PARTIAL\" or \"BLOCKED\"\n  - \"COMPLETE\": All of it is done.\n  - \"PARTIAL\": Named items remain.\n  - \"BLOCKED\": Named items cannot go on.\n- `task_received` (required): string, 1 to 2 sentences. The task as you understood it\n- `actions_taken` (required): list of strings, at least 1 item, each naming a path, an identifier, a quoted term or a number. One step, naming its path or its search\n- `files_changed` (required): list of FileChange objects\n- `key_decisions` (required): list of Decision objects\n- `output_summary` (required): string, 2 to 5 sentences, naming a path, an identifier, a quoted term or a number, with numbers. The result, with counts, names and patterns\n- `blockers` (required when `status` is \"PARTIAL\" or \"BLOCKED\", and only then): list of Blocker objects, at least 1 item\n- `suggestions` (required): list of strings. A next step that someone can act on\n\nRules:\n\n- Be specific. Weak: \"Improved the API.\" Good: \"Added `RateLimiter`, which answers 429 once a key is over its limit.\"\n- Give every file its full path. Weak: \"Edited the app file.\" Good: \"Registered the middleware in src/api/app.py.\"\n- Give the reason for each choice. Weak: \"Used Redis.\" Good: \"Kept the counters in Redis: the 4 workers share no memory.\"\n- Put numbers on the work. Weak: \"Added some tests.\" Good: \"Added 3 tests, and all 58 in tests/api/ pass.\"\n- Include no diffs, code blocks or pasted file contents. Weak: \"Here is the new file in full:\" Good: \"src/api/limits.py holds 1 class of 40 lines.\"\n- Give no vague status. Weak: \"Mostly done.\" Good: \"PARTIAL, with the missing Retry-After header listed under Blockers.\"\n\nAvoid:\n\n- Claiming work without saying where, what and how many.\n- File contents in place of a summary.\n- COMPLETE when items were skipped.\n- Leaving out Suggestions.\n- A summary that would fit any task.\n\nFileChange:\n\n- `file` (required): string, a file path. The full path from the project's root\n- `action` (required): \"created\", \"modified\", \"deleted\" or \"renamed\"\n- `description` (required): string. What changed in it\n\nDecision:\n\n- `decision` (required): string. What you chose\n- `rationale` (required): string. Why you chose it\n\nBlocker:\n\n- `blocker` (required): string. The item that is not done, and what stops it\n- `attempted_resolution` (required): string. What you tried\n- `needs` (required): string. What would let it go on\n\nExample:\n\n```json\n{\"status\": \"COMPLETE\", \"task_received\": \"...\", \"actions_taken\": [\"...\"], \"files_changed\": [{\"file\": \"path/to/file\", \"action\": \"created\", \"description\": \"...\"}], \"key_decisions\": [{\"decision\": \"...\", \"rationale\": \"...\"}], \"output_summary\": \"...\", \"blockers\": null, \"suggestions\": [\"...\"]}\n```\n",
      "output_summary#54b03c": [
        "output_summary",
        {"description": "The result, with counts, names and patterns. 2 to 5 sentences. Naming a path, an identifier, a quoted term or a number. With numbers.", "type": "string"},
      ],
      "previous_phase_output#2c591b": [
        "previous_phase_output",
        {"description": "The key findings so far, or that this is the first phase", "type": "string"},
      ],
      "rationale#73b8ea": ["rationale", {"description": "Why you chose it", "type": "string"}],
      "response_requirements#0b95a4": [
        "response_requirements",
        {"description": "The format that the receiver must answer in", "type": "string"},
      ],
      "severity#768349": [
        "severity",
        {"description": "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next change hazardous. \"low\": Worth mending, though nothing fails today.", "type": "string", "enum": ["critical", "high", "medium", "low"]},
      ],
      "should_fix_issues#c44372": [
        "should_fix_issues",
        {"anyOf": [{"type": "array", "items": {"type": "object", "properties": ["file#0ebea1", "issue#2f21ba", "fix#378225"], "required": ["file", "issue", "fix"], "additionalProperties": false}}, {"type": "null"}]},
      ],
      "should_fix_issues#da95cd": [
        "should_fix_issues",
        {"type": "array", "items": {"type": "object", "properties": ["file#0ebea1", "issue#2f21ba", "fix#378225"], "required": ["file", "issue", "fix"], "additionalProperties": false}},
      ],
      "spec_text#0fa665": [
        "spec_text",
        {"description": "The requirement that is not met, quoted with its source. Required when `dimension` is \"intent\", and only then.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "spec_text#35ffe9": ["spec_text", true],
      "spec_text#6139b6": ["spec_text", false],
      "spec_text#6f7f6c": [
        "spec_text",
        {"description": "The requirement that is not met, quoted with its source.", "type": "string"},
      ],
      "spec_text#8876be": [
        "spec_text",
        {"description": "The requirement that is not met, quoted with its source. Required when `dimension` is \"intent\", and only then.", "type": "string"},
      ],
      "status#23cf8e": [
        "status",
        {"description": "\"APPROVED\": Nothing has to change. \"CHANGES REQUIRED\": The blocking issues have to be fixed first. \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.", "type": "string", "enum": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"]},
      ],
      "status#f1fec7": [
        "status",
        {"description": "\"COMPLETE\": All of it is done. \"PARTIAL\": Named items remain. \"BLOCKED\": Named items cannot go on.", "type": "string", "enum": ["COMPLETE", "PARTIAL", "BLOCKED"]},
      ],
      "suggested_fix_code#106c33": ["suggested_fix_code", true],
      "suggested_fix_code#1cf398": [
        "suggested_fix_code",
        {"description": "Code that exactly replaces `line_start` to `line_end`.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "suggested_fix_code#48bdca": [
        "suggested_fix_code",
        {"description": "Code that exactly replaces `line_start` to `line_end`.", "type": "string"},
      ],
      "suggestion#abe2c8": [
        "suggestion",
        {"description": "How to mend it.", "anyOf": [{"type": "string"}, {"type": "null"}]},
      ],
      "suggestion#e63c18": ["suggestion", {"description": "How to mend it.", "type": "string"}],
      "suggestions#7def15": [
        "suggestions",
        {"description": "A next step that someone can act on", "type": "array", "items": {"type": "string"}},
      ],
      "target_project#5c4e2c": [
        "target_project",
        {"description": "The path of the project to work in", "type": "string"},
      ],
      "task#6dcfa8": [
        "task",
        {"description": "The task in a few words. One line.", "type": "string", "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"}},
      ],
      "task#a653ac": [
        "task",
        {"description": "The task in a few words. One line.", "type": "string"},
      ],
      "task_received#23f29a": [
        "task_received",
        {"description": "The task as you understood it. 1 to 2 sentences.", "type": "string"},
      ],
      "task_requirements#ddb3b4": [
        "task_requirements",
        {"description": "A deliverable, and where it goes", "type": "array", "minItems": 1, "items": {"type": "string"}},
      ],
      "title#6df9de": [
        "title",
        {"description": "The claim, in a few words. One line.", "type": "string"},
      ],
      "title#f236f6": [
        "title",
        {"description": "The claim, in a few words. One line.", "type": "string", "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"}},
      ],
      "total_seen#538115": [
        "total_seen",
        {"description": "How many findings you saw, counting any that you had no room for.", "type": "integer", "minimum": 0},
      ],
      "total_seen#a43056": [
        "total_seen",
        {"description": "How many findings you saw, counting any that you had no room for. At least 0.", "type": "integer"},
      ],
      "verdict#812389": ["verdict", {"description": "Whether this file passes", "type": "string"}],
    },
  };

  const STYLES = {
    "line": [
      {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]", "advice": "write it on one line, with no line break"},
    ],
    "paragraph": [
      {"pattern": "```|~~~", "advice": "write prose, with no run of three backticks or tildes"},
      {"pattern": "^[ \\t]*([-*+\\u2022]|[0-9]{1,9}[.)])[ \\t]", "advice": "write prose, with no list marker in front"},
      {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]", "advice": "write it on one line, with no line break"},
    ],
  };

  const LIMITS = {"depth": 64, "listed": 100, "mostListed": 150, "counted": 10000};

  const SENDS_NULLS = {
    "direct": false,
    "portable": false,
    "anthropic-strict": false,
    "openai-strict": true,
    "gemini": false,
  };

  // JavaScript values, seen as the JSON that they would be written as.

  /** True for the plain objects of any realm, and false for a Map, a Date and their like. */
  const isObject = (value) =>
    Object.prototype.toString.call(value) === "[object Object]";

  /** Never looks at the prototype: a field may be called `constructor`. */
  const own = (object, key) =>
    Object.prototype.propertyIsEnumerable.call(object, key)
      ? object[key]
      : undefined;

  /** A key whose value is undefined counts as absent, as in JSON.stringify. */
  const entriesOf = (object) =>
    Object.entries(object).filter(([, value]) => value !== undefined);

  const mapValues = (object, change) =>
    Object.fromEntries(
      Object.entries(object).map(([key, value]) => [key, change(value, key)]),
    );

  /** Goes level by level and takes each container once, so a value that holds itself is safe. */
  function isTooDeep(value) {
    const containers = (values) =>
      [...new Set(values)].filter((one) => Array.isArray(one) || isObject(one));
    let level = containers([value]);
    for (let depth = 0; depth < LIMITS.depth; depth++) {
      level = containers(level.flatMap((outer) => Object.values(outer)));
    }
    return level.length > 0;
  }

  /** Contracts count code points, and `length` counts an emoji twice. */
  function codePoints(text) {
    if (!/[^\0-\uffff]/u.test(text)) return text.length;
    let count = 0;
    for (const _ of text) count++;
    return count;
  }

  // Phrases that many messages share.

  /** Short, on one line and safe to print: what cannot be seen is escaped. */
  function quoted(text) {
    const start = [...text.slice(0, 200)];
    const short = start.length <= 80 ? text : `${start.slice(0, 77).join("")}...`;
    const escaped = (unit) =>
      `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(short).replace(/(?! )[\p{C}\p{Z}]/gu, (hidden) =>
      hidden.split("").map(escaped).join(""),
    );
  }

  const withCommas = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

  const counted = (number, noun) =>
    `${withCommas(number)} ${noun}${number === 1 ? "" : "s"}`;

  /** `"a", "b" or "c"`, cut short when there are many. */
  function choices(names, most = 12) {
    const shown = names.slice(0, most).map(quoted);
    if (names.length > most) shown[most - 1] = `${names.length - most + 1} more`;
    const last = shown.pop();
    return shown.length ? `${shown.join(", ")} or ${last}` : last;
  }

  /** The length of the longest run that two texts share, plus the same on each side of that run. */
  function overlap(a, b) {
    let [inA, inB, size] = [0, 0, 0];
    for (let i = 0; i + size < a.length; i++) {
      for (let j = 0; j + size < b.length; j++) {
        let run = 0;
        while (i + run < a.length && a[i + run] === b[j + run]) run++;
        if (run > size) [inA, inB, size] = [i, j, run];
      }
    }
    if (size === 0) return 0;
    const before = overlap(a.slice(0, inA), b.slice(0, inB));
    return before + size + overlap(a.slice(inA + size), b.slice(inB + size));
  }

  /** The known name that `name` is most likely a slip for, by the measure of Python's difflib. */
  function nearest(name, known) {
    const slip = name.slice(0, 200).toLowerCase();
    let best = { likeness: 0.6, folded: "" };
    for (const candidate of known) {
      const folded = candidate.toLowerCase();
      const likeness =
        (2 * overlap(folded, slip)) / (folded.length + slip.length);
      const winsTie = likeness === best.likeness && folded >= best.folded;
      if (likeness > best.likeness || winsTie) {
        best = { likeness, folded, candidate };
      }
    }
    return best.candidate;
  }

  /** The error for a name that the caller got wrong. */
  function unknown(kind, name, known) {
    const meant = nearest(String(name), known);
    const others = known.length
      ? `expected ${choices(known)}`
      : "none is declared";
    const advice = meant ? `did you mean ${quoted(meant)}?` : others;
    return new RangeError(`unknown ${kind} ${quoted(String(name))}; ${advice}`);
  }

  function lookUp(table, kind, name) {
    if (Object.hasOwn(table, name)) return table[name];
    throw unknown(kind, name, Object.keys(table));
  }

  // What is wrong with a reply, and how to tell the agent that wrote it.

  const MOST_GROUPS = 20;
  const MOST_PLACES = 3;

  /** `/findings/3/title` */
  const pointer = (steps) =>
    steps
      .map((step) => `/${`${step}`.replaceAll("~", "~0").replaceAll("/", "~1")}`)
      .join("");

  /** The reverse of `pointer`, which takes digits for an index. */
  const stepsOf = (path) =>
    path
      .split("/")
      .slice(1)
      .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"))
      .map((key) => (/^(0|[1-9]\d{0,8})$/.test(key) ? Number(key) : key));

  /** `findings[3].title` */
  function place(steps) {
    const parts = steps.map((step) => {
      if (isIndex(step)) return `[${step}]`;
      return /^[\p{L}\p{N}_-]{1,80}$/u.test(step)
        ? `.${step}`
        : `[${quoted(step)}]`;
    });
    return parts.join("").replace(/^\./, "");
  }

  const isIndex = (step) => typeof step === "number";

  /** Equal for the same fault in different items of a list. */
  const kindOf = (code, steps) =>
    JSON.stringify([code, ...steps.map((step) => (isIndex(step) ? 0 : step))]);

  /**
   * A fault not yet put into words, which costs time that only the listed ones are worth.
   * `key` is the field at fault, when the message is about the object around it.
   */
  const flaw = (code, explain, key) => ({ code, explain, steps: [], key });

  function under(step, flaws) {
    for (const { steps } of flaws) steps.unshift(step);
    return flaws;
  }

  /** A short list, in which a thousand repeats of one fault do not hide a different one after them. */
  function shortlist(flaws) {
    const found = flaws.slice(0, LIMITS.counted);
    const faults = [];
    const kinds = new Set();
    for (const [index, { code, explain, steps, key }] of found.entries()) {
      const target = key === undefined ? steps : [...steps, key];
      const kind = kindOf(code, target);
      const isNews = !kinds.has(kind) && faults.length < LIMITS.mostListed;
      if (index < LIMITS.listed || isNews) {
        kinds.add(kind);
        const where = steps.length ? `${place(steps)}: ` : "";
        faults.push({ path: pointer(target), code, message: where + explain() });
      }
    }
    if (found.length > faults.length) {
      const atLeast = found.length === LIMITS.counted ? "at least " : "";
      const more = withCommas(found.length - faults.length);
      const message = `${atLeast}${more} more like these are not listed`;
      faults.push({ path: "", code: "too_many", message });
    }
    return faults;
  }

  class ContractError extends Error {
    constructor(errors) {
      super(summary(errors).join("\n"));
      this.name = "ContractError";
      this.errors = errors;
    }

    retryPrompt() {
      return retryPrompt(this.errors);
    }
  }

  function retryPrompt(errors) {
    const opening =
      "Your reply does not meet its contract. Mend these faults and send the whole reply again:";
    return [opening, ...summary(errors).map((line) => `- ${line}`)].join("\n");
  }

  /** A line for each kind of fault. */
  function summary(errors) {
    const byKind = new Map();
    for (const error of errors) {
      const steps = stepsOf(error.path);
      const isInList = steps.some(isIndex);
      const kind = isInList ? kindOf(error.code, steps) : error.message;
      if (!byKind.has(kind)) byKind.set(kind, []);
      byKind.get(kind).push(error);
    }
    const groups = [...byKind.values()];
    const lines = groups.slice(0, MOST_GROUPS).map(groupLine);
    const more =
      "there are more faults than these; check every field against the contract";
    return groups.length > MOST_GROUPS ? [...lines, more] : lines;
  }

  function groupLine(group) {
    const [, ...others] = new Set(group.map(({ path }) => path));
    if (others.length === 0) return group[0].message;
    const places = others.slice(0, MOST_PLACES).map(stepsOf).map(place);
    const unnamed = others.length - places.length;
    const more = unnamed ? ` and ${withCommas(unnamed)} more` : "";
    return `${group[0].message} (likewise ${places.join(", ")}${more})`;
  }

  // What a value is judged against, and which fields each object in it may hold.

  /** What an agent returns, or a declared type. Only a type's values may carry injected fields. */
  class Contract {
    static #known = new Map();
    #narrowed;
    #shapes = new Map();

    static named(name) {
      if (!Contract.#known.has(name)) {
        Contract.#known.set(name, new Contract(name));
      }
      return Contract.#known.get(name);
    }

    constructor(name) {
      const { agents, types } = TABLES;
      const agent = own(agents, name);
      this.fromAgent = agent?.returns !== undefined;
      this.root = own(types, agent?.returns ?? name);
      if (!this.root) {
        const returning = Object.keys(agents).filter(
          (key) => agents[key].returns,
        );
        const names = [...returning, ...Object.keys(types)];
        throw unknown("agent or type", name, names);
      }
      this.#narrowed = agent?.variants ?? {};
    }

    /** The shape that an object claims by its discriminator. Each is worked out on first use. */
    shape(record, value) {
      const { discriminator } = TABLES.records[record];
      const tag = discriminator && value[discriminator];
      const shapes = this.#shapes.get(record) ?? this.#firstShapes(record);
      if (!shapes.has(tag)) {
        const untagged = shapes.get(undefined);
        if (!untagged.kept.has(tag)) return untagged;
        shapes.set(tag, new Shape(record, untagged.kept, tag, this.fromAgent));
      }
      return shapes.get(tag);
    }

    #firstShapes(record) {
      const all = Object.keys(TABLES.records[record].variants ?? {});
      const kept = new Set(own(this.#narrowed, record) ?? all);
      const untagged = new Shape(record, kept, undefined, this.fromAgent);
      const shapes = new Map([[undefined, untagged]]);
      this.#shapes.set(record, shapes);
      return shapes;
    }
  }

  /** A record's common fields, and those of `variant` if the object names one of the `kept`. */
  class Shape {
    #extras;
    #variantFields;

    constructor(name, kept, variant, fromAgent) {
      this.name = name;
      this.record = TABLES.records[name];
      this.kept = kept;
      this.variant = variant;
      this.#extras = variant === undefined ? {} : this.record.variants[variant];
      const fields = [...this.record.fields, ...(this.#extras.fields ?? [])];
      this.injected = fields.filter((f) => f.injected).map((f) => f.name);
      const sent = fields.filter((field) => !(fromAgent && field.injected));
      this.members = new Map(sent.map((f) => [f.name, this.#member(f)]));
    }

    #member(field) {
      const { name } = field;
      const { requires = [], conditions = [] } = this.#extras;
      const mine = [...(this.record.conditions ?? []), ...conditions].filter(
        (condition) => condition.field === name,
      );
      return {
        name,
        field,
        type: name === this.record.discriminator ? this.#tagType() : field.type,
        required: !field.injected && (field.required ?? requires.includes(name)),
        isConditional: mine.length > 0,
        requiredWhen: mine.filter(({ effect }) => effect === "required"),
        onlyWhen: mine.filter(({ effect }) => effect === "only"),
      };
    }

    #tagType() {
      const values = this.variant === undefined ? [...this.kept] : [this.variant];
      return { kind: "enum", values };
    }

    /** Each field that a kept variant adds, and the variants that have it. */
    get variantFields() {
      if (!this.#variantFields) {
        const owners = (this.#variantFields = new Map());
        for (const variant of this.kept) {
          for (const { name } of this.record.variants[variant].fields ?? []) {
            if (!owners.has(name)) owners.set(name, []);
            owners.get(name).push(variant);
          }
        }
      }
      return this.#variantFields;
    }

    /** The condition, if any, by which this object must hold an otherwise optional member. */
    demand(member, value) {
      return member.requiredWhen.find(({ when }) =>
        when.every((test) => holds(test, value)),
      );
    }

    /**
     * The condition, if any, by which this object must not hold the member.
     * One that tests a faulty field bans nothing: mending that field may be all it takes.
     */
    ban(member, value) {
      const mayHold = (test) =>
        holds(test, value) || this.#isFaulty(test.field, value);
      return member.onlyWhen.find(({ when }) => !when.every(mayHold));
    }

    needs(member, value) {
      return member.required || this.demand(member, value) !== undefined;
    }

    #isFaulty(enumField, value) {
      const member = this.members.get(enumField);
      if (!member) return false;
      const found = own(value, enumField);
      if (found === undefined) return member.required;
      return !member.type.values?.includes(found);
    }
  }

  function holds({ field, values }, value) {
    const found = own(value, field) ?? null;
    return values ? values.includes(found) : found !== null;
  }

  // The checker's flaws in words. Each says what to do, so that one retry is enough.

  const KINDS = {
    string: "a string",
    integer: "an integer",
    number: "a number",
    boolean: "true or false",
    list: "a list",
    record: "an object",
  };
  const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

  const say = {
    tooDeep: () =>
      `the reply is nested deeper than the limit of ${LIMITS.depth} levels`,

    // No nearest choice is offered for an enum: the nearest to "not critical" is "critical".
    unexpected(type, value, got = described(value)) {
      const advice = slipAdvice(type, value) ?? wrapperAdvice(type, value);
      return `expected ${expected(type)}, got ${got}${advice ? `; ${advice}` : ""}`;
    },

    surrogate: (text) =>
      `${quoted(text.match(/\p{Cs}/u)[0])} is a lone surrogate, half of a character; send the whole character or none`,

    unsafeNumber: () =>
      `expected a finite number no further from zero than ${Number.MAX_SAFE_INTEGER} (2^53 - 1)`,

    tooShort: (limit, size, unit) =>
      `expected at least ${counted(limit, unit)}, got ${withCommas(size)}`,

    tooLong: (limit, size, unit) =>
      `expected at most ${counted(limit, unit)}, got ${withCommas(size)}`,

    mismatch: (pattern, text) =>
      `expected a match for the pattern ${pattern}, got ${quoted(text)}`,

    missing(shape, member, value) {
      const wanted = `${member.name} (${expected(member.type)})`;
      const demand = !member.required && shape.demand(member, value);
      if (demand) return `${wanted} is required when ${clause(demand)}`;
      const { field } = member;
      return field.required && shape.record.fields.includes(field)
        ? `${wanted} is required`
        : `${noun(shape)} needs ${wanted}`;
    },

    null: (shape, member, value) =>
      shape.needs(member, value)
        ? `${say.missing(shape, member, value)}; it cannot be null`
        : `leave ${member.name} out instead of sending null`,

    forbidden: (ban) => `leave ${ban.field} out unless ${clause(ban)}`,

    injected: (key) => `leave ${key} out; it is filled in after you reply`,

    undeclared(shape, key, value) {
      const owners = shape.variantFields.get(key);
      if (owners) {
        const tags = `${shape.record.discriminator} ${choices(owners)}`;
        return `leave ${key} out of ${noun(shape)}; it is only for ${tags}`;
      }
      if (isWrapper(shape, value)) {
        return `remove the wrapper key ${quoted(key)} and send the object inside it`;
      }
      const advice = renamingAdvice(nearest(key, shape.members.keys()), value);
      return `${quoted(key)} is not a declared field; ${advice}`;
    },
  };

  function expected({ kind, values, minimum, maximum }) {
    // Far more than other lists show: an agent cannot pick a choice that it is not told.
    if (kind === "enum") return choices(values, 40);
    if (minimum === undefined && maximum === undefined) return KINDS[kind];
    if (minimum === undefined) return `${KINDS[kind]} of at most ${maximum}`;
    if (maximum === undefined) return `${KINDS[kind]} of at least ${minimum}`;
    return `${KINDS[kind]} from ${minimum} to ${maximum}`;
  }

  function described(value) {
    if (typeof value === "string") return `the string ${quoted(value)}`;
    if (Array.isArray(value)) return "a list";
    if (isObject(value)) return "an object";
    if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      return "a huge number";
    }
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    return ["Undefined", "Null", "Number", "Boolean"].includes(kind)
      ? String(value)
      : `a JavaScript ${kind}, which is not JSON`;
  }

  /** For a text that is wrong in form and plain in meaning. */
  function slipAdvice({ kind, values }, text) {
    if (typeof text !== "string") return undefined;
    if (kind === "enum") {
      const folded = text.toLowerCase();
      const meant = values.filter((choice) => choice.toLowerCase() === folded);
      if (meant.length !== 1) return undefined;
      return `letter case counts, so write ${quoted(meant[0])}`;
    }
    if (kind === "list" || kind === "record") {
      const [fits, name] =
        kind === "list" ? [Array.isArray, "list"] : [isObject, "object"];
      if (!fits(decoded(text))) return undefined;
      return `send the ${name} itself, not a string that holds its JSON`;
    }
    const bare = kind === "boolean" ? /^(true|false)$/ : JSON_NUMBER;
    return bare.test(text) ? "drop the quotes" : undefined;
  }

  function decoded(text) {
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  }

  function wrapperAdvice(type, value) {
    const keys = isObject(value) ? Object.keys(value) : [];
    if (type.kind === "record" || keys.length !== 1) return undefined;
    return `send the value without the wrapper key ${quoted(keys[0])}`;
  }

  /** Whether the object is one key around what should have stood in its place. */
  function isWrapper({ members }, value) {
    const [[key, inner], other] = entriesOf(value);
    if (other || members.get(key)?.type.kind === "record") return false;
    return isObject(inner) && Object.keys(inner).some((k) => members.has(k));
  }

  function renamingAdvice(meant, value) {
    if (meant === undefined) return "leave it out";
    if (own(value, meant) === undefined) return `did you mean ${quoted(meant)}?`;
    return `leave it out, since ${quoted(meant)} is there already`;
  }

  const clause = ({ when }) =>
    when
      .map(
        ({ field, values }) =>
          `${field} is ${values ? choices(values) : "present"}`,
      )
      .join(" and ");

  /** `an intent finding` */
  function noun({ variant, name }) {
    const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
    return `${/^[aeiou]/i.test(variant) ? "an" : "a"} ${variant} ${words}`;
  }

  // The verdict on a JSON value: the same paths and codes, in the same order, as in Python.
  //
  // A contract's tables are compiled once into small functions. Each returns a value's flaws, or
  // nothing if it has none, so that a valid reply allocates next to nothing.

  function check(contract, value) {
    contract.check ??= compile(contract, contract.root);
    const flaws = contract.check(value);
    if (!flaws) return [];
    // No type is that deep, so a valid value needs no measuring.
    return shortlist(isTooDeep(value) ? [flaw("too_deep", say.tooDeep)] : flaws);
  }

  function compile(contract, type) {
    switch (type.kind) {
      case "string":
        return stringCheck(type);
      case "integer":
      case "number":
        return numberCheck(type);
      case "boolean":
        return (value) =>
          typeof value === "boolean" ? undefined : mistyped(type, value);
      case "enum":
        return enumCheck(type);
      case "list":
        return listCheck(type, compile(contract, type.item));
      case "record":
        return recordCheck(contract, type);
    }
  }

  /** One flaw, as a list. The facts are bound here because a closure in a check would slow every call. */
  const flawed = (code, explain, ...facts) => [
    flaw(code, () => explain(...facts)),
  ];

  const mistyped = (type, value) =>
    flawed(value === null ? "null" : "type", say.unexpected, type, value);

  function joined(flaws, more) {
    if (!flaws || !more) return flaws ?? more;
    for (const one of more) flaws.push(one);
    return flaws;
  }

  /** For a string's length and a list's alike. */
  function sizeFlaws(size, least, most, [tooFew, tooMany], unit) {
    if (size < least) return flawed(tooFew, say.tooShort, least, size, unit);
    if (size > most) return flawed(tooMany, say.tooLong, most, size, unit);
  }

  function stringCheck(type) {
    const rules = stringRules(type);
    const broken = (text) =>
      rules.reduce((flaws, rule) => joined(flaws, rule(text)), undefined);
    return (value) => {
      if (typeof value !== "string") return mistyped(type, value);
      if (!value.isWellFormed()) return flawed("surrogate", say.surrogate, value);
      return rules.length ? broken(value) : undefined;
    };
  }

  function stringRules({ min_length, max_length, pattern, style }) {
    const hasLength = min_length !== undefined || max_length !== undefined;
    return [
      hasLength && lengthRule(min_length ?? 0, max_length ?? Infinity),
      pattern && patternRule(pattern.ecma),
      style && styleRule(STYLES[style]),
    ].filter(Boolean);
  }

  function lengthRule(least, most) {
    const codes = ["min_length", "max_length"];
    return (text) => sizeFlaws(codePoints(text), least, most, codes, "character");
  }

  function patternRule(source) {
    const pattern = new RegExp(source, "u");
    return (text) =>
      pattern.test(text)
        ? undefined
        : flawed("pattern", say.mismatch, source, text);
  }

  function styleRule(bans) {
    const patterns = bans.map(({ pattern }) => new RegExp(pattern, "u"));
    const advice = (text) =>
      bans
        .filter((_, index) => patterns[index].test(text))
        .map((ban) => ban.advice)
        .join("; ");
    return (text) =>
      patterns.some((pattern) => pattern.test(text))
        ? flawed("style", advice, text)
        : undefined;
  }

  function numberCheck(type) {
    const { minimum = -Infinity, maximum = Infinity } = type;
    const isWhole = type.kind === "integer";
    return (value) => {
      if (typeof value !== "number") return mistyped(type, value);
      // Put this way round, it catches NaN too.
      if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
        return flawed("unsafe_number", say.unsafeNumber);
      }
      if (isWhole && !Number.isInteger(value)) return mistyped(type, value);
      if (value < minimum) return flawed("minimum", say.unexpected, type, value);
      if (value > maximum) return flawed("maximum", say.unexpected, type, value);
    };
  }

  function enumCheck(type) {
    const values = new Set(type.values);
    return (value) => {
      if (values.has(value)) return undefined;
      if (typeof value !== "string") return mistyped(type, value);
      return flawed("enum", say.unexpected, type, value, quoted(value));
    };
  }

  function listCheck(type, checkItem) {
    const { min_items: least = 0, max_items: most = Infinity } = type;
    const codes = ["min_items", "max_items"];
    return (value) => {
      if (!Array.isArray(value)) return mistyped(type, value);
      let flaws = sizeFlaws(value.length, least, most, codes, "item");
      for (let index = 0; index < value.length; index++) {
        const found = checkItem(value[index]);
        if (!found) continue;
        flaws = joined(flaws, under(index, found));
        if (flaws.length >= LIMITS.counted) break;
      }
      return flaws;
    };
  }

  function recordCheck(contract, type) {
    return (value) => {
      if (!isObject(value)) return mistyped(type, value);
      const shape = contract.shape(type.record, value);
      // On first use, so that a reply pays only for the variants that it holds.
      shape.check ??= shapeCheck(contract, shape);
      return shape.check(value);
    };
  }

  function shapeCheck(contract, shape) {
    const members = [...shape.members.values()];
    for (const member of members) member.check = compile(contract, member.type);
    const required = members.filter((member) => member.required).length;
    const conditional = members.filter((member) => member.isConditional);
    // The items of a list mostly have their keys in one order, which saves looking each one up.
    const lastOrder = [];

    return (value) => {
      // Engines read an object far quicker in its own order, so what is found is put in order afterwards.
      let lacking = required;
      let position = 0;
      let found;
      for (const key in value) {
        const item = value[key];
        if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
        if (item === undefined) continue;
        if (lastOrder[position]?.name !== key) {
          lastOrder[position] = shape.members.get(key);
        }
        const member = lastOrder[position];
        if (member) position++;
        if (member?.required) lacking--;
        const inner = member?.check(item);
        if (inner || !member) (found ??= new Map()).set(key, inner);
      }
      let flaws;
      for (const member of found || lacking ? members : conditional) {
        const inner = found?.get(member.name);
        flaws = joined(flaws, memberFlaws(shape, member, value, inner));
      }
      return found ? joined(flaws, strangerFlaws(shape, value)) : flaws;
    };
  }

  /** `inner` is what is wrong with the member's own value. */
  function memberFlaws(shape, member, value, inner) {
    const { name } = member;
    const item = own(value, name);
    if (item === undefined) {
      if (!shape.needs(member, value)) return undefined;
      return [flaw("missing", () => say.missing(shape, member, value), name)];
    }
    const ban = shape.ban(member, value);
    if (ban) return [flaw("forbidden", () => say.forbidden(ban), name)];
    if (item === null) {
      return [flaw("null", () => say.null(shape, member, value), name)];
    }
    return inner && under(name, inner);
  }

  /** Sorted, because an object puts keys that look like numbers first and Python does not. */
  function strangerFlaws(shape, value) {
    // While the discriminator is at fault, any variant's field may turn out to be right.
    const mayBeRight = (key) =>
      shape.variant === undefined && shape.variantFields.has(key);
    const flaws = entriesOf(value)
      .map(([key]) => key)
      .filter((key) => !shape.members.has(key) && !mayBeRight(key))
      .sort()
      .slice(0, LIMITS.counted)
      .map((key) =>
        shape.injected.includes(key)
          ? flaw("injected", () => say.injected(key), key)
          : flaw("undeclared", () => say.undeclared(shape, key, value), key),
      );
    return flaws.length ? flaws : undefined;
  }

  // Judging replies, and passing them on: cut down to a type, or gathered from several agents.

  function validate(name, value, profile = "direct") {
    const contract = Contract.named(name);
    const errors = check(contract, asMeant(contract, value, profile));
    return { ok: errors.length === 0, errors };
  }

  function parse(name, value, profile = "direct") {
    const contract = Contract.named(name);
    const meant = insist(contract, asMeant(contract, value, profile));
    return rebuilt(contract, meant, declaredEntries);
  }

  function project(name, value) {
    const contract = Contract.named(name);
    return insist(contract, rebuilt(contract, value, declaredEntries));
  }

  function merge(replies) {
    if (!isObject(replies)) {
      throw new TypeError("merge takes an object of replies, by agent name");
    }
    return Object.entries(replies).flatMap(([agent, sent]) => {
      const reply = checkedCopy(agent, sent, agent);
      const contract = Contract.named(agent);
      return stamp(contract, contract.root, reply, agent);
    });
  }

  function insist(contract, value) {
    const errors = check(contract, value);
    if (errors.length) throw new ContractError(errors);
    return value;
  }

  /** One reply among several. Its faults say where it stood. */
  function checkedCopy(agent, reply, step) {
    lookUp(TABLES.agents, "agent", agent);
    const contract = Contract.named(agent);
    const errors = check(contract, reply).map(({ path, code, message }) => ({
      path: pointer([step]) + path,
      code,
      message: `${agent}: ${message}`,
    }));
    if (errors.length) throw new ContractError(errors);
    return rebuilt(contract, reply, declaredEntries);
  }

  /** Without the nulls that the profile makes an agent send for the fields that it leaves out. */
  function asMeant(contract, value, profile) {
    const sendsNulls = lookUp(SENDS_NULLS, "profile", profile);
    return sendsNulls ? rebuilt(contract, value, entriesButNulls) : value;
  }

  /** A copy in which each record holds the entries that `keep` picks. */
  function rebuilt(contract, root, keep) {
    const copy = (type, value) => {
      if (type?.kind === "list" && Array.isArray(value)) {
        return Array.from(value, (item) => copy(type.item, item));
      }
      if (type?.kind !== "record" || !isObject(value)) return value;
      const shape = contract.shape(type.record, value);
      return mapValues(Object.fromEntries(keep(shape, value)), (item, key) =>
        copy(shape.members.get(key)?.type, item),
      );
    };
    return copy(contract.root, root);
  }

  const declaredEntries = (shape, value) =>
    [...shape.members.keys()]
      .map((name) => [name, own(value, name)])
      .filter(([, item]) => item !== undefined);

  function entriesButNulls(shape, value) {
    const isOptional = (key) =>
      shape.members.has(key)
        ? !shape.members.get(key).required
        : shape.variantFields.has(key);
    return entriesOf(value).filter(
      ([key, item]) => item !== null || !isOptional(key),
    );
  }

  /** Fills in the injected fields in place, and returns the outermost records that have any. */
  function stamp(contract, type, value, agent) {
    if (type.kind === "list") {
      return value.flatMap((item) => stamp(contract, type.item, item, agent));
    }
    if (type.kind !== "record") return [];
    const shape = contract.shape(type.record, value);
    const inside = declaredEntries(shape, value).flatMap(([name, item]) =>
      stamp(contract, shape.members.get(name).type, item, agent),
    );
    for (const name of shape.injected) value[name] = agent;
    return STAMPED.has(type.record) ? [value] : inside;
  }

  const STAMPED = new Set(
    Object.keys(TABLES.records).filter((name) => {
      const record = TABLES.records[name];
      const parts = [record, ...Object.values(record.variants ?? {})];
      return parts.some(({ fields = [] }) => fields.some((f) => f.injected));
    }),
  );

  // Who acts next in a loop of work and review: a pure function of the replies so far.

  function nextStep(name, history) {
    const table = lookUp(TABLES.loops, "loop", name);
    const loop = new Loop(table);
    const replies = [];
    for (const [index, [agent, sent]] of pairsIn(history).entries()) {
      lookUp(TABLES.agents, "agent", agent);
      const isWorker = table.workers.includes(agent);
      if (!isWorker && !table.reviewers.includes(agent)) continue;
      const reply = checkedCopy(agent, sent, index);
      if (isWorker) {
        loop.takeWork(agent, reply[table.work_field]);
      } else {
        const [code, reason] = loop.whyNoVerdictFrom(agent) ?? [];
        const message = `history[${index}]: ${reason}`;
        if (code) throw new ContractError([{ path: `/${index}`, code, message }]);
        loop.takeVerdict(agent, reply[table.verdict_field]);
      }
      replies.push(reply);
    }
    return {
      action: loop.action,
      agent: loop.nextAgent,
      cycle: loop.cycle,
      carry: gather(table.carry, replies.slice(-1)),
      collected: gather(table.collect, replies),
    };
  }

  function pairsIn(history) {
    const isPair = (entry) => Array.isArray(entry) && entry.length === 2;
    if (Array.isArray(history) && history.every(isPair)) return history;
    throw new TypeError("a history is an array of [agent, reply] pairs");
  }

  /** Where a loop stands after the replies that it has taken. */
  class Loop {
    action = "work";
    cycle = 0;
    reviewer = null;

    constructor(table) {
      this.table = table;
      this.worker = table.workers.length === 1 ? table.workers[0] : null;
    }

    get isSpent() {
      return this.cycle >= this.table.max_cycles;
    }

    get nextAgent() {
      if (["proceed", "escalate"].includes(this.action)) return null;
      return this.action === "review" ? this.reviewer : this.worker;
    }

    takeWork(agent, state) {
      this.worker = agent;
      const action = this.table.done.includes(state) ? "review" : "decide";
      // Work is never accepted without a review, and a spent loop has none left.
      this.action = this.isSpent ? "escalate" : action;
    }

    takeVerdict(agent, verdict) {
      this.reviewer = agent;
      this.cycle += 1;
      const outcome = this.table.outcomes[verdict];
      this.action = this.isSpent && outcome !== "proceed" ? "escalate" : outcome;
    }

    /** The code and message of the fault, if this agent may not give a verdict now. */
    whyNoVerdictFrom(agent) {
      if (this.reviewer !== null && this.reviewer !== agent) {
        const change = `${quoted(agent)} takes over from ${quoted(this.reviewer)}`;
        return ["reviewer_changed", `${change}; keep the same reviewer`];
      }
      if (this.isSpent) {
        const limit = `cycle ${this.cycle} was the last`;
        return ["too_many_cycles", `${limit}; start a new history to go on`];
      }
      if (this.action !== "review") {
        const reason = "this verdict has no finished work before it";
        return ["verdict_without_work", reason];
      }
    }
  }

  /** Only from lists: the other side's record may use the same name for a text. */
  function gather(names, replies) {
    const itemsOf = (name) =>
      replies.flatMap((reply) => (Array.isArray(reply[name]) ? reply[name] : []));
    return Object.fromEntries(names.map((name) => [name, itemsOf(name)]));
  }

  // Schemas and output blocks, taken out of the packed catalog.

  /** A fresh copy, since providers' SDKs change the schemas that they are given. */
  function schemaFor(name, profile = "direct") {
    const byProfile = lookUp(CATALOG.schemas, "agent or type", name);
    const packed = forProfile(byProfile, profile);
    if (typeof packed === "string") throw new RangeError(packed);
    return unpacked(packed);
  }

  function outputBlock(agent, profile = "direct") {
    const byProfile = lookUp(CATALOG.blocks, "agent", agent);
    return CATALOG.shared[forProfile(byProfile, profile)];
  }

  function forProfile(entries, profile) {
    if (Object.hasOwn(entries, profile)) return entries[profile];
    lookUp(SENDS_NULLS, "profile", profile);
    const held = Object.keys(entries).join(", ");
    throw new RangeError(
      `profile ${quoted(profile)} is not among the \`profiles\` that the registry lists; there is ${held}`,
    );
  }

  function unpacked(packed) {
    if (Array.isArray(packed)) return packed.map(unpacked);
    if (!isObject(packed)) return packed;
    return mapValues(packed, (value, keyword) =>
      keyword === "properties" ? sharedProperties(value) : unpacked(value),
    );
  }

  const sharedProperties = (keys) =>
    mapValues(
      Object.fromEntries(keys.map((key) => CATALOG.shared[key])),
      unpacked,
    );

  return {
    AGENTS,
    FINDING_PROP_TYPES,
    FINDING_REQUIRED,
    FINDING_VARIANTS,
    ContractError,
    merge,
    nextStep,
    outputBlock,
    parse,
    project,
    retryPrompt,
    schemaFor,
    validate,
    DIMENSIONS: FINDING_VARIANTS,
  };
})();

// prettier-ignore
export { FINDING_VARIANTS as DIMENSIONS };
