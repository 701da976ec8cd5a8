# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
TABLES = {
  "types": {
    "Blocker": {
      "kind": "record",
      "name": "Blocker",
      "fields": {
        "blocker": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Blocker",
          "placeholder": "[The item that is not done, and what stops it]",
        },
        "attempted_resolution": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Attempted Resolution",
          "placeholder": "[What you tried]",
        },
        "needs": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Needs",
          "placeholder": "[What would let it go on]",
        },
      },
    },
    "ChallengeInput": {
      "kind": "record",
      "name": "ChallengeInput",
      "fields": {
        "file": {"type": {"kind": "string", "format": "path"}, "required": True},
        "line_start": {
          "type": {"kind": "integer", "minimum": 1, "expected": "an integer of at least 1"},
          "required": True,
        },
        "line_end": {
          "type": {"kind": "integer", "minimum": 1, "expected": "an integer of at least 1"},
          "at_least": "line_start",
        },
        "title": {"type": {"kind": "string", "style": "line"}, "required": True},
        "description": {
          "type": {"kind": "string", "style": "paragraph", "max_length": 500},
          "required": True,
        },
      },
    },
    "ChallengeResult": {
      "kind": "record",
      "name": "ChallengeResult",
      "fields": {
        "confidence_claim_is_correct": {
          "type": {"kind": "number", "minimum": 0, "maximum": 100, "expected": "a number from 0 to 100"},
          "required": True,
        },
        "justification": {"type": {"kind": "string"}, "required": True},
      },
    },
    "CompletionReport": {
      "kind": "record",
      "name": "CompletionReport",
      "fields": {
        "status": {
          "type": "WorkStatus",
          "required": True,
          "heading": "Status",
          "placeholder": "[COMPLETE / PARTIAL / BLOCKED]",
          "passes": ["COMPLETE"],
        },
        "task_received": {
          "type": {"kind": "string", "sentences": [1, 2]},
          "required": True,
          "heading": "Task Received",
          "placeholder": "[The task as you understood it]",
        },
        "actions_taken": {
          "type": {"kind": "list", "min_items": 1, "of": {"kind": "string", "lint": ["specific"]}},
          "required": True,
          "heading": "Actions Taken",
          "placeholder": "[One step, naming its path or its search]",
        },
        "files_changed": {
          "type": {"kind": "list", "of": "FileChange"},
          "required": True,
          "changed_files": True,
          "heading": "Files Changed",
        },
        "key_decisions": {
          "type": {"kind": "list", "of": "Decision"},
          "required": True,
          "heading": "Key Decisions Made",
        },
        "output_summary": {
          "type": {"kind": "string", "sentences": [2, 5], "lint": ["specific", "quantified"]},
          "required": True,
          "heading": "Output Summary",
          "placeholder": "[The result, with counts, names and patterns]",
        },
        "blockers": {
          "type": {"kind": "list", "min_items": 1, "of": "Blocker"},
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
          "heading": "Blockers (if PARTIAL or BLOCKED)",
        },
        "suggestions": {
          "type": {"kind": "list", "of": {"kind": "string"}},
          "required": True,
          "heading": "Suggestions",
          "placeholder": "[A next step that someone can act on]",
        },
      },
      "document": {
        "title": {"text": "Completion Report"},
        "strict": True,
        "sections": [
          {"field": "status", "heading": {"text": "Status"}, "layout": "text"},
          {"field": "task_received", "heading": {"text": "Task Received"}, "layout": "text"},
          {"field": "actions_taken", "heading": {"text": "Actions Taken"}, "layout": "numbered"},
          {"field": "files_changed", "heading": {"text": "Files Changed"}, "layout": "table"},
          {
            "field": "key_decisions",
            "heading": {"text": "Key Decisions Made"},
            "layout": "bullets",
            "item": {"literals": ["", ": ", ""], "fields": ["decision", "rationale"]},
          },
          {"field": "output_summary", "heading": {"text": "Output Summary"}, "layout": "text"},
          {"field": "blockers", "heading": {"text": "Blockers (if PARTIAL or BLOCKED)"}, "layout": "table"},
          {"field": "suggestions", "heading": {"text": "Suggestions"}, "layout": "bullets"},
        ],
      },
    },
    "Decision": {
      "kind": "record",
      "name": "Decision",
      "fields": {
        "decision": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Decision",
          "placeholder": "[What you chose]",
        },
        "rationale": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Rationale",
          "placeholder": "[Why you chose it]",
        },
      },
    },
    "Delegation": {
      "kind": "record",
      "name": "Delegation",
      "fields": {
        "task": {
          "type": {"kind": "string", "style": "line"},
          "required": True,
          "heading": "Task",
          "placeholder": "[The task in a few words]",
        },
        "context": {"type": "DelegationContext", "required": True, "heading": "Context"},
        "task_requirements": {
          "type": {"kind": "list", "min_items": 1, "of": {"kind": "string"}},
          "required": True,
          "heading": "Task Requirements",
          "placeholder": "[A deliverable, and where it goes]",
        },
        "constraints": {
          "type": {"kind": "list", "of": {"kind": "string"}},
          "required": True,
          "heading": "Constraints",
          "placeholder": "[A limit to work within]",
        },
        "acceptance_criteria": {
          "type": {"kind": "list", "min_items": 1, "of": {"kind": "string"}},
          "required": True,
          "heading": "Acceptance Criteria",
          "placeholder": "[A result that can be measured]",
        },
        "response_requirements": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Response Requirements",
        },
      },
      "document": {
        "title": {"text": "Delegation: ", "field": "task"},
        "code_blocks": True,
        "sections": [
          {"field": "context", "heading": {"text": "Context"}, "layout": "labels"},
          {"field": "task_requirements", "heading": {"text": "Task Requirements"}, "layout": "numbered"},
          {"field": "constraints", "heading": {"text": "Constraints"}, "layout": "bullets"},
          {"field": "acceptance_criteria", "heading": {"text": "Acceptance Criteria"}, "layout": "checklist"},
          {"field": "response_requirements", "heading": {"text": "Response Requirements"}, "layout": "text"},
        ],
      },
    },
    "DelegationContext": {
      "kind": "record",
      "name": "DelegationContext",
      "fields": {
        "original_request": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "User's Original Request",
          "placeholder": "[The user's whole request, word for word]",
        },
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
          "heading": "Current Phase",
          "placeholder": "[The phase's name, then (Phase N of M)]",
        },
        "previous_phase_output": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Previous Phase Output",
          "placeholder": "[The key findings so far, or that this is the first phase]",
        },
        "target_project": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Target Project",
          "placeholder": "[The path of the project to work in]",
        },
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
        "file": {
          "type": {"kind": "string", "format": "path"},
          "required": True,
          "heading": "File",
          "placeholder": "[The full path from the project's root]",
        },
        "action": {
          "type": "FileAction",
          "required": True,
          "heading": "Action",
          "placeholder": "[created / modified / deleted / renamed]",
        },
        "description": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Description",
          "placeholder": "[What changed in it]",
        },
      },
    },
    "Finding": {
      "kind": "record",
      "name": "Finding",
      "fields": {
        "id": {"type": {"kind": "string", "style": "line"}, "required": True},
        "file": {"type": {"kind": "string", "format": "path"}, "required": True},
        "line_start": {
          "type": {"kind": "integer", "minimum": 1, "expected": "an integer of at least 1"},
          "required": True,
        },
        "line_end": {
          "type": {"kind": "integer", "minimum": 1, "expected": "an integer of at least 1"},
          "at_least": "line_start",
          "required_when": [
            {"tests": [{"field": "suggested_fix_code"}], "words": "suggested_fix_code is present"},
          ],
        },
        "title": {"type": {"kind": "string", "style": "line"}, "required": True},
        "description": {
          "type": {"kind": "string", "style": "paragraph", "max_length": 500},
          "required": True,
        },
        "severity": {"type": "Severity", "required": True},
        "confidence": {
          "type": {"kind": "number", "minimum": 0, "maximum": 100, "expected": "a number from 0 to 100"},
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
              "type": {"kind": "number", "minimum": 1, "maximum": 10, "expected": "a number from 1 to 10"},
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
          "type": {"kind": "integer", "minimum": 0, "expected": "an integer of at least 0"},
          "required": True,
        },
      },
    },
    "Issue": {
      "kind": "record",
      "name": "Issue",
      "fields": {
        "file": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "File",
          "placeholder": "[The path and line]",
        },
        "issue": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Issue",
          "placeholder": "[What is wrong]",
        },
        "fix": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Fix",
          "placeholder": "[What to do about it]",
        },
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
        "status": {
          "type": "ReviewStatus",
          "required": True,
          "heading": "Status",
          "placeholder": "[APPROVED / CHANGES REQUIRED / NEEDS DISCUSSION]",
          "passes": ["APPROVED"],
        },
        "files_reviewed": {
          "type": {"kind": "list", "min_items": 1, "of": "ReviewedFile"},
          "required": True,
          "heading": "Files Reviewed",
        },
        "blocking_issues": {
          "type": {"kind": "list", "min_items": 1, "of": "Issue"},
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
          "heading": "Blocking Issues (must fix before approval)",
        },
        "should_fix_issues": {
          "type": {"kind": "list", "of": "Issue"},
          "heading": "Should-Fix Issues (fix recommended)",
        },
        "improvements": {
          "type": {"kind": "list", "of": {"kind": "string"}},
          "heading": "Improvements (optional enhancements)",
          "placeholder": "[An idea that the work can do without]",
        },
      },
      "document": {
        "title": {"text": "Review Verdict"},
        "code_blocks": True,
        "strict": True,
        "sections": [
          {"field": "status", "heading": {"text": "Status: ", "field": "status"}, "layout": "text"},
          {"field": "files_reviewed", "heading": {"text": "Files Reviewed"}, "layout": "table"},
          {
            "field": "blocking_issues",
            "heading": {"text": "Blocking Issues (must fix before approval)"},
            "layout": "numbered",
            "item": {"literals": ["", ": ", " → ", ""], "fields": ["file", "issue", "fix"]},
          },
          {
            "field": "should_fix_issues",
            "heading": {"text": "Should-Fix Issues (fix recommended)"},
            "layout": "numbered",
            "item": {"literals": ["", ": ", " → ", ""], "fields": ["file", "issue", "fix"]},
          },
          {
            "field": "improvements",
            "heading": {"text": "Improvements (optional enhancements)"},
            "layout": "numbered",
          },
        ],
      },
    },
    "ReviewedFile": {
      "kind": "record",
      "name": "ReviewedFile",
      "fields": {
        "file": {
          "type": {"kind": "string", "format": "path"},
          "required": True,
          "heading": "File",
          "placeholder": "[The full path from the project's root]",
        },
        "verdict": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Verdict",
          "placeholder": "[Whether this file passes]",
        },
        "issues": {
          "type": {"kind": "string"},
          "required": True,
          "heading": "Issues",
          "placeholder": "[Its issues in a few words, or None]",
        },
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
