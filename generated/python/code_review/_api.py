# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The package's functions, with the class that each name gives, and the registry as data for them."""

import sys
import typing
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, TypeVar, Unpack, overload

from . import models
from ._runtime import unpack_block, unpack_schema
from ._runtime import Checked
from ._runtime import Instance, Result
from ._runtime import PydanticPackage
from ._runtime import Catalog, Tables
from ._runtime import AgentRow
from ._runtime import Conversation, ParseOptions
from ._runtime import Prompts, whole_prompt
from ._runtime import partial_value
from ._runtime import Step

AGENTS: dict[str, AgentRow] = {
  "bug-detector": {
    "agent_type": "code-review:bug-detector",
    "host": "claude",
    "description": "Reviews a change for wrong results, crashes, races and failures that are silently swallowed.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "opus",
    "effort": "high",
    "color": "red",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "security-reviewer": {
    "agent_type": "code-review:security-reviewer",
    "host": "claude",
    "description": "Reviews a change for flaws that an attacker can reach, from untrusted input to its effect.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "opus",
    "effort": "high",
    "color": "orange",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "cross-file-impact": {
    "agent_type": "code-review:cross-file-impact",
    "host": "claude",
    "description": "Finds the callers, implementations and stored data that a change breaks without touching them.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "sonnet",
    "effort": "high",
    "color": "yellow",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "test-analyzer": {
    "agent_type": "code-review:test-analyzer",
    "host": "claude",
    "description": "Finds behaviour in a change that could break while every test still passes.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "sonnet",
    "effort": "high",
    "color": "green",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "conventions-and-intent": {
    "agent_type": "code-review:conventions-and-intent",
    "host": "claude",
    "description": "Holds a change against the project's written rules, its specification and its own comments.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "sonnet",
    "effort": "medium",
    "color": "blue",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "type-design-analyzer": {
    "agent_type": "code-review:type-design-analyzer",
    "host": "claude",
    "description": "Reviews new and changed types for invalid states that they let through.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "sonnet",
    "effort": "high",
    "color": "purple",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "code-simplifier": {
    "agent_type": "code-review:code-simplifier",
    "host": "claude",
    "description": "Proposes plainer code for a change, with exactly the same behaviour.",
    "tools": ["Read", "Grep", "Glob", "LSP"],
    "model": "sonnet",
    "effort": "medium",
    "color": "cyan",
    "receives": None,
    "returns": "Findings",
    "meta": {},
  },
  "challenger": {
    "agent_type": "code-review:challenger",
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
    "agent_type": "code-review:developer",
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
    "agent_type": "code-review:researcher",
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
    "agent_type": "code-review:reviewer",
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
}

_TABLES: Tables = {
  "types": {
    "Blocker": {
      "kind": "record",
      "name": "Blocker",
      "fields": {
        "blocker": {"type": {"kind": "string"}, "required": True},
        "attempted_resolution": {"type": {"kind": "string"}, "required": True},
        "needs": {"type": {"kind": "string"}, "required": True},
      },
    },
    "ChallengeInput": {
      "kind": "record",
      "name": "ChallengeInput",
      "fields": {
        "file": {"type": {"kind": "string", "format": "path"}, "required": True},
        "line_start": {
          "type": {
            "kind": "integer",
            "rules": [[">=", 1, "minimum"]],
            "expected": "an integer of at least 1",
          },
          "required": True,
        },
        "line_end": {
          "type": {
            "kind": "integer",
            "rules": [[">=", 1, "minimum"]],
            "expected": "an integer of at least 1",
          },
          "at_least": "line_start",
        },
        "title": {"type": {"kind": "string", "style": "line"}, "required": True},
        "description": {
          "type": {
            "kind": "string",
            "style": "paragraph",
            "rules": [["<=", 500, "max_length", "at most 500 characters"]],
          },
          "required": True,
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
          "required": True,
        },
        "justification": {"type": {"kind": "string"}, "required": True},
      },
    },
    "CompletionReport": {
      "kind": "record",
      "name": "CompletionReport",
      "fields": {
        "status": {"type": "WorkStatus", "required": True},
        "task_received": {"type": {"kind": "string", "sentences": [1, 2]}, "required": True},
        "actions_taken": {
          "type": {
            "kind": "list",
            "rules": [[">=", 1, "min_items", "at least 1 item"]],
            "of": {"kind": "string", "lint": ["specific"]},
          },
          "required": True,
        },
        "files_changed": {
          "type": {"kind": "list", "of": "FileChange"},
          "required": True,
          "changed_files": True,
        },
        "key_decisions": {"type": {"kind": "list", "of": "Decision"}, "required": True},
        "output_summary": {
          "type": {"kind": "string", "sentences": [2, 5], "lint": ["specific", "quantified"]},
          "required": True,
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
        "suggestions": {"type": {"kind": "list", "of": {"kind": "string"}}, "required": True},
      },
      "document": {
        "title": {"field": "", "heading": {"text": "Completion Report"}, "level": 2},
        "sections": [
          {
            "field": "status",
            "required": True,
            "kind": "enum",
            "values": ["COMPLETE", "PARTIAL", "BLOCKED"],
            "passes": ["COMPLETE"],
            "heading": {"text": "Status"},
            "level": 3,
          },
          {"field": "task_received", "required": True, "heading": {"text": "Task Received"}, "level": 3},
          {
            "field": "actions_taken",
            "required": True,
            "heading": {"text": "Actions Taken"},
            "layout": "numbered",
            "level": 3,
          },
          {
            "field": "files_changed",
            "required": True,
            "heading": {"text": "Files Changed"},
            "layout": "table",
            "level": 3,
            "sections": [
              {"field": "file", "required": True, "is_path": True, "heading": {"text": "File"}},
              {
                "field": "action",
                "required": True,
                "kind": "enum",
                "values": ["created", "modified", "deleted", "renamed"],
                "heading": {"text": "Action"},
              },
              {"field": "description", "required": True, "heading": {"text": "Description"}},
            ],
          },
          {
            "field": "key_decisions",
            "required": True,
            "heading": {"text": "Key Decisions Made"},
            "layout": "bullets",
            "level": 3,
            "item": {"literals": ["", ": ", ""], "fields": ["decision", "rationale"]},
            "sections": [
              {"field": "decision", "required": True, "heading": {"text": "Decision"}},
              {"field": "rationale", "required": True, "heading": {"text": "Rationale"}},
            ],
          },
          {"field": "output_summary", "required": True, "heading": {"text": "Output Summary"}, "level": 3},
          {
            "field": "blockers",
            "conditional": True,
            "heading": {"text": "Blockers (if PARTIAL or BLOCKED)"},
            "layout": "table",
            "level": 3,
            "sections": [
              {"field": "blocker", "required": True, "heading": {"text": "Blocker"}},
              {
                "field": "attempted_resolution",
                "required": True,
                "heading": {"text": "Attempted Resolution"},
              },
              {"field": "needs", "required": True, "heading": {"text": "Needs"}},
            ],
          },
          {
            "field": "suggestions",
            "required": True,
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
        "strict": True,
      },
    },
    "Decision": {
      "kind": "record",
      "name": "Decision",
      "fields": {
        "decision": {"type": {"kind": "string"}, "required": True},
        "rationale": {"type": {"kind": "string"}, "required": True},
      },
    },
    "Delegation": {
      "kind": "record",
      "name": "Delegation",
      "fields": {
        "task": {"type": {"kind": "string", "style": "line"}, "required": True},
        "context": {"type": "DelegationContext", "required": True},
        "task_requirements": {
          "type": {
            "kind": "list",
            "rules": [[">=", 1, "min_items", "at least 1 item"]],
            "of": {"kind": "string"},
          },
          "required": True,
        },
        "constraints": {"type": {"kind": "list", "of": {"kind": "string"}}, "required": True},
        "acceptance_criteria": {
          "type": {
            "kind": "list",
            "rules": [[">=", 1, "min_items", "at least 1 item"]],
            "of": {"kind": "string"},
          },
          "required": True,
        },
        "response_requirements": {"type": {"kind": "string"}, "required": True},
      },
      "document": {
        "title": {
          "field": "task",
          "required": True,
          "is_one_line": True,
          "heading": {"text": "Delegation: ", "field": "task"},
          "level": 2,
        },
        "sections": [
          {
            "field": "context",
            "required": True,
            "heading": {"text": "Context"},
            "layout": "labels",
            "level": 3,
            "sections": [
              {
                "field": "original_request",
                "required": True,
                "heading": {"text": "User's Original Request"},
                "place": "label",
              },
              {
                "field": "current_phase",
                "required": True,
                "is_one_line": True,
                "heading": {"text": "Current Phase"},
                "place": "label",
              },
              {
                "field": "previous_phase_output",
                "required": True,
                "heading": {"text": "Previous Phase Output"},
                "place": "label",
              },
              {
                "field": "target_project",
                "required": True,
                "heading": {"text": "Target Project"},
                "place": "label",
              },
            ],
          },
          {
            "field": "task_requirements",
            "required": True,
            "heading": {"text": "Task Requirements"},
            "layout": "numbered",
            "level": 3,
          },
          {
            "field": "constraints",
            "required": True,
            "heading": {"text": "Constraints"},
            "layout": "bullets",
            "level": 3,
          },
          {
            "field": "acceptance_criteria",
            "required": True,
            "heading": {"text": "Acceptance Criteria"},
            "layout": "checklist",
            "level": 3,
          },
          {
            "field": "response_requirements",
            "required": True,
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
        "code_blocks": True,
      },
    },
    "DelegationContext": {
      "kind": "record",
      "name": "DelegationContext",
      "fields": {
        "original_request": {"type": {"kind": "string"}, "required": True},
        "current_phase": {
          "type": {
            "kind": "string",
            "style": "line",
            "pattern": {
              "ecma": "^.+ \\(Phase [0-9]+ of [0-9]+\\)$",
              "python": "(?a)^[^\\n\\r\\u2028\\u2029]+\\ \\(Phase\\ [0-9]+\\ of\\ [0-9]+\\)\\Z",
            },
          },
          "required": True,
        },
        "previous_phase_output": {"type": {"kind": "string"}, "required": True},
        "target_project": {"type": {"kind": "string"}, "required": True},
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
        "file": {"type": {"kind": "string", "format": "path"}, "required": True},
        "action": {"type": "FileAction", "required": True},
        "description": {"type": {"kind": "string"}, "required": True},
      },
    },
    "Finding": {
      "kind": "record",
      "name": "Finding",
      "fields": {
        "id": {"type": {"kind": "string", "style": "line"}, "required": True},
        "file": {"type": {"kind": "string", "format": "path"}, "required": True},
        "line_start": {
          "type": {
            "kind": "integer",
            "rules": [[">=", 1, "minimum"]],
            "expected": "an integer of at least 1",
          },
          "required": True,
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
        "title": {"type": {"kind": "string", "style": "line"}, "required": True},
        "description": {
          "type": {
            "kind": "string",
            "style": "paragraph",
            "rules": [["<=", 500, "max_length", "at most 500 characters"]],
          },
          "required": True,
        },
        "severity": {"type": "Severity", "required": True},
        "confidence": {
          "type": {
            "kind": "number",
            "rules": [[">=", 0, "minimum"], ["<=", 100, "maximum"]],
            "expected": "a number from 0 to 100",
          },
          "required": True,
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
          "required": True,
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
          "fields": {"attack_vector": {"type": {"kind": "string"}, "required": True}},
        },
        "cross_file_impact": {
          "noun": "a cross_file_impact finding",
          "fields": {
            "affected_consumers": {"type": {"kind": "list", "of": {"kind": "string"}}, "required": True},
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
              "required": True,
            },
            "failure_scenario": {"type": {"kind": "string"}, "required": True},
          },
        },
        "convention": {
          "noun": "a convention finding",
          "fields": {"claude_md_rule": {"type": {"kind": "string"}, "required": True}},
        },
        "intent": {
          "noun": "an intent finding",
          "fields": {"spec_text": {"type": {"kind": "string"}, "required": True}},
        },
        "comment_accuracy": {"noun": "a comment_accuracy finding"},
        "type_design": {
          "noun": "a type_design finding",
          "fields": {"invalid_state_example": {"type": {"kind": "string"}}},
        },
        "simplification": {
          "noun": "a simplification finding",
          "fields": {"behavior_preserved": {"type": {"kind": "string"}, "required": True}},
        },
      },
      "stamped": True,
    },
    "Findings": {
      "kind": "record",
      "name": "Findings",
      "fields": {
        "findings": {"type": {"kind": "list", "of": "Finding"}, "required": True},
        "complete": {"type": {"kind": "boolean"}, "required": True},
        "total_seen": {
          "type": {
            "kind": "integer",
            "rules": [[">=", 0, "minimum"]],
            "expected": "an integer of at least 0",
          },
          "required": True,
        },
      },
    },
    "Issue": {
      "kind": "record",
      "name": "Issue",
      "fields": {
        "file": {"type": {"kind": "string"}, "required": True},
        "issue": {"type": {"kind": "string"}, "required": True},
        "fix": {"type": {"kind": "string"}, "required": True},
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
        "status": {"type": "ReviewStatus", "required": True},
        "files_reviewed": {
          "type": {
            "kind": "list",
            "rules": [[">=", 1, "min_items", "at least 1 item"]],
            "of": "ReviewedFile",
          },
          "required": True,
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
            "required": True,
            "kind": "enum",
            "values": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"],
            "passes": ["APPROVED"],
            "heading": {"text": "Status: ", "field": "status"},
            "level": 3,
          },
          {
            "field": "files_reviewed",
            "required": True,
            "heading": {"text": "Files Reviewed"},
            "layout": "table",
            "level": 3,
            "sections": [
              {"field": "file", "required": True, "is_path": True, "heading": {"text": "File"}},
              {"field": "verdict", "required": True, "heading": {"text": "Verdict"}},
              {"field": "issues", "required": True, "heading": {"text": "Issues"}},
            ],
          },
          {
            "field": "blocking_issues",
            "conditional": True,
            "heading": {"text": "Blocking Issues (must fix before approval)"},
            "layout": "numbered",
            "level": 3,
            "item": {"literals": ["", ": ", " → ", ""], "fields": ["file", "issue", "fix"]},
            "sections": [
              {"field": "file", "required": True, "heading": {"text": "File"}},
              {"field": "issue", "required": True, "heading": {"text": "Issue"}},
              {"field": "fix", "required": True, "heading": {"text": "Fix"}},
            ],
          },
          {
            "field": "should_fix_issues",
            "heading": {"text": "Should-Fix Issues (fix recommended)"},
            "layout": "numbered",
            "level": 3,
            "item": {"literals": ["", ": ", " → ", ""], "fields": ["file", "issue", "fix"]},
            "sections": [
              {"field": "file", "required": True, "heading": {"text": "File"}},
              {"field": "issue", "required": True, "heading": {"text": "Issue"}},
              {"field": "fix", "required": True, "heading": {"text": "Fix"}},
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
        "code_blocks": True,
        "strict": True,
      },
    },
    "ReviewedFile": {
      "kind": "record",
      "name": "ReviewedFile",
      "fields": {
        "file": {"type": {"kind": "string", "format": "path"}, "required": True},
        "verdict": {"type": {"kind": "string"}, "required": True},
        "issues": {"type": {"kind": "string"}, "required": True},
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
}

_PROMPTS: Prompts = None


@cache
def _catalog() -> Catalog:
    return {
      "profiles": [
        "direct", "portable", "anthropic-strict", "openai-strict", "gemini",
      ],
      "setting": "targets.schemas",
      "schemas": {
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                  ],
                  "additionalProperties": False,
                  "allOf": [
                    {
                      "if": {"properties": {"suggested_fix_code": True}, "required": ["suggested_fix_code"]},
                      "then": {"properties": {"line_end": True}, "required": ["line_end"]},
                    },
                  ],
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                  ],
                  "additionalProperties": False,
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
              },
            },
            "required": "all",
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                    "attack_vector",
                  ],
                  "additionalProperties": False,
                  "allOf": [
                    {
                      "if": {"properties": {"suggested_fix_code": True}, "required": ["suggested_fix_code"]},
                      "then": {"properties": {"line_end": True}, "required": ["line_end"]},
                    },
                  ],
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                    "attack_vector",
                  ],
                  "additionalProperties": False,
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
              },
            },
            "required": "all",
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                    "affected_consumers",
                  ],
                  "additionalProperties": False,
                  "allOf": [
                    {
                      "if": {"properties": {"suggested_fix_code": True}, "required": ["suggested_fix_code"]},
                      "then": {"properties": {"line_end": True}, "required": ["line_end"]},
                    },
                  ],
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                    "affected_consumers",
                  ],
                  "additionalProperties": False,
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
              },
            },
            "required": "all",
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                    "criticality", "failure_scenario",
                  ],
                  "additionalProperties": False,
                  "allOf": [
                    {
                      "if": {"properties": {"suggested_fix_code": True}, "required": ["suggested_fix_code"]},
                      "then": {"properties": {"line_end": True}, "required": ["line_end"]},
                    },
                  ],
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                    "criticality", "failure_scenario",
                  ],
                  "additionalProperties": False,
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
              },
            },
            "required": "all",
            "additionalProperties": False,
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
                      "description": (
                        "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the "
                        "project. \"intent\": The code does not do what its specification says. \"comment_accuracy\": A comment "
                        "or a docstring says something false about the code."
                      ),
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                  ],
                  "additionalProperties": False,
                  "allOf": [
                    {
                      "if": {"properties": {"suggested_fix_code": True}, "required": ["suggested_fix_code"]},
                      "then": {"properties": {"line_end": True}, "required": ["line_end"]},
                    },
                    {
                      "if": {"properties": {"dimension": {"enum": ["convention"]}}, "required": ["dimension"]},
                      "then": {"properties": {"claude_md_rule": True}, "required": ["claude_md_rule"]},
                    },
                    {
                      "if": {"properties": {"dimension": {"enum": ["intent"]}}, "required": ["dimension"]},
                      "then": {"properties": {"spec_text": True}, "required": ["spec_text"]},
                      "else": {"properties": {"spec_text": False}},
                    },
                  ],
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                      "description": (
                        "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the "
                        "project. \"intent\": The code does not do what its specification says. \"comment_accuracy\": A comment "
                        "or a docstring says something false about the code."
                      ),
                      "type": "string",
                      "enum": ["convention", "intent", "comment_accuracy"],
                    },
                    "spec_text": {
                      "description": "The requirement that is not met, quoted with its source. Required when `dimension` is \"intent\", and only then.",
                      "type": "string",
                    },
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                  ],
                  "additionalProperties": False,
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                        "agent": None,
                      },
                      "required": [
                        "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                        "claude_md_rule",
                      ],
                      "additionalProperties": False,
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
                        "agent": None,
                      },
                      "required": [
                        "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                        "spec_text",
                      ],
                      "additionalProperties": False,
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
                        "agent": None,
                      },
                      "required": [
                        "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                      ],
                      "additionalProperties": False,
                    },
                  ],
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                        "agent": None,
                      },
                      "required": [
                        "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                        "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                        "suggested_fix_code",
                      ],
                      "additionalProperties": False,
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
                        "agent": None,
                      },
                      "required": [
                        "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                        "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                        "suggested_fix_code", "spec_text",
                      ],
                      "additionalProperties": False,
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
                        "agent": None,
                      },
                      "required": [
                        "id", "file", "line_start", "line_end", "title", "description", "severity", "confidence",
                        "dimension", "origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs",
                        "suggested_fix_code",
                      ],
                      "additionalProperties": False,
                    },
                  ],
                },
              },
            },
            "required": "all",
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                  ],
                  "additionalProperties": False,
                  "allOf": [
                    {
                      "if": {"properties": {"suggested_fix_code": True}, "required": ["suggested_fix_code"]},
                      "then": {"properties": {"line_end": True}, "required": ["line_end"]},
                    },
                  ],
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                  ],
                  "additionalProperties": False,
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
              },
            },
            "required": "all",
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                    "behavior_preserved",
                  ],
                  "additionalProperties": False,
                  "allOf": [
                    {
                      "if": {"properties": {"suggested_fix_code": True}, "required": ["suggested_fix_code"]},
                      "then": {"properties": {"line_end": True}, "required": ["line_end"]},
                    },
                  ],
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": [
                    "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
                    "behavior_preserved",
                  ],
                  "additionalProperties": False,
                },
              },
            },
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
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
                    "agent": None,
                  },
                  "required": "all",
                  "additionalProperties": False,
                },
              },
            },
            "required": "all",
            "additionalProperties": False,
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
            "additionalProperties": False,
          },
          "openai-strict": {
            "description": "What was done for a delegation, told so that it can be checked.",
            "type": "object",
            "properties": {"...": ["CompletionReport"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "reviewer": "ReviewVerdict",
        "Severity": {
          "direct portable anthropic-strict openai-strict gemini": {
            "description": (
              "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong "
              "results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next "
              "change hazardous. \"low\": Worth mending, though nothing fails today."
            ),
            "type": "string",
            "enum": ["critical", "high", "medium", "low"],
          },
        },
        "Finding": {
          "direct portable anthropic-strict gemini": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {"...": ["Finding", "Finding[]"]},
            "required": [
              "id", "file", "line_start", "title", "description", "severity", "confidence", "dimension",
            ],
            "additionalProperties": False,
          },
          "openai-strict": {
            "description": "One problem in the change under review.",
            "type": "object",
            "properties": {"...": ["Finding", "Finding[]"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "Findings": {
          "direct portable gemini": {
            "description": "What one reviewer found.",
            "type": "object",
            "properties": {"...": ["Findings"]},
            "required": ["findings", "complete", "total_seen"],
            "additionalProperties": False,
          },
          "anthropic-strict": "the anthropic-strict schema of \"Findings\" is more than the provider takes; `contractc schema Findings --profile anthropic-strict` says why",
          "openai-strict": {
            "description": "What one reviewer found.",
            "type": "object",
            "properties": {"...": ["Findings"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "ChallengeInput": {
          "direct portable anthropic-strict gemini": {
            "description": "A claim and its place, without the reasoning behind it.",
            "type": "object",
            "properties": {"...": ["ChallengeInput"]},
            "required": ["file", "line_start", "title", "description"],
            "additionalProperties": False,
          },
          "openai-strict": {
            "description": "A claim and its place, without the reasoning behind it.",
            "type": "object",
            "properties": {"...": ["ChallengeInput"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "ChallengeResult": {
          "direct portable anthropic-strict gemini": {
            "description": "What is left of a claim after an attempt to disprove it.",
            "type": "object",
            "properties": {"...": ["ChallengeResult"]},
            "required": ["confidence_claim_is_correct", "justification"],
            "additionalProperties": False,
          },
          "openai-strict": {
            "description": "What is left of a claim after an attempt to disprove it.",
            "type": "object",
            "properties": {"...": ["ChallengeResult"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "DelegationContext": {
          "direct portable anthropic-strict gemini": {
            "type": "object",
            "properties": {"...": ["DelegationContext"]},
            "required": ["original_request", "current_phase", "previous_phase_output", "target_project"],
            "additionalProperties": False,
          },
          "openai-strict": {
            "type": "object",
            "properties": {"...": ["DelegationContext"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "Delegation": {
          "direct portable anthropic-strict gemini": {
            "description": "A task, with all that its receiver needs to do it.",
            "type": "object",
            "properties": {"...": ["Delegation"]},
            "required": [
              "task", "context", "task_requirements", "constraints", "acceptance_criteria",
              "response_requirements",
            ],
            "additionalProperties": False,
          },
          "openai-strict": {
            "description": "A task, with all that its receiver needs to do it.",
            "type": "object",
            "properties": {"...": ["Delegation"]},
            "required": "all",
            "additionalProperties": False,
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
            "additionalProperties": False,
          },
          "openai-strict": {
            "type": "object",
            "properties": {"...": ["FileChange"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "Decision": {
          "direct portable anthropic-strict gemini": {
            "type": "object",
            "properties": {"...": ["Decision"]},
            "required": ["decision", "rationale"],
            "additionalProperties": False,
          },
          "openai-strict": {
            "type": "object",
            "properties": {"...": ["Decision"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "Blocker": {
          "direct portable anthropic-strict gemini": {
            "type": "object",
            "properties": {"...": ["Blocker"]},
            "required": ["blocker", "attempted_resolution", "needs"],
            "additionalProperties": False,
          },
          "openai-strict": {
            "type": "object",
            "properties": {"...": ["Blocker"]},
            "required": "all",
            "additionalProperties": False,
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
            "additionalProperties": False,
          },
          "openai-strict": {
            "description": "What was done for a delegation, told so that it can be checked.",
            "type": "object",
            "properties": {"...": ["CompletionReport"]},
            "required": "all",
            "additionalProperties": False,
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
            "additionalProperties": False,
          },
          "openai-strict": {
            "type": "object",
            "properties": {"...": ["ReviewedFile"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "Issue": {
          "direct portable anthropic-strict gemini": {
            "type": "object",
            "properties": {"...": ["Issue"]},
            "required": ["file", "issue", "fix"],
            "additionalProperties": False,
          },
          "openai-strict": {
            "type": "object",
            "properties": {"...": ["Issue"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
        "ReviewVerdict": {
          "direct portable anthropic-strict gemini": {
            "description": "Whether delegated work can be accepted.",
            "type": "object",
            "properties": {"...": ["ReviewVerdict"]},
            "required": ["status", "files_reviewed"],
            "additionalProperties": False,
          },
          "openai-strict": {
            "description": "Whether delegated work can be accepted.",
            "type": "object",
            "properties": {"...": ["ReviewVerdict"]},
            "required": "all",
            "additionalProperties": False,
          },
        },
      },
      "field_schemas": {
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
              "description": (
                "\"critical\": Loses data, opens a breach or stops the service in normal use. \"high\": Gives wrong "
                "results on a path that users will reach. \"medium\": Fails in an uncommon case, or makes the next "
                "change hazardous. \"low\": Worth mending, though nothing fails today."
              ),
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
              "description": (
                "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure. "
                "\"security\": Someone can do or learn what they should not. \"cross_file_impact\": The change breaks "
                "code that it did not touch. \"test_coverage\": A behaviour that matters could break with every test "
                "passing. \"convention\": The code breaks a written rule of the project. \"intent\": The code does not "
                "do what its specification says. \"comment_accuracy\": A comment or a docstring says something false "
                "about the code. \"type_design\": A type admits values that the program cannot handle. "
                "\"simplification\": Plainer code would behave exactly the same."
              ),
              "type": "string",
              "enum": [
                "bug", "security", "cross_file_impact", "test_coverage", "convention", "intent",
                "comment_accuracy", "type_design", "simplification",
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
                "additionalProperties": False,
                "allOf": [
                  {
                    "if": {"properties": {"suggested_fix_code": True}, "required": ["suggested_fix_code"]},
                    "then": {"properties": {"line_end": True}, "required": ["line_end"]},
                  },
                  {
                    "if": {"properties": {"dimension": {"enum": ["convention"]}}, "required": ["dimension"]},
                    "then": {"properties": {"claude_md_rule": True}, "required": ["claude_md_rule"]},
                  },
                  {
                    "if": {"properties": {"dimension": {"enum": ["bug"]}}, "required": ["dimension"]},
                    "else": {"properties": {"hidden_errors": False}},
                  },
                  {
                    "if": {"properties": {"dimension": {"enum": ["security"]}}, "required": ["dimension"]},
                    "then": {"properties": {"attack_vector": True}, "required": ["attack_vector"]},
                    "else": {"properties": {"attack_vector": False}},
                  },
                  {
                    "if": {
                      "properties": {"dimension": {"enum": ["cross_file_impact"]}},
                      "required": ["dimension"],
                    },
                    "then": {"properties": {"affected_consumers": True}, "required": ["affected_consumers"]},
                    "else": {"properties": {"affected_consumers": False}},
                  },
                  {
                    "if": {"properties": {"dimension": {"enum": ["test_coverage"]}}, "required": ["dimension"]},
                    "then": {
                      "properties": {"criticality": True, "failure_scenario": True},
                      "required": ["criticality", "failure_scenario"],
                    },
                    "else": {"properties": {"criticality": False, "failure_scenario": False}},
                  },
                  {
                    "if": {"properties": {"dimension": {"enum": ["intent"]}}, "required": ["dimension"]},
                    "then": {"properties": {"spec_text": True}, "required": ["spec_text"]},
                    "else": {"properties": {"spec_text": False}},
                  },
                  {
                    "if": {"properties": {"dimension": {"enum": ["type_design"]}}, "required": ["dimension"]},
                    "else": {"properties": {"invalid_state_example": False}},
                  },
                  {
                    "if": {"properties": {"dimension": {"enum": ["simplification"]}}, "required": ["dimension"]},
                    "then": {"properties": {"behavior_preserved": True}, "required": ["behavior_preserved"]},
                    "else": {"properties": {"behavior_preserved": False}},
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
                "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
                    "additionalProperties": False,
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
              "additionalProperties": False,
            },
            "openai-strict": {
              "type": "object",
              "properties": {"...": ["DelegationContext"]},
              "required": "all",
              "additionalProperties": False,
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
                "additionalProperties": False,
              },
            },
            "openai-strict": {
              "type": "array",
              "items": {
                "type": "object",
                "properties": {"...": ["FileChange"]},
                "required": "all",
                "additionalProperties": False,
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
                "additionalProperties": False,
              },
            },
            "openai-strict": {
              "type": "array",
              "items": {
                "type": "object",
                "properties": {"...": ["Decision"]},
                "required": "all",
                "additionalProperties": False,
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
                "additionalProperties": False,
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
                    "additionalProperties": False,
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
                "additionalProperties": False,
              },
            },
            "openai-strict": {
              "type": "array",
              "minItems": 1,
              "items": {
                "type": "object",
                "properties": {"...": ["ReviewedFile"]},
                "required": "all",
                "additionalProperties": False,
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
                "additionalProperties": False,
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
                    "additionalProperties": False,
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
                "additionalProperties": False,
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
                    "additionalProperties": False,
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
      },
      "blocks": {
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
            (
              "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"A negative quantity is "
              "paid out\",\"description\":\"add() trusts the posted quantity, so a total can fall below zero.\","
              "\"severity\":\"critical\",\"confidence\":80,\"attack_vector\":\"A customer posts a quantity of -5 to /cart "
              "and is paid.\"`"
            ),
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
            (
              "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"A negative quantity is "
              "paid out\",\"description\":\"add() trusts the posted quantity, so a total can fall below zero.\","
              "\"severity\":\"critical\",\"confidence\":80,\"attack_vector\":\"A customer posts a quantity of -5 to /cart "
              "and is paid.\"`"
            ),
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
            (
              "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"total() now returns "
              "cents\",\"description\":\"Two callers still format it as dollars, so they show 100 times the price.\","
              "\"severity\":\"high\",\"confidence\":80,\"affected_consumers\":[\"src/mail/receipt.py:33\","
              "\"src/export/csv.py:71\"]`"
            ),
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
            (
              "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"total() now returns "
              "cents\",\"description\":\"Two callers still format it as dollars, so they show 100 times the price.\","
              "\"severity\":\"high\",\"confidence\":80,\"affected_consumers\":[\"src/mail/receipt.py:33\","
              "\"src/export/csv.py:71\"]`"
            ),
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
            (
              "- Example values: ``\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The free shipping limit "
              "is untested\",\"description\":\"No test has an order of exactly 50.00.\",\"confidence\":80,\"criticality\":6,"
              "\"failure_scenario\":\"Changing `>=` to `>` passes every test, and charges a 50.00 order for "
              "shipping.\"``"
            ),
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
            (
              "- Example values: ``\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The free shipping limit "
              "is untested\",\"description\":\"No test has an order of exactly 50.00.\",\"confidence\":80,\"criticality\":6,"
              "\"failure_scenario\":\"Changing `>=` to `>` passes every test, and charges a 50.00 order for "
              "shipping.\"``"
            ),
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
            (
              "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"A price is held in a "
              "float\",\"description\":\"The discount is worked out in floats, which can lose a cent.\",\"confidence\":80,"
              "\"spec_text\":\"docs/billing.md: \\\"A quantity is at least 1.\\\"\"`"
            ),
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
            (
              "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"A price is held in a "
              "float\",\"description\":\"The discount is worked out in floats, which can lose a cent.\",\"confidence\":80,"
              "\"spec_text\":\"docs/billing.md: \\\"A quantity is at least 1.\\\"\"`"
            ),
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
            (
              "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"Line admits a negative "
              "quantity\",\"description\":\"Every user of Line has to check it, and two do not.\",\"confidence\":80,"
              "\"invalid_state_example\":\"Line(quantity=-5, price=10)\"`"
            ),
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
            (
              "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"Line admits a negative "
              "quantity\",\"description\":\"Every user of Line has to check it, and two do not.\",\"confidence\":80,"
              "\"invalid_state_example\":\"Line(quantity=-5, price=10)\"`"
            ),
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
            (
              "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The loop in total() is "
              "sum()\",\"description\":\"Six lines add up the prices by hand.\",\"severity\":\"low\",\"confidence\":80,"
              "\"behavior_preserved\":\"Both forms add the same lines in the same order.\"`"
            ),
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
            (
              "- Example values: `\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The loop in total() is "
              "sum()\",\"description\":\"Six lines add up the prices by hand.\",\"severity\":\"low\",\"confidence\":80,"
              "\"behavior_preserved\":\"Both forms add the same lines in the same order.\"`"
            ),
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
            (
              "Put all that you have to say inside these sections, and add no section, column or closing summary "
              "of your own. Write each fixed value and each \"None\" alone, with no remark, and name no other value "
              "around the document."
            ),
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
            (
              "- Give no vague status. Use PARTIAL when you could do the rest yourself, and BLOCKED when it needs "
              "a decision, access or a fix from someone else. Weak: \"Mostly done.\" Good: \"PARTIAL, with the "
              "missing Retry-After header listed under Blockers.\""
            ),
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
            (
              "- Give no vague status. Use PARTIAL when you could do the rest yourself, and BLOCKED when it needs "
              "a decision, access or a fix from someone else. Weak: \"Mostly done.\" Good: \"PARTIAL, with the "
              "missing Retry-After header listed under Blockers.\""
            ),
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
            (
              "Put all that you have to say inside these sections, and add no section, column or closing summary "
              "of your own. Write each fixed value and each \"None\" alone, with no remark, and name no other value "
              "around the document."
            ),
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
            (
              "- Give no vague status. Use PARTIAL when more searching could answer the rest, and BLOCKED when it "
              "needs access or a decision from someone else. Weak: \"Mostly answered.\" Good: \"PARTIAL, with the "
              "open question listed under Blockers.\""
            ),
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
            (
              "- Give no vague status. Use PARTIAL when more searching could answer the rest, and BLOCKED when it "
              "needs access or a decision from someone else. Weak: \"Mostly answered.\" Good: \"PARTIAL, with the "
              "open question listed under Blockers.\""
            ),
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
            (
              "Put all that you have to say inside these sections, and add no section, column or closing summary "
              "of your own. Write each fixed value and each \"None\" alone, with no remark, and name no other value "
              "around the document."
            ),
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
            (
              "- Give each issue its place, its effect and a fix. Weak: \"The limiter has a race.\" Good: "
              "\"src/api/limits.py:31: two workers can both read 99 and both let a request in → use one INCR and "
              "test its result\""
            ),
            "- Make a file's Verdict Pass, or Fail if it has a blocking issue. Weak: \"Looks fine overall\" Good: \"Pass\"",
            (
              "- Put a question under Blocking Issues, with the answer that you recommend as its fix, and make the "
              "status NEEDS DISCUSSION. Weak: \"One question, though. Is the limit for each key?\" Good: "
              "\"src/api/limits.py:12: the request does not say whether the limit is for each key or each user → "
              "limit each key\""
            ),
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
            (
              "- Give each issue its place, its effect and a fix. Weak: \"The limiter has a race.\" Good: "
              "\"src/api/limits.py:31: two workers can both read 99 and both let a request in → use one INCR and "
              "test its result\""
            ),
            "- Make a file's Verdict Pass, or Fail if it has a blocking issue. Weak: \"Looks fine overall\" Good: \"Pass\"",
            (
              "- Put a question under Blocking Issues, with the answer that you recommend as its fix, and make the "
              "status NEEDS DISCUSSION. Weak: \"One question, though. Is the limit for each key?\" Good: "
              "\"src/api/limits.py:12: the request does not say whether the limit is for each key or each user → "
              "limit each key\""
            ),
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
      },
      "field_lines": {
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
        "ReviewedFile.issues, level 2, last": [
          "        \"issues\": <string. Its issues in a few words, or None>",
        ],
        "ReviewedFile.verdict, level 2": ["        \"verdict\": <string. Whether this file passes>,"],
      },
    }


def prompt(agent: str, profile: str = "direct", variables: Mapping[str, str] | None = None) -> str:
    """Gives an agent's whole prompt, with the text of each of its `variables` filled in."""
    return whole_prompt(_catalog(), _PROMPTS, agent, profile, variables)


class Model(Checked):
    pass


_LIMIT_KEYWORDS = {
  "direct": [
    "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength",
    "pattern", "minItems", "maxItems", "uniqueItems",
  ],
  "portable": [
    "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength",
    "pattern", "minItems", "maxItems", "uniqueItems",
  ],
  "anthropic-strict": [],
  "openai-strict": [
    "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "pattern", "minItems",
    "maxItems",
  ],
  "gemini": ["minimum", "maximum", "minItems", "maxItems"],
}

_package = PydanticPackage(_TABLES, _catalog, _PROMPTS, Model, _LIMIT_KEYWORDS)
__getattr__ = _package.result_class_named
_Class = TypeVar("_Class", bound=Instance)
# What release 1.1 pickled names its classes by these modules.
for _module in ("_values", "_runtime.faults", "_runtime.step"):
    sys.modules[f"{__package__}.{_module}"] = sys.modules[Step.__module__]

_Call: TypeAlias = Callable[[str | None], object]
_AsyncCall: TypeAlias = Callable[[str | None], Awaitable[object]]


class _Checks(TypedDict, total=False):
    repair: bool
    strict: bool


class _Parse(_Checks, total=False):
    profile: str


class _Ask(_Parse, total=False):
    max_retries: int


class Partial:
    """The type of each record while it arrives, as `parse_partial` gives it."""

    Finding = typing.TypedDict("Finding", {
        "id": str,
        "file": str,
        "line_start": int,
        "line_end": int,
        "title": str,
        "description": str,
        "severity": "models.Severity",
        "confidence": float,
        "dimension": typing.Literal[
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
        "origin": str,
        "evidence": str,
        "suggestion": str,
        "claude_md_rule": str,
        "cross_file_refs": list[str],
        "suggested_fix_code": str,
        "agent": str,
        "hidden_errors": str,
        "attack_vector": str,
        "affected_consumers": list[str],
        "criticality": float,
        "failure_scenario": str,
        "spec_text": str,
        "invalid_state_example": str,
        "behavior_preserved": str,
    }, total=False)

    Findings = typing.TypedDict("Findings", {
        "findings": list["Partial.Finding"],
        "complete": bool,
        "total_seen": int,
    }, total=False)

    ChallengeInput = typing.TypedDict("ChallengeInput", {
        "file": str,
        "line_start": int,
        "line_end": int,
        "title": str,
        "description": str,
    }, total=False)

    ChallengeResult = typing.TypedDict("ChallengeResult", {
        "confidence_claim_is_correct": float,
        "justification": str,
    }, total=False)

    DelegationContext = typing.TypedDict("DelegationContext", {
        "original_request": str,
        "current_phase": str,
        "previous_phase_output": str,
        "target_project": str,
    }, total=False)

    Delegation = typing.TypedDict("Delegation", {
        "task": str,
        "context": "Partial.DelegationContext",
        "task_requirements": list[str],
        "constraints": list[str],
        "acceptance_criteria": list[str],
        "response_requirements": str,
    }, total=False)

    FileChange = typing.TypedDict("FileChange", {
        "file": str,
        "action": "models.FileAction",
        "description": str,
    }, total=False)

    Decision = typing.TypedDict("Decision", {
        "decision": str,
        "rationale": str,
    }, total=False)

    Blocker = typing.TypedDict("Blocker", {
        "blocker": str,
        "attempted_resolution": str,
        "needs": str,
    }, total=False)

    CompletionReport = typing.TypedDict("CompletionReport", {
        "status": "models.WorkStatus",
        "task_received": str,
        "actions_taken": list[str],
        "files_changed": list["Partial.FileChange"],
        "key_decisions": list["Partial.Decision"],
        "output_summary": str,
        "blockers": list["Partial.Blocker"],
        "suggestions": list[str],
    }, total=False)

    ReviewedFile = typing.TypedDict("ReviewedFile", {
        "file": str,
        "verdict": str,
        "issues": str,
    }, total=False)

    Issue = typing.TypedDict("Issue", {
        "file": str,
        "issue": str,
        "fix": str,
    }, total=False)

    ReviewVerdict = typing.TypedDict("ReviewVerdict", {
        "status": "models.ReviewStatus",
        "files_reviewed": list["Partial.ReviewedFile"],
        "blocking_issues": list["Partial.Issue"],
        "should_fix_issues": list["Partial.Issue"],
        "improvements": list[str],
    }, total=False)


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    def parse(name: Literal["bug-detector"], reply: object, **options: Unpack[_Parse]) -> models.BugDetectorFindings: ...
    @overload
    def parse(name: Literal["security-reviewer"], reply: object, **options: Unpack[_Parse]) -> models.SecurityReviewerFindings: ...
    @overload
    def parse(name: Literal["cross-file-impact"], reply: object, **options: Unpack[_Parse]) -> models.CrossFileImpactFindings: ...
    @overload
    def parse(name: Literal["test-analyzer"], reply: object, **options: Unpack[_Parse]) -> models.TestAnalyzerFindings: ...
    @overload
    def parse(name: Literal["conventions-and-intent"], reply: object, **options: Unpack[_Parse]) -> models.ConventionsAndIntentFindings: ...
    @overload
    def parse(name: Literal["type-design-analyzer"], reply: object, **options: Unpack[_Parse]) -> models.TypeDesignAnalyzerFindings: ...
    @overload
    def parse(name: Literal["code-simplifier"], reply: object, **options: Unpack[_Parse]) -> models.CodeSimplifierFindings: ...
    @overload
    def parse(name: Literal["challenger", "ChallengeResult"], reply: object, **options: Unpack[_Parse]) -> models.ChallengeResult: ...
    @overload
    def parse(name: Literal["developer", "researcher", "CompletionReport"], reply: object, **options: Unpack[_Parse]) -> models.CompletionReport: ...
    @overload
    def parse(name: Literal["reviewer", "ReviewVerdict"], reply: object, **options: Unpack[_Parse]) -> models.ReviewVerdict: ...
    @overload
    def parse(name: Literal["Severity"], reply: object, **options: Unpack[_Parse]) -> models.Severity: ...
    @overload
    def parse(name: Literal["Finding"], reply: object, **options: Unpack[_Parse]) -> models.AnyFinding: ...
    @overload
    def parse(name: Literal["Findings"], reply: object, **options: Unpack[_Parse]) -> models.Findings: ...
    @overload
    def parse(name: Literal["ChallengeInput"], reply: object, **options: Unpack[_Parse]) -> models.ChallengeInput: ...
    @overload
    def parse(name: Literal["DelegationContext"], reply: object, **options: Unpack[_Parse]) -> models.DelegationContext: ...
    @overload
    def parse(name: Literal["Delegation"], reply: object, **options: Unpack[_Parse]) -> models.Delegation: ...
    @overload
    def parse(name: Literal["WorkStatus"], reply: object, **options: Unpack[_Parse]) -> models.WorkStatus: ...
    @overload
    def parse(name: Literal["FileAction"], reply: object, **options: Unpack[_Parse]) -> models.FileAction: ...
    @overload
    def parse(name: Literal["FileChange"], reply: object, **options: Unpack[_Parse]) -> models.FileChange: ...
    @overload
    def parse(name: Literal["Decision"], reply: object, **options: Unpack[_Parse]) -> models.Decision: ...
    @overload
    def parse(name: Literal["Blocker"], reply: object, **options: Unpack[_Parse]) -> models.Blocker: ...
    @overload
    def parse(name: Literal["ReviewStatus"], reply: object, **options: Unpack[_Parse]) -> models.ReviewStatus: ...
    @overload
    def parse(name: Literal["ReviewedFile"], reply: object, **options: Unpack[_Parse]) -> models.ReviewedFile: ...
    @overload
    def parse(name: Literal["Issue"], reply: object, **options: Unpack[_Parse]) -> models.Issue: ...
    @overload
    def parse(name: type[_Class], reply: object, **options: Unpack[_Parse]) -> _Class: ...
    @overload
    def parse(name: str, reply: object, **options: Unpack[_Parse]) -> Any: ...
def parse(
    name: str | type[Instance], reply: object, *, repair: bool = False, profile: str = "direct", strict: bool = False
) -> Any:
    """Gives what an agent returned, or a value of a type, as its class. Raises ContractError.

    `repair` mends slips that cannot change the meaning. `profile` is the one whose schema the model was
    given. With `strict`, a warning is an error too.
    """
    return _package.parse(name, reply, ParseOptions(profile, repair, strict))


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    def parse_partial(name: Literal[
        "bug-detector",
        "security-reviewer",
        "cross-file-impact",
        "test-analyzer",
        "conventions-and-intent",
        "type-design-analyzer",
        "code-simplifier",
        "Findings",
    ], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.Findings"]: ...
    @overload
    def parse_partial(name: Literal["challenger", "ChallengeResult"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.ChallengeResult"]: ...
    @overload
    def parse_partial(name: Literal["developer", "researcher", "CompletionReport"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.CompletionReport"]: ...
    @overload
    def parse_partial(name: Literal["reviewer", "ReviewVerdict"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.ReviewVerdict"]: ...
    @overload
    def parse_partial(name: Literal["Severity"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["models.Severity"]: ...
    @overload
    def parse_partial(name: Literal["Finding"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.Finding"]: ...
    @overload
    def parse_partial(name: Literal["ChallengeInput"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.ChallengeInput"]: ...
    @overload
    def parse_partial(name: Literal["DelegationContext"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.DelegationContext"]: ...
    @overload
    def parse_partial(name: Literal["Delegation"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.Delegation"]: ...
    @overload
    def parse_partial(name: Literal["WorkStatus"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["models.WorkStatus"]: ...
    @overload
    def parse_partial(name: Literal["FileAction"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["models.FileAction"]: ...
    @overload
    def parse_partial(name: Literal["FileChange"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.FileChange"]: ...
    @overload
    def parse_partial(name: Literal["Decision"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.Decision"]: ...
    @overload
    def parse_partial(name: Literal["Blocker"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.Blocker"]: ...
    @overload
    def parse_partial(name: Literal["ReviewStatus"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["models.ReviewStatus"]: ...
    @overload
    def parse_partial(name: Literal["ReviewedFile"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.ReviewedFile"]: ...
    @overload
    def parse_partial(name: Literal["Issue"], text: str | bytes | None, *, profile: str = ...) -> typing.Optional["Partial.Issue"]: ...
    @overload
    def parse_partial(name: type[Instance], text: str | bytes | None, *, profile: str = ...) -> Any: ...
    @overload
    def parse_partial(name: str, text: str | bytes | None, *, profile: str = ...) -> Any: ...
def parse_partial(name: str | type[Instance], text: str | bytes | None, *, profile: str = "direct") -> Any:
    """Gives what has arrived of a reply as plain data, or None if nothing has. It is a draft, and no verdict."""
    return partial_value(_package.contract_for(name), text, profile)


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    def ask(name: Literal["bug-detector"], call: _Call, **options: Unpack[_Ask]) -> models.BugDetectorFindings: ...
    @overload
    def ask(name: Literal["security-reviewer"], call: _Call, **options: Unpack[_Ask]) -> models.SecurityReviewerFindings: ...
    @overload
    def ask(name: Literal["cross-file-impact"], call: _Call, **options: Unpack[_Ask]) -> models.CrossFileImpactFindings: ...
    @overload
    def ask(name: Literal["test-analyzer"], call: _Call, **options: Unpack[_Ask]) -> models.TestAnalyzerFindings: ...
    @overload
    def ask(name: Literal["conventions-and-intent"], call: _Call, **options: Unpack[_Ask]) -> models.ConventionsAndIntentFindings: ...
    @overload
    def ask(name: Literal["type-design-analyzer"], call: _Call, **options: Unpack[_Ask]) -> models.TypeDesignAnalyzerFindings: ...
    @overload
    def ask(name: Literal["code-simplifier"], call: _Call, **options: Unpack[_Ask]) -> models.CodeSimplifierFindings: ...
    @overload
    def ask(name: Literal["challenger", "ChallengeResult"], call: _Call, **options: Unpack[_Ask]) -> models.ChallengeResult: ...
    @overload
    def ask(name: Literal["developer", "researcher", "CompletionReport"], call: _Call, **options: Unpack[_Ask]) -> models.CompletionReport: ...
    @overload
    def ask(name: Literal["reviewer", "ReviewVerdict"], call: _Call, **options: Unpack[_Ask]) -> models.ReviewVerdict: ...
    @overload
    def ask(name: Literal["Severity"], call: _Call, **options: Unpack[_Ask]) -> models.Severity: ...
    @overload
    def ask(name: Literal["Finding"], call: _Call, **options: Unpack[_Ask]) -> models.AnyFinding: ...
    @overload
    def ask(name: Literal["Findings"], call: _Call, **options: Unpack[_Ask]) -> models.Findings: ...
    @overload
    def ask(name: Literal["ChallengeInput"], call: _Call, **options: Unpack[_Ask]) -> models.ChallengeInput: ...
    @overload
    def ask(name: Literal["DelegationContext"], call: _Call, **options: Unpack[_Ask]) -> models.DelegationContext: ...
    @overload
    def ask(name: Literal["Delegation"], call: _Call, **options: Unpack[_Ask]) -> models.Delegation: ...
    @overload
    def ask(name: Literal["WorkStatus"], call: _Call, **options: Unpack[_Ask]) -> models.WorkStatus: ...
    @overload
    def ask(name: Literal["FileAction"], call: _Call, **options: Unpack[_Ask]) -> models.FileAction: ...
    @overload
    def ask(name: Literal["FileChange"], call: _Call, **options: Unpack[_Ask]) -> models.FileChange: ...
    @overload
    def ask(name: Literal["Decision"], call: _Call, **options: Unpack[_Ask]) -> models.Decision: ...
    @overload
    def ask(name: Literal["Blocker"], call: _Call, **options: Unpack[_Ask]) -> models.Blocker: ...
    @overload
    def ask(name: Literal["ReviewStatus"], call: _Call, **options: Unpack[_Ask]) -> models.ReviewStatus: ...
    @overload
    def ask(name: Literal["ReviewedFile"], call: _Call, **options: Unpack[_Ask]) -> models.ReviewedFile: ...
    @overload
    def ask(name: Literal["Issue"], call: _Call, **options: Unpack[_Ask]) -> models.Issue: ...
    @overload
    def ask(name: type[_Class], call: _Call, **options: Unpack[_Ask]) -> _Class: ...
    @overload
    def ask(name: str, call: _Call, **options: Unpack[_Ask]) -> Any: ...
def ask(
    name: str | type[Instance], call: _Call, *,
    max_retries: int = 2, repair: bool = False, profile: str = "direct", strict: bool = False,
) -> Any:
    """Gives the first valid reply from `call`, which gets None and then the faults of its last reply.

    It takes the options of `parse`, and raises the ContractError of the last try.
    """
    return Conversation(_package, name, max_retries, ParseOptions(profile, repair, strict)).run(call)


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    async def ask_async(name: Literal["bug-detector"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.BugDetectorFindings: ...
    @overload
    async def ask_async(name: Literal["security-reviewer"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.SecurityReviewerFindings: ...
    @overload
    async def ask_async(name: Literal["cross-file-impact"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.CrossFileImpactFindings: ...
    @overload
    async def ask_async(name: Literal["test-analyzer"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.TestAnalyzerFindings: ...
    @overload
    async def ask_async(name: Literal["conventions-and-intent"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.ConventionsAndIntentFindings: ...
    @overload
    async def ask_async(name: Literal["type-design-analyzer"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.TypeDesignAnalyzerFindings: ...
    @overload
    async def ask_async(name: Literal["code-simplifier"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.CodeSimplifierFindings: ...
    @overload
    async def ask_async(name: Literal["challenger", "ChallengeResult"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.ChallengeResult: ...
    @overload
    async def ask_async(name: Literal["developer", "researcher", "CompletionReport"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.CompletionReport: ...
    @overload
    async def ask_async(name: Literal["reviewer", "ReviewVerdict"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.ReviewVerdict: ...
    @overload
    async def ask_async(name: Literal["Severity"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.Severity: ...
    @overload
    async def ask_async(name: Literal["Finding"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.AnyFinding: ...
    @overload
    async def ask_async(name: Literal["Findings"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.Findings: ...
    @overload
    async def ask_async(name: Literal["ChallengeInput"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.ChallengeInput: ...
    @overload
    async def ask_async(name: Literal["DelegationContext"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.DelegationContext: ...
    @overload
    async def ask_async(name: Literal["Delegation"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.Delegation: ...
    @overload
    async def ask_async(name: Literal["WorkStatus"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.WorkStatus: ...
    @overload
    async def ask_async(name: Literal["FileAction"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.FileAction: ...
    @overload
    async def ask_async(name: Literal["FileChange"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.FileChange: ...
    @overload
    async def ask_async(name: Literal["Decision"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.Decision: ...
    @overload
    async def ask_async(name: Literal["Blocker"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.Blocker: ...
    @overload
    async def ask_async(name: Literal["ReviewStatus"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.ReviewStatus: ...
    @overload
    async def ask_async(name: Literal["ReviewedFile"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.ReviewedFile: ...
    @overload
    async def ask_async(name: Literal["Issue"], call: _AsyncCall, **options: Unpack[_Ask]) -> models.Issue: ...
    @overload
    async def ask_async(name: type[_Class], call: _AsyncCall, **options: Unpack[_Ask]) -> _Class: ...
    @overload
    async def ask_async(name: str, call: _AsyncCall, **options: Unpack[_Ask]) -> Any: ...
async def ask_async(
    name: str | type[Instance], call: _AsyncCall, *,
    max_retries: int = 2, repair: bool = False, profile: str = "direct", strict: bool = False,
) -> Any:
    """Does as `ask` does, for a `call` that must be awaited."""
    return await Conversation(_package, name, max_retries, ParseOptions(profile, repair, strict)).run_async(call)


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    def output_type(name: Literal["bug-detector"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.BugDetectorFindings]: ...
    @overload
    def output_type(name: Literal["security-reviewer"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.SecurityReviewerFindings]: ...
    @overload
    def output_type(name: Literal["cross-file-impact"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.CrossFileImpactFindings]: ...
    @overload
    def output_type(name: Literal["test-analyzer"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.TestAnalyzerFindings]: ...
    @overload
    def output_type(name: Literal["conventions-and-intent"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.ConventionsAndIntentFindings]: ...
    @overload
    def output_type(name: Literal["type-design-analyzer"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.TypeDesignAnalyzerFindings]: ...
    @overload
    def output_type(name: Literal["code-simplifier"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.CodeSimplifierFindings]: ...
    @overload
    def output_type(name: Literal["challenger", "ChallengeResult"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.ChallengeResult]: ...
    @overload
    def output_type(name: Literal["developer", "researcher", "CompletionReport"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.CompletionReport]: ...
    @overload
    def output_type(name: Literal["reviewer", "ReviewVerdict"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.ReviewVerdict]: ...
    @overload
    def output_type(name: Literal["Finding"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.Finding]: ...
    @overload
    def output_type(name: Literal["Findings"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.Findings]: ...
    @overload
    def output_type(name: Literal["ChallengeInput"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.ChallengeInput]: ...
    @overload
    def output_type(name: Literal["DelegationContext"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.DelegationContext]: ...
    @overload
    def output_type(name: Literal["Delegation"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.Delegation]: ...
    @overload
    def output_type(name: Literal["FileChange"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.FileChange]: ...
    @overload
    def output_type(name: Literal["Decision"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.Decision]: ...
    @overload
    def output_type(name: Literal["Blocker"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.Blocker]: ...
    @overload
    def output_type(name: Literal["ReviewedFile"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.ReviewedFile]: ...
    @overload
    def output_type(name: Literal["Issue"], profile: str = ..., **options: Unpack[_Checks]) -> type[models.Issue]: ...
    @overload
    def output_type(name: type[_Class], profile: str = ..., **options: Unpack[_Checks]) -> type[_Class]: ...
    @overload
    def output_type(name: str, profile: str = ..., **options: Unpack[_Checks]) -> type[Any]: ...
def output_type(name: str | type[Instance], profile: str = "direct", *, repair: bool = False, strict: bool = False) -> Any:
    """Gives a class for a framework. Its JSON Schema is the profile's, and it validates with `parse`."""
    return _package.output_type(name, ParseOptions(profile, repair, strict))


if TYPE_CHECKING:
    @overload  # type: ignore[performance-limit, unused-ignore]
    def project(type_name: Literal["Finding"], value: object) -> models.AnyFinding: ...
    @overload
    def project(type_name: Literal["Findings"], value: object) -> models.Findings: ...
    @overload
    def project(type_name: Literal["ChallengeInput"], value: object) -> models.ChallengeInput: ...
    @overload
    def project(type_name: Literal["ChallengeResult"], value: object) -> models.ChallengeResult: ...
    @overload
    def project(type_name: Literal["DelegationContext"], value: object) -> models.DelegationContext: ...
    @overload
    def project(type_name: Literal["Delegation"], value: object) -> models.Delegation: ...
    @overload
    def project(type_name: Literal["FileChange"], value: object) -> models.FileChange: ...
    @overload
    def project(type_name: Literal["Decision"], value: object) -> models.Decision: ...
    @overload
    def project(type_name: Literal["Blocker"], value: object) -> models.Blocker: ...
    @overload
    def project(type_name: Literal["CompletionReport"], value: object) -> models.CompletionReport: ...
    @overload
    def project(type_name: Literal["ReviewedFile"], value: object) -> models.ReviewedFile: ...
    @overload
    def project(type_name: Literal["Issue"], value: object) -> models.Issue: ...
    @overload
    def project(type_name: Literal["ReviewVerdict"], value: object) -> models.ReviewVerdict: ...
    @overload
    def project(type_name: str, value: object) -> Any: ...
def project(type_name: str, value: object) -> Any:
    """Gives the value with only the fields that the type declares. Raises ContractError."""
    return _package.project(type_name, value)


def merge(replies: Mapping[str, object]) -> """list[
    models.AnyFinding
]""":
    """Gives the records in the replies that have a field for their sender, each with the agent's name in it."""
    return _package.merge(replies)


def render(value: object, name: str | None = None) -> str:
    """Gives a document as markdown. Anything but an instance needs the `name` of its type or agent."""
    return _package.render(value, name)


def next_step(loop: str, history: Iterable[tuple[str, object]]) -> Step:
    """Gives what to do after these replies, oldest first. Those of agents outside the loop are passed over."""
    return _package.next_step(loop, history)


def schema_for(name: str, profile: str = "direct") -> dict[str, Any]:
    """Gives the JSON Schema of what an agent returns, or of a type. It is yours to change."""
    return unpack_schema(_catalog(), name, profile)


def output_block(agent: str, profile: str = "direct") -> str:
    """Gives the part of an agent's prompt that says what to return."""
    return unpack_block(_catalog(), agent, profile)
