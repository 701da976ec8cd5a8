// Generated from registry.yaml. Edit that, then run `contractc generate`.
/* eslint-disable */

// prettier-ignore
export {
  AGENTS,
  FINDING_PROP_TYPES,
  FINDING_REQUIRED,
  FINDING_VARIANTS,
  ContractError,
  ask,
  standardSchema as contract,
  merge,
  nextStep,
  outputBlock,
  parse,
  parsePartial,
  project,
  retryPrompt,
  schemaFor,
  validate,
  FINDING_VARIANTS as DIMENSIONS,
};

// The exported tables. Nothing below reads them, so changing one cannot change a verdict.

// prettier-ignore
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

// prettier-ignore
const FINDING_PROP_TYPES = {
  "id": {
    "description": "A short label, unique in your reply. One line.",
    "type": "string",
    "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"},
  },
  "file": {"description": "From the root of the repository. A file path.", "type": "string"},
  "line_start": {
    "description": "The first line at fault, in the file as it is now.",
    "type": "integer",
    "minimum": 1,
  },
  "line_end": {
    "description": "The last line at fault. Not less than `line_start`.",
    "type": "integer",
    "minimum": 1,
  },
  "title": {
    "description": "The claim, in a few words. One line.",
    "type": "string",
    "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"},
  },
  "description": {
    "description": "What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. One paragraph with no line break, code fence or list marker.",
    "type": "string",
    "not": {
      "pattern": "```|~~~|^[ \\t]*([-*+\\u2022]|[0-9]{1,9}[.)])[ \\t]|[\\n\\r\\v\\f\\u0085\\u2028\\u2029]",
    },
    "maxLength": 500,
  },
  "severity": {
    "description": "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong " +
      "results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next " +
      "change hazardous. \"low\": Worth mending, though nothing fails today.",
    "type": "string",
    "enum": ["critical", "high", "medium", "low"],
  },
  "confidence": {
    "description": "How sure you are that the claim is true, however severe.",
    "type": "number",
    "minimum": 0,
    "maximum": 100,
  },
  "dimension": {
    "description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure. " +
      "\"security\": Someone can do or learn what they should not. \"cross_file_impact\": The change breaks " +
      "code that it did not touch. \"test_coverage\": A behaviour that matters could break with every test " +
      "passing. \"convention\": The code breaks a written rule of the project. \"intent\": The code does not " +
      "do what its specification says. \"comment_accuracy\": A comment or a docstring says something false " +
      "about the code. \"type_design\": A type admits values that the program cannot handle. " +
      "\"simplification\": Plainer code would behave exactly the same.",
    "type": "string",
    "enum": [
      "bug", "security", "cross_file_impact", "test_coverage", "convention", "intent", "comment_accuracy",
      "type_design", "simplification",
    ],
  },
  "origin": {
    "description": "Whether the change brought the problem in or only exposed it.",
    "type": "string",
  },
  "evidence": {"description": "The code and the reasoning that prove the claim.", "type": "string"},
  "suggestion": {"description": "How to mend it.", "type": "string"},
  "claude_md_rule": {
    "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
    "type": "string",
  },
  "cross_file_refs": {
    "description": "Other places involved, each as `path:line`.",
    "type": "array",
    "items": {"type": "string"},
  },
  "suggested_fix_code": {
    "description": "Code that exactly replaces `line_start` to `line_end`.",
    "type": "string",
  },
};

// prettier-ignore
const FINDING_REQUIRED = ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"];

// prettier-ignore
const FINDING_VARIANTS = [
  {
    "dimension": "bug",
    "agent": "bug-detector",
    "agentType": "code-review:bug-detector",
    "schemaExtra": {
      "hidden_errors": {
        "description": "The failures that a handler or a fallback swallows.",
        "type": "string",
      },
    },
    "requiredExtra": [],
    "requiredWhenDimension": [],
  },
  {
    "dimension": "security",
    "agent": "security-reviewer",
    "agentType": "code-review:security-reviewer",
    "schemaExtra": {
      "attack_vector": {
        "description": "Who sends what, how it reaches the flaw, and what they gain.",
        "type": "string",
      },
    },
    "requiredExtra": ["attack_vector"],
    "requiredWhenDimension": [],
  },
  {
    "dimension": "cross_file_impact",
    "agent": "cross-file-impact",
    "agentType": "code-review:cross-file-impact",
    "schemaExtra": {
      "affected_consumers": {
        "description": "Each use that breaks, as `path:line`.",
        "type": "array",
        "items": {"type": "string"},
      },
    },
    "requiredExtra": ["affected_consumers"],
    "requiredWhenDimension": [],
  },
  {
    "dimension": "test_coverage",
    "agent": "test-analyzer",
    "agentType": "code-review:test-analyzer",
    "schemaExtra": {
      "criticality": {
        "description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).",
        "type": "number",
        "minimum": 1,
        "maximum": 10,
      },
      "failure_scenario": {
        "description": "A plausible wrong edit that no test would catch, and its effect.",
        "type": "string",
      },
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
      "spec_text": {
        "description": "The requirement that is not met, quoted with its source. Required when `dimension` is \"intent\", and only then.",
        "type": "string",
      },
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
      "invalid_state_example": {
        "description": "Code that builds such a value and is not refused.",
        "type": "string",
      },
    },
    "requiredExtra": [],
    "requiredWhenDimension": [],
  },
  {
    "dimension": "simplification",
    "agent": "code-simplifier",
    "agentType": "code-review:code-simplifier",
    "schemaExtra": {
      "behavior_preserved": {
        "description": "Why results, errors and side effects all stay as they are.",
        "type": "string",
      },
    },
    "requiredExtra": ["behavior_preserved"],
    "requiredWhenDimension": [],
  },
];

// prettier-ignore
const TABLES = {
  "types": {
    "Blocker": {
      "kind": "record",
      "name": "Blocker",
      "fields": {
        "blocker": {"type": {"kind": "string"}, "required": true},
        "attempted_resolution": {"type": {"kind": "string"}, "required": true},
        "needs": {"type": {"kind": "string"}, "required": true},
      },
    },
    "ChallengeInput": {
      "kind": "record",
      "name": "ChallengeInput",
      "fields": {
        "file": {"type": {"kind": "string", "format": "path"}, "required": true},
        "line_start": {
          "type": {
            "kind": "integer",
            "rules": [[">=", 1, "minimum"]],
            "expected": "an integer of at least 1",
          },
          "required": true,
        },
        "line_end": {
          "type": {
            "kind": "integer",
            "rules": [[">=", 1, "minimum"]],
            "expected": "an integer of at least 1",
          },
          "at_least": "line_start",
        },
        "title": {"type": {"kind": "string", "style": "line"}, "required": true},
        "description": {
          "type": {
            "kind": "string",
            "style": "paragraph",
            "rules": [["<=", 500, "max_length", "at most 500 characters"]],
          },
          "required": true,
        },
      },
    },
    "ChallengeResult": {
      "kind": "record",
      "name": "ChallengeResult",
      "fields": {
        "confidence_claim_is_correct": {
          "type": {
            "kind": "number",
            "rules": [[">=", 0, "minimum"], ["<=", 100, "maximum"]],
            "expected": "a number from 0 to 100",
          },
          "required": true,
        },
        "justification": {"type": {"kind": "string"}, "required": true},
      },
    },
    "CompletionReport": {
      "kind": "record",
      "name": "CompletionReport",
      "fields": {
        "status": {"type": "WorkStatus", "required": true},
        "task_received": {"type": {"kind": "string", "sentences": [1, 2]}, "required": true},
        "actions_taken": {
          "type": {
            "kind": "list",
            "rules": [[">=", 1, "min_items", "at least 1 item"]],
            "of": {"kind": "string", "lint": ["specific"]},
          },
          "required": true,
        },
        "files_changed": {
          "type": {"kind": "list", "of": "FileChange"},
          "required": true,
          "changed_files": true,
        },
        "key_decisions": {"type": {"kind": "list", "of": "Decision"}, "required": true},
        "output_summary": {
          "type": {"kind": "string", "sentences": [2, 5], "lint": ["specific", "quantified"]},
          "required": true,
        },
        "blockers": {
          "type": {"kind": "list", "rules": [[">=", 1, "min_items", "at least 1 item"]], "of": "Blocker"},
          "required_when": [
            {
              "tests": [{"field": "status", "values": ["PARTIAL", "BLOCKED"]}],
              "words": "status is \"PARTIAL\" or \"BLOCKED\"",
            },
          ],
          "only_when": [
            {
              "tests": [{"field": "status", "values": ["PARTIAL", "BLOCKED"]}],
              "words": "status is \"PARTIAL\" or \"BLOCKED\"",
            },
          ],
        },
        "suggestions": {"type": {"kind": "list", "of": {"kind": "string"}}, "required": true},
      },
      "document": {
        "title": {"field": "", "heading": {"text": "Completion Report"}, "level": 2},
        "sections": [
          {
            "field": "status",
            "required": true,
            "kind": "enum",
            "values": ["COMPLETE", "PARTIAL", "BLOCKED"],
            "passes": ["COMPLETE"],
            "heading": {"text": "Status"},
            "level": 3,
          },
          {"field": "task_received", "required": true, "heading": {"text": "Task Received"}, "level": 3},
          {
            "field": "actions_taken",
            "required": true,
            "heading": {"text": "Actions Taken"},
            "layout": "numbered",
            "level": 3,
          },
          {
            "field": "files_changed",
            "required": true,
            "heading": {"text": "Files Changed"},
            "layout": "table",
            "level": 3,
            "sections": [
              {"field": "file", "required": true, "is_path": true, "heading": {"text": "File"}},
              {
                "field": "action",
                "required": true,
                "kind": "enum",
                "values": ["created", "modified", "deleted", "renamed"],
                "heading": {"text": "Action"},
              },
              {"field": "description", "required": true, "heading": {"text": "Description"}},
            ],
          },
          {
            "field": "key_decisions",
            "required": true,
            "heading": {"text": "Key Decisions Made"},
            "layout": "bullets",
            "level": 3,
            "item": {"literals": ["", ": ", ""], "fields": ["decision", "rationale"]},
            "sections": [
              {"field": "decision", "required": true, "heading": {"text": "Decision"}},
              {"field": "rationale", "required": true, "heading": {"text": "Rationale"}},
            ],
          },
          {"field": "output_summary", "required": true, "heading": {"text": "Output Summary"}, "level": 3},
          {
            "field": "blockers",
            "conditional": true,
            "heading": {"text": "Blockers (if PARTIAL or BLOCKED)"},
            "layout": "table",
            "level": 3,
            "sections": [
              {"field": "blocker", "required": true, "heading": {"text": "Blocker"}},
              {
                "field": "attempted_resolution",
                "required": true,
                "heading": {"text": "Attempted Resolution"},
              },
              {"field": "needs", "required": true, "heading": {"text": "Needs"}},
            ],
          },
          {
            "field": "suggestions",
            "required": true,
            "heading": {"text": "Suggestions"},
            "layout": "bullets",
            "level": 3,
          },
        ],
        "placeholders": [
          "[A next step that someone can act on]",
          "[COMPLETE / PARTIAL / BLOCKED]",
          "[One step, naming its path or its search]",
          "[The full path from the project's root]",
          "[The item that is not done, and what stops it]",
          "[The result, with counts, names and patterns]",
          "[The task as you understood it]",
          "[What changed in it]",
          "[What would let it go on]",
          "[What you chose]",
          "[What you tried]",
          "[Why you chose it]",
          "[created / modified / deleted / renamed]",
        ],
        "strict": true,
      },
    },
    "Decision": {
      "kind": "record",
      "name": "Decision",
      "fields": {
        "decision": {"type": {"kind": "string"}, "required": true},
        "rationale": {"type": {"kind": "string"}, "required": true},
      },
    },
    "Delegation": {
      "kind": "record",
      "name": "Delegation",
      "fields": {
        "task": {"type": {"kind": "string", "style": "line"}, "required": true},
        "context": {"type": "DelegationContext", "required": true},
        "task_requirements": {
          "type": {
            "kind": "list",
            "rules": [[">=", 1, "min_items", "at least 1 item"]],
            "of": {"kind": "string"},
          },
          "required": true,
        },
        "constraints": {"type": {"kind": "list", "of": {"kind": "string"}}, "required": true},
        "acceptance_criteria": {
          "type": {
            "kind": "list",
            "rules": [[">=", 1, "min_items", "at least 1 item"]],
            "of": {"kind": "string"},
          },
          "required": true,
        },
        "response_requirements": {"type": {"kind": "string"}, "required": true},
      },
      "document": {
        "title": {
          "field": "task",
          "required": true,
          "is_one_line": true,
          "heading": {"text": "Delegation: ", "field": "task"},
          "level": 2,
        },
        "sections": [
          {
            "field": "context",
            "required": true,
            "heading": {"text": "Context"},
            "layout": "labels",
            "level": 3,
            "sections": [
              {
                "field": "original_request",
                "required": true,
                "heading": {"text": "User's Original Request"},
                "place": "label",
              },
              {
                "field": "current_phase",
                "required": true,
                "is_one_line": true,
                "heading": {"text": "Current Phase"},
                "place": "label",
              },
              {
                "field": "previous_phase_output",
                "required": true,
                "heading": {"text": "Previous Phase Output"},
                "place": "label",
              },
              {
                "field": "target_project",
                "required": true,
                "heading": {"text": "Target Project"},
                "place": "label",
              },
            ],
          },
          {
            "field": "task_requirements",
            "required": true,
            "heading": {"text": "Task Requirements"},
            "layout": "numbered",
            "level": 3,
          },
          {
            "field": "constraints",
            "required": true,
            "heading": {"text": "Constraints"},
            "layout": "bullets",
            "level": 3,
          },
          {
            "field": "acceptance_criteria",
            "required": true,
            "heading": {"text": "Acceptance Criteria"},
            "layout": "checklist",
            "level": 3,
          },
          {
            "field": "response_requirements",
            "required": true,
            "heading": {"text": "Response Requirements"},
            "level": 3,
          },
        ],
        "placeholders": [
          "[A deliverable, and where it goes]",
          "[A limit to work within]",
          "[A result that can be measured]",
          "[The key findings so far, or that this is the first phase]",
          "[The path of the project to work in]",
          "[The phase's name, then (Phase N of M)]",
          "[The task in a few words]",
          "[The user's whole request, word for word]",
        ],
        "code_blocks": true,
      },
    },
    "DelegationContext": {
      "kind": "record",
      "name": "DelegationContext",
      "fields": {
        "original_request": {"type": {"kind": "string"}, "required": true},
        "current_phase": {
          "type": {
            "kind": "string",
            "style": "line",
            "pattern": {
              "ecma": "^.+ \\(Phase [0-9]+ of [0-9]+\\)$",
              "python": "(?a)^[^\\n\\r\\u2028\\u2029]+\\ \\(Phase\\ [0-9]+\\ of\\ [0-9]+\\)\\Z",
            },
          },
          "required": true,
        },
        "previous_phase_output": {"type": {"kind": "string"}, "required": true},
        "target_project": {"type": {"kind": "string"}, "required": true},
      },
    },
    "FileAction": {
      "kind": "enum",
      "values": ["created", "modified", "deleted", "renamed"],
      "expected": "\"created\", \"modified\", \"deleted\" or \"renamed\"",
    },
    "FileChange": {
      "kind": "record",
      "name": "FileChange",
      "fields": {
        "file": {"type": {"kind": "string", "format": "path"}, "required": true},
        "action": {"type": "FileAction", "required": true},
        "description": {"type": {"kind": "string"}, "required": true},
      },
    },
    "Finding": {
      "kind": "record",
      "name": "Finding",
      "fields": {
        "id": {"type": {"kind": "string", "style": "line"}, "required": true},
        "file": {"type": {"kind": "string", "format": "path"}, "required": true},
        "line_start": {
          "type": {
            "kind": "integer",
            "rules": [[">=", 1, "minimum"]],
            "expected": "an integer of at least 1",
          },
          "required": true,
        },
        "line_end": {
          "type": {
            "kind": "integer",
            "rules": [[">=", 1, "minimum"]],
            "expected": "an integer of at least 1",
          },
          "at_least": "line_start",
          "required_when": [
            {"tests": [{"field": "suggested_fix_code"}], "words": "suggested_fix_code is present"},
          ],
        },
        "title": {"type": {"kind": "string", "style": "line"}, "required": true},
        "description": {
          "type": {
            "kind": "string",
            "style": "paragraph",
            "rules": [["<=", 500, "max_length", "at most 500 characters"]],
          },
          "required": true,
        },
        "severity": {"type": "Severity", "required": true},
        "confidence": {
          "type": {
            "kind": "number",
            "rules": [[">=", 0, "minimum"], ["<=", 100, "maximum"]],
            "expected": "a number from 0 to 100",
          },
          "required": true,
        },
        "dimension": {
          "type": {
            "kind": "enum",
            "values": [
              "bug", "security", "cross_file_impact", "test_coverage", "convention", "intent",
              "comment_accuracy", "type_design", "simplification",
            ],
            "expected": "\"bug\", \"security\", \"cross_file_impact\", \"test_coverage\", \"convention\", \"intent\", \"comment_accuracy\", \"type_design\" or \"simplification\"",
          },
          "required": true,
        },
        "origin": {"type": {"kind": "string"}},
        "evidence": {"type": {"kind": "string"}},
        "suggestion": {"type": {"kind": "string"}},
        "claude_md_rule": {"type": {"kind": "string"}},
        "cross_file_refs": {"type": {"kind": "list", "of": {"kind": "string"}}},
        "suggested_fix_code": {"type": {"kind": "string"}},
        "agent": {"type": {"kind": "string"}, "injected": "agent"},
      },
      "discriminator": "dimension",
      "variants": {
        "bug": {"noun": "a bug finding", "fields": {"hidden_errors": {"type": {"kind": "string"}}}},
        "security": {
          "noun": "a security finding",
          "fields": {"attack_vector": {"type": {"kind": "string"}, "required": true}},
        },
        "cross_file_impact": {
          "noun": "a cross_file_impact finding",
          "fields": {
            "affected_consumers": {"type": {"kind": "list", "of": {"kind": "string"}}, "required": true},
          },
        },
        "test_coverage": {
          "noun": "a test_coverage finding",
          "fields": {
            "criticality": {
              "type": {
                "kind": "number",
                "rules": [[">=", 1, "minimum"], ["<=", 10, "maximum"]],
                "expected": "a number from 1 to 10",
              },
              "required": true,
            },
            "failure_scenario": {"type": {"kind": "string"}, "required": true},
          },
        },
        "convention": {
          "noun": "a convention finding",
          "fields": {"claude_md_rule": {"type": {"kind": "string"}, "required": true}},
        },
        "intent": {
          "noun": "an intent finding",
          "fields": {"spec_text": {"type": {"kind": "string"}, "required": true}},
        },
        "comment_accuracy": {"noun": "a comment_accuracy finding"},
        "type_design": {
          "noun": "a type_design finding",
          "fields": {"invalid_state_example": {"type": {"kind": "string"}}},
        },
        "simplification": {
          "noun": "a simplification finding",
          "fields": {"behavior_preserved": {"type": {"kind": "string"}, "required": true}},
        },
      },
      "stamped": true,
    },
    "Findings": {
      "kind": "record",
      "name": "Findings",
      "fields": {
        "findings": {"type": {"kind": "list", "of": "Finding"}, "required": true},
        "complete": {"type": {"kind": "boolean"}, "required": true},
        "total_seen": {
          "type": {
            "kind": "integer",
            "rules": [[">=", 0, "minimum"]],
            "expected": "an integer of at least 0",
          },
          "required": true,
        },
      },
    },
    "Issue": {
      "kind": "record",
      "name": "Issue",
      "fields": {
        "file": {"type": {"kind": "string"}, "required": true},
        "issue": {"type": {"kind": "string"}, "required": true},
        "fix": {"type": {"kind": "string"}, "required": true},
      },
    },
    "ReviewStatus": {
      "kind": "enum",
      "values": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"],
      "expected": "\"APPROVED\", \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\"",
    },
    "ReviewVerdict": {
      "kind": "record",
      "name": "ReviewVerdict",
      "fields": {
        "status": {"type": "ReviewStatus", "required": true},
        "files_reviewed": {
          "type": {
            "kind": "list",
            "rules": [[">=", 1, "min_items", "at least 1 item"]],
            "of": "ReviewedFile",
          },
          "required": true,
        },
        "blocking_issues": {
          "type": {"kind": "list", "rules": [[">=", 1, "min_items", "at least 1 item"]], "of": "Issue"},
          "required_when": [
            {
              "tests": [{"field": "status", "values": ["CHANGES REQUIRED"]}],
              "words": "status is \"CHANGES REQUIRED\"",
            },
          ],
          "only_when": [
            {
              "tests": [{"field": "status", "values": ["CHANGES REQUIRED", "NEEDS DISCUSSION"]}],
              "words": "status is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\"",
            },
          ],
        },
        "should_fix_issues": {"type": {"kind": "list", "of": "Issue"}},
        "improvements": {"type": {"kind": "list", "of": {"kind": "string"}}},
      },
      "document": {
        "title": {"field": "", "heading": {"text": "Review Verdict"}, "level": 2},
        "sections": [
          {
            "field": "status",
            "required": true,
            "kind": "enum",
            "values": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"],
            "passes": ["APPROVED"],
            "heading": {"text": "Status: ", "field": "status"},
            "level": 3,
          },
          {
            "field": "files_reviewed",
            "required": true,
            "heading": {"text": "Files Reviewed"},
            "layout": "table",
            "level": 3,
            "sections": [
              {"field": "file", "required": true, "is_path": true, "heading": {"text": "File"}},
              {"field": "verdict", "required": true, "heading": {"text": "Verdict"}},
              {"field": "issues", "required": true, "heading": {"text": "Issues"}},
            ],
          },
          {
            "field": "blocking_issues",
            "conditional": true,
            "heading": {"text": "Blocking Issues (must fix before approval)"},
            "layout": "numbered",
            "level": 3,
            "item": {"literals": ["", ": ", " → ", ""], "fields": ["file", "issue", "fix"]},
            "sections": [
              {"field": "file", "required": true, "heading": {"text": "File"}},
              {"field": "issue", "required": true, "heading": {"text": "Issue"}},
              {"field": "fix", "required": true, "heading": {"text": "Fix"}},
            ],
          },
          {
            "field": "should_fix_issues",
            "heading": {"text": "Should-Fix Issues (fix recommended)"},
            "layout": "numbered",
            "level": 3,
            "item": {"literals": ["", ": ", " → ", ""], "fields": ["file", "issue", "fix"]},
            "sections": [
              {"field": "file", "required": true, "heading": {"text": "File"}},
              {"field": "issue", "required": true, "heading": {"text": "Issue"}},
              {"field": "fix", "required": true, "heading": {"text": "Fix"}},
            ],
          },
          {
            "field": "improvements",
            "heading": {"text": "Improvements (optional enhancements)"},
            "layout": "numbered",
            "level": 3,
          },
        ],
        "placeholders": [
          "[APPROVED / CHANGES REQUIRED / NEEDS DISCUSSION]",
          "[An idea that the work can do without]",
          "[Its issues in a few words, or None]",
          "[The full path from the project's root]",
          "[The path and line]",
          "[What is wrong]",
          "[What to do about it]",
          "[Whether this file passes]",
        ],
        "code_blocks": true,
        "strict": true,
      },
    },
    "ReviewedFile": {
      "kind": "record",
      "name": "ReviewedFile",
      "fields": {
        "file": {"type": {"kind": "string", "format": "path"}, "required": true},
        "verdict": {"type": {"kind": "string"}, "required": true},
        "issues": {"type": {"kind": "string"}, "required": true},
      },
    },
    "Severity": {
      "kind": "enum",
      "values": ["critical", "high", "medium", "low"],
      "expected": "\"critical\", \"high\", \"medium\" or \"low\"",
    },
    "WorkStatus": {
      "kind": "enum",
      "values": ["COMPLETE", "PARTIAL", "BLOCKED"],
      "expected": "\"COMPLETE\", \"PARTIAL\" or \"BLOCKED\"",
    },
  },
  "replies": {
    "bug-detector": {
      "agent": "bug-detector",
      "type": "Findings",
      "tags": {"Finding": {"kind": "enum", "values": ["bug"], "expected": "\"bug\""}},
    },
    "security-reviewer": {
      "agent": "security-reviewer",
      "type": "Findings",
      "tags": {"Finding": {"kind": "enum", "values": ["security"], "expected": "\"security\""}},
    },
    "cross-file-impact": {
      "agent": "cross-file-impact",
      "type": "Findings",
      "tags": {
        "Finding": {"kind": "enum", "values": ["cross_file_impact"], "expected": "\"cross_file_impact\""},
      },
    },
    "test-analyzer": {
      "agent": "test-analyzer",
      "type": "Findings",
      "tags": {"Finding": {"kind": "enum", "values": ["test_coverage"], "expected": "\"test_coverage\""}},
    },
    "conventions-and-intent": {
      "agent": "conventions-and-intent",
      "type": "Findings",
      "tags": {
        "Finding": {
          "kind": "enum",
          "values": ["convention", "intent", "comment_accuracy"],
          "expected": "\"convention\", \"intent\" or \"comment_accuracy\"",
        },
      },
    },
    "type-design-analyzer": {
      "agent": "type-design-analyzer",
      "type": "Findings",
      "tags": {"Finding": {"kind": "enum", "values": ["type_design"], "expected": "\"type_design\""}},
    },
    "code-simplifier": {
      "agent": "code-simplifier",
      "type": "Findings",
      "tags": {"Finding": {"kind": "enum", "values": ["simplification"], "expected": "\"simplification\""}},
    },
    "challenger": {"agent": "challenger", "type": "ChallengeResult"},
    "developer": {"agent": "developer", "type": "CompletionReport"},
    "researcher": {"agent": "researcher", "type": "CompletionReport"},
    "reviewer": {"agent": "reviewer", "type": "ReviewVerdict"},
  },
  "agents": {
    "bug-detector": {"returns": ["bug-detector"]},
    "security-reviewer": {"returns": ["security-reviewer"]},
    "cross-file-impact": {"returns": ["cross-file-impact"]},
    "test-analyzer": {"returns": ["test-analyzer"]},
    "conventions-and-intent": {"returns": ["conventions-and-intent"]},
    "type-design-analyzer": {"returns": ["type-design-analyzer"]},
    "code-simplifier": {"returns": ["code-simplifier"]},
    "challenger": {"receives": ["ChallengeInput"], "returns": ["challenger"]},
    "developer": {"receives": ["Delegation"], "returns": ["developer"]},
    "researcher": {"receives": ["Delegation"], "returns": ["researcher"]},
    "reviewer": {"receives": ["Delegation"], "returns": ["reviewer"]},
  },
  "loops": {
    "review": {
      "workers": ["developer"],
      "work_field": "status",
      "done": ["COMPLETE"],
      "reviewers": ["reviewer"],
      "verdict_field": "status",
      "outcomes": {"APPROVED": "proceed", "CHANGES REQUIRED": "rework", "NEEDS DISCUSSION": "decide"},
      "max_cycles": 3,
      "carry": ["blockers", "blocking_issues", "should_fix_issues"],
      "collect": ["suggestions", "improvements"],
    },
  },
  "formats": {},
  "styles": {
    "line": {"[\\n\\r\\v\\f\\u0085\\u2028\\u2029]": "write it on one line, with no line break"},
    "paragraph": {
      "```|~~~": "write prose, with no run of three backticks or tildes",
      "^[ \\t]*([-*+\\u2022]|[0-9]{1,9}[.)])[ \\t]": "write prose, with no list marker in front",
      "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]": "write it on one line, with no line break",
    },
  },
};

// prettier-ignore
const KINDS = {
  "string": "a string",
  "integer": "an integer",
  "number": "a number",
  "boolean": "true or false",
  "any": "a JSON value",
  "list": "a list",
  "map": "an object",
  "record": "an object",
};

// prettier-ignore
const HELD = {
  "profiles": ["direct", "portable", "anthropic-strict", "openai-strict", "gemini"],
  "setting": "targets.schemas",
};

// prettier-ignore
const SCHEMAS = {
  "bug-detector": {
    "direct": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[bug]"],
              "line_end": {
                "description": "The last line at fault. Not less than `line_start`.",
                "type": "integer",
                "minimum": 1,
              },
              "dimension": {
                "description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure.",
                "type": "string",
                "enum": ["bug"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
            ],
            "additionalProperties": false,
            "allOf": [
              {
                "if": {"properties": {"suggested_fix_code": true}, "required": ["suggested_fix_code"]},
                "then": {"properties": {"line_end": true}, "required": ["line_end"]},
              },
            ],
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "portable anthropic-strict gemini": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[bug]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure.",
                "type": "string",
                "enum": ["bug"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
            ],
            "additionalProperties": false,
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[bug]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure.",
                "type": "string",
                "enum": ["bug"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "anyOf": [{"type": "string"}, {"type": "null"}],
              },
              "agent": null,
            },
            "required": "all",
            "additionalProperties": false,
          },
        },
      },
      "required": "all",
      "additionalProperties": false,
    },
  },
  "security-reviewer": {
    "direct": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[security]"],
              "line_end": {
                "description": "The last line at fault. Not less than `line_start`.",
                "type": "integer",
                "minimum": 1,
              },
              "dimension": {
                "description": "The kind of finding, never your own name. \"security\": Someone can do or learn what they should not.",
                "type": "string",
                "enum": ["security"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              "attack_vector",
            ],
            "additionalProperties": false,
            "allOf": [
              {
                "if": {"properties": {"suggested_fix_code": true}, "required": ["suggested_fix_code"]},
                "then": {"properties": {"line_end": true}, "required": ["line_end"]},
              },
            ],
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "portable anthropic-strict gemini": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[security]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"security\": Someone can do or learn what they should not.",
                "type": "string",
                "enum": ["security"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              "attack_vector",
            ],
            "additionalProperties": false,
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[security]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"security\": Someone can do or learn what they should not.",
                "type": "string",
                "enum": ["security"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "anyOf": [{"type": "string"}, {"type": "null"}],
              },
              "agent": null,
            },
            "required": "all",
            "additionalProperties": false,
          },
        },
      },
      "required": "all",
      "additionalProperties": false,
    },
  },
  "cross-file-impact": {
    "direct": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[cross_file_impact]"],
              "line_end": {
                "description": "The last line at fault. Not less than `line_start`.",
                "type": "integer",
                "minimum": 1,
              },
              "dimension": {
                "description": "The kind of finding, never your own name. \"cross_file_impact\": The change breaks code that it did not touch.",
                "type": "string",
                "enum": ["cross_file_impact"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              "affected_consumers",
            ],
            "additionalProperties": false,
            "allOf": [
              {
                "if": {"properties": {"suggested_fix_code": true}, "required": ["suggested_fix_code"]},
                "then": {"properties": {"line_end": true}, "required": ["line_end"]},
              },
            ],
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "portable anthropic-strict gemini": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[cross_file_impact]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"cross_file_impact\": The change breaks code that it did not touch.",
                "type": "string",
                "enum": ["cross_file_impact"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              "affected_consumers",
            ],
            "additionalProperties": false,
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[cross_file_impact]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"cross_file_impact\": The change breaks code that it did not touch.",
                "type": "string",
                "enum": ["cross_file_impact"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "anyOf": [{"type": "string"}, {"type": "null"}],
              },
              "agent": null,
            },
            "required": "all",
            "additionalProperties": false,
          },
        },
      },
      "required": "all",
      "additionalProperties": false,
    },
  },
  "test-analyzer": {
    "direct": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[test_coverage]"],
              "line_end": {
                "description": "The last line at fault. Not less than `line_start`.",
                "type": "integer",
                "minimum": 1,
              },
              "dimension": {
                "description": "The kind of finding, never your own name. \"test_coverage\": A behaviour that matters could break with every test passing.",
                "type": "string",
                "enum": ["test_coverage"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              "criticality", "failure_scenario",
            ],
            "additionalProperties": false,
            "allOf": [
              {
                "if": {"properties": {"suggested_fix_code": true}, "required": ["suggested_fix_code"]},
                "then": {"properties": {"line_end": true}, "required": ["line_end"]},
              },
            ],
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "portable anthropic-strict gemini": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[test_coverage]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"test_coverage\": A behaviour that matters could break with every test passing.",
                "type": "string",
                "enum": ["test_coverage"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              "criticality", "failure_scenario",
            ],
            "additionalProperties": false,
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[test_coverage]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"test_coverage\": A behaviour that matters could break with every test passing.",
                "type": "string",
                "enum": ["test_coverage"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "anyOf": [{"type": "string"}, {"type": "null"}],
              },
              "agent": null,
            },
            "required": "all",
            "additionalProperties": false,
          },
        },
      },
      "required": "all",
      "additionalProperties": false,
    },
  },
  "conventions-and-intent": {
    "direct": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding"],
              "line_end": {
                "description": "The last line at fault. Not less than `line_start`.",
                "type": "integer",
                "minimum": 1,
              },
              "dimension": {
                "description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the " +
                  "project. \"intent\": The code does not do what its specification says. \"comment_accuracy\": A comment " +
                  "or a docstring says something false about the code.",
                "type": "string",
                "enum": ["convention", "intent", "comment_accuracy"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "spec_text": {
                "description": "The requirement that is not met, quoted with its source. Required when `dimension` is \"intent\", and only then.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
            ],
            "additionalProperties": false,
            "allOf": [
              {
                "if": {"properties": {"suggested_fix_code": true}, "required": ["suggested_fix_code"]},
                "then": {"properties": {"line_end": true}, "required": ["line_end"]},
              },
              {
                "if": {"properties": {"dimension": {"enum": ["convention"]}}, "required": ["dimension"]},
                "then": {"properties": {"claude_md_rule": true}, "required": ["claude_md_rule"]},
              },
              {
                "if": {"properties": {"dimension": {"enum": ["intent"]}}, "required": ["dimension"]},
                "then": {"properties": {"spec_text": true}, "required": ["spec_text"]},
                "else": {"properties": {"spec_text": false}},
              },
            ],
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "portable": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the " +
                  "project. \"intent\": The code does not do what its specification says. \"comment_accuracy\": A comment " +
                  "or a docstring says something false about the code.",
                "type": "string",
                "enum": ["convention", "intent", "comment_accuracy"],
              },
              "spec_text": {
                "description": "The requirement that is not met, quoted with its source. Required when `dimension` is \"intent\", and only then.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
            ],
            "additionalProperties": false,
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "anthropic-strict gemini": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "...": ["Finding"],
                  "dimension": {
                    "description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the project.",
                    "type": "string",
                    "enum": ["convention"],
                  },
                  "claude_md_rule": {
                    "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                    "type": "string",
                  },
                  "agent": null,
                },
                "required": [
                  "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                  "claude_md_rule",
                ],
                "additionalProperties": false,
              },
              {
                "type": "object",
                "properties": {
                  "...": ["Finding", "Finding[intent]"],
                  "dimension": {
                    "description": "The kind of finding, never your own name. \"intent\": The code does not do what its specification says.",
                    "type": "string",
                    "enum": ["intent"],
                  },
                  "claude_md_rule": {
                    "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                    "type": "string",
                  },
                  "agent": null,
                },
                "required": [
                  "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                  "spec_text",
                ],
                "additionalProperties": false,
              },
              {
                "type": "object",
                "properties": {
                  "...": ["Finding"],
                  "dimension": {
                    "description": "The kind of finding, never your own name. \"comment_accuracy\": A comment or a docstring says something false about the code.",
                    "type": "string",
                    "enum": ["comment_accuracy"],
                  },
                  "claude_md_rule": {
                    "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                    "type": "string",
                  },
                  "agent": null,
                },
                "required": [
                  "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                ],
                "additionalProperties": false,
              },
            ],
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "dimension": {
                    "description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the project.",
                    "type": "string",
                    "enum": ["convention"],
                  },
                  "...": ["Finding"],
                  "claude_md_rule": {
                    "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                    "type": "string",
                  },
                  "agent": null,
                },
                "required": [
                  "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                  "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                  "suggested_fix_code",
                ],
                "additionalProperties": false,
              },
              {
                "type": "object",
                "properties": {
                  "dimension": {
                    "description": "The kind of finding, never your own name. \"intent\": The code does not do what its specification says.",
                    "type": "string",
                    "enum": ["intent"],
                  },
                  "...": ["Finding", "Finding[intent]"],
                  "claude_md_rule": {
                    "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                    "anyOf": [{"type": "string"}, {"type": "null"}],
                  },
                  "agent": null,
                },
                "required": [
                  "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                  "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                  "suggested_fix_code", "spec_text",
                ],
                "additionalProperties": false,
              },
              {
                "type": "object",
                "properties": {
                  "dimension": {
                    "description": "The kind of finding, never your own name. \"comment_accuracy\": A comment or a docstring says something false about the code.",
                    "type": "string",
                    "enum": ["comment_accuracy"],
                  },
                  "...": ["Finding"],
                  "claude_md_rule": {
                    "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                    "anyOf": [{"type": "string"}, {"type": "null"}],
                  },
                  "agent": null,
                },
                "required": [
                  "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                  "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                  "suggested_fix_code",
                ],
                "additionalProperties": false,
              },
            ],
          },
        },
      },
      "required": "all",
      "additionalProperties": false,
    },
  },
  "type-design-analyzer": {
    "direct": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[type_design]"],
              "line_end": {
                "description": "The last line at fault. Not less than `line_start`.",
                "type": "integer",
                "minimum": 1,
              },
              "dimension": {
                "description": "The kind of finding, never your own name. \"type_design\": A type admits values that the program cannot handle.",
                "type": "string",
                "enum": ["type_design"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
            ],
            "additionalProperties": false,
            "allOf": [
              {
                "if": {"properties": {"suggested_fix_code": true}, "required": ["suggested_fix_code"]},
                "then": {"properties": {"line_end": true}, "required": ["line_end"]},
              },
            ],
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "portable anthropic-strict gemini": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[type_design]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"type_design\": A type admits values that the program cannot handle.",
                "type": "string",
                "enum": ["type_design"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
            ],
            "additionalProperties": false,
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[type_design]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"type_design\": A type admits values that the program cannot handle.",
                "type": "string",
                "enum": ["type_design"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "anyOf": [{"type": "string"}, {"type": "null"}],
              },
              "agent": null,
            },
            "required": "all",
            "additionalProperties": false,
          },
        },
      },
      "required": "all",
      "additionalProperties": false,
    },
  },
  "code-simplifier": {
    "direct": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[simplification]"],
              "line_end": {
                "description": "The last line at fault. Not less than `line_start`.",
                "type": "integer",
                "minimum": 1,
              },
              "dimension": {
                "description": "The kind of finding, never your own name. \"simplification\": Plainer code would behave exactly the same.",
                "type": "string",
                "enum": ["simplification"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              "behavior_preserved",
            ],
            "additionalProperties": false,
            "allOf": [
              {
                "if": {"properties": {"suggested_fix_code": true}, "required": ["suggested_fix_code"]},
                "then": {"properties": {"line_end": true}, "required": ["line_end"]},
              },
            ],
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "portable anthropic-strict gemini": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[simplification]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"simplification\": Plainer code would behave exactly the same.",
                "type": "string",
                "enum": ["simplification"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "type": "string",
              },
              "agent": null,
            },
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              "behavior_preserved",
            ],
            "additionalProperties": false,
          },
        },
      },
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {
        "...": ["Findings"],
        "findings": {
          "description": "The most severe first. Empty when there is nothing to report.",
          "type": "array",
          "items": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {
              "...": ["Finding", "Finding[simplification]"],
              "dimension": {
                "description": "The kind of finding, never your own name. \"simplification\": Plainer code would behave exactly the same.",
                "type": "string",
                "enum": ["simplification"],
              },
              "claude_md_rule": {
                "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                "anyOf": [{"type": "string"}, {"type": "null"}],
              },
              "agent": null,
            },
            "required": "all",
            "additionalProperties": false,
          },
        },
      },
      "required": "all",
      "additionalProperties": false,
    },
  },
  "challenger": "ChallengeResult",
  "developer": "CompletionReport",
  "researcher": {
    "direct portable anthropic-strict gemini": {
      "description": "What was done for a delegation, told so that it can be checked.",
      "type": "object",
      "properties": {"...": ["CompletionReport"]},
      "required": [
        "status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary",
        "suggestions",
      ],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "What was done for a delegation, told so that it can be checked.",
      "type": "object",
      "properties": {"...": ["CompletionReport"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "reviewer": "ReviewVerdict",
  "Severity": {
    "direct portable anthropic-strict openai-strict gemini": {
      "description": "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong " +
        "results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next " +
        "change hazardous. \"low\": Worth mending, though nothing fails today.",
      "type": "string",
      "enum": ["critical", "high", "medium", "low"],
    },
  },
  "Finding": {
    "direct portable anthropic-strict gemini": {
      "description": "One problem in the change under review.",
      "type": "object",
      "properties": {"...": ["Finding", "Finding[]"]},
      "required": ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "One problem in the change under review.",
      "type": "object",
      "properties": {"...": ["Finding", "Finding[]"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "Findings": {
    "direct portable gemini": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {"...": ["Findings"]},
      "required": ["findings", "complete", "total_seen"],
      "additionalProperties": false,
    },
    "anthropic-strict": "the anthropic-strict schema of \"Findings\" is more than the provider takes; `contractc schema Findings --profile anthropic-strict` says why",
    "openai-strict": {
      "description": "What one reviewer found.",
      "type": "object",
      "properties": {"...": ["Findings"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "ChallengeInput": {
    "direct portable anthropic-strict gemini": {
      "description": "A claim and its place, without the reasoning behind it.",
      "type": "object",
      "properties": {"...": ["ChallengeInput"]},
      "required": ["file", "line_start", "title", "description"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "A claim and its place, without the reasoning behind it.",
      "type": "object",
      "properties": {"...": ["ChallengeInput"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "ChallengeResult": {
    "direct portable anthropic-strict gemini": {
      "description": "What is left of a claim after an attempt to disprove it.",
      "type": "object",
      "properties": {"...": ["ChallengeResult"]},
      "required": ["confidence_claim_is_correct", "justification"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "What is left of a claim after an attempt to disprove it.",
      "type": "object",
      "properties": {"...": ["ChallengeResult"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "DelegationContext": {
    "direct portable anthropic-strict gemini": {
      "type": "object",
      "properties": {"...": ["DelegationContext"]},
      "required": ["original_request", "current_phase", "previous_phase_output", "target_project"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "type": "object",
      "properties": {"...": ["DelegationContext"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "Delegation": {
    "direct portable anthropic-strict gemini": {
      "description": "A task, with all that its receiver needs to do it.",
      "type": "object",
      "properties": {"...": ["Delegation"]},
      "required": [
        "task", "context", "task_requirements", "constraints", "acceptance_criteria", "response_requirements",
      ],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "A task, with all that its receiver needs to do it.",
      "type": "object",
      "properties": {"...": ["Delegation"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "WorkStatus": {
    "direct portable anthropic-strict openai-strict gemini": {
      "description": "\"COMPLETE\": All of it is done. \"PARTIAL\": Named items remain. \"BLOCKED\": Named items cannot go on.",
      "type": "string",
      "enum": ["COMPLETE", "PARTIAL", "BLOCKED"],
    },
  },
  "FileAction": {
    "direct portable anthropic-strict openai-strict gemini": {
      "type": "string",
      "enum": ["created", "modified", "deleted", "renamed"],
    },
  },
  "FileChange": {
    "direct portable anthropic-strict gemini": {
      "type": "object",
      "properties": {"...": ["FileChange"]},
      "required": ["file", "action", "description"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "type": "object",
      "properties": {"...": ["FileChange"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "Decision": {
    "direct portable anthropic-strict gemini": {
      "type": "object",
      "properties": {"...": ["Decision"]},
      "required": ["decision", "rationale"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "type": "object",
      "properties": {"...": ["Decision"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "Blocker": {
    "direct portable anthropic-strict gemini": {
      "type": "object",
      "properties": {"...": ["Blocker"]},
      "required": ["blocker", "attempted_resolution", "needs"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "type": "object",
      "properties": {"...": ["Blocker"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "CompletionReport": {
    "direct portable anthropic-strict gemini": {
      "description": "What was done for a delegation, told so that it can be checked.",
      "type": "object",
      "properties": {"...": ["CompletionReport"]},
      "required": [
        "status", "task_received", "actions_taken", "files_changed", "key_decisions", "output_summary",
        "suggestions",
      ],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "What was done for a delegation, told so that it can be checked.",
      "type": "object",
      "properties": {"...": ["CompletionReport"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "ReviewStatus": {
    "direct portable anthropic-strict openai-strict gemini": {
      "description": "\"APPROVED\": Nothing has to change. \"CHANGES REQUIRED\": The blocking issues have to be fixed first. \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.",
      "type": "string",
      "enum": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"],
    },
  },
  "ReviewedFile": {
    "direct portable anthropic-strict gemini": {
      "type": "object",
      "properties": {"...": ["ReviewedFile"]},
      "required": ["file", "verdict", "issues"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "type": "object",
      "properties": {"...": ["ReviewedFile"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "Issue": {
    "direct portable anthropic-strict gemini": {
      "type": "object",
      "properties": {"...": ["Issue"]},
      "required": ["file", "issue", "fix"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "type": "object",
      "properties": {"...": ["Issue"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "ReviewVerdict": {
    "direct portable anthropic-strict gemini": {
      "description": "Whether delegated work can be accepted.",
      "type": "object",
      "properties": {"...": ["ReviewVerdict"]},
      "required": ["status", "files_reviewed"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "Whether delegated work can be accepted.",
      "type": "object",
      "properties": {"...": ["ReviewVerdict"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
};

// prettier-ignore
const FIELD_SCHEMAS = {
  "Finding": {
    "id": {
      "direct": {
        "description": "A short label, unique in your reply. One line.",
        "type": "string",
        "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"},
      },
      "portable anthropic-strict openai-strict gemini": {
        "description": "A short label, unique in your reply. One line.",
        "type": "string",
      },
    },
    "file": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "From the root of the repository. A file path.",
        "type": "string",
      },
    },
    "line_start": {
      "direct portable openai-strict gemini": {
        "description": "The first line at fault, in the file as it is now.",
        "type": "integer",
        "minimum": 1,
      },
      "anthropic-strict": {
        "description": "The first line at fault, in the file as it is now. At least 1.",
        "type": "integer",
      },
    },
    "line_end": {
      "direct portable gemini": {
        "description": "The last line at fault. Not less than `line_start`. Required when `suggested_fix_code` is given.",
        "type": "integer",
        "minimum": 1,
      },
      "anthropic-strict": {
        "description": "The last line at fault. At least 1. Not less than `line_start`. Required when `suggested_fix_code` is given.",
        "type": "integer",
      },
      "openai-strict": {
        "description": "The last line at fault. Not less than `line_start`. Required when `suggested_fix_code` is given.",
        "anyOf": [{"type": "integer", "minimum": 1}, {"type": "null"}],
      },
    },
    "title": {
      "direct": {
        "description": "The claim, in a few words. One line.",
        "type": "string",
        "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"},
      },
      "portable anthropic-strict openai-strict gemini": {
        "description": "The claim, in a few words. One line.",
        "type": "string",
      },
    },
    "description": {
      "direct": {
        "description": "What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. One paragraph with no line break, code fence or list marker.",
        "type": "string",
        "not": {
          "pattern": "```|~~~|^[ \\t]*([-*+\\u2022]|[0-9]{1,9}[.)])[ \\t]|[\\n\\r\\v\\f\\u0085\\u2028\\u2029]",
        },
        "maxLength": 500,
      },
      "portable": {
        "description": "What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. One paragraph with no line break, code fence or list marker.",
        "type": "string",
        "maxLength": 500,
      },
      "anthropic-strict openai-strict gemini": {
        "description": "What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. One paragraph with no line break, code fence or list marker. At most 500 characters.",
        "type": "string",
      },
    },
    "severity": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong " +
          "results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next " +
          "change hazardous. \"low\": Worth mending, though nothing fails today.",
        "type": "string",
        "enum": ["critical", "high", "medium", "low"],
      },
    },
    "confidence": {
      "direct portable openai-strict gemini": {
        "description": "How sure you are that the claim is true, however severe.",
        "type": "number",
        "minimum": 0,
        "maximum": 100,
      },
      "anthropic-strict": {
        "description": "How sure you are that the claim is true, however severe. 0 to 100.",
        "type": "number",
      },
    },
    "dimension": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure. " +
          "\"security\": Someone can do or learn what they should not. \"cross_file_impact\": The change breaks " +
          "code that it did not touch. \"test_coverage\": A behaviour that matters could break with every test " +
          "passing. \"convention\": The code breaks a written rule of the project. \"intent\": The code does not " +
          "do what its specification says. \"comment_accuracy\": A comment or a docstring says something false " +
          "about the code. \"type_design\": A type admits values that the program cannot handle. " +
          "\"simplification\": Plainer code would behave exactly the same.",
        "type": "string",
        "enum": [
          "bug", "security", "cross_file_impact", "test_coverage", "convention", "intent", "comment_accuracy",
          "type_design", "simplification",
        ],
      },
    },
    "origin": {
      "direct portable anthropic-strict gemini": {
        "description": "Whether the change brought the problem in or only exposed it.",
        "type": "string",
      },
      "openai-strict": {
        "description": "Whether the change brought the problem in or only exposed it.",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
    "evidence": {
      "direct portable anthropic-strict gemini": {
        "description": "The code and the reasoning that prove the claim.",
        "type": "string",
      },
      "openai-strict": {
        "description": "The code and the reasoning that prove the claim.",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
    "suggestion": {
      "direct portable anthropic-strict gemini": {"description": "How to mend it.", "type": "string"},
      "openai-strict": {"description": "How to mend it.", "anyOf": [{"type": "string"}, {"type": "null"}]},
    },
    "claude_md_rule": {
      "direct portable anthropic-strict gemini": {
        "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none. Required when `dimension` is \"convention\".",
        "type": "string",
      },
      "openai-strict": {
        "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none. Required when `dimension` is \"convention\".",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
    "cross_file_refs": {
      "direct portable anthropic-strict gemini": {
        "description": "Other places involved, each as `path:line`.",
        "type": "array",
        "items": {"type": "string"},
      },
      "openai-strict": {
        "description": "Other places involved, each as `path:line`.",
        "anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "null"}],
      },
    },
    "suggested_fix_code": {
      "direct portable anthropic-strict gemini": {
        "description": "Code that exactly replaces `line_start` to `line_end`.",
        "type": "string",
      },
      "openai-strict": {
        "description": "Code that exactly replaces `line_start` to `line_end`.",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
    "agent": {
      "direct portable anthropic-strict gemini": {
        "description": "The agent that reported it.",
        "type": "string",
      },
      "openai-strict": {
        "description": "The agent that reported it.",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
  },
  "Finding[bug]": {
    "hidden_errors": {
      "direct portable anthropic-strict gemini": {
        "description": "The failures that a handler or a fallback swallows.",
        "type": "string",
      },
      "openai-strict": {
        "description": "The failures that a handler or a fallback swallows.",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
  },
  "Finding[security]": {
    "attack_vector": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "Who sends what, how it reaches the flaw, and what they gain.",
        "type": "string",
      },
    },
  },
  "Finding[cross_file_impact]": {
    "affected_consumers": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "Each use that breaks, as `path:line`.",
        "type": "array",
        "items": {"type": "string"},
      },
    },
  },
  "Finding[test_coverage]": {
    "criticality": {
      "direct portable openai-strict gemini": {
        "description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).",
        "type": "number",
        "minimum": 1,
        "maximum": 10,
      },
      "anthropic-strict": {
        "description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money). 1 to 10.",
        "type": "number",
      },
    },
    "failure_scenario": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "A plausible wrong edit that no test would catch, and its effect.",
        "type": "string",
      },
    },
  },
  "Finding[intent]": {
    "spec_text": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The requirement that is not met, quoted with its source.",
        "type": "string",
      },
    },
  },
  "Finding[type_design]": {
    "invalid_state_example": {
      "direct portable anthropic-strict gemini": {
        "description": "Code that builds such a value and is not refused.",
        "type": "string",
      },
      "openai-strict": {
        "description": "Code that builds such a value and is not refused.",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
  },
  "Finding[simplification]": {
    "behavior_preserved": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "Why results, errors and side effects all stay as they are.",
        "type": "string",
      },
    },
  },
  "Finding[]": {
    "hidden_errors": {
      "direct portable anthropic-strict gemini": {
        "description": "The failures that a handler or a fallback swallows. Only when `dimension` is \"bug\".",
        "type": "string",
      },
      "openai-strict": {
        "description": "The failures that a handler or a fallback swallows. Only when `dimension` is \"bug\".",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
    "attack_vector": {
      "direct portable anthropic-strict gemini": {
        "description": "Who sends what, how it reaches the flaw, and what they gain. Required when `dimension` is \"security\", and only then.",
        "type": "string",
      },
      "openai-strict": {
        "description": "Who sends what, how it reaches the flaw, and what they gain. Required when `dimension` is \"security\", and only then.",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
    "affected_consumers": {
      "direct portable anthropic-strict gemini": {
        "description": "Each use that breaks, as `path:line`. Required when `dimension` is \"cross_file_impact\", and only then.",
        "type": "array",
        "items": {"type": "string"},
      },
      "openai-strict": {
        "description": "Each use that breaks, as `path:line`. Required when `dimension` is \"cross_file_impact\", and only then.",
        "anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "null"}],
      },
    },
    "criticality": {
      "direct portable gemini": {
        "description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money). Required when `dimension` is \"test_coverage\", and only then.",
        "type": "number",
        "minimum": 1,
        "maximum": 10,
      },
      "anthropic-strict": {
        "description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money). 1 to 10. Required when `dimension` is \"test_coverage\", and only then.",
        "type": "number",
      },
      "openai-strict": {
        "description": "What the regression would cost, from 1 (cosmetic) to 10 (lost data or money). Required when `dimension` is \"test_coverage\", and only then.",
        "anyOf": [{"type": "number", "minimum": 1, "maximum": 10}, {"type": "null"}],
      },
    },
    "failure_scenario": {
      "direct portable anthropic-strict gemini": {
        "description": "A plausible wrong edit that no test would catch, and its effect. Required when `dimension` is \"test_coverage\", and only then.",
        "type": "string",
      },
      "openai-strict": {
        "description": "A plausible wrong edit that no test would catch, and its effect. Required when `dimension` is \"test_coverage\", and only then.",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
    "spec_text": {
      "direct portable anthropic-strict gemini": {
        "description": "The requirement that is not met, quoted with its source. Required when `dimension` is \"intent\", and only then.",
        "type": "string",
      },
      "openai-strict": {
        "description": "The requirement that is not met, quoted with its source. Required when `dimension` is \"intent\", and only then.",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
    "invalid_state_example": {
      "direct portable anthropic-strict gemini": {
        "description": "Code that builds such a value and is not refused. Only when `dimension` is \"type_design\".",
        "type": "string",
      },
      "openai-strict": {
        "description": "Code that builds such a value and is not refused. Only when `dimension` is \"type_design\".",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
    "behavior_preserved": {
      "direct portable anthropic-strict gemini": {
        "description": "Why results, errors and side effects all stay as they are. Required when `dimension` is \"simplification\", and only then.",
        "type": "string",
      },
      "openai-strict": {
        "description": "Why results, errors and side effects all stay as they are. Required when `dimension` is \"simplification\", and only then.",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
  },
  "Findings": {
    "findings": {
      "direct": {
        "description": "The most severe first. Empty when there is nothing to report.",
        "type": "array",
        "items": {
          "description": "One problem in the change under review.",
          "type": "object",
          "properties": {
            "...": ["Finding", "Finding[]"],
            "line_end": {
              "description": "The last line at fault. Not less than `line_start`.",
              "type": "integer",
              "minimum": 1,
            },
            "claude_md_rule": {
              "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
              "type": "string",
            },
          },
          "required": [
            "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
          ],
          "additionalProperties": false,
          "allOf": [
            {
              "if": {"properties": {"suggested_fix_code": true}, "required": ["suggested_fix_code"]},
              "then": {"properties": {"line_end": true}, "required": ["line_end"]},
            },
            {
              "if": {"properties": {"dimension": {"enum": ["convention"]}}, "required": ["dimension"]},
              "then": {"properties": {"claude_md_rule": true}, "required": ["claude_md_rule"]},
            },
            {
              "if": {"properties": {"dimension": {"enum": ["bug"]}}, "required": ["dimension"]},
              "else": {"properties": {"hidden_errors": false}},
            },
            {
              "if": {"properties": {"dimension": {"enum": ["security"]}}, "required": ["dimension"]},
              "then": {"properties": {"attack_vector": true}, "required": ["attack_vector"]},
              "else": {"properties": {"attack_vector": false}},
            },
            {
              "if": {"properties": {"dimension": {"enum": ["cross_file_impact"]}}, "required": ["dimension"]},
              "then": {"properties": {"affected_consumers": true}, "required": ["affected_consumers"]},
              "else": {"properties": {"affected_consumers": false}},
            },
            {
              "if": {"properties": {"dimension": {"enum": ["test_coverage"]}}, "required": ["dimension"]},
              "then": {
                "properties": {"criticality": true, "failure_scenario": true},
                "required": ["criticality", "failure_scenario"],
              },
              "else": {"properties": {"criticality": false, "failure_scenario": false}},
            },
            {
              "if": {"properties": {"dimension": {"enum": ["intent"]}}, "required": ["dimension"]},
              "then": {"properties": {"spec_text": true}, "required": ["spec_text"]},
              "else": {"properties": {"spec_text": false}},
            },
            {
              "if": {"properties": {"dimension": {"enum": ["type_design"]}}, "required": ["dimension"]},
              "else": {"properties": {"invalid_state_example": false}},
            },
            {
              "if": {"properties": {"dimension": {"enum": ["simplification"]}}, "required": ["dimension"]},
              "then": {"properties": {"behavior_preserved": true}, "required": ["behavior_preserved"]},
              "else": {"properties": {"behavior_preserved": false}},
            },
          ],
        },
      },
      "portable": {
        "description": "The most severe first. Empty when there is nothing to report.",
        "type": "array",
        "items": {
          "description": "One problem in the change under review.",
          "type": "object",
          "properties": {"...": ["Finding", "Finding[]"]},
          "required": [
            "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
          ],
          "additionalProperties": false,
        },
      },
      "anthropic-strict gemini": {
        "description": "The most severe first. Empty when there is nothing to report.",
        "type": "array",
        "items": {
          "description": "One problem in the change under review.",
          "anyOf": [
            {
              "type": "object",
              "properties": {
                "...": ["Finding", "Finding[bug]"],
                "dimension": {
                  "description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure.",
                  "type": "string",
                  "enum": ["bug"],
                },
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "type": "string",
                },
              },
              "required": [
                "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "...": ["Finding", "Finding[security]"],
                "dimension": {
                  "description": "The kind of finding, never your own name. \"security\": Someone can do or learn what they should not.",
                  "type": "string",
                  "enum": ["security"],
                },
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "type": "string",
                },
              },
              "required": [
                "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                "attack_vector",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "...": ["Finding", "Finding[cross_file_impact]"],
                "dimension": {
                  "description": "The kind of finding, never your own name. \"cross_file_impact\": The change breaks code that it did not touch.",
                  "type": "string",
                  "enum": ["cross_file_impact"],
                },
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "type": "string",
                },
              },
              "required": [
                "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                "affected_consumers",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "...": ["Finding", "Finding[test_coverage]"],
                "dimension": {
                  "description": "The kind of finding, never your own name. \"test_coverage\": A behaviour that matters could break with every test passing.",
                  "type": "string",
                  "enum": ["test_coverage"],
                },
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "type": "string",
                },
              },
              "required": [
                "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                "criticality", "failure_scenario",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "...": ["Finding"],
                "dimension": {
                  "description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the project.",
                  "type": "string",
                  "enum": ["convention"],
                },
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "type": "string",
                },
              },
              "required": [
                "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                "claude_md_rule",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "...": ["Finding", "Finding[intent]"],
                "dimension": {
                  "description": "The kind of finding, never your own name. \"intent\": The code does not do what its specification says.",
                  "type": "string",
                  "enum": ["intent"],
                },
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "type": "string",
                },
              },
              "required": [
                "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                "spec_text",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "...": ["Finding"],
                "dimension": {
                  "description": "The kind of finding, never your own name. \"comment_accuracy\": A comment or a docstring says something false about the code.",
                  "type": "string",
                  "enum": ["comment_accuracy"],
                },
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "type": "string",
                },
              },
              "required": [
                "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "...": ["Finding", "Finding[type_design]"],
                "dimension": {
                  "description": "The kind of finding, never your own name. \"type_design\": A type admits values that the program cannot handle.",
                  "type": "string",
                  "enum": ["type_design"],
                },
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "type": "string",
                },
              },
              "required": [
                "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "...": ["Finding", "Finding[simplification]"],
                "dimension": {
                  "description": "The kind of finding, never your own name. \"simplification\": Plainer code would behave exactly the same.",
                  "type": "string",
                  "enum": ["simplification"],
                },
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "type": "string",
                },
              },
              "required": [
                "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                "behavior_preserved",
              ],
              "additionalProperties": false,
            },
          ],
        },
      },
      "openai-strict": {
        "description": "The most severe first. Empty when there is nothing to report.",
        "type": "array",
        "items": {
          "description": "One problem in the change under review.",
          "anyOf": [
            {
              "type": "object",
              "properties": {
                "dimension": {
                  "description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure.",
                  "type": "string",
                  "enum": ["bug"],
                },
                "...": ["Finding", "Finding[bug]"],
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "anyOf": [{"type": "string"}, {"type": "null"}],
                },
              },
              "required": [
                "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                "suggested_fix_code", "agent", "hidden_errors",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "dimension": {
                  "description": "The kind of finding, never your own name. \"security\": Someone can do or learn what they should not.",
                  "type": "string",
                  "enum": ["security"],
                },
                "...": ["Finding", "Finding[security]"],
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "anyOf": [{"type": "string"}, {"type": "null"}],
                },
              },
              "required": [
                "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                "suggested_fix_code", "agent", "attack_vector",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "dimension": {
                  "description": "The kind of finding, never your own name. \"cross_file_impact\": The change breaks code that it did not touch.",
                  "type": "string",
                  "enum": ["cross_file_impact"],
                },
                "...": ["Finding", "Finding[cross_file_impact]"],
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "anyOf": [{"type": "string"}, {"type": "null"}],
                },
              },
              "required": [
                "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                "suggested_fix_code", "agent", "affected_consumers",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "dimension": {
                  "description": "The kind of finding, never your own name. \"test_coverage\": A behaviour that matters could break with every test passing.",
                  "type": "string",
                  "enum": ["test_coverage"],
                },
                "...": ["Finding", "Finding[test_coverage]"],
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "anyOf": [{"type": "string"}, {"type": "null"}],
                },
              },
              "required": [
                "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                "suggested_fix_code", "agent", "criticality", "failure_scenario",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "dimension": {
                  "description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the project.",
                  "type": "string",
                  "enum": ["convention"],
                },
                "...": ["Finding"],
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "type": "string",
                },
              },
              "required": [
                "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                "suggested_fix_code", "agent",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "dimension": {
                  "description": "The kind of finding, never your own name. \"intent\": The code does not do what its specification says.",
                  "type": "string",
                  "enum": ["intent"],
                },
                "...": ["Finding", "Finding[intent]"],
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "anyOf": [{"type": "string"}, {"type": "null"}],
                },
              },
              "required": [
                "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                "suggested_fix_code", "agent", "spec_text",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "dimension": {
                  "description": "The kind of finding, never your own name. \"comment_accuracy\": A comment or a docstring says something false about the code.",
                  "type": "string",
                  "enum": ["comment_accuracy"],
                },
                "...": ["Finding"],
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "anyOf": [{"type": "string"}, {"type": "null"}],
                },
              },
              "required": [
                "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                "suggested_fix_code", "agent",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "dimension": {
                  "description": "The kind of finding, never your own name. \"type_design\": A type admits values that the program cannot handle.",
                  "type": "string",
                  "enum": ["type_design"],
                },
                "...": ["Finding", "Finding[type_design]"],
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "anyOf": [{"type": "string"}, {"type": "null"}],
                },
              },
              "required": [
                "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                "suggested_fix_code", "agent", "invalid_state_example",
              ],
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "dimension": {
                  "description": "The kind of finding, never your own name. \"simplification\": Plainer code would behave exactly the same.",
                  "type": "string",
                  "enum": ["simplification"],
                },
                "...": ["Finding", "Finding[simplification]"],
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                  "anyOf": [{"type": "string"}, {"type": "null"}],
                },
              },
              "required": [
                "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                "suggested_fix_code", "agent", "behavior_preserved",
              ],
              "additionalProperties": false,
            },
          ],
        },
      },
    },
    "complete": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "Whether you got through everything that you were given.",
        "type": "boolean",
      },
    },
    "total_seen": {
      "direct portable openai-strict gemini": {
        "description": "How many findings you saw, counting any that you had no room for.",
        "type": "integer",
        "minimum": 0,
      },
      "anthropic-strict": {
        "description": "How many findings you saw, counting any that you had no room for. At least 0.",
        "type": "integer",
      },
    },
  },
  "ChallengeInput": {
    "file": "Finding",
    "line_start": "Finding",
    "line_end": {
      "direct portable gemini": {
        "description": "The last line at fault. Not less than `line_start`.",
        "type": "integer",
        "minimum": 1,
      },
      "anthropic-strict": {
        "description": "The last line at fault. At least 1. Not less than `line_start`.",
        "type": "integer",
      },
      "openai-strict": {
        "description": "The last line at fault. Not less than `line_start`.",
        "anyOf": [{"type": "integer", "minimum": 1}, {"type": "null"}],
      },
    },
    "title": "Finding",
    "description": "Finding",
  },
  "ChallengeResult": {
    "confidence_claim_is_correct": {
      "direct portable openai-strict gemini": {
        "description": "0 when you disproved the claim, 100 when you proved it.",
        "type": "number",
        "minimum": 0,
        "maximum": 100,
      },
      "anthropic-strict": {
        "description": "0 when you disproved the claim, 100 when you proved it. 0 to 100.",
        "type": "number",
      },
    },
    "justification": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "What you checked, and the lines that decide it.",
        "type": "string",
      },
    },
  },
  "DelegationContext": {
    "original_request": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The user's whole request, word for word",
        "type": "string",
      },
    },
    "current_phase": {
      "direct": {
        "description": "The phase's name, then (Phase N of M). One line.",
        "type": "string",
        "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"},
        "pattern": "^.+ \\(Phase [0-9]+ of [0-9]+\\)$",
      },
      "portable openai-strict": {
        "description": "The phase's name, then (Phase N of M). One line.",
        "type": "string",
        "pattern": "^.+ \\(Phase [0-9]+ of [0-9]+\\)$",
      },
      "anthropic-strict gemini": {
        "description": "The phase's name, then (Phase N of M). One line. Matching the regex `^.+ \\(Phase [0-9]+ of [0-9]+\\)$`.",
        "type": "string",
      },
    },
    "previous_phase_output": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The key findings so far, or that this is the first phase",
        "type": "string",
      },
    },
    "target_project": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The path of the project to work in",
        "type": "string",
      },
    },
  },
  "Delegation": {
    "task": {
      "direct": {
        "description": "The task in a few words. One line.",
        "type": "string",
        "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"},
      },
      "portable anthropic-strict openai-strict gemini": {
        "description": "The task in a few words. One line.",
        "type": "string",
      },
    },
    "context": {
      "direct portable anthropic-strict gemini": {
        "type": "object",
        "properties": {"...": ["DelegationContext"]},
        "required": ["original_request", "current_phase", "previous_phase_output", "target_project"],
        "additionalProperties": false,
      },
      "openai-strict": {
        "type": "object",
        "properties": {"...": ["DelegationContext"]},
        "required": "all",
        "additionalProperties": false,
      },
    },
    "task_requirements": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "A deliverable, and where it goes",
        "type": "array",
        "minItems": 1,
        "items": {"type": "string"},
      },
    },
    "constraints": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "A limit to work within",
        "type": "array",
        "items": {"type": "string"},
      },
    },
    "acceptance_criteria": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "A result that can be measured",
        "type": "array",
        "minItems": 1,
        "items": {"type": "string"},
      },
    },
    "response_requirements": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The format that the receiver must answer in",
        "type": "string",
      },
    },
  },
  "FileChange": {
    "file": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The full path from the project's root. A file path.",
        "type": "string",
      },
    },
    "action": {
      "direct portable anthropic-strict openai-strict gemini": {
        "type": "string",
        "enum": ["created", "modified", "deleted", "renamed"],
      },
    },
    "description": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "What changed in it",
        "type": "string",
      },
    },
  },
  "Decision": {
    "decision": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "What you chose",
        "type": "string",
      },
    },
    "rationale": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "Why you chose it",
        "type": "string",
      },
    },
  },
  "Blocker": {
    "blocker": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The item that is not done, and what stops it",
        "type": "string",
      },
    },
    "attempted_resolution": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "What you tried",
        "type": "string",
      },
    },
    "needs": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "What would let it go on",
        "type": "string",
      },
    },
  },
  "CompletionReport": {
    "status": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "\"COMPLETE\": All of it is done. \"PARTIAL\": Named items remain. \"BLOCKED\": Named items cannot go on.",
        "type": "string",
        "enum": ["COMPLETE", "PARTIAL", "BLOCKED"],
      },
    },
    "task_received": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The task as you understood it. 1 to 2 sentences.",
        "type": "string",
      },
    },
    "actions_taken": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "One step, naming its path or its search. Each naming a path, an identifier, a quoted term or a number.",
        "type": "array",
        "minItems": 1,
        "items": {"type": "string"},
      },
    },
    "files_changed": {
      "direct portable anthropic-strict gemini": {
        "type": "array",
        "items": {
          "type": "object",
          "properties": {"...": ["FileChange"]},
          "required": ["file", "action", "description"],
          "additionalProperties": false,
        },
      },
      "openai-strict": {
        "type": "array",
        "items": {
          "type": "object",
          "properties": {"...": ["FileChange"]},
          "required": "all",
          "additionalProperties": false,
        },
      },
    },
    "key_decisions": {
      "direct portable anthropic-strict gemini": {
        "type": "array",
        "items": {
          "type": "object",
          "properties": {"...": ["Decision"]},
          "required": ["decision", "rationale"],
          "additionalProperties": false,
        },
      },
      "openai-strict": {
        "type": "array",
        "items": {
          "type": "object",
          "properties": {"...": ["Decision"]},
          "required": "all",
          "additionalProperties": false,
        },
      },
    },
    "output_summary": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The result, with counts, names and patterns. 2 to 5 sentences. Naming a path, an identifier, a quoted term or a number. With numbers.",
        "type": "string",
      },
    },
    "blockers": {
      "direct portable anthropic-strict gemini": {
        "description": "Required when `status` is \"PARTIAL\" or \"BLOCKED\", and only then.",
        "type": "array",
        "minItems": 1,
        "items": {
          "type": "object",
          "properties": {"...": ["Blocker"]},
          "required": ["blocker", "attempted_resolution", "needs"],
          "additionalProperties": false,
        },
      },
      "openai-strict": {
        "description": "Required when `status` is \"PARTIAL\" or \"BLOCKED\", and only then.",
        "anyOf": [
          {
            "type": "array",
            "minItems": 1,
            "items": {
              "type": "object",
              "properties": {"...": ["Blocker"]},
              "required": "all",
              "additionalProperties": false,
            },
          },
          {"type": "null"},
        ],
      },
    },
    "suggestions": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "A next step that someone can act on",
        "type": "array",
        "items": {"type": "string"},
      },
    },
  },
  "ReviewedFile": {
    "file": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The full path from the project's root. A file path.",
        "type": "string",
      },
    },
    "verdict": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "Whether this file passes",
        "type": "string",
      },
    },
    "issues": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "Its issues in a few words, or None",
        "type": "string",
      },
    },
  },
  "Issue": {
    "file": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "The path and line",
        "type": "string",
      },
    },
    "issue": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "What is wrong",
        "type": "string",
      },
    },
    "fix": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "What to do about it",
        "type": "string",
      },
    },
  },
  "ReviewVerdict": {
    "status": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "\"APPROVED\": Nothing has to change. \"CHANGES REQUIRED\": The blocking issues have to be fixed first. \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.",
        "type": "string",
        "enum": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"],
      },
    },
    "files_reviewed": {
      "direct portable anthropic-strict gemini": {
        "type": "array",
        "minItems": 1,
        "items": {
          "type": "object",
          "properties": {"...": ["ReviewedFile"]},
          "required": ["file", "verdict", "issues"],
          "additionalProperties": false,
        },
      },
      "openai-strict": {
        "type": "array",
        "minItems": 1,
        "items": {
          "type": "object",
          "properties": {"...": ["ReviewedFile"]},
          "required": "all",
          "additionalProperties": false,
        },
      },
    },
    "blocking_issues": {
      "direct portable anthropic-strict gemini": {
        "description": "Required when `status` is \"CHANGES REQUIRED\". Only when `status` is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\".",
        "type": "array",
        "minItems": 1,
        "items": {
          "type": "object",
          "properties": {"...": ["Issue"]},
          "required": ["file", "issue", "fix"],
          "additionalProperties": false,
        },
      },
      "openai-strict": {
        "description": "Required when `status` is \"CHANGES REQUIRED\". Only when `status` is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\".",
        "anyOf": [
          {
            "type": "array",
            "minItems": 1,
            "items": {
              "type": "object",
              "properties": {"...": ["Issue"]},
              "required": "all",
              "additionalProperties": false,
            },
          },
          {"type": "null"},
        ],
      },
    },
    "should_fix_issues": {
      "direct portable anthropic-strict gemini": {
        "type": "array",
        "items": {
          "type": "object",
          "properties": {"...": ["Issue"]},
          "required": ["file", "issue", "fix"],
          "additionalProperties": false,
        },
      },
      "openai-strict": {
        "anyOf": [
          {
            "type": "array",
            "items": {
              "type": "object",
              "properties": {"...": ["Issue"]},
              "required": "all",
              "additionalProperties": false,
            },
          },
          {"type": "null"},
        ],
      },
    },
    "improvements": {
      "direct portable anthropic-strict gemini": {
        "description": "An idea that the work can do without",
        "type": "array",
        "items": {"type": "string"},
      },
      "openai-strict": {
        "description": "An idea that the work can do without",
        "anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "null"}],
      },
    },
  },
};

// prettier-ignore
const BLOCKS = {
  "bug-detector": {
    "direct portable anthropic-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"bug\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"hidden_errors\": <string, optional. The failures that a handler or a fallback swallows.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"mean() divides by zero\",\"description\":\"It can't take [].\",\"severity\":\"high\",\"confidence\":80`",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"bug\": The code gives a wrong result or hides a failure.",
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"bug\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"hidden_errors\": <string, optional. The failures that a handler or a fallback swallows.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"mean() divides by zero\",\"description\":\"It can't take [].\",\"severity\":\"high\",\"confidence\":80`",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"bug\": The code gives a wrong result or hides a failure.",
      "",
      "Send null for an optional field that has no value.",
      "",
    ],
  },
  "security-reviewer": {
    "direct portable anthropic-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"security\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"attack_vector\": <string. Who sends what, how it reaches the flaw, and what they gain.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"A negative quantity is " +
        "paid out\",\"description\":\"add() trusts the posted quantity, so a total can fall below zero.\"," +
        "\"severity\":\"critical\",\"confidence\":80,\"attack_vector\":\"A customer posts a quantity of -5 to /cart " +
        "and is paid.\"`",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"security\": Someone can do or learn what they should not.",
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"security\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"attack_vector\": <string. Who sends what, how it reaches the flaw, and what they gain.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"A negative quantity is " +
        "paid out\",\"description\":\"add() trusts the posted quantity, so a total can fall below zero.\"," +
        "\"severity\":\"critical\",\"confidence\":80,\"attack_vector\":\"A customer posts a quantity of -5 to /cart " +
        "and is paid.\"`",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"security\": Someone can do or learn what they should not.",
      "",
      "Send null for an optional field that has no value.",
      "",
    ],
  },
  "cross-file-impact": {
    "direct portable anthropic-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"cross_file_impact\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"affected_consumers\": <list of strings. Each use that breaks, as `path:line`.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"total() now returns " +
        "cents\",\"description\":\"Two callers still format it as dollars, so they show 100 times the price.\"," +
        "\"severity\":\"high\",\"confidence\":80,\"affected_consumers\":[\"src/mail/receipt.py:33\"," +
        "\"src/export/csv.py:71\"]`",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"cross_file_impact\": The change breaks code that it did not touch.",
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"cross_file_impact\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"affected_consumers\": <list of strings. Each use that breaks, as `path:line`.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"total() now returns " +
        "cents\",\"description\":\"Two callers still format it as dollars, so they show 100 times the price.\"," +
        "\"severity\":\"high\",\"confidence\":80,\"affected_consumers\":[\"src/mail/receipt.py:33\"," +
        "\"src/export/csv.py:71\"]`",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"cross_file_impact\": The change breaks code that it did not touch.",
      "",
      "Send null for an optional field that has no value.",
      "",
    ],
  },
  "test-analyzer": {
    "direct portable anthropic-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"test_coverage\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"criticality\": <number, 1 to 10. What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).>,",
      "        \"failure_scenario\": <string. A plausible wrong edit that no test would catch, and its effect.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: ``\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The free shipping limit " +
        "is untested\",\"description\":\"No test has an order of exactly 50.00.\",\"confidence\":80,\"criticality\":6," +
        "\"failure_scenario\":\"Changing `>=` to `>` passes every test, and charges a 50.00 order for " +
        "shipping.\"``",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"test_coverage\": A behaviour that matters could break with every test passing.",
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"test_coverage\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"criticality\": <number, 1 to 10. What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).>,",
      "        \"failure_scenario\": <string. A plausible wrong edit that no test would catch, and its effect.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: ``\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The free shipping limit " +
        "is untested\",\"description\":\"No test has an order of exactly 50.00.\",\"confidence\":80,\"criticality\":6," +
        "\"failure_scenario\":\"Changing `>=` to `>` passes every test, and charges a 50.00 order for " +
        "shipping.\"``",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"test_coverage\": A behaviour that matters could break with every test passing.",
      "",
      "Send null for an optional field that has no value.",
      "",
    ],
  },
  "conventions-and-intent": {
    "direct portable anthropic-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": <\"convention\", \"intent\" or \"comment_accuracy\". The kind of finding, never your own name.>,",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      {"field": "Finding.claude_md_rule, level 2"},
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"spec_text\": <string; required when `dimension` is \"intent\", and only then. The requirement that is not met, quoted with its source.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"A price is held in a " +
        "float\",\"description\":\"The discount is worked out in floats, which can lose a cent.\",\"confidence\":80," +
        "\"spec_text\":\"docs/billing.md: \\\"A quantity is at least 1.\\\"\"`",
      {"field": "Finding.severity, notes"},
      "- `dimension`:",
      "  - \"convention\": The code breaks a written rule of the project.",
      "  - \"intent\": The code does not do what its specification says.",
      "  - \"comment_accuracy\": A comment or a docstring says something false about the code.",
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": <\"convention\", \"intent\" or \"comment_accuracy\". The kind of finding, never your own name.>,",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      {"field": "Finding.claude_md_rule, level 2"},
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"spec_text\": <string; required when `dimension` is \"intent\", and only then. The requirement that is not met, quoted with its source.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"A price is held in a " +
        "float\",\"description\":\"The discount is worked out in floats, which can lose a cent.\",\"confidence\":80," +
        "\"spec_text\":\"docs/billing.md: \\\"A quantity is at least 1.\\\"\"`",
      {"field": "Finding.severity, notes"},
      "- `dimension`:",
      "  - \"convention\": The code breaks a written rule of the project.",
      "  - \"intent\": The code does not do what its specification says.",
      "  - \"comment_accuracy\": A comment or a docstring says something false about the code.",
      "",
      "Send null for an optional field that has no value.",
      "",
    ],
  },
  "type-design-analyzer": {
    "direct portable anthropic-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"type_design\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"invalid_state_example\": <string, optional. Code that builds such a value and is not refused.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"Line admits a negative " +
        "quantity\",\"description\":\"Every user of Line has to check it, and two do not.\",\"confidence\":80," +
        "\"invalid_state_example\":\"Line(quantity=-5, price=10)\"`",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"type_design\": A type admits values that the program cannot handle.",
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"type_design\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"invalid_state_example\": <string, optional. Code that builds such a value and is not refused.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"Line admits a negative " +
        "quantity\",\"description\":\"Every user of Line has to check it, and two do not.\",\"confidence\":80," +
        "\"invalid_state_example\":\"Line(quantity=-5, price=10)\"`",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"type_design\": A type admits values that the program cannot handle.",
      "",
      "Send null for an optional field that has no value.",
      "",
    ],
  },
  "code-simplifier": {
    "direct portable anthropic-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"simplification\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"behavior_preserved\": <string. Why results, errors and side effects all stay as they are.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The loop in total() is " +
        "sum()\",\"description\":\"Six lines add up the prices by hand.\",\"severity\":\"low\",\"confidence\":80," +
        "\"behavior_preserved\":\"Both forms add the same lines in the same order.\"`",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"simplification\": Plainer code would behave exactly the same.",
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"findings\": [{",
      {"field": "Finding.id, level 2"},
      {"field": "Finding.file, level 2"},
      {"field": "Finding.line_start, level 2"},
      {"field": "Finding.line_end, level 2"},
      {"field": "Finding.title, level 2"},
      {"field": "Finding.description, level 2"},
      {"field": "Finding.severity, level 2"},
      {"field": "Finding.confidence, level 2"},
      "        \"dimension\": \"simplification\",",
      {"field": "Finding.origin, level 2"},
      {"field": "Finding.evidence, level 2"},
      {"field": "Finding.suggestion, level 2"},
      "        \"claude_md_rule\": <string, optional. The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
      {"field": "Finding.cross_file_refs, level 2"},
      {"field": "Finding.suggested_fix_code, level 2"},
      "        \"behavior_preserved\": <string. Why results, errors and side effects all stay as they are.>",
      "      }],",
      {"field": "Findings.complete, level 1"},
      {"field": "Findings.total_seen, level 1, last"},
      "    }",
      "",
      "Findings: What one reviewer found.",
      "- Example values: `\"complete\":true,\"total_seen\":1`",
      {"field": "Findings.findings, notes"},
      "",
      "Finding: One problem in the change under review.",
      "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The loop in total() is " +
        "sum()\",\"description\":\"Six lines add up the prices by hand.\",\"severity\":\"low\",\"confidence\":80," +
        "\"behavior_preserved\":\"Both forms add the same lines in the same order.\"`",
      {"field": "Finding.severity, notes"},
      "- `dimension`: The kind of finding, never your own name.",
      "  - \"simplification\": Plainer code would behave exactly the same.",
      "",
      "Send null for an optional field that has no value.",
      "",
    ],
  },
  "challenger": {
    "direct portable anthropic-strict openai-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      {"field": "ChallengeResult.confidence_claim_is_correct, level 1"},
      {"field": "ChallengeResult.justification, level 1, last"},
      "    }",
      "",
      "ChallengeResult: What is left of a claim after an attempt to disprove it.",
      "- Example values: `\"confidence_claim_is_correct\":10,\"justification\":\"Line() refuses a quantity below 1 at src/billing/models.py:20, so total() can't be given one.\"`",
      "",
    ],
  },
  "developer": {
    "direct portable": [
      "## Output",
      "",
      "Reply with this markdown document.",
      "",
      "What was done for a delegation, told so that it can be checked.",
      "",
      "```markdown",
      "## Completion Report",
      "",
      "### Status",
      "",
      "[COMPLETE / PARTIAL / BLOCKED]",
      "",
      "### Task Received",
      "",
      "[The task as you understood it]",
      "",
      "### Actions Taken",
      "",
      "1. [One step, naming its path or its search]",
      "",
      "### Files Changed",
      "",
      "| File | Action | Description |",
      "| --- | --- | --- |",
      "| [The full path from the project's root] | [created / modified / deleted / renamed] | [What changed in it] |",
      "",
      "### Key Decisions Made",
      "",
      "- [What you chose]: [Why you chose it]",
      "",
      "### Output Summary",
      "",
      "[The result, with counts, names and patterns]",
      "",
      "### Blockers (if PARTIAL or BLOCKED)",
      "",
      "| Blocker | Attempted Resolution | Needs |",
      "| --- | --- | --- |",
      "| [The item that is not done, and what stops it] | [What you tried] | [What would let it go on] |",
      "",
      "### Suggestions",
      "",
      "- [A next step that someone can act on]",
      "```",
      "",
      "Write it without the fence. Replace every [placeholder], repeat an item or a row as needed, and keep each section that is not optional or conditional. Include no code block or diff.",
      "",
      "Put all that you have to say inside these sections, and add no section, column or closing summary " +
        "of your own. Write each fixed value and each \"None\" alone, with no remark, and name no other value " +
        "around the document.",
      "",
      "- `Status`:",
      "  - \"COMPLETE\": All of it is done.",
      "  - \"PARTIAL\": Named items remain.",
      "  - \"BLOCKED\": Named items cannot go on.",
      "- `Task Received`: 1 to 2 sentences.",
      "- `Actions Taken`: at least 1 item, each naming a path, an identifier, a quoted term or a number.",
      "- `Files Changed`: may be \"None\".",
      "  - `File`: a file path.",
      "- `Key Decisions Made`: may be \"None\".",
      "- `Output Summary`: 2 to 5 sentences, naming paths or identifiers and giving counts.",
      "- `Blockers (if PARTIAL or BLOCKED)`: required when `Status` is \"PARTIAL\" or \"BLOCKED\", and only then; at least 1 item.",
      "- `Suggestions`: may be \"None\".",
      "",
      "### Rules",
      "",
      "- Be specific.",
      "  - Weak: Improved the API.",
      "  - Good: Added `RateLimiter`, which answers 429 once a key is over its limit.",
      "- Give every file its full path.",
      "  - Weak: Edited the app file.",
      "  - Good: Registered the middleware in src/api/app.py.",
      "- Give the reason for each choice.",
      "  - Weak: Used Redis.",
      "  - Good: Kept the counters in Redis: the 4 workers share no memory.",
      "- Put numbers on the work.",
      "  - Weak: Added some tests.",
      "  - Good: Added 3 tests, and all 58 in tests/api/ pass.",
      "- Include no diffs, code blocks or pasted file contents.",
      "  - Weak: Here is the new file in full:",
      "  - Good: src/api/limits.py holds 1 class of 40 lines.",
      "- Give no vague status. Use PARTIAL when you could do the rest yourself, and BLOCKED when it needs a decision, access or a fix from someone else.",
      "  - Weak: Mostly done.",
      "  - Good: PARTIAL, with the missing Retry-After header listed under Blockers.",
      "",
      "### Avoid",
      "",
      "- Claiming work without saying where, what and how many.",
      "- File contents in place of a summary.",
      "- COMPLETE when items were skipped.",
      "- Leaving out Suggestions.",
      "- A summary that would fit any task.",
      "",
    ],
    "anthropic-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      {"field": "CompletionReport.status, level 1"},
      {"field": "CompletionReport.task_received, level 1"},
      {"field": "CompletionReport.actions_taken, level 1"},
      "      \"files_changed\": [{",
      {"field": "FileChange.file, level 2"},
      {"field": "FileChange.action, level 2"},
      {"field": "FileChange.description, level 2, last"},
      "      }],",
      "      \"key_decisions\": [{",
      {"field": "Decision.decision, level 2"},
      {"field": "Decision.rationale, level 2, last"},
      "      }],",
      {"field": "CompletionReport.output_summary, level 1"},
      "      \"blockers\": [{",
      {"field": "Blocker.blocker, level 2"},
      {"field": "Blocker.attempted_resolution, level 2"},
      {"field": "Blocker.needs, level 2, last"},
      "      }],",
      {"field": "CompletionReport.suggestions, level 1, last"},
      "    }",
      "",
      "CompletionReport: What was done for a delegation, told so that it can be checked.",
      {"field": "CompletionReport.status, notes"},
      {"field": "CompletionReport.blockers, notes"},
      "",
      "Rules:",
      "- Be specific. Weak: \"Improved the API.\" Good: \"Added `RateLimiter`, which answers 429 once a key is over its limit.\"",
      "- Give every file its full path. Weak: \"Edited the app file.\" Good: \"Registered the middleware in src/api/app.py.\"",
      "- Give the reason for each choice. Weak: \"Used Redis.\" Good: \"Kept the counters in Redis: the 4 workers share no memory.\"",
      "- Put numbers on the work. Weak: \"Added some tests.\" Good: \"Added 3 tests, and all 58 in tests/api/ pass.\"",
      "- Include no diffs, code blocks or pasted file contents. Weak: \"Here is the new file in full:\" Good: \"src/api/limits.py holds 1 class of 40 lines.\"",
      "- Give no vague status. Use PARTIAL when you could do the rest yourself, and BLOCKED when it needs " +
        "a decision, access or a fix from someone else. Weak: \"Mostly done.\" Good: \"PARTIAL, with the " +
        "missing Retry-After header listed under Blockers.\"",
      "",
      "Avoid:",
      "- Claiming work without saying where, what and how many.",
      "- File contents in place of a summary.",
      "- COMPLETE when items were skipped.",
      "- Leaving out Suggestions.",
      "- A summary that would fit any task.",
      "",
      "Put no code block or diff in any text.",
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      {"field": "CompletionReport.status, level 1"},
      {"field": "CompletionReport.task_received, level 1"},
      {"field": "CompletionReport.actions_taken, level 1"},
      "      \"files_changed\": [{",
      {"field": "FileChange.file, level 2"},
      {"field": "FileChange.action, level 2"},
      {"field": "FileChange.description, level 2, last"},
      "      }],",
      "      \"key_decisions\": [{",
      {"field": "Decision.decision, level 2"},
      {"field": "Decision.rationale, level 2, last"},
      "      }],",
      {"field": "CompletionReport.output_summary, level 1"},
      "      \"blockers\": [{",
      {"field": "Blocker.blocker, level 2"},
      {"field": "Blocker.attempted_resolution, level 2"},
      {"field": "Blocker.needs, level 2, last"},
      "      }],",
      {"field": "CompletionReport.suggestions, level 1, last"},
      "    }",
      "",
      "CompletionReport: What was done for a delegation, told so that it can be checked.",
      {"field": "CompletionReport.status, notes"},
      {"field": "CompletionReport.blockers, notes"},
      "",
      "Rules:",
      "- Be specific. Weak: \"Improved the API.\" Good: \"Added `RateLimiter`, which answers 429 once a key is over its limit.\"",
      "- Give every file its full path. Weak: \"Edited the app file.\" Good: \"Registered the middleware in src/api/app.py.\"",
      "- Give the reason for each choice. Weak: \"Used Redis.\" Good: \"Kept the counters in Redis: the 4 workers share no memory.\"",
      "- Put numbers on the work. Weak: \"Added some tests.\" Good: \"Added 3 tests, and all 58 in tests/api/ pass.\"",
      "- Include no diffs, code blocks or pasted file contents. Weak: \"Here is the new file in full:\" Good: \"src/api/limits.py holds 1 class of 40 lines.\"",
      "- Give no vague status. Use PARTIAL when you could do the rest yourself, and BLOCKED when it needs " +
        "a decision, access or a fix from someone else. Weak: \"Mostly done.\" Good: \"PARTIAL, with the " +
        "missing Retry-After header listed under Blockers.\"",
      "",
      "Avoid:",
      "- Claiming work without saying where, what and how many.",
      "- File contents in place of a summary.",
      "- COMPLETE when items were skipped.",
      "- Leaving out Suggestions.",
      "- A summary that would fit any task.",
      "",
      "Send null for an optional field that has no value. Put no code block or diff in any text.",
      "",
    ],
  },
  "researcher": {
    "direct portable": [
      "## Output",
      "",
      "Reply with this markdown document.",
      "",
      "What was done for a delegation, told so that it can be checked.",
      "",
      "```markdown",
      "## Completion Report",
      "",
      "### Status",
      "",
      "[COMPLETE / PARTIAL / BLOCKED]",
      "",
      "### Task Received",
      "",
      "[The task as you understood it]",
      "",
      "### Actions Taken",
      "",
      "1. [One step, naming its path or its search]",
      "",
      "### Files Changed",
      "",
      "| File | Action | Description |",
      "| --- | --- | --- |",
      "| [The full path from the project's root] | [created / modified / deleted / renamed] | [What changed in it] |",
      "",
      "### Key Decisions Made",
      "",
      "- [What you chose]: [Why you chose it]",
      "",
      "### Output Summary",
      "",
      "[The result, with counts, names and patterns]",
      "",
      "### Blockers (if PARTIAL or BLOCKED)",
      "",
      "| Blocker | Attempted Resolution | Needs |",
      "| --- | --- | --- |",
      "| [The item that is not done, and what stops it] | [What you tried] | [What would let it go on] |",
      "",
      "### Suggestions",
      "",
      "- [A next step that someone can act on]",
      "```",
      "",
      "Write it without the fence. Replace every [placeholder], repeat an item or a row as needed, and keep each section that is not optional or conditional. Include no code block or diff.",
      "",
      "Put all that you have to say inside these sections, and add no section, column or closing summary " +
        "of your own. Write each fixed value and each \"None\" alone, with no remark, and name no other value " +
        "around the document.",
      "",
      "- `Status`:",
      "  - \"COMPLETE\": All of it is done.",
      "  - \"PARTIAL\": Named items remain.",
      "  - \"BLOCKED\": Named items cannot go on.",
      "- `Task Received`: 1 to 2 sentences.",
      "- `Actions Taken`: at least 1 item, each naming a path, an identifier, a quoted term or a number.",
      "- `Files Changed`: may be \"None\".",
      "  - `File`: a file path.",
      "- `Key Decisions Made`: may be \"None\".",
      "- `Output Summary`: 2 to 5 sentences, naming paths or identifiers and giving counts.",
      "- `Blockers (if PARTIAL or BLOCKED)`: required when `Status` is \"PARTIAL\" or \"BLOCKED\", and only then; at least 1 item.",
      "- `Suggestions`: may be \"None\".",
      "",
      "### Rules",
      "",
      "- Lead the summary with the answer.",
      "  - Weak: I looked into how requests are handled.",
      "  - Good: No route is rate limited, and all 14 pass through src/api/app.py.",
      "- Give each fact its full path and line, or its address.",
      "  - Weak: The app file sets up the middleware.",
      "  - Good: src/api/app.py:31 registers the 3 middlewares.",
      "- Count what you found, and give the searches that found nothing.",
      "  - Weak: Most routes use the cache.",
      "  - Good: 11 of the 14 routes use it, and Grep for `throttle` in src/ finds nothing.",
      "- Keep what you saw apart from what you infer, and give the reason.",
      "  - Weak: The workers share state.",
      "  - Good: Took the workers for separate processes: deploy/run.sh:4 starts 4 of them.",
      "- Include no code blocks or pasted file contents.",
      "  - Weak: Here is the file in full:",
      "  - Good: src/cache.py:12 makes the 1 Redis client.",
      "- Give no vague status. Use PARTIAL when more searching could answer the rest, and BLOCKED when it needs access or a decision from someone else.",
      "  - Weak: Mostly answered.",
      "  - Good: PARTIAL, with the open question listed under Blockers.",
      "",
      "### Avoid",
      "",
      "- A tour of the files in place of an answer.",
      "- COMPLETE when a question is still open.",
      "- Calling something absent after one search.",
      "- Leaving out Suggestions.",
      "",
    ],
    "anthropic-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      {"field": "CompletionReport.status, level 1"},
      {"field": "CompletionReport.task_received, level 1"},
      {"field": "CompletionReport.actions_taken, level 1"},
      "      \"files_changed\": [{",
      {"field": "FileChange.file, level 2"},
      {"field": "FileChange.action, level 2"},
      {"field": "FileChange.description, level 2, last"},
      "      }],",
      "      \"key_decisions\": [{",
      {"field": "Decision.decision, level 2"},
      {"field": "Decision.rationale, level 2, last"},
      "      }],",
      {"field": "CompletionReport.output_summary, level 1"},
      "      \"blockers\": [{",
      {"field": "Blocker.blocker, level 2"},
      {"field": "Blocker.attempted_resolution, level 2"},
      {"field": "Blocker.needs, level 2, last"},
      "      }],",
      {"field": "CompletionReport.suggestions, level 1, last"},
      "    }",
      "",
      "CompletionReport: What was done for a delegation, told so that it can be checked.",
      {"field": "CompletionReport.status, notes"},
      {"field": "CompletionReport.blockers, notes"},
      "",
      "Rules:",
      "- Lead the summary with the answer. Weak: \"I looked into how requests are handled.\" Good: \"No route is rate limited, and all 14 pass through src/api/app.py.\"",
      "- Give each fact its full path and line, or its address. Weak: \"The app file sets up the middleware.\" Good: \"src/api/app.py:31 registers the 3 middlewares.\"",
      "- Count what you found, and give the searches that found nothing. Weak: \"Most routes use the cache.\" Good: \"11 of the 14 routes use it, and Grep for `throttle` in src/ finds nothing.\"",
      "- Keep what you saw apart from what you infer, and give the reason. Weak: \"The workers share state.\" Good: \"Took the workers for separate processes: deploy/run.sh:4 starts 4 of them.\"",
      "- Include no code blocks or pasted file contents. Weak: \"Here is the file in full:\" Good: \"src/cache.py:12 makes the 1 Redis client.\"",
      "- Give no vague status. Use PARTIAL when more searching could answer the rest, and BLOCKED when it " +
        "needs access or a decision from someone else. Weak: \"Mostly answered.\" Good: \"PARTIAL, with the " +
        "open question listed under Blockers.\"",
      "",
      "Avoid:",
      "- A tour of the files in place of an answer.",
      "- COMPLETE when a question is still open.",
      "- Calling something absent after one search.",
      "- Leaving out Suggestions.",
      "",
      "Put no code block or diff in any text.",
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      {"field": "CompletionReport.status, level 1"},
      {"field": "CompletionReport.task_received, level 1"},
      {"field": "CompletionReport.actions_taken, level 1"},
      "      \"files_changed\": [{",
      {"field": "FileChange.file, level 2"},
      {"field": "FileChange.action, level 2"},
      {"field": "FileChange.description, level 2, last"},
      "      }],",
      "      \"key_decisions\": [{",
      {"field": "Decision.decision, level 2"},
      {"field": "Decision.rationale, level 2, last"},
      "      }],",
      {"field": "CompletionReport.output_summary, level 1"},
      "      \"blockers\": [{",
      {"field": "Blocker.blocker, level 2"},
      {"field": "Blocker.attempted_resolution, level 2"},
      {"field": "Blocker.needs, level 2, last"},
      "      }],",
      {"field": "CompletionReport.suggestions, level 1, last"},
      "    }",
      "",
      "CompletionReport: What was done for a delegation, told so that it can be checked.",
      {"field": "CompletionReport.status, notes"},
      {"field": "CompletionReport.blockers, notes"},
      "",
      "Rules:",
      "- Lead the summary with the answer. Weak: \"I looked into how requests are handled.\" Good: \"No route is rate limited, and all 14 pass through src/api/app.py.\"",
      "- Give each fact its full path and line, or its address. Weak: \"The app file sets up the middleware.\" Good: \"src/api/app.py:31 registers the 3 middlewares.\"",
      "- Count what you found, and give the searches that found nothing. Weak: \"Most routes use the cache.\" Good: \"11 of the 14 routes use it, and Grep for `throttle` in src/ finds nothing.\"",
      "- Keep what you saw apart from what you infer, and give the reason. Weak: \"The workers share state.\" Good: \"Took the workers for separate processes: deploy/run.sh:4 starts 4 of them.\"",
      "- Include no code blocks or pasted file contents. Weak: \"Here is the file in full:\" Good: \"src/cache.py:12 makes the 1 Redis client.\"",
      "- Give no vague status. Use PARTIAL when more searching could answer the rest, and BLOCKED when it " +
        "needs access or a decision from someone else. Weak: \"Mostly answered.\" Good: \"PARTIAL, with the " +
        "open question listed under Blockers.\"",
      "",
      "Avoid:",
      "- A tour of the files in place of an answer.",
      "- COMPLETE when a question is still open.",
      "- Calling something absent after one search.",
      "- Leaving out Suggestions.",
      "",
      "Send null for an optional field that has no value. Put no code block or diff in any text.",
      "",
    ],
  },
  "reviewer": {
    "direct portable": [
      "## Output",
      "",
      "Reply with this markdown document.",
      "",
      "Whether delegated work can be accepted.",
      "",
      "```markdown",
      "## Review Verdict",
      "",
      "### Status: [APPROVED / CHANGES REQUIRED / NEEDS DISCUSSION]",
      "",
      "### Files Reviewed",
      "",
      "| File | Verdict | Issues |",
      "| --- | --- | --- |",
      "| [The full path from the project's root] | [Whether this file passes] | [Its issues in a few words, or None] |",
      "",
      "### Blocking Issues (must fix before approval)",
      "",
      "1. [The path and line]: [What is wrong] → [What to do about it]",
      "",
      "### Should-Fix Issues (fix recommended)",
      "",
      "1. [The path and line]: [What is wrong] → [What to do about it]",
      "",
      "### Improvements (optional enhancements)",
      "",
      "1. [An idea that the work can do without]",
      "```",
      "",
      "Write it without the fence. Replace every [placeholder], repeat an item or a row as needed, and keep each section that is not optional or conditional.",
      "",
      "Put all that you have to say inside these sections, and add no section, column or closing summary " +
        "of your own. Write each fixed value and each \"None\" alone, with no remark, and name no other value " +
        "around the document.",
      "",
      "- `Status`:",
      "  - \"APPROVED\": Nothing has to change.",
      "  - \"CHANGES REQUIRED\": The blocking issues have to be fixed first.",
      "  - \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.",
      "- `Files Reviewed`: at least 1 item.",
      "  - `File`: a file path.",
      "- `Blocking Issues (must fix before approval)`: required when `Status` is \"CHANGES REQUIRED\"; only when `Status` is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\"; at least 1 item.",
      "- `Should-Fix Issues (fix recommended)`: optional.",
      "- `Improvements (optional enhancements)`: optional.",
      "",
      "### Rules",
      "",
      "- Give each issue its place, its effect and a fix.",
      "  - Weak: The limiter has a race.",
      "  - Good: src/api/limits.py:31: two workers can both read 99 and both let a request in → use one INCR and test its result",
      "- Make a file's Verdict Pass, or Fail if it has a blocking issue.",
      "  - Weak: Looks fine overall",
      "  - Good: Pass",
      "- Put a question under Blocking Issues, with the answer that you recommend as its fix, and make the status NEEDS DISCUSSION.",
      "  - Weak: One question, though. Is the limit for each key?",
      "  - Good: src/api/limits.py:12: the request does not say whether the limit is for each key or each user → limit each key",
      "",
      "### Avoid",
      "",
      "- Approving on the strength of the report, without opening the files.",
      "- Blocking on a matter of taste.",
      "",
    ],
    "anthropic-strict gemini": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      {"field": "ReviewVerdict.status, level 1"},
      "      \"files_reviewed\": [{",
      {"field": "ReviewedFile.file, level 2"},
      {"field": "ReviewedFile.verdict, level 2"},
      {"field": "ReviewedFile.issues, level 2, last"},
      "      }],",
      {"field": "ReviewVerdict.blocking_issues, level 1"},
      {"field": "ReviewVerdict.should_fix_issues, level 1"},
      {"field": "ReviewVerdict.improvements, level 1, last"},
      "    }",
      "",
      "ReviewVerdict: Whether delegated work can be accepted.",
      {"field": "ReviewVerdict.status, notes"},
      {"field": "ReviewVerdict.files_reviewed, notes"},
      "",
      "Rules:",
      "- Give each issue its place, its effect and a fix. Weak: \"The limiter has a race.\" Good: " +
        "\"src/api/limits.py:31: two workers can both read 99 and both let a request in → use one INCR and " +
        "test its result\"",
      "- Make a file's Verdict Pass, or Fail if it has a blocking issue. Weak: \"Looks fine overall\" Good: \"Pass\"",
      "- Put a question under Blocking Issues, with the answer that you recommend as its fix, and make the " +
        "status NEEDS DISCUSSION. Weak: \"One question, though. Is the limit for each key?\" Good: " +
        "\"src/api/limits.py:12: the request does not say whether the limit is for each key or each user → " +
        "limit each key\"",
      "",
      "Avoid:",
      "- Approving on the strength of the report, without opening the files.",
      "- Blocking on a matter of taste.",
      "",
      "Issue:",
      "",
      "    {",
      {"field": "Issue.file, level 1"},
      {"field": "Issue.issue, level 1"},
      {"field": "Issue.fix, level 1, last"},
      "    }",
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      {"field": "ReviewVerdict.status, level 1"},
      "      \"files_reviewed\": [{",
      {"field": "ReviewedFile.file, level 2"},
      {"field": "ReviewedFile.verdict, level 2"},
      {"field": "ReviewedFile.issues, level 2, last"},
      "      }],",
      {"field": "ReviewVerdict.blocking_issues, level 1"},
      {"field": "ReviewVerdict.should_fix_issues, level 1"},
      {"field": "ReviewVerdict.improvements, level 1, last"},
      "    }",
      "",
      "ReviewVerdict: Whether delegated work can be accepted.",
      {"field": "ReviewVerdict.status, notes"},
      {"field": "ReviewVerdict.files_reviewed, notes"},
      "",
      "Rules:",
      "- Give each issue its place, its effect and a fix. Weak: \"The limiter has a race.\" Good: " +
        "\"src/api/limits.py:31: two workers can both read 99 and both let a request in → use one INCR and " +
        "test its result\"",
      "- Make a file's Verdict Pass, or Fail if it has a blocking issue. Weak: \"Looks fine overall\" Good: \"Pass\"",
      "- Put a question under Blocking Issues, with the answer that you recommend as its fix, and make the " +
        "status NEEDS DISCUSSION. Weak: \"One question, though. Is the limit for each key?\" Good: " +
        "\"src/api/limits.py:12: the request does not say whether the limit is for each key or each user → " +
        "limit each key\"",
      "",
      "Avoid:",
      "- Approving on the strength of the report, without opening the files.",
      "- Blocking on a matter of taste.",
      "",
      "Issue:",
      "",
      "    {",
      {"field": "Issue.file, level 1"},
      {"field": "Issue.issue, level 1"},
      {"field": "Issue.fix, level 1, last"},
      "    }",
      "",
      "Send null for an optional field that has no value.",
      "",
    ],
  },
};

// prettier-ignore
const FIELD_LINES = {
  "Blocker.attempted_resolution, level 2": ["        \"attempted_resolution\": <string. What you tried>,"],
  "Blocker.blocker, level 2": [
    "        \"blocker\": <string. The item that is not done, and what stops it>,",
  ],
  "Blocker.needs, level 2, last": ["        \"needs\": <string. What would let it go on>"],
  "ChallengeResult.confidence_claim_is_correct, level 1": [
    "      \"confidence_claim_is_correct\": <number, 0 to 100. 0 when you disproved the claim, 100 when you proved it.>,",
  ],
  "ChallengeResult.justification, level 1, last": [
    "      \"justification\": <string. What you checked, and the lines that decide it.>",
  ],
  "CompletionReport.actions_taken, level 1": [
    "      \"actions_taken\": <list of strings, at least 1 item, each naming a path, an identifier, a quoted term or a number. One step, naming its path or its search>,",
  ],
  "CompletionReport.blockers, notes": [
    "- `blockers`: at least 1 item; required when `status` is \"PARTIAL\" or \"BLOCKED\", and only then",
  ],
  "CompletionReport.output_summary, level 1": [
    "      \"output_summary\": <string, 2 to 5 sentences, naming paths or identifiers and giving counts. The result, with counts, names and patterns>,",
  ],
  "CompletionReport.status, level 1": ["      \"status\": <\"COMPLETE\", \"PARTIAL\" or \"BLOCKED\">,"],
  "CompletionReport.status, notes": [
    "- `status`:",
    "  - \"COMPLETE\": All of it is done.",
    "  - \"PARTIAL\": Named items remain.",
    "  - \"BLOCKED\": Named items cannot go on.",
  ],
  "CompletionReport.suggestions, level 1, last": [
    "      \"suggestions\": <list of strings. A next step that someone can act on>",
  ],
  "CompletionReport.task_received, level 1": [
    "      \"task_received\": <string, 1 to 2 sentences. The task as you understood it>,",
  ],
  "Decision.decision, level 2": ["        \"decision\": <string. What you chose>,"],
  "Decision.rationale, level 2, last": ["        \"rationale\": <string. Why you chose it>"],
  "FileChange.action, level 2": [
    "        \"action\": <\"created\", \"modified\", \"deleted\" or \"renamed\">,",
  ],
  "FileChange.description, level 2, last": ["        \"description\": <string. What changed in it>"],
  "FileChange.file, level 2": ["        \"file\": <a file path. The full path from the project's root>,"],
  "Finding.claude_md_rule, level 2": [
    "        \"claude_md_rule\": <string, optional; required when `dimension` is \"convention\". The written project rule that is broken, quoted with its file. Leave it out when you cite none.>,",
  ],
  "Finding.confidence, level 2": [
    "        \"confidence\": <number, 0 to 100. How sure you are that the claim is true, however severe.>,",
  ],
  "Finding.cross_file_refs, level 2": [
    "        \"cross_file_refs\": <list of strings, optional. Other places involved, each as `path:line`.>,",
  ],
  "Finding.description, level 2": [
    "        \"description\": <one line, no fence or list, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.>,",
  ],
  "Finding.evidence, level 2": [
    "        \"evidence\": <string, optional. The code and the reasoning that prove the claim.>,",
  ],
  "Finding.file, level 2": ["        \"file\": <a file path. From the root of the repository.>,"],
  "Finding.id, level 2": ["        \"id\": <one line. A short label, unique in your reply.>,"],
  "Finding.line_end, level 2": [
    "        \"line_end\": <integer, at least 1, not less than `line_start`, optional; required when `suggested_fix_code` is given. The last line at fault.>,",
  ],
  "Finding.line_start, level 2": [
    "        \"line_start\": <integer, at least 1. The first line at fault, in the file as it is now.>,",
  ],
  "Finding.origin, level 2": [
    "        \"origin\": <string, optional. Whether the change brought the problem in or only exposed it.>,",
  ],
  "Finding.severity, level 2": ["        \"severity\": <\"critical\", \"high\", \"medium\" or \"low\">,"],
  "Finding.severity, notes": [
    "- `severity`:",
    "  - \"critical\": Loses data, opens a breach or stops the service in normal use.",
    "  - \"high\": Gives wrong results on a path that users will reach.",
    "  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.",
    "  - \"low\": Worth mending, though nothing fails today.",
  ],
  "Finding.suggested_fix_code, level 2": [
    "        \"suggested_fix_code\": <string, optional. Code that exactly replaces `line_start` to `line_end`.>,",
  ],
  "Finding.suggestion, level 2": ["        \"suggestion\": <string, optional. How to mend it.>,"],
  "Finding.title, level 2": ["        \"title\": <one line. The claim, in a few words.>,"],
  "Findings.complete, level 1": [
    "      \"complete\": <boolean. Whether you got through everything that you were given.>,",
  ],
  "Findings.findings, notes": [
    "- `findings`: list of Finding. The most severe first. Empty when there is nothing to report.",
  ],
  "Findings.total_seen, level 1, last": [
    "      \"total_seen\": <integer, at least 0. How many findings you saw, counting any that you had no room for.>",
  ],
  "Issue.file, level 1": ["      \"file\": <string. The path and line>,"],
  "Issue.fix, level 1, last": ["      \"fix\": <string. What to do about it>"],
  "Issue.issue, level 1": ["      \"issue\": <string. What is wrong>,"],
  "ReviewVerdict.blocking_issues, level 1": [
    "      \"blocking_issues\": <list of Issue, at least 1 item; required when `status` is \"CHANGES REQUIRED\"; only when `status` is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\">,",
  ],
  "ReviewVerdict.files_reviewed, notes": ["- `files_reviewed`: at least 1 item"],
  "ReviewVerdict.improvements, level 1, last": [
    "      \"improvements\": <list of strings, optional. An idea that the work can do without>",
  ],
  "ReviewVerdict.should_fix_issues, level 1": ["      \"should_fix_issues\": <list of Issue, optional>,"],
  "ReviewVerdict.status, level 1": [
    "      \"status\": <\"APPROVED\", \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\">,",
  ],
  "ReviewVerdict.status, notes": [
    "- `status`:",
    "  - \"APPROVED\": Nothing has to change.",
    "  - \"CHANGES REQUIRED\": The blocking issues have to be fixed first.",
    "  - \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.",
  ],
  "ReviewedFile.file, level 2": ["        \"file\": <a file path. The full path from the project's root>,"],
  "ReviewedFile.issues, level 2, last": ["        \"issues\": <string. Its issues in a few words, or None>"],
  "ReviewedFile.verdict, level 2": ["        \"verdict\": <string. Whether this file passes>,"],
};

// prettier-ignore
const ENCODINGS = {
  "direct": {},
  "portable": {},
  "anthropic-strict": {"pairs": true, "json_text": true},
  "openai-strict": {"nulls": true, "pairs": true, "json_text": true},
  "gemini": {"json_text": true},
};

// prettier-ignore
const LIMITS = {"bytes": 16777216, "depth": 64, "listed": 100, "mostListed": 150, "counted": 10000};

// JavaScript values, seen as the JSON that they would be written as.

// prettier-ignore
/** Tells whether a value is a plain object of any realm, and not a Map, a Date or the like. */
const isObject = (value) => Object.prototype.toString.call(value) === "[object Object]";

// prettier-ignore
/** Gives the value under a key, never from the prototype, since a field may be called `constructor`. */
const own = (object, key) =>
  Object.prototype.propertyIsEnumerable.call(object, key) ? object[key] : undefined;

// prettier-ignore
/** Gives the entries. A key whose value is undefined counts as absent, as in JSON.stringify. */
const entriesOf = (object) => Object.entries(object).filter(([, value]) => value !== undefined);

// prettier-ignore
function mapValues(object, change) {
  const changed = {};
  for (const key of Object.keys(object)) {
    if (object[key] === undefined) continue;
    const value = change(object[key], key);
    // Assigning to `__proto__` would set the prototype, where this makes a key like any other.
    if (key === "__proto__") Object.defineProperty(changed, key, { value, ...ORDINARY });
    else changed[key] = value;
  }
  return changed;
}

// prettier-ignore
const ORDINARY = { enumerable: true, writable: true, configurable: true };

// prettier-ignore
function copied(value) {
  if (Array.isArray(value)) return Array.from(value, copied);
  return isObject(value) ? mapValues(value, copied) : value;
}

// Phrases that many messages share.

// prettier-ignore
/** Gives the text in quotes, short and on one line. What cannot be seen is escaped. */
function quoted(text) {
  const start = [...text.slice(0, 200)];
  const short = start.length <= 80 ? text : `${start.slice(0, 77).join("")}...`;
  const escaped = (unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(short).replace(/(?! )[\p{C}\p{Z}]/gu, (hidden) =>
    hidden.split("").map(escaped).join(""),
  );
}

// prettier-ignore
const withCommas = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

// prettier-ignore
const counted = (number, noun) =>
  `${withCommas(number)} ${noun}${number === 1 ? "" : "s"}`;

// prettier-ignore
/** Gives `"a", "b" or "c"`, cut short when there are many. */
function choices(names, most = 12) {
  const shown = names.slice(0, most).map(quoted);
  if (names.length > most) shown[most - 1] = `${names.length - most + 1} more`;
  const last = shown.pop();
  return shown.length ? `${shown.join(", ")} or ${last}` : last;
}

// prettier-ignore
/** Gives the length of the longest run that two texts share, plus the same on each side of that run. */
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

// prettier-ignore
/** Gives the known name that `name` is most likely a misspelling of, by the measure of Python's difflib. */
function nearest(name, known) {
  const typed = name.slice(0, 200).toLowerCase();
  let best = { likeness: 0.6, folded: "" };
  for (const candidate of known) {
    const folded = candidate.toLowerCase();
    const likeness =
      (2 * overlap(folded, typed)) / (folded.length + typed.length);
    const winsTie = likeness === best.likeness && folded >= best.folded;
    if (likeness > best.likeness || winsTie) {
      best = { likeness, folded, candidate };
    }
  }
  return best.candidate;
}

// prettier-ignore
/** Gives the error for a name that the caller got wrong. */
function unknown(kind, name, known) {
  const meant = nearest(String(name), known);
  const others = known.length
    ? `expected ${choices(known)}`
    : "none is declared";
  const advice = meant ? `did you mean ${quoted(meant)}?` : others;
  return new RangeError(`unknown ${kind} ${quoted(String(name))}; ${advice}`);
}

// prettier-ignore
function lookUp(table, kind, name) {
  if (Object.hasOwn(table, name)) return table[name];
  throw unknown(kind, name, Object.keys(table));
}

// Looking up a schema or an output block, by name and then by profile.

// prettier-ignore
function fromCatalog(entries, kind, name, profile) {
  const entry = lookUp(entries, kind, name);
  const byProfile = typeof entry === "string" ? entries[entry] : entry; // the type that an agent returns whole
  lookUp(ENCODINGS, "profile", profile);
  if (HELD.profiles.includes(profile)) return forProfile(byProfile, profile);
  const line = `profiles: [${[...HELD.profiles, profile].join(", ")}]`;
  const advice = `write \`${line}\` under ${HELD.setting} in the registry, then run \`contractc generate\``;
  throw new RangeError(`the profile ${quoted(profile)} was not generated; ${advice}`);
}

// prettier-ignore
/** Gives a profile's entry. Profiles that agree share one, whose key names them all. */
const forProfile = (entries, profile) =>
  Object.entries(entries).find(([profiles]) => profiles.split(" ").includes(profile))[1];

// Fields are spelt out once, in a group: "Finding" has the common ones, "Finding[bug]" a variant's, and
// "Finding[]" those of all the variants together. A schema lists its groups under the property "...", and
// any property beside that replaces or, as null, removes one.

// prettier-ignore
/** Gives a fresh copy of a schema, since providers' SDKs change the schemas that they are given. */
function schemaFor(name, profile = "direct") {
  function whole(schema) {
    if (!isObject(schema)) return schema;
    const copy = mapValues(schema, wholeKeyword);
    return copy.required === "all" ? { ...copy, required: Object.keys(copy.properties) } : copy;
  }
  function field(group, key) {
    const entry = FIELD_SCHEMAS[group][key]; // a string names the record that the field is taken from
    return typeof entry === "string" ? field(entry, key) : forProfile(entry, profile);
  }
  function withGroups(given) {
    if (!Array.isArray(given["..."])) return given;
    const fieldsIn = (group) => Object.keys(FIELD_SCHEMAS[group]).map((key) => [key, field(group, key)]);
    const inOrder = Object.entries(given).flatMap(([key, inner]) => (key === "..." ? inner.flatMap(fieldsIn) : [[key]]));
    const merged = new Map([...inOrder, ...Object.entries(given), ["...", null]]);
    return Object.fromEntries([...merged].filter(([, inner]) => inner !== null));
  }
  function wholeKeyword(value, keyword) {
    if (keyword === "properties" || keyword === "$defs") return mapValues(withGroups(value), whole);
    if (keyword === "allOf" || keyword === "anyOf") return value.map(whole);
    return keyword !== "default" && isObject(value) ? whole(value) : copied(value);
  }
  const packed = fromCatalog(SCHEMAS, "agent or type", name, profile);
  if (typeof packed === "string") throw new RangeError(packed);
  return whole(packed);
}

// prettier-ignore
function outputBlock(agent, profile = "direct") {
  return fromCatalog(BLOCKS, "agent", agent, profile)
    .flatMap((part) => (typeof part === "string" ? part : FIELD_LINES[part.field]))
    .join("\n");
}

// What is wrong with a reply, and how to tell the agent that wrote it.

// prettier-ignore
const MOST_GROUPS = 20;
// prettier-ignore
const MOST_PLACES = 3;

// prettier-ignore
/** Gives the JSON Pointer, such as `/findings/3/title`. */
const pointer = (steps) =>
  steps
    .map((step) => `/${`${step}`.replaceAll("~", "~0").replaceAll("/", "~1")}`)
    .join("");

// prettier-ignore
/** Gives a pointer's steps, and takes digits for an index. */
const stepsOf = (path) =>
  path
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"))
    .map((key) => (/^(0|[1-9]\d{0,8})$/.test(key) ? Number(key) : key));

// prettier-ignore
/** Gives the place as a person writes it, such as `findings[3].title`. */
function place(steps) {
  const parts = steps.map((step) => {
    if (isIndex(step)) return `[${step}]`;
    return /^[\p{L}\p{N}_-]{1,80}$/u.test(step)
      ? `.${step}`
      : `[${quoted(step)}]`;
  });
  return parts.join("").replace(/^\./, "");
}

// prettier-ignore
const isIndex = (step) => typeof step === "number";

// prettier-ignore
/** Gives the same text for the same fault in different items of a list. */
const kindOf = (code, steps) =>
  JSON.stringify([code, ...steps.map((step) => (isIndex(step) ? 0 : step))]);

// prettier-ignore
/**
 * Gives a fault that is not yet put into words, since only the listed ones are worth that time.
 * `key` is the field at fault, when the message is about the object around it.
 */
const pending = (code, explain, key) => ({ code, explain, steps: [], key });

// prettier-ignore
const under = (step, faults) => faults.map((fault) => ({ ...fault, steps: [step, ...fault.steps] }));

// prettier-ignore
const targetOf = ({ steps, key }) => (key === undefined ? steps : [...steps, key]);

// prettier-ignore
function worded(fault) {
  const where = fault.steps.length ? `${place(fault.steps)}: ` : "";
  const member = fault.member ? ` (read as ${fault.member}, the nearest choice)` : "";
  return { path: pointer(targetOf(fault)), code: fault.code, message: where + fault.explain() + member };
}

// prettier-ignore
/** Gives a short list, in which a thousand repeats of one fault do not hide a different one after them. */
function shortlist(all) {
  const found = all.slice(0, LIMITS.counted);
  const faults = [];
  const kinds = new Set();
  for (const [index, fault] of found.entries()) {
    const kind = kindOf(fault.code, targetOf(fault));
    if (index < LIMITS.listed || (!kinds.has(kind) && faults.length < LIMITS.mostListed)) {
      kinds.add(kind);
      faults.push(worded(fault));
    }
  }
  if (found.length > faults.length) {
    const atLeast = found.length === LIMITS.counted ? "at least " : "";
    const message = `${atLeast}${withCommas(found.length - faults.length)} more like these are not listed`;
    faults.push({ path: "", code: "too_many", message });
  }
  return faults;
}

// prettier-ignore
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

// prettier-ignore
function retryPrompt(errors) {
  const opening =
    "Your reply does not meet its contract. Mend these faults and send the whole reply again:";
  return [opening, ...summary(errors).map((line) => `- ${line}`)].join("\n");
}

// prettier-ignore
/** Gives a line for each kind of fault. */
function summary(errors) {
  const byKind = new Map();
  for (const error of errors) {
    const steps = stepsOf(error.path);
    const isInList = steps.some(isIndex);
    const kind = isInList ? kindOf(error.code, steps) : error.code + error.message;
    if (!byKind.has(kind)) byKind.set(kind, []);
    byKind.get(kind).push(error);
  }
  const groups = [...byKind.values()];
  const lines = groups.slice(0, MOST_GROUPS).map(groupLine);
  const more =
    "there are more faults than these; check every field against the contract";
  return groups.length > MOST_GROUPS ? [...lines, more] : lines;
}

// prettier-ignore
function groupLine(group) {
  const [, ...others] = new Set(group.map(({ path }) => path));
  if (others.length === 0) return group[0].message;
  const places = others.slice(0, MOST_PLACES).map(stepsOf).map(place);
  const unnamed = others.length - places.length;
  const more = unnamed ? ` and ${withCommas(unnamed)} more` : "";
  return `${group[0].message} (likewise ${places.join(", ")}${more})`;
}

// What a value is judged against, and which fields each object in it may hold.

// prettier-ignore
const typeOf = (use) => (typeof use === "string" ? TABLES.types[use] : use);

// prettier-ignore
const takesNull = ({ kind }) => kind === "nullable" || kind === "any";

// prettier-ignore
/**
 * What an agent returns, or a declared type. A type's values may hold injected fields.
 * A reply may hold only those of the kinds that it `admits`.
 */
class Contract {
  static #known = new Map();
  #tags;
  #admits;
  #shapes = new Map();
  checks = new Map();

  static named(name, admits = []) {
    const key = admits.length ? `${admits} ${name}` : name;
    if (!Contract.#known.has(key)) Contract.#known.set(key, new Contract(name, admits));
    return Contract.#known.get(key);
  }

  constructor(name, admits) {
    const { replies, types } = TABLES;
    const reply = own(replies, name) ?? { type: own(types, name) };
    if (!reply.type) throw unknown("agent or type", name, [...Object.keys(replies), ...Object.keys(types)]);
    this.agent = reply.agent;
    this.isWrapped = reply.wrapped ?? false;
    /** The type of what `parse` gives, and that of the whole reply. */
    this.inside = typeOf(reply.type);
    this.root = this.isWrapped
      ? { kind: "record", name: "", fields: { result: { type: this.inside, required: true } } }
      : this.inside;
    this.#tags = reply.tags ?? {};
    this.#admits = reply.agent ? admits : ["agent", "code"];
  }

  /** Gives the shape that an object claims by its discriminator. Each is built on first use. */
  shape(record, value) {
    if (!this.#shapes.has(record)) this.#shapes.set(record, new Map());
    const shapes = this.#shapes.get(record);
    const tag = record.discriminator && value[record.discriminator];
    if (!shapes.has(tag)) {
      const tags = own(this.#tags, record.name);
      const isKept = () => (tags ? tags.values.includes(tag) : Object.hasOwn(record.variants, tag));
      if (tag !== undefined && !(typeof tag === "string" && isKept())) {
        return this.shape(record, Object.create(null));
      }
      shapes.set(tag, new Shape(record, tag, tags, this.#admits));
    }
    return shapes.get(tag);
  }
}

// prettier-ignore
/** A record's common fields, and those of `variant` if the object names one. */
class Shape {
  #variantFields;
  fields = new Map();
  injected = new Map();
  renamed = new Map();

  constructor(record, variant, tags, admits) {
    this.record = record;
    this.variant = variant;
    const added = variant === undefined ? [] : fieldsOf(record.variants[variant]);
    const tables = new Map([...fieldsOf(record), ...added]);
    if (tags) tables.set(record.discriminator, { ...tables.get(record.discriminator), type: tags });
    for (const [name, table] of tables) {
      if (table.injected) this.injected.set(name, table.injected);
      if (table.injected && !admits.includes(table.injected)) continue;
      this.fields.set(name, { name, type: typeOf(table.type), required: table.required ?? false, table });
      for (const old of table.was ?? []) this.renamed.set(old, name);
    }
  }

  /** Gives each field that a variant adds, with those of its variants that may be sent. */
  get variantFields() {
    if (!this.#variantFields) {
      const owners = (this.#variantFields = new Map());
      for (const variant of this.fields.get(this.record.discriminator)?.type.values ?? []) {
        for (const [name] of fieldsOf(this.record.variants[variant])) {
          if (own(this.record.fields, name)) continue;
          if (!owners.has(name)) owners.set(name, []);
          owners.get(name).push(variant);
        }
      }
    }
    return this.#variantFields;
  }

  /** Gives the condition, if any, by which this object must hold an otherwise optional field. */
  demand(field, value) {
    return field.table.required_when?.find(({ tests }) => tests.every((test) => holds(test, value)));
  }

  /**
   * Gives the condition, if any, by which this object must not hold the field.
   * One that tests a faulty field bans nothing: mending that field may be all it takes.
   */
  ban(field, value) {
    const mayHold = (test) => holds(test, value) || this.#isFaulty(test, value);
    return field.table.only_when?.find(({ tests }) => !tests.every(mayHold));
  }

  needs(field, value) {
    return field.required || this.demand(field, value) !== undefined;
  }

  #isFaulty(test, value) {
    const { type, required } = this.fields.get(test.field);
    const found = own(value, test.field);
    if (found === undefined) return required;
    if (type.kind !== "nullable") return !type.values.includes(found);
    return found !== null && !typeOf(type.of).values.includes(found);
  }
}

// prettier-ignore
/** Gives the fields as declared. A table has `order` if an object would put keys like numbers first. */
const fieldsOf = ({ fields = {}, order = Object.keys(fields) }) => order.map((name) => [name, fields[name]]);

// prettier-ignore
function holds({ field, values }, value) {
  const found = own(value, field) ?? null;
  return values ? values.includes(found) : found !== null;
}

// The checker's faults in words. Each says what to do, so that one retry is enough.

// prettier-ignore
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

// prettier-ignore
const say = {
  tooDeep: () => `the reply is nested deeper than the limit of ${LIMITS.depth} levels`,

  mistyped: (type, value) => `expected ${expected(type)}, got ${described(value)}${cause(type, value)}`,

  // No nearest choice is offered for an enum: that of "not critical" is "critical".
  unexpected(type, value) {
    const got = typeof value === "string" ? quoted(value) : described(value);
    return `expected ${expected(type)}, got ${got}${cause(type, value)}`;
  },

  surrogate: (text) =>
    `${quoted(text.match(/\p{Cs}/u)[0])} is a lone surrogate, half of a character; send the whole character or none`,

  unsafeNumber: () =>
    `expected a finite number no further from zero than ${Number.MAX_SAFE_INTEGER} (2^53 - 1)`,

  size: (expected, size) => `expected ${expected}, got ${withCommas(size)}`,

  mismatch: (pattern, text) => `expected a match for the pattern ${pattern}, got ${quoted(text)}`,

  repeatedItem: (first) => `this is the same as item ${first}; send each item once`,

  repeatedKey: (key) => `the key ${quoted(key)} comes twice; send it once`,

  notAPair: () => 'expected an object with just a "key", which is a string, and a "value"',

  notJson: (text) =>
    `expected JSON in this string, got ${quoted(text)}; a text needs quotes of its own inside it`,

  noReply: () =>
    "there is no reply; the model may have refused or been blocked, so look at what the provider sent",

  // A text may be prose or undecoded JSON, which does not belong under the key.
  noResult: (value) =>
    typeof value === "string"
      ? say.mistyped({ kind: "record", expected: '{"result": ...}' }, value)
      : 'put your answer under the one key "result", as in {"result": ...}',

  missing(shape, field, value) {
    const wanted = `${field.name} (${expected(field.type)})`;
    const demand = !field.required && shape.demand(field, value);
    if (demand) return `${wanted} is required when ${demand.words}`;
    const isAlways = own(shape.record.fields, field.name)?.required;
    return isAlways ? `${wanted} is required` : `${noun(shape)} needs ${wanted}`;
  },

  null: (shape, field, value) =>
    shape.needs(field, value)
      ? `${say.missing(shape, field, value)}; it cannot be null`
      : `leave ${field.name} out instead of sending null`,

  forbidden: (name, ban) => `leave ${name} out unless ${ban.words}`,

  injected: (key) => `leave ${key} out; it is filled in after you reply`,

  undeclared(shape, key, value) {
    const owners = shape.variantFields.get(key);
    if (owners) {
      return `leave ${key} out of ${noun(shape)}; it is only for ${shape.record.discriminator} ${choices(owners)}`;
    }
    const absent = [...shape.fields.keys()].filter((name) => own(value, name) === undefined);
    if (holdsFields(value[key], absent)) {
      return Object.keys(value).length > 1
        ? `${quoted(key)} holds fields that belong beside it; move them out, and remove that key`
        : `remove the wrapper key ${quoted(key)} and send the object inside it`;
    }
    const meant = shape.renamed.get(key) ?? nearest(key, shape.fields.keys());
    return `${quoted(key)} is not a declared field; ${renamingAdvice(meant, value)}`;
  },
};

// prettier-ignore
const expected = (type) => type.expected ?? KINDS[type.kind];

// prettier-ignore
const noun = ({ record, variant }) => record.variants[variant].noun;

// prettier-ignore
function described(value) {
  if (typeof value === "string") return `the string ${quoted(value)}`;
  if (Array.isArray(value)) return "a list";
  if (isObject(value)) return "an object";
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) return "a huge number";
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return ["Undefined", "Null", "Number", "Boolean"].includes(kind)
    ? String(value)
    : `a JavaScript ${kind}, which is not JSON`;
}

// prettier-ignore
function cause(type, value) {
  const advice = typeof value === "string" ? coercionAdvice(type, value) : wrapperAdvice(type, value);
  return advice ? `; ${advice}` : "";
}

// prettier-ignore
/** Gives the advice for a text that is wrong in form and plain in meaning. */
function coercionAdvice({ kind, values }, text) {
  if (kind === "enum" && typeof values[0] === "string") {
    const meant = values.filter((choice) => choice.toLowerCase() === text.toLowerCase());
    return meant.length === 1 && `letter case counts, so write ${quoted(meant[0])}`;
  }
  if (kind === "list" || kind === "record" || kind === "map") {
    const [fits, name] = kind === "list" ? [Array.isArray, "list"] : [isObject, "object"];
    return fits(decoded(text)) && `send the ${name} itself, not a string that holds its JSON`;
  }
  if (kind === "boolean") return /^(true|false)$/.test(text) && "drop the quotes";
  return ["integer", "number", "enum"].includes(kind) && JSON_NUMBER.test(text) && "drop the quotes";
}

// prettier-ignore
/** Gives the value of a text, or undefined if that is no sound JSON. */
function decoded(text) {
  try {
    return decode(text);
  } catch {
    return undefined;
  }
}

// prettier-ignore
function wrapperAdvice(type, value) {
  const keys = type.kind !== "record" && isObject(value) ? Object.keys(value) : [];
  return keys.length === 1 && `send the value without the wrapper key ${quoted(keys[0])}`;
}

// prettier-ignore
/** Tells whether one of the names is a key somewhere in the value, or in JSON inside one of its texts. */
function holdsFields(value, names) {
  if (typeof value === "string") return names.some((name) => value.includes(`"${name}":`));
  if (Array.isArray(value)) return value.some((item) => holdsFields(item, names));
  return isObject(value) && entriesOf(value).some(([key, item]) => names.includes(key) || holdsFields(item, names));
}

// prettier-ignore
function renamingAdvice(meant, value) {
  if (meant === undefined) return "leave it out";
  if (own(value, meant) === undefined) return `did you mean ${quoted(meant)}?`;
  return `leave it out, since ${quoted(meant)} is there already`;
}

// The checks of texts, numbers, booleans and enums. Each returns a value's faults, or nothing if it has none.

// prettier-ignore
/** One fault, as a list. The facts are bound here because a closure in a check would slow every call. */
const faulty = (code, explain, ...facts) => [pending(code, () => explain(...facts))];

// prettier-ignore
const mistyped = (type, value) => faulty(value === null ? "null" : "type", say.mistyped, type, value);

// prettier-ignore
function joined(faults, more) {
  if (!faults || !more) return faults ?? more;
  for (const one of more) faults.push(one);
  return faults;
}

// prettier-ignore
const OPERATIONS = {
  ">=": (least) => (subject) => subject >= least,
  "<=": (most) => (subject) => subject <= most,
  ">": (floor) => (subject) => subject > floor,
  "<": (ceiling) => (subject) => subject < ceiling,
  "==": (only) => (subject) => subject === only,
  "%": (step) => (subject) => subject % step === 0,
};

// prettier-ignore
/** Gives a check that finds the first of the type's rules that a number, a boolean or a size breaks. */
function ruleCheck(type) {
  const rules = type.rules ?? [];
  const tests = rules.map(([operation, operand]) => OPERATIONS[operation](operand));
  return (subject) => {
    for (let index = 0; index < tests.length; index++) {
      if (tests[index](subject)) continue;
      const [, , code, expected] = rules[index];
      return expected ? faulty(code, say.size, expected, subject) : faulty(code, say.unexpected, type, subject);
    }
  };
}

// prettier-ignore
/** Contracts count code points, and `length` counts an emoji twice. */
function codePoints(text) {
  if (!/[^\0-\uffff]/u.test(text)) return text.length;
  let count = 0;
  for (const _ of text) count++;
  return count;
}

// prettier-ignore
function stringCheck(type) {
  const rules = [...stringRules(type)];
  const broken = (text) => rules.reduce((faults, rule) => joined(faults, rule(text)), undefined);
  return (value) => {
    if (typeof value !== "string") return mistyped(type, value);
    if (!value.isWellFormed()) return faulty("surrogate", say.surrogate, value);
    return rules.length ? broken(value) : undefined;
  };
}

// prettier-ignore
function* stringRules(type) {
  if (type.rules) {
    const sizeFaults = ruleCheck(type);
    yield (text) => sizeFaults(codePoints(text));
  }
  if (type.pattern) {
    const pattern = new RegExp(type.pattern.ecma, "u");
    yield (text) => (pattern.test(text) ? undefined : faulty("pattern", say.mismatch, type.pattern.ecma, text));
  }
  if (TABLES.formats[type.format]) {
    const whole = new RegExp(`^(?:${TABLES.formats[type.format]})$`, "u");
    yield (text) => (whole.test(text) ? undefined : faulty("format", say.unexpected, type, text));
  }
  if (type.style) {
    const bans = Object.entries(TABLES.styles[type.style]).map(([ban, advice]) => [new RegExp(ban, "u"), advice]);
    const advice = (text) => bans.flatMap(([ban, words]) => (ban.test(text) ? words : [])).join("; ");
    yield (text) => (bans.some(([ban]) => ban.test(text)) ? faulty("style", advice, text) : undefined);
  }
}

// prettier-ignore
function numberCheck(type) {
  const ruleFaults = ruleCheck(type);
  const isWhole = type.kind === "integer";
  return (value) => {
    if (typeof value !== "number") return mistyped(type, value);
    // Put this way round, it catches NaN too.
    if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) return faulty("unsafe_number", say.unsafeNumber);
    if (isWhole && !Number.isInteger(value)) return mistyped(type, value);
    return ruleFaults(value);
  };
}

// prettier-ignore
function booleanCheck(type) {
  const ruleFaults = ruleCheck(type);
  return (value) => (typeof value === "boolean" ? ruleFaults(value) : mistyped(type, value));
}

// prettier-ignore
function enumCheck(type) {
  const values = new Set(type.values);
  return (value) => {
    if (values.has(value)) return undefined;
    if (typeof value !== typeof type.values[0]) return mistyped(type, value);
    return faulty("enum", say.unexpected, type, value);
  };
}

// Which member of a union a value is, or was meant to be.

// prettier-ignore
/** The record that an object is, where its fields alone would also satisfy an earlier member. */
const RECORD_TAGS = new WeakMap();

// prettier-ignore
/** Remembers each union's result, since members may hold the same union and would try it again at every level. */
class Memo {
  #byUnion;

  recall(union, value, work) {
    if (typeof value !== "object" || value === null) return work();
    this.#byUnion ??= new Map();
    if (!this.#byUnion.has(union)) this.#byUnion.set(union, new Map());
    const known = this.#byUnion.get(union);
    if (!known.has(value)) known.set(value, work());
    return known.get(value);
  }
}

// prettier-ignore
function unionCheck(type, contract) {
  function attempt(value, memo) {
    const failures = [];
    for (const member of type.members) {
      const faults = checkOf(contract, member.type)(value, memo);
      if (!faults) return undefined;
      failures.push(faults);
    }
    const nearest = type.members[nearestMember(contract, type, value, failures)];
    if (!nearest) return mistyped(type, value);
    return failures[type.members.indexOf(nearest)].map((fault) => ({ member: nearest.label, ...fault }));
  }
  return (value, memo) => memo.recall(type, value, () => attempt(value, memo))?.slice();
}

// prettier-ignore
/** Gives the first member that a checked value satisfies and is not tagged against. */
function memberOf(contract, union, value, memo) {
  const satisfies = ({ type }) => !checkOf(contract, type)(value, memo);
  const agreeing = union.members.find((member) => satisfies(member) && !isTaggedOtherwise(member.type, value));
  return agreeing ?? union.members.find(satisfies);
}

// prettier-ignore
/** Tells whether the value, or an item of it, is known to be another record than the type has there. */
function isTaggedOtherwise(use, value) {
  const type = typeOf(use);
  if (type.kind === "nullable") return isTaggedOtherwise(type.of, value);
  if (RECORD_TAGS.has(value)) {
    return (type.members ?? [{ type }]).every((member) => typeOf(member.type).name !== RECORD_TAGS.get(value));
  }
  const hasItems = type.of !== undefined && typeof value === "object" && value !== null;
  return hasItems && Object.values(value).some((item) => isTaggedOtherwise(type.of, item));
}

// prettier-ignore
/** Gives a value that was changed as one member, tagged if it would now be taken for an earlier one. */
function keptAsMember(contract, union, member, value, memo) {
  function tag(use, one) {
    const type = typeOf(use);
    if (type.kind === "record") RECORD_TAGS.set(one, type.name);
    else if (type.kind === "union") tag(memberOf(contract, type, one, memo).type, one);
    else if (type.of === undefined || one === null) return;
    else for (const item of type.kind === "nullable" ? [one] : Object.values(one)) tag(type.of, item);
  }
  if (member !== union.members[0] && memberOf(contract, union, value, memo) !== member) tag(member.type, value);
  return value;
}

// prettier-ignore
/**
 * Gives the position of the member that a faulty value was meant as, or undefined if none is of its kind.
 * The nearest has the fewest wrong tags, then the most of the object's keys, then the fewest faults of
 * shape, and then the fewest faults of any kind.
 */
function nearestMember(contract, union, value, failures) {
  const distances = union.members.flatMap(({ type: use, tags = [] }, index) => {
    const [type, faults] = [typeOf(use), failures[index]];
    if (!targetOf(faults[0]).length && ["type", "null"].includes(faults[0].code)) return [];
    const names = type.kind === "record" ? [...contract.shape(type, value).fields.keys()] : [];
    const shared = names.filter((name) => own(value, name) !== undefined).length;
    const wrongTags = faults.map(targetOf).filter((steps) => steps.length === 1 && tags.includes(steps[0]));
    const misshapen = faults.filter(({ code }) => ["type", "null", "missing", "undeclared"].includes(code));
    return [[wrongTags.length, -shared, misshapen.length, faults.length, index]];
  });
  return distances.sort((one, other) => one.map((part, at) => part - other[at]).find(Boolean))[0]?.at(-1);
}

// The verdict on a JSON value: the same paths, codes and messages, in the same order, as in Python.
//
// A contract's tables are compiled once into small functions. Each returns a value's faults, or nothing if
// it has none, so that a valid reply allocates next to nothing. `memo` is what one run knows about unions.

// prettier-ignore
const ANY = { kind: "any" };
// prettier-ignore
const TEXT = { kind: "string" };
// prettier-ignore
const TOO_DEEP = [pending("too_deep", say.tooDeep)];

// prettier-ignore
function check(contract, value, type = contract.root) {
  if (TABLES.is_unbounded && isTooDeep(value)) return shortlist(TOO_DEEP);
  if (type !== contract.inside && !(isObject(value) && own(value, "result") !== undefined)) {
    return shortlist([pending("missing", () => say.noResult(value), "result")]);
  }
  const faults = checkOf(contract, type)(value, new Memo());
  // Unless a type is unbounded, none is that deep, so a valid value needs no measuring.
  return faults ? shortlist(isTooDeep(value) ? TOO_DEEP : faults) : [];
}

// prettier-ignore
/** Tells whether a value is nested too deep. It takes each container once, so a cycle is safe. */
function isTooDeep(value) {
  const isContainer = (one) => typeof one === "object" && (Array.isArray(one) || isObject(one));
  let level = new Set([value].filter(isContainer));
  for (let depth = 0; level.size && depth < LIMITS.depth; depth++) {
    level = new Set([...level].flatMap((outer) => Object.keys(outer).map((key) => outer[key]).filter(isContainer)));
  }
  return level.size > 0;
}

// prettier-ignore
/** Gives a type's check. It is compiled on first use, so that a type can hold itself. */
function checkOf(contract, use) {
  const type = typeOf(use);
  if (!contract.checks.has(type)) contract.checks.set(type, CHECKS[type.kind](type, contract));
  return contract.checks.get(type);
}

// prettier-ignore
const CHECKS = {
  string: stringCheck,
  integer: numberCheck,
  number: numberCheck,
  boolean: booleanCheck,
  enum: enumCheck,
  any: anyCheck,
  list: listCheck,
  map: mapCheck,
  nullable: (type, contract) => (value, memo) =>
    value === null ? undefined : checkOf(contract, type.of)(value, memo),
  union: unionCheck,
  record: recordCheck,
};

// prettier-ignore
function anyCheck(type, contract) {
  const [string, number] = [stringCheck(TEXT), numberCheck({ kind: "number" })];
  const [list, map] = [listCheck({ of: ANY }, contract), mapCheck({ of: ANY }, contract)];
  return (value, memo) => {
    if (value === null || typeof value === "boolean") return undefined;
    if (typeof value === "string") return string(value);
    if (typeof value === "number") return number(value);
    if (Array.isArray(value)) return list(value, memo);
    return isObject(value) ? map(value, memo) : mistyped(type, value);
  };
}

// prettier-ignore
function listCheck(type, contract) {
  const sizeFaults = ruleCheck(type);
  return (value, memo) => {
    if (!Array.isArray(value)) return mistyped(type, value);
    const checkItem = checkOf(contract, type.of);
    const faults = each(value.keys(), (index) => checkItem(value[index], memo));
    return joined(sizeFaults(value.length), faults ?? (type.unique_items && repeats(value)));
  };
}

// prettier-ignore
function repeats(items) {
  const firstAt = new Map();
  return each(items.keys(), (index) => {
    const key = comparable(items[index]);
    if (firstAt.has(key)) return faulty("unique_items", say.repeatedItem, firstAt.get(key));
    firstAt.set(key, index);
  });
}

// prettier-ignore
/** Gives the same text for equal values, whatever the order of their keys. */
function comparable(value) {
  if (Array.isArray(value)) return `[${value.map(comparable)}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${sortedKeys(value).map((key) => JSON.stringify(key) + comparable(value[key]))}}`;
}

// prettier-ignore
/** Gives the keys sorted, as Python does too, since an object puts those that look like numbers first. */
const sortedKeys = (object) =>
  Object.keys(object)
    .filter((key) => object[key] !== undefined)
    .sort();

// prettier-ignore
function mapCheck(type, contract) {
  return (value, memo) => {
    if (!isObject(value)) return mistyped(type, value);
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    const checkValue = checkOf(contract, type.of);
    return eachKey(keys, checkOf(contract, TEXT)) ?? eachKey(keys, (key) => checkValue(value[key], memo));
  };
}

// prettier-ignore
/** Gives the faults by key. Only the keys at fault are sorted, since a map may have a million. */
function eachKey(keys, faultsAt) {
  const found = new Map();
  for (const key of keys) {
    const faults = faultsAt(key);
    if (faults) found.set(key, faults);
  }
  return each([...found.keys()].sort(), (key) => found.get(key));
}

// prettier-ignore
function each(steps, faultsAt) {
  let faults;
  for (const step of steps) {
    const found = faultsAt(step);
    if (found && (faults = joined(faults, under(step, found))).length >= LIMITS.counted) break;
  }
  return faults;
}

// prettier-ignore
function recordCheck(type, contract) {
  return (value, memo) => {
    if (!isObject(value)) return mistyped(type, value);
    const shape = contract.shape(type, value);
    shape.check ??= shapeCheck(contract, shape);
    return shape.check(value, memo);
  };
}

// prettier-ignore
function shapeCheck(contract, shape) {
  const fields = [...shape.fields.values()];
  for (const field of fields) field.check = checkOf(contract, field.type);
  const required = fields.filter((field) => field.required).length;
  const conditional = fields.filter(({ table }) => table.required_when || table.only_when);
  // The items of a list mostly have their keys in one order, which saves looking each one up.
  const lastOrder = [];

  return (value, memo) => {
    // Engines read an object far quicker in its own order, so what is found is put in order afterwards.
    let lacking = required;
    let position = 0;
    let found;
    for (const key in value) {
      const item = value[key];
      if (!Object.prototype.hasOwnProperty.call(value, key) || item === undefined) continue;
      if (lastOrder[position]?.name !== key) lastOrder[position] = shape.fields.get(key);
      const field = lastOrder[position];
      if (field) position++;
      if (field?.required) lacking--;
      const inner = field?.check(item, memo);
      if (inner || !field) (found ??= new Map()).set(key, inner);
    }
    let faults;
    for (const field of found || lacking ? fields : conditional) {
      faults = joined(faults, fieldFaults(shape, field, value, found?.get(field.name)));
    }
    return found ? joined(faults, undeclaredFaults(shape, value))?.slice(0, LIMITS.counted) : faults;
  };
}

// prettier-ignore
/** Gives the faults of one field, given those of its own value as `inner`. */
function fieldFaults(shape, field, value, inner) {
  const { name } = field;
  const item = own(value, name);
  if (item === undefined) {
    if (!shape.needs(field, value)) return undefined;
    return [pending("missing", () => say.missing(shape, field, value), name)];
  }
  const ban = shape.ban(field, value);
  if (ban) return [pending("forbidden", () => say.forbidden(name, ban), name)];
  if (item === null && !takesNull(field.type)) return [pending("null", () => say.null(shape, field, value), name)];
  return inner && under(name, inner);
}

// prettier-ignore
function undeclaredFaults(shape, value) {
  // While the discriminator is at fault, any variant's field may turn out to be right.
  const mayBeRight = (key) => shape.variant === undefined && shape.variantFields.has(key);
  const faults = sortedKeys(value)
    .filter((key) => !shape.fields.has(key) && !mayBeRight(key))
    .slice(0, LIMITS.counted)
    .map((key) =>
      shape.injected.has(key)
        ? pending("injected", () => say.injected(key), key)
        : pending("undeclared", () => say.undeclared(shape, key, value), key),
    );
  return faults.length ? faults : undefined;
}

// A copy of a value in its contract's own form: a profile's encoding turned back, and later its defaults.
// Whatever it cannot make sense of is left as it is, for the checker.

// prettier-ignore
/** Converts one value. With `project` it drops undeclared keys. */
class Converter {
  /** The faults in the encoding itself. */
  faults = [];
  /** It counts dropped keys, and values that are not in the profile's form. */
  #changes = 0;
  #checked = new Memo();
  #chosen = new Memo();

  constructor(contract, { encoding = {}, project = false } = {}) {
    Object.assign(this, { contract, encoding, project });
  }

  convert(use, value, steps = []) {
    const type = typeOf(use);
    if (steps.length > LIMITS.depth) return value;
    switch (type.kind) {
      case "any":
        return this.#any(value, steps);
      case "list":
        if (!Array.isArray(value)) return value;
        return Array.from(value, (item, index) => this.convert(type.of, item, [...steps, index]));
      case "map":
        if (this.encoding.pairs && Array.isArray(value)) return this.#pairs(type, value, steps);
        if (!isObject(value)) return value;
        if (this.encoding.pairs) this.#changes++;
        return mapValues(value, (item, key) => this.convert(type.of, item, [...steps, key]));
      case "nullable":
        return value === null ? null : this.convert(type.of, value, steps);
      case "union":
        return this.#union(type, value, steps);
      case "record":
        return isObject(value) ? this.#record(type, value, steps) : value;
      case "string":
      case "integer":
      case "number":
      case "boolean":
      case "enum":
        return value;
    }
  }

  #any(value, steps) {
    if (this.encoding.json_text && typeof value !== "string") this.#changes++;
    if (!(this.encoding.json_text && typeof value === "string")) return copied(value);
    const inside = decoded(value);
    if (inside === undefined) this.#refuse("json_text", () => say.notJson(value), steps);
    else if (isTooDeep(inside)) this.#refuse("too_deep", say.tooDeep, []);
    else return inside;
    return value;
  }

  #pairs(type, pairs, steps) {
    const entries = new Map();
    for (const [index, pair] of pairs.entries()) {
      const keys = isObject(pair) ? sortedKeys(pair) : [];
      if (keys.length !== 2 || keys[1] !== "value" || typeof own(pair, "key") !== "string") {
        this.#refuse("type", say.notAPair, [...steps, index]);
      } else if (entries.has(pair.key)) {
        this.#refuse("duplicate_key", () => say.repeatedKey(pair.key), [...steps, index]);
      } else {
        entries.set(pair.key, this.convert(type.of, pair.value, [...steps, pair.key]));
      }
    }
    return Object.fromEntries(entries);
  }

  #record(type, value, steps) {
    const shape = this.contract.shape(type, value);
    const sent = new Map(this.encoding.nulls ? withoutStandIns(shape, value) : entriesOf(value));
    const entries = [];
    for (const [name, field] of shape.fields) {
      if (sent.has(name)) {
        entries.push([name, this.convert(field.type, sent.get(name), [...steps, name])]);
        sent.delete(name);
      } else if (this.encoding.nulls && own(value, name) === undefined) {
        this.#changes++;
      }
    }
    if (this.project) this.#changes += sent.size;
    return Object.fromEntries(this.project ? entries : [...entries, ...sent]);
  }

  #union(type, value, steps) {
    const [faults, changes] = [this.faults, this.#changes];
    const chosen = this.#chosen.recall(type, value, () => this.#bestAttempt(type, value, steps));
    this.faults = joined(faults, chosen.faults.slice(0, LIMITS.counted - faults.length));
    this.#changes = changes + chosen.changes;
    return chosen.value;
  }

  /** Gives the value as the first member that it satisfies with the fewest changes, or as the nearest. */
  #bestAttempt(type, value, steps) {
    const attempts = [];
    for (const member of type.members) {
      [this.faults, this.#changes] = [[], 0];
      const converted = this.convert(member.type, value, steps);
      const found = checkOf(this.contract, member.type)(converted, this.#checked) ?? [];
      const failures = [...found, ...this.faults];
      const isOther = isTaggedOtherwise(member.type, value);
      attempts.push({ member, value: converted, faults: this.faults, changes: this.#changes, failures, isOther });
      if (!failures.length && !this.#changes && !isOther) break;
    }
    const [best] = attempts
      .filter(({ failures }) => !failures.length)
      .sort((one, other) => one.isOther - other.isOther || one.changes - other.changes);
    if (best) return { ...best, value: keptAsMember(this.contract, type, best.member, best.value, this.#checked) };
    const nearest = nearestMember(this.contract, type, value, attempts.map(({ failures }) => failures));
    return attempts[nearest] ?? { value, faults: [], changes: 0 };
  }

  #refuse(code, explain, steps) {
    if (this.faults.length < LIMITS.counted) this.faults.push({ code, explain, steps });
  }
}

// prettier-ignore
/** Gives an object's entries, but for the nulls that stand for leaving a field out. */
function withoutStandIns(shape, value) {
  const isOptional = (key) => (shape.fields.has(key) ? !shape.fields.get(key).required : shape.variantFields.has(key));
  const others = Object.fromEntries(entriesOf(value).filter(([key, item]) => item !== null || !isOptional(key)));
  // A field that is banned can be nothing but null, even where null is a value.
  const isValue = (field) => field?.type.kind === "nullable" && !shape.ban(field, others);
  return entriesOf(value).filter(([key]) => Object.hasOwn(others, key) || isValue(shape.fields.get(key)));
}

// prettier-ignore
/** Gives a copy of a checked value with its defaults, so they have no say in a verdict or a member. */
function withDefaults(contract, use, value, memo) {
  if (typeof value !== "object" || value === null) return value;
  const type = typeOf(use);
  const inner = (item) => withDefaults(contract, type.of, item, memo);
  if (type.kind === "list") return Array.from(value, inner);
  if (type.kind === "map") return mapValues(value, inner);
  if (type.kind === "nullable") return inner(value);
  if (type.kind === "union") {
    const member = memberOf(contract, type, value, memo);
    return keptAsMember(contract, type, member, withDefaults(contract, member.type, value, memo), memo);
  }
  if (type.kind !== "record") return copied(value);
  const entries = [];
  for (const [name, field] of contract.shape(type, value).fields) {
    const item = own(value, name) === undefined ? field.table.default : value[name];
    if (item !== undefined) entries.push([name, withDefaults(contract, field.type, item, memo)]);
  }
  return Object.fromEntries(entries);
}

// Judging replies, and passing them on: cut down to a type, or gathered from several agents.

// prettier-ignore
function validate(name, value, profile = "direct") {
  refusePartial(value);
  const contract = Contract.named(name);
  const encoding = lookUp(ENCODINGS, "profile", profile);
  const isPlain = !TABLES.defaults_may_fail && !Object.keys(encoding).length && value != null;
  const errors = isPlain ? check(contract, value) : judgeReply(contract, value, encoding).errors;
  return { ok: errors.length === 0, errors };
}

// prettier-ignore
function parse(name, value, profile = "direct") {
  return insist(judgeReply(Contract.named(name), value, lookUp(ENCODINGS, "profile", profile)));
}

// prettier-ignore
function project(name, value) {
  const contract = Contract.named(name);
  return insist(judge(contract, value, { project: true }, contract.inside));
}

// prettier-ignore
function merge(replies) {
  if (!isObject(replies)) throw new TypeError("merge takes an object of replies, by agent name");
  return Object.entries(replies).flatMap(([name, sent]) => {
    const reply = passedOn(name, sent, name);
    const contract = Contract.named(name, ["code"]);
    // All are found before any is stamped, since a stamp would hide which member of a union it is.
    const found = [...stampedIn(contract, contract.inside, reply, new Memo(), true)];
    for (const { shape, record } of found) {
      for (const [field, setter] of shape.injected) if (setter === "agent") record[field] = contract.agent;
    }
    return found.filter(({ isOuter }) => isOuter).map(({ record }) => record);
  });
}

// prettier-ignore
function judgeReply(contract, sent, encoding) {
  const isAbsent = sent === undefined || (sent === null && !takesNull(contract.root));
  return isAbsent ? { errors: shortlist([pending("null", say.noReply)]) } : judge(contract, sent, { encoding });
}

// prettier-ignore
/** Gives the errors, and else the value that `parse` returns. `options` are those of the converter. */
function judge(contract, sent, options = {}, type = contract.root) {
  refusePartial(sent);
  if (TABLES.is_unbounded && isTooDeep(sent)) return { errors: shortlist(TOO_DEEP) };
  const converter = new Converter(contract, options);
  // Filling in defaults makes a copy too.
  const isAsSent = TABLES.has_defaults && !options.project && !Object.keys(converter.encoding).length;
  let value = isAsSent ? sent : converter.convert(type, sent);
  let errors = [...shortlist(converter.faults), ...check(contract, value, type)];
  if (TABLES.has_defaults && !errors.length) {
    value = withDefaults(contract, type, value, new Memo());
    if (TABLES.defaults_may_fail) errors = check(contract, value, type);
  }
  return errors.length ? { errors } : { errors, value: type === contract.inside ? value : value.result };
}

// prettier-ignore
function insist({ errors, value }) {
  if (errors.length) throw new ContractError(errors);
  return value;
}

// prettier-ignore
/** Gives one reply among several, taken as it was sent or as `parse` gave it. Its faults say where it stood. */
function passedOn(name, reply, step) {
  if (!Object.hasOwn(TABLES.agents, name)) lookUp(TABLES.replies, "agent", name);
  const contract = Contract.named(name, ["code"]);
  let verdict = judge(contract, reply);
  if (verdict.errors.length && contract.isWrapped) {
    const bare = judge(contract, reply, {}, contract.inside);
    if (!bare.errors.length || !(isObject(reply) && "result" in reply)) verdict = bare;
  }
  const errors = verdict.errors.map(({ path, code, message }) => ({
    path: pointer([step]) + path,
    code,
    message: `${name}: ${message}`,
  }));
  return insist({ ...verdict, errors });
}

// prettier-ignore
/** Gives the records in a checked value that have a field for the sender's name. */
function* stampedIn(contract, use, value, memo, isOuter) {
  const type = typeOf(use);
  if (type.kind === "list" || type.kind === "map") {
    const items = type.kind === "list" ? value : sortedKeys(value).map((key) => value[key]);
    for (const item of items) yield* stampedIn(contract, type.of, item, memo, isOuter);
  } else if (type.kind === "nullable" && value !== null) {
    yield* stampedIn(contract, type.of, value, memo, isOuter);
  } else if (type.kind === "union") {
    yield* stampedIn(contract, memberOf(contract, type, value, memo).type, value, memo, isOuter);
  } else if (type.kind === "record") {
    const shape = contract.shape(type, value);
    if (type.stamped) yield { shape, record: value, isOuter };
    for (const [name, field] of shape.fields) {
      if (own(value, name) === undefined) continue;
      yield* stampedIn(contract, field.type, value[name], memo, isOuter && !type.stamped);
    }
  }
}

// JSON text into its value.

// prettier-ignore
/** Gives the value of a JSON text. Throws ContractError, also for a key that JSON.parse would take twice. */
function decode(text) {
  let value;
  try {
    value = JSON.parse(text);
  } catch ({ message }) {
    const [code, advice] = isCutOff(text)
      ? ["truncated", "the reply is cut off before its JSON ends; send all of it, in fewer words if need be"]
      : ["syntax", `invalid JSON (${message}); send one JSON value, with no text around it`];
    throw new ContractError([{ path: "", code, message: advice }]);
  }
  const steps = repeatedKeyIn(text);
  if (!steps) return value;
  const explain = () => `the key ${quoted(steps.at(-1))} comes twice in one object; send it once`;
  throw new ContractError([worded({ code: "duplicate_key", explain, steps })]);
}

// prettier-ignore
/** Tells whether a text is sound JSON as far as it goes. Only then does a reader take one token more. */
function isCutOff(text) {
  const wholeTokens = text.replace(/(?<![-+.\w\\])[-+.\w\\]+$/, "");
  const reader = new PrefixReader(`${wholeTokens} :`);
  return reader.read() instanceof Unfinished && reader.at === reader.text.length;
}

// prettier-ignore
/** Gives the steps to the first key that an object repeats, in a text that is sound JSON. */
function repeatedKeyIn(text) {
  const open = []; // for each list its index, and for each object its latest key and all so far
  let [start, end] = [-1, -1]; // of the latest string; `start` is the greater while that is open
  for (const { 0: sign, index } of text.matchAll(/\\.|["[\]{}:,]/g)) {
    const level = open.at(-1);
    if (start > end) {
      if (sign === '"') end = index + 1;
    } else if (sign === '"') start = index + 1;
    else if (sign === "[" || sign === "{") open.push(sign === "[" ? { step: 0 } : { keys: new Set() });
    else if (sign === "]" || sign === "}") open.pop();
    else if (sign === "," && !level.keys) level.step++;
    else if (sign === ":") {
      level.step = JSON.parse(text.slice(start - 1, end));
      if (level.keys.has(level.step)) return open.map(({ step }) => step);
      level.keys.add(level.step);
    }
  }
}

// prettier-ignore
/** Gives the first valid reply from `call`, which is told the faults of its last while retries are left. */
async function ask(name, call, { maxRetries = 2, profile = "direct" } = {}) {
  validate(name, null, profile); // an unknown name or profile fails before anything is paid for
  let feedback = null;
  for (let retries = 0; ; retries++) {
    const reply = await call(feedback);
    try {
      return parse(name, typeof reply === "string" ? jsonIn(reply) : reply, profile);
    } catch (error) {
      // SDKs give null for a refusal, which asking again does not mend.
      if (!(error instanceof ContractError && retries < maxRetries) || reply == null) throw error;
      feedback = error.retryPrompt();
    }
  }
}

// prettier-ignore
/** Gives the value of a text, which must be JSON alone, bare or in one fence. A blank one is no reply. */
function jsonIn(text) {
  const trimmed = text.trim();
  return trimmed ? decode(trimmed.replace(/^```(?:json)?|```$/gi, "").trim()) : undefined;
}

// Reads as much of a JSON value as has arrived. A fault ends the reading just as the end of the text does.

// A number is known to be whole only by what follows it.
// prettier-ignore
const NEXT_TOKEN = /[ \t\r\n]*([[\]{}:,"]|true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?(?=[ \t\r\n,\]}]))/y;
// The repeat is bounded, since an engine's stack grows with it.
// prettier-ignore
const STRING_PIECE = /(?:[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4}){1,1000}/y;

// prettier-ignore
/** A string, a list or an object whose end has not come. */
class Unfinished {
  constructor(value) {
    this.value = value;
  }
}

// prettier-ignore
/** Reads one value from `at`, and leaves `at` after the last token that it took. */
class PrefixReader {
  constructor(text, at = 0) {
    Object.assign(this, { text, at });
  }

  /** Gives the value, in which any part may be Unfinished, or else undefined. */
  read() {
    return this.#value(this.#token(), 0);
  }

  #take(pattern) {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  #token() {
    return this.#take(NEXT_TOKEN)?.[1];
  }

  #value(token, depth) {
    if (token === '"') return this.#string();
    if (token === "[" || token === "{") {
      return depth < LIMITS.depth ? this.#collection(token === "[" ? [] : Object.create(null), depth + 1) : undefined;
    }
    if (token === undefined || "]}:,".includes(token)) return undefined;
    const value = JSON.parse(token);
    return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : undefined;
  }

  #string() {
    const start = this.at;
    while (this.#take(STRING_PIECE));
    const text = JSON.parse(`"${this.text.slice(start, this.at)}"`);
    if (this.text[this.at] !== '"') return new Unfinished(text.replace(/[\ud800-\udbff]$/, "")); // half a pair
    this.at++;
    return text;
  }

  #collection(items, depth) {
    const closer = Array.isArray(items) ? "]" : "}";
    let token = this.#token();
    if (token === closer) return items;
    for (; this.#add(items, token, depth); token = this.#token()) {
      const sign = this.#token();
      if (sign === closer) return items;
      if (sign !== ",") break;
    }
    return new Unfinished(items);
  }

  /** Adds the item or the member that starts at `token`, and tells whether it is whole. */
  #add(items, token, depth) {
    const isList = Array.isArray(items);
    const key = isList ? items.length : this.#value(token, depth);
    if (!isList && (typeof key !== "string" || key in items || this.#token() !== ":")) return false;
    const item = this.#value(isList ? token : this.#token(), depth);
    if (item !== undefined) items[key] = item;
    return item !== undefined && !(item instanceof Unfinished);
  }
}

// Gives the start of a value its contract's own form, and holds back whatever could still change.

// prettier-ignore
const insideUnfinished = (sent) => (sent instanceof Unfinished ? sent.value : sent);

// prettier-ignore
function asPlainData(sent) {
  const value = insideUnfinished(sent);
  if (Array.isArray(value)) return value.map(asPlainData);
  return isObject(value) ? mapValues(value, asPlainData) : value;
}

// prettier-ignore
/**
 * Shows only what is of its declared type. Limits and conditions are left to the verdict.
 * With `isDecoded`, a framework has closed what was open, so an unfinished string may in fact be whole.
 */
class Shaper {
  constructor(contract, encoding, isDecoded) {
    Object.assign(this, { contract, encoding, isDecoded });
  }

  /** Gives what can be shown of a value that PrefixReader gave, or undefined. */
  shown(use, sent) {
    const [type, value] = [typeOf(use), insideUnfinished(sent)];
    const isWhole = value === sent;
    const onlyIf = (fits) => (fits ? value : undefined);
    switch (type.kind) {
      case "string":
        return onlyIf(typeof value === "string" && (isWhole || !type.format));
      case "integer":
        return onlyIf(Number.isInteger(value));
      case "number":
        return onlyIf(typeof value === "number");
      case "boolean":
        return onlyIf(!checkOf(this.contract, type)(value)); // a `const` may be a union's tag
      case "enum": {
        const goesOn = (other) => other !== value && other.startsWith(value);
        return onlyIf(type.values.includes(value) && (isWhole || (this.isDecoded && !type.values.some(goesOn))));
      }
      case "any":
        if (!(this.encoding.json_text && typeof value === "string")) return asPlainData(sent);
        return asPlainData(new PrefixReader(isWhole ? `${value} ` : value).read());
      case "list":
        return Array.isArray(value) ? this.#list(type, value) : undefined;
      case "map":
        return this.#map(type, value);
      case "nullable":
        return value === null ? null : this.shown(type.of, sent);
      case "union":
        return this.#union(type, sent);
      case "record":
        return isObject(value) ? this.#record(type, value, isWhole) : undefined;
    }
  }

  /** Gives the items before the first that cannot be shown, so that none is passed over. */
  #list(type, items) {
    const shown = items.map((item) => this.shown(type.of, item));
    return shown.includes(undefined) ? shown.slice(0, shown.indexOf(undefined)) : shown;
  }

  #map(type, value) {
    let entries = isObject(value) ? Object.entries(value) : undefined;
    if (this.encoding.pairs && Array.isArray(value)) {
      entries = new Map();
      for (const pair of value.map(insideUnfinished)) {
        const isPair = isObject(pair) && typeof pair.key === "string" && "value" in pair;
        if (isPair && !entries.has(pair.key)) entries.set(pair.key, pair.value);
      }
    }
    const shown = entries && [...entries].map(([key, item]) => [key, this.shown(type.of, item)]);
    return shown && Object.fromEntries(shown.filter(([, item]) => item !== undefined));
  }

  #record(type, value, isWhole) {
    const variant = this.contract.shape(type, value);
    let known = this.contract.shape(type, Object.create(null));
    const shown = [];
    for (const [key, item] of Object.entries(value)) {
      // A field that came before its tag was shown as a common one, and stays so.
      if (key === type.discriminator) known = variant;
      const field = known.fields.get(key) ?? variant.fields.get(key);
      if (!field) continue;
      if (item === null && this.encoding.nulls && !(variant.fields.get(key) ?? field).required) {
        // This null stands for leaving the field out, unless the field may be there and takes null.
        const mayBeThere = !field.table.only_when || (isWhole && !variant.ban(field, value));
        if (!(field.type.kind === "nullable" && mayBeThere)) continue;
      }
      shown.push([key, this.shown(field.type, item)]);
    }
    return Object.fromEntries(shown.filter(([, item]) => item !== undefined));
  }

  /** Shows a list or an object once it can be only one member, or has ended. */
  #union(type, sent) {
    let members = type.members.map((member) => typeOf(member.type));
    const value = insideUnfinished(sent);
    const isList = Array.isArray(value);
    if (!isList && !isObject(value)) {
      return members.map((member) => this.shown(member, sent)).find((one) => one !== undefined);
    }
    const kinds = [isList ? "list" : "record", isList === Boolean(this.encoding.pairs) && "map"];
    members = members.filter(({ kind }) => kinds.includes(kind));
    for (const [key, item] of isList ? [] : Object.entries(value)) {
      const left = members.filter((member) => this.#mayHold(member, key, item));
      if (left.length) members = left;
    }
    if (members.length === 1) return this.shown(members[0], sent);
    return value === sent ? this.#asParsed(type, value) : undefined;
  }

  #mayHold(member, key, item) {
    if (member.kind === "map") return true;
    const shape = this.contract.shape(member, Object.create(null));
    if (!shape.fields.has(key)) return shape.variantFields.has(key);
    return typeof item === "object" || this.shown(shape.fields.get(key).type, item) !== undefined;
  }

  /** Gives a whole value as the member that `parse` takes it for, or undefined if it is none. */
  #asParsed(union, value) {
    const converter = new Converter(this.contract, { encoding: this.encoding });
    const converted = converter.convert(union, value);
    return converter.faults.length || checkOf(this.contract, union)(converted, new Memo()) ? undefined : converted;
  }
}

// Finds the answer in a reply that is still arriving.

// prettier-ignore
const MOST_VALUES_TRIED = 1000;
// A reasoning tag that is not quoted as code, a value that opens a line, or an object in a sentence.
// prettier-ignore
const TAG_OR_VALUE =
  /(?<![`\\])(?<tag><\/?(?:think|thinking|thought|reasoning)(?: [^<>/\n]{0,200})?>|\[\/?THINK\])|(?<onALine>(?<![^\n>\]\ufeff])[ \t]*(?:`+(?:json)?[ \t]*)?)(?=[-0-9"{]|\[(?!\/?THINK)|true|false|null)|(?<!`)(?=\{[ \t\r\n]*")/gi;

// prettier-ignore
const partialValues = new WeakSet();

// prettier-ignore
/** Gives what has arrived of a reply, from its text or from a framework's partial value. */
function parsePartial(name, sent, profile = "direct") {
  const [contract, isDecoded] = [Contract.named(name), typeof sent !== "string"];
  const shaper = new Shaper(contract, lookUp(ENCODINGS, "profile", profile), isDecoded);
  const text = isDecoded ? reopened(sent) : sent;
  const isTooLarge = text.length * 3 > LIMITS.bytes && utf8Length(text) > LIMITS.bytes;
  const whole = isTooLarge ? undefined : answerSoFar(contract, shaper, text);
  const value = contract.isWrapped ? whole?.result : whole;
  if (typeof value === "object" && value !== null) partialValues.add(value);
  return value;
}

// prettier-ignore
/** Throws for a partial value, since the start of a reply may happen to meet its contract. */
function refusePartial(reply) {
  if (!partialValues.has(reply)) return;
  throw new TypeError("this is a partial value, which is only a draft; pass the whole reply");
}

// prettier-ignore
/** Gives a value as a text that stops in its last part, which a framework may have closed too soon. */
function reopened(value) {
  let text = "";
  try {
    text = JSON.stringify(value) ?? "";
  } catch {} // it is no JSON, so nothing of it is shown
  let end = text.length;
  while (text[end - 1] === "]" || text[end - 1] === "}") end--;
  return text.slice(0, text[end - 1] === '"' ? end - 1 : end);
}

// prettier-ignore
function utf8Length(text) {
  let bytes = 0;
  for (const character of text) {
    const code = character.codePointAt(0);
    bytes += 1 + (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
  }
  return bytes;
}

// prettier-ignore
/** Gives the first value outside reasoning that has anything of the contract's in it. */
function answerSoFar(contract, shaper, text) {
  const isEmpty = (value) => value === undefined || (value instanceof Object && !Object.keys(value).length);
  let [answer, openTags, at, proseStart, tried] = [undefined, [], 0, 0, 0];
  while (tried < MOST_VALUES_TRIED) {
    TAG_OR_VALUE.lastIndex = at;
    const found = TAG_OR_VALUE.exec(text)?.groups;
    if (!found) break;
    at = TAG_OR_VALUE.lastIndex;
    if (found.tag) {
      const tag = found.tag.match(/\w+/)[0].toLowerCase();
      if (found.tag[1] !== "/") openTags = [...new Set([...openTags, tag])];
      else if (openTags.indexOf(tag) > 0) openTags = openTags.filter((other) => other !== tag);
      // With no opening tag, a chat template wrote it, and all before this was reasoning.
      else [answer, openTags, proseStart] = [openTags.length ? answer : undefined, [], at];
    } else if (openTags.length) {
      at++;
    } else {
      const [reader, start] = [new PrefixReader(text, at), at];
      const sent = reader.read();
      [at, tried] = [Math.max(reader.at, at + 1), tried + 1];
      const isInDocument = contract.root.document && text.slice(proseStart, start).includes("#");
      if (sent === undefined || isInDocument || !isEmpty(answer)) continue;
      const shown = shaper.shown(contract.root, sent);
      if (shown !== undefined && (!isEmpty(shown) || found.onALine !== undefined)) answer = shown;
    }
  }
  return answer;
}

// Who acts next in a loop of work and review: a pure function of the replies so far.

// prettier-ignore
function nextStep(name, history) {
  const table = lookUp(TABLES.loops, "loop", name);
  const loop = new Loop(table);
  const replies = [];
  for (const [index, [agent, sent]] of pairsIn(history).entries()) {
    if (!Object.hasOwn(TABLES.agents, agent)) lookUp(TABLES.replies, "agent", agent);
    const isWorker = table.workers.includes(agent);
    if (!isWorker && !table.reviewers.includes(agent)) continue;
    const reply = passedOn(agent, sent, index);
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

// prettier-ignore
function pairsIn(history) {
  const isPair = (entry) => Array.isArray(entry) && entry.length === 2;
  if (Array.isArray(history) && history.every(isPair)) return history;
  throw new TypeError("a history is an array of [agent, reply] pairs");
}

// prettier-ignore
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

  /** Gives the code and message of the fault, if this agent may not give a verdict now. */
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

// prettier-ignore
/** Gives the items of each named list. The other side's record may use the same name for a text. */
function gather(names, replies) {
  const itemsOf = (name) =>
    replies.flatMap((reply) => (Array.isArray(reply[name]) ? reply[name] : []));
  return Object.fromEntries(names.map((name) => [name, itemsOf(name)]));
}

// prettier-ignore
/**
 * Gives a contract as a Standard Schema and a Standard JSON Schema, which frameworks take as they take Zod's.
 * With `bare`, it is the contract of what stands inside `result`.
 */
function standardSchema(name, profile = "direct", { bare = false } = {}) {
  schemaFor(name, profile); // an unknown name or profile fails here, and not inside the framework
  const contract = Contract.named(name);
  const jsonSchema = (profile, isInside) => (options) => {
    if (!["draft-07", "draft-2020-12", undefined].includes(options?.target)) {
      throw new RangeError(`a contract's JSON Schema is draft-07 and draft-2020-12, not ${options.target}`);
    }
    const { $defs, ...whole } = schemaFor(name, profile);
    return { ...(isInside && contract.isWrapped ? whole.properties.result : whole), ...($defs && { $defs }) };
  };
  return {
    "~standard": {
      version: 1,
      vendor: "contractc",
      validate(sent) {
        const type = bare ? contract.inside : contract.root;
        const { errors, value } = judge(contract, sent, { encoding: ENCODINGS[profile] }, type);
        return errors.length ? { issues: errors.map(issueOf) } : { value };
      },
      jsonSchema: { input: jsonSchema(profile, bare), output: jsonSchema("direct", true) },
    },
  };
}

// prettier-ignore
/** Gives a fault as an issue. Frameworks show its path, so the message loses the place that it starts with. */
function issueOf({ path, message }) {
  const steps = stepsOf(path);
  const where = [steps, steps.slice(0, -1)].map((one) => `${place(one)}: `).find((one) => message.startsWith(one));
  return { message: message.slice(where?.length), path: steps };
}
