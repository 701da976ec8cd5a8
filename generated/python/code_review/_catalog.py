# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The schemas and output blocks, with each field spelt out once. They are loaded when one is asked for."""

from ._runtime import Catalog

CATALOG: Catalog = {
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
                "dimension": {
                  "description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure.",
                  "type": "string",
                  "enum": ["bug"],
                },
              },
              "required": "as grouped",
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
        "required": "as grouped",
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
              },
              "required": "as grouped",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
              },
              "required": "all",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
                "dimension": {
                  "description": "The kind of finding, never your own name. \"security\": Someone can do or learn what they should not.",
                  "type": "string",
                  "enum": ["security"],
                },
              },
              "required": "as grouped",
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
        "required": "as grouped",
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
              },
              "required": "as grouped",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
              },
              "required": "all",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
                "dimension": {
                  "description": "The kind of finding, never your own name. \"cross_file_impact\": The change breaks code that it did not touch.",
                  "type": "string",
                  "enum": ["cross_file_impact"],
                },
              },
              "required": "as grouped",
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
        "required": "as grouped",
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
              },
              "required": "as grouped",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
              },
              "required": "all",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
                "dimension": {
                  "description": "The kind of finding, never your own name. \"test_coverage\": A behaviour that matters could break with every test passing.",
                  "type": "string",
                  "enum": ["test_coverage"],
                },
              },
              "required": "as grouped",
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
        "required": "as grouped",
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
              },
              "required": "as grouped",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
              },
              "required": "all",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
              },
              "required": "as grouped",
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
        "required": "as grouped",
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
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none. Required when `dimension` is \"convention\".",
                  "type": "string",
                },
                "spec_text": {
                  "description": "The requirement that is not met, quoted with its source. Required when `dimension` is \"intent\", and only then.",
                  "type": "string",
                },
              },
              "required": "as grouped",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
                    "...": ["Finding", "Finding[convention]"],
                    "dimension": {
                      "description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the project.",
                      "type": "string",
                      "enum": ["convention"],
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
                  },
                  "required": "as grouped",
                  "additionalProperties": False,
                },
                {
                  "type": "object",
                  "properties": {
                    "...": ["Finding", "Finding[comment_accuracy]"],
                    "dimension": {
                      "description": "The kind of finding, never your own name. \"comment_accuracy\": A comment or a docstring says something false about the code.",
                      "type": "string",
                      "enum": ["comment_accuracy"],
                    },
                  },
                  "required": "as grouped",
                  "additionalProperties": False,
                },
              ],
            },
          },
        },
        "required": "as grouped",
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
                    "...": ["Finding", "Finding[convention]"],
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
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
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
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
                },
                {
                  "type": "object",
                  "properties": {
                    "...": ["Finding", "Finding[comment_accuracy]"],
                    "dimension": {
                      "description": "The kind of finding, never your own name. \"comment_accuracy\": A comment or a docstring says something false about the code.",
                      "type": "string",
                      "enum": ["comment_accuracy"],
                    },
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
                },
              ],
            },
          },
        },
        "required": "as grouped",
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
                "dimension": {
                  "description": "The kind of finding, never your own name. \"type_design\": A type admits values that the program cannot handle.",
                  "type": "string",
                  "enum": ["type_design"],
                },
              },
              "required": "as grouped",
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
        "required": "as grouped",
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
              },
              "required": "as grouped",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
              },
              "required": "all",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
                "dimension": {
                  "description": "The kind of finding, never your own name. \"simplification\": Plainer code would behave exactly the same.",
                  "type": "string",
                  "enum": ["simplification"],
                },
              },
              "required": "as grouped",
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
        "required": "as grouped",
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
              },
              "required": "as grouped",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
              },
              "required": "all",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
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
        "required": "as grouped",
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
      "direct": {
        "description": "One problem in the change under review.",
        "type": "object",
        "properties": {
          "...": ["Finding", "Finding[]"],
          "line_end": {
            "description": "The last line at fault. Not less than `line_start`. Required when `suggested_fix_code` is given.",
            "type": "integer",
            "minimum": 1,
          },
          "dimension": {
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
          "claude_md_rule": {
            "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none. Required when `dimension` is \"convention\".",
            "type": "string",
          },
          "agent": {"description": "The agent that reported it.", "type": "string"},
        },
        "required": "as grouped",
        "additionalProperties": False,
      },
      "portable anthropic-strict gemini": {
        "description": "One problem in the change under review.",
        "type": "object",
        "properties": {
          "...": ["Finding", "Finding[]"],
          "dimension": {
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
          "claude_md_rule": {
            "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none. Required when `dimension` is \"convention\".",
            "type": "string",
          },
          "agent": {"description": "The agent that reported it.", "type": "string"},
        },
        "required": "as grouped",
        "additionalProperties": False,
      },
      "openai-strict": {
        "description": "One problem in the change under review.",
        "type": "object",
        "properties": {
          "...": ["Finding", "Finding[]"],
          "dimension": {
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
          "claude_md_rule": {
            "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none. Required when `dimension` is \"convention\".",
            "anyOf": [{"type": "string"}, {"type": "null"}],
          },
          "agent": {
            "description": "The agent that reported it.",
            "anyOf": [{"type": "string"}, {"type": "null"}],
          },
        },
        "required": "all",
        "additionalProperties": False,
      },
    },
    "Findings": {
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
                "...": ["Finding", "Finding[]"],
                "dimension": {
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
                "agent": {"description": "The agent that reported it.", "type": "string"},
              },
              "required": "as grouped",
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
                  "if": {
                    "properties": {"dimension": {"enum": ["simplification"]}},
                    "required": ["dimension"],
                  },
                  "then": {"properties": {"behavior_preserved": True}, "required": ["behavior_preserved"]},
                  "else": {"properties": {"behavior_preserved": False}},
                },
              ],
            },
          },
        },
        "required": "as grouped",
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
                "...": ["Finding", "Finding[]"],
                "dimension": {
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
                "claude_md_rule": {
                  "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none. Required when `dimension` is \"convention\".",
                  "type": "string",
                },
                "agent": {"description": "The agent that reported it.", "type": "string"},
              },
              "required": "as grouped",
              "additionalProperties": False,
            },
          },
        },
        "required": "as grouped",
        "additionalProperties": False,
      },
      "anthropic-strict": "the anthropic-strict schema of \"Findings\" is more than the provider takes; `contractc schema Findings --profile anthropic-strict` says why",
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
                    "...": ["Finding", "Finding[bug]"],
                    "dimension": {
                      "description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure.",
                      "type": "string",
                      "enum": ["bug"],
                    },
                    "agent": {
                      "description": "The agent that reported it.",
                      "anyOf": [{"type": "string"}, {"type": "null"}],
                    },
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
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
                    "agent": {
                      "description": "The agent that reported it.",
                      "anyOf": [{"type": "string"}, {"type": "null"}],
                    },
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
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
                    "agent": {
                      "description": "The agent that reported it.",
                      "anyOf": [{"type": "string"}, {"type": "null"}],
                    },
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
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
                    "agent": {
                      "description": "The agent that reported it.",
                      "anyOf": [{"type": "string"}, {"type": "null"}],
                    },
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
                },
                {
                  "type": "object",
                  "properties": {
                    "...": ["Finding", "Finding[convention]"],
                    "dimension": {
                      "description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the project.",
                      "type": "string",
                      "enum": ["convention"],
                    },
                    "claude_md_rule": {
                      "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
                      "type": "string",
                    },
                    "agent": {
                      "description": "The agent that reported it.",
                      "anyOf": [{"type": "string"}, {"type": "null"}],
                    },
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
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
                    "agent": {
                      "description": "The agent that reported it.",
                      "anyOf": [{"type": "string"}, {"type": "null"}],
                    },
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
                },
                {
                  "type": "object",
                  "properties": {
                    "...": ["Finding", "Finding[comment_accuracy]"],
                    "dimension": {
                      "description": "The kind of finding, never your own name. \"comment_accuracy\": A comment or a docstring says something false about the code.",
                      "type": "string",
                      "enum": ["comment_accuracy"],
                    },
                    "agent": {
                      "description": "The agent that reported it.",
                      "anyOf": [{"type": "string"}, {"type": "null"}],
                    },
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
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
                    "agent": {
                      "description": "The agent that reported it.",
                      "anyOf": [{"type": "string"}, {"type": "null"}],
                    },
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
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
                    "agent": {
                      "description": "The agent that reported it.",
                      "anyOf": [{"type": "string"}, {"type": "null"}],
                    },
                  },
                  "required": "all",
                  "additionalProperties": False,
                  "$first": "dimension",
                },
              ],
            },
          },
        },
        "required": "as grouped",
        "additionalProperties": False,
      },
      "gemini": {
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
                    "...": ["Finding", "Finding[bug]"],
                    "dimension": {
                      "description": "The kind of finding, never your own name. \"bug\": The code gives a wrong result or hides a failure.",
                      "type": "string",
                      "enum": ["bug"],
                    },
                    "agent": {"description": "The agent that reported it.", "type": "string"},
                  },
                  "required": "as grouped",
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
                    "agent": {"description": "The agent that reported it.", "type": "string"},
                  },
                  "required": "as grouped",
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
                    "agent": {"description": "The agent that reported it.", "type": "string"},
                  },
                  "required": "as grouped",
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
                    "agent": {"description": "The agent that reported it.", "type": "string"},
                  },
                  "required": "as grouped",
                  "additionalProperties": False,
                },
                {
                  "type": "object",
                  "properties": {
                    "...": ["Finding", "Finding[convention]"],
                    "dimension": {
                      "description": "The kind of finding, never your own name. \"convention\": The code breaks a written rule of the project.",
                      "type": "string",
                      "enum": ["convention"],
                    },
                    "agent": {"description": "The agent that reported it.", "type": "string"},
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
                    "agent": {"description": "The agent that reported it.", "type": "string"},
                  },
                  "required": "as grouped",
                  "additionalProperties": False,
                },
                {
                  "type": "object",
                  "properties": {
                    "...": ["Finding", "Finding[comment_accuracy]"],
                    "dimension": {
                      "description": "The kind of finding, never your own name. \"comment_accuracy\": A comment or a docstring says something false about the code.",
                      "type": "string",
                      "enum": ["comment_accuracy"],
                    },
                    "agent": {"description": "The agent that reported it.", "type": "string"},
                  },
                  "required": "as grouped",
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
                    "agent": {"description": "The agent that reported it.", "type": "string"},
                  },
                  "required": "as grouped",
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
                    "agent": {"description": "The agent that reported it.", "type": "string"},
                  },
                  "required": "as grouped",
                  "additionalProperties": False,
                },
              ],
            },
          },
        },
        "required": "as grouped",
        "additionalProperties": False,
      },
    },
    "ChallengeInput": {
      "direct portable anthropic-strict gemini": {
        "description": "A claim and its place, without the reasoning behind it.",
        "type": "object",
        "properties": {"...": ["ChallengeInput"]},
        "required": "as grouped",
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
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "What is left of a claim after an attempt to disprove it.",
        "type": "object",
        "properties": {"...": ["ChallengeResult"]},
        "required": "as grouped",
        "additionalProperties": False,
      },
    },
    "DelegationContext": {
      "direct portable anthropic-strict openai-strict gemini": {
        "type": "object",
        "properties": {"...": ["DelegationContext"]},
        "required": "as grouped",
        "additionalProperties": False,
      },
    },
    "Delegation": {
      "direct portable anthropic-strict openai-strict gemini": {
        "description": "A task, with all that its receiver needs to do it.",
        "type": "object",
        "properties": {"...": ["Delegation"]},
        "required": "as grouped",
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
      "direct portable anthropic-strict openai-strict gemini": {
        "type": "object",
        "properties": {"...": ["FileChange"]},
        "required": "as grouped",
        "additionalProperties": False,
      },
    },
    "Decision": {
      "direct portable anthropic-strict openai-strict gemini": {
        "type": "object",
        "properties": {"...": ["Decision"]},
        "required": "as grouped",
        "additionalProperties": False,
      },
    },
    "Blocker": {
      "direct portable anthropic-strict openai-strict gemini": {
        "type": "object",
        "properties": {"...": ["Blocker"]},
        "required": "as grouped",
        "additionalProperties": False,
      },
    },
    "CompletionReport": {
      "direct portable anthropic-strict gemini": {
        "description": "What was done for a delegation, told so that it can be checked.",
        "type": "object",
        "properties": {"...": ["CompletionReport"]},
        "required": "as grouped",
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
      "direct portable anthropic-strict openai-strict gemini": {
        "type": "object",
        "properties": {"...": ["ReviewedFile"]},
        "required": "as grouped",
        "additionalProperties": False,
      },
    },
    "Issue": {
      "direct portable anthropic-strict openai-strict gemini": {
        "type": "object",
        "properties": {"...": ["Issue"]},
        "required": "as grouped",
        "additionalProperties": False,
      },
    },
    "ReviewVerdict": {
      "direct portable anthropic-strict gemini": {
        "description": "Whether delegated work can be accepted.",
        "type": "object",
        "properties": {"...": ["ReviewVerdict"]},
        "required": "as grouped",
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
  "field_groups": {
    "Finding": {
      "id": {
        "required": True,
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
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "From the root of the repository. A file path.",
          "type": "string",
        },
      },
      "line_start": {
        "required": True,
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
        "direct": {
          "description": "The last line at fault. Not less than `line_start`.",
          "type": "integer",
          "minimum": 1,
        },
        "portable gemini": {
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
        "required": True,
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
        "required": True,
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
        "required": True,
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
        "required": True,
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
      "dimension": {"required": True},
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
          "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
          "type": "string",
        },
        "openai-strict": {
          "description": "The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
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
      "agent": {},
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
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "Who sends what, how it reaches the flaw, and what they gain.",
          "type": "string",
        },
      },
    },
    "Finding[cross_file_impact]": {
      "affected_consumers": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "Each use that breaks, as `path:line`.",
          "type": "array",
          "items": {"type": "string"},
        },
      },
    },
    "Finding[test_coverage]": {
      "criticality": {
        "required": True,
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
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "A plausible wrong edit that no test would catch, and its effect.",
          "type": "string",
        },
      },
    },
    "Finding[convention]": {},
    "Finding[intent]": {
      "spec_text": {
        "required": True,
        "anthropic-strict openai-strict gemini": {
          "description": "The requirement that is not met, quoted with its source.",
          "type": "string",
        },
      },
    },
    "Finding[comment_accuracy]": {},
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
        "required": True,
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
      "findings": {"required": True},
      "complete": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "Whether you got through everything that you were given.",
          "type": "boolean",
        },
      },
      "total_seen": {
        "required": True,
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
      "file": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "From the root of the repository. A file path.",
          "type": "string",
        },
      },
      "line_start": {
        "required": True,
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
      "title": {
        "required": True,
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
        "required": True,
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
    },
    "ChallengeResult": {
      "confidence_claim_is_correct": {
        "required": True,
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
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "What you checked, and the lines that decide it.",
          "type": "string",
        },
      },
    },
    "DelegationContext": {
      "original_request": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "The user's whole request, word for word",
          "type": "string",
        },
      },
      "current_phase": {
        "required": True,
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
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "The key findings so far, or that this is the first phase",
          "type": "string",
        },
      },
      "target_project": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "The path of the project to work in",
          "type": "string",
        },
      },
    },
    "Delegation": {
      "task": {
        "required": True,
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
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "type": "object",
          "properties": {"...": ["DelegationContext"]},
          "required": "as grouped",
          "additionalProperties": False,
        },
      },
      "task_requirements": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "A deliverable, and where it goes",
          "type": "array",
          "minItems": 1,
          "items": {"type": "string"},
        },
      },
      "constraints": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "A limit to work within",
          "type": "array",
          "items": {"type": "string"},
        },
      },
      "acceptance_criteria": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "A result that can be measured",
          "type": "array",
          "minItems": 1,
          "items": {"type": "string"},
        },
      },
      "response_requirements": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "The format that the receiver must answer in",
          "type": "string",
        },
      },
    },
    "FileChange": {
      "file": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "The full path from the project's root. A file path.",
          "type": "string",
        },
      },
      "action": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "type": "string",
          "enum": ["created", "modified", "deleted", "renamed"],
        },
      },
      "description": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "What changed in it",
          "type": "string",
        },
      },
    },
    "Decision": {
      "decision": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "What you chose",
          "type": "string",
        },
      },
      "rationale": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "Why you chose it",
          "type": "string",
        },
      },
    },
    "Blocker": {
      "blocker": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "The item that is not done, and what stops it",
          "type": "string",
        },
      },
      "attempted_resolution": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "What you tried",
          "type": "string",
        },
      },
      "needs": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "What would let it go on",
          "type": "string",
        },
      },
    },
    "CompletionReport": {
      "status": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "\"COMPLETE\": All of it is done. \"PARTIAL\": Named items remain. \"BLOCKED\": Named items cannot go on.",
          "type": "string",
          "enum": ["COMPLETE", "PARTIAL", "BLOCKED"],
        },
      },
      "task_received": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "The task as you understood it. 1 to 2 sentences.",
          "type": "string",
        },
      },
      "actions_taken": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "One step, naming its path or its search. Each naming a path, an identifier, a quoted term or a number.",
          "type": "array",
          "minItems": 1,
          "items": {"type": "string"},
        },
      },
      "files_changed": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {"...": ["FileChange"]},
            "required": "as grouped",
            "additionalProperties": False,
          },
        },
      },
      "key_decisions": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "type": "array",
          "items": {
            "type": "object",
            "properties": {"...": ["Decision"]},
            "required": "as grouped",
            "additionalProperties": False,
          },
        },
      },
      "output_summary": {
        "required": True,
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
            "required": "as grouped",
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
                "required": "as grouped",
                "additionalProperties": False,
              },
            },
            {"type": "null"},
          ],
        },
      },
      "suggestions": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "A next step that someone can act on",
          "type": "array",
          "items": {"type": "string"},
        },
      },
    },
    "ReviewedFile": {
      "file": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "The full path from the project's root. A file path.",
          "type": "string",
        },
      },
      "verdict": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "Whether this file passes",
          "type": "string",
        },
      },
      "issues": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "Its issues in a few words, or None",
          "type": "string",
        },
      },
    },
    "Issue": {
      "file": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "The path and line",
          "type": "string",
        },
      },
      "issue": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "What is wrong",
          "type": "string",
        },
      },
      "fix": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "What to do about it",
          "type": "string",
        },
      },
    },
    "ReviewVerdict": {
      "status": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "description": "\"APPROVED\": Nothing has to change. \"CHANGES REQUIRED\": The blocking issues have to be fixed first. \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.",
          "type": "string",
          "enum": ["APPROVED", "CHANGES REQUIRED", "NEEDS DISCUSSION"],
        },
      },
      "files_reviewed": {
        "required": True,
        "direct portable anthropic-strict openai-strict gemini": {
          "type": "array",
          "minItems": 1,
          "items": {
            "type": "object",
            "properties": {"...": ["ReviewedFile"]},
            "required": "as grouped",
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
            "required": "as grouped",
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
                "required": "as grouped",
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
            "required": "as grouped",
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
                "required": "as grouped",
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
      "direct portable anthropic-strict openai-strict gemini": [
        "## Output",
        "",
        {
          "direct portable anthropic-strict gemini": "Return one JSON object with only these fields and no null. An apostrophe needs no escape.",
          "openai-strict": "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape.",
        },
        "",
        "Findings (the reply): What one reviewer found.",
        "Required:",
        ["Findings.findings"],
        ["Findings.complete"],
        ["Findings.total_seen"],
        "",
        "Finding: One problem in the change under review.",
        "Required:",
        ["Finding.id"],
        ["Finding.file"],
        ["Finding.line_start"],
        ["Finding.title"],
        ["Finding.description"],
        ["Finding.severity"],
        ["Finding.confidence"],
        ["Finding.dimension"],
        "",
        {"direct portable anthropic-strict gemini": "Omit unless needed:", "openai-strict": "Optional:"},
        ["Finding.line_end"],
        ["Finding.origin"],
        ["Finding.evidence"],
        ["Finding.suggestion"],
        ["Finding.claude_md_rule"],
        ["Finding.cross_file_refs"],
        ["Finding.suggested_fix_code"],
        "- `hidden_errors`: string. The failures that a handler or a fallback swallows.",
        "",
        "Example (form only):",
        "```json",
        {
          "direct portable anthropic-strict gemini": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"mean() divides by zero\","
            "\"description\":\"It can't take [].\",\"severity\":\"high\",\"confidence\":80,\"dimension\":\"bug\"}],"
            "\"complete\":true,\"total_seen\":1}"
          ),
          "openai-strict": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"line_end\":null,\"title\":\"mean() "
            "divides by zero\",\"description\":\"It can't take [].\",\"severity\":\"high\",\"confidence\":80,"
            "\"dimension\":\"bug\",\"origin\":null,\"evidence\":null,\"suggestion\":null,\"claude_md_rule\":null,"
            "\"cross_file_refs\":null,\"suggested_fix_code\":null,\"hidden_errors\":null}],\"complete\":true,"
            "\"total_seen\":1}"
          ),
        },
        "```",
        "",
      ],
    },
    "security-reviewer": {
      "direct portable anthropic-strict openai-strict gemini": [
        "## Output",
        "",
        {
          "direct portable anthropic-strict gemini": "Return one JSON object with only these fields and no null. An apostrophe needs no escape.",
          "openai-strict": "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape.",
        },
        "",
        "Findings (the reply): What one reviewer found.",
        "Required:",
        ["Findings.findings"],
        ["Findings.complete"],
        ["Findings.total_seen"],
        "",
        "Finding: One problem in the change under review.",
        "Required:",
        ["Finding.id"],
        ["Finding.file"],
        ["Finding.line_start"],
        ["Finding.title"],
        ["Finding.description"],
        ["Finding.severity"],
        ["Finding.confidence"],
        "- `dimension`: \"security\": Someone can do or learn what they should not. The kind of finding, never your own name.",
        "- `attack_vector`: string. Who sends what, how it reaches the flaw, and what they gain.",
        "",
        {"direct portable anthropic-strict gemini": "Omit unless needed:", "openai-strict": "Optional:"},
        ["Finding.line_end"],
        ["Finding.origin"],
        ["Finding.evidence"],
        ["Finding.suggestion"],
        ["Finding.claude_md_rule"],
        ["Finding.cross_file_refs"],
        ["Finding.suggested_fix_code"],
        "",
        "Example (form only):",
        "```json",
        {
          "direct portable anthropic-strict gemini": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"A negative quantity is paid "
            "out\",\"description\":\"add() trusts the posted quantity, so a total can fall below zero.\","
            "\"severity\":\"critical\",\"confidence\":80,\"dimension\":\"security\",\"attack_vector\":\"A customer posts a "
            "quantity of -5 to /cart and is paid.\"}],\"complete\":true,\"total_seen\":1}"
          ),
          "openai-strict": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"line_end\":null,\"title\":\"A negative "
            "quantity is paid out\",\"description\":\"add() trusts the posted quantity, so a total can fall below "
            "zero.\",\"severity\":\"critical\",\"confidence\":80,\"dimension\":\"security\",\"origin\":null,\"evidence\":null,"
            "\"suggestion\":null,\"claude_md_rule\":null,\"cross_file_refs\":null,\"suggested_fix_code\":null,"
            "\"attack_vector\":\"A customer posts a quantity of -5 to /cart and is paid.\"}],\"complete\":true,"
            "\"total_seen\":1}"
          ),
        },
        "```",
        "",
      ],
    },
    "cross-file-impact": {
      "direct portable anthropic-strict openai-strict gemini": [
        "## Output",
        "",
        {
          "direct portable anthropic-strict gemini": "Return one JSON object with only these fields and no null. An apostrophe needs no escape.",
          "openai-strict": "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape.",
        },
        "",
        "Findings (the reply): What one reviewer found.",
        "Required:",
        ["Findings.findings"],
        ["Findings.complete"],
        ["Findings.total_seen"],
        "",
        "Finding: One problem in the change under review.",
        "Required:",
        ["Finding.id"],
        ["Finding.file"],
        ["Finding.line_start"],
        ["Finding.title"],
        ["Finding.description"],
        ["Finding.severity"],
        ["Finding.confidence"],
        "- `dimension`: \"cross_file_impact\": The change breaks code that it did not touch. The kind of finding, never your own name.",
        "- `affected_consumers`: list of strings. Each use that breaks, as `path:line`.",
        "",
        {"direct portable anthropic-strict gemini": "Omit unless needed:", "openai-strict": "Optional:"},
        ["Finding.line_end"],
        ["Finding.origin"],
        ["Finding.evidence"],
        ["Finding.suggestion"],
        ["Finding.claude_md_rule"],
        ["Finding.cross_file_refs"],
        ["Finding.suggested_fix_code"],
        "",
        "Example (form only):",
        "```json",
        {
          "direct portable anthropic-strict gemini": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"total() now returns cents\","
            "\"description\":\"Two callers still format it as dollars, so they show 100 times the price.\","
            "\"severity\":\"high\",\"confidence\":80,\"dimension\":\"cross_file_impact\","
            "\"affected_consumers\":[\"src/mail/receipt.py:33\",\"src/export/csv.py:71\"]}],\"complete\":true,"
            "\"total_seen\":1}"
          ),
          "openai-strict": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"line_end\":null,\"title\":\"total() now "
            "returns cents\",\"description\":\"Two callers still format it as dollars, so they show 100 times the "
            "price.\",\"severity\":\"high\",\"confidence\":80,\"dimension\":\"cross_file_impact\",\"origin\":null,"
            "\"evidence\":null,\"suggestion\":null,\"claude_md_rule\":null,\"cross_file_refs\":null,"
            "\"suggested_fix_code\":null,\"affected_consumers\":[\"src/mail/receipt.py:33\",\"src/export/csv.py:71\"]}],"
            "\"complete\":true,\"total_seen\":1}"
          ),
        },
        "```",
        "",
      ],
    },
    "test-analyzer": {
      "direct portable anthropic-strict openai-strict gemini": [
        "## Output",
        "",
        {
          "direct portable anthropic-strict gemini": "Return one JSON object with only these fields and no null. An apostrophe needs no escape.",
          "openai-strict": "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape.",
        },
        "",
        "Findings (the reply): What one reviewer found.",
        "Required:",
        ["Findings.findings"],
        ["Findings.complete"],
        ["Findings.total_seen"],
        "",
        "Finding: One problem in the change under review.",
        "Required:",
        ["Finding.id"],
        ["Finding.file"],
        ["Finding.line_start"],
        ["Finding.title"],
        ["Finding.description"],
        ["Finding.severity"],
        ["Finding.confidence"],
        "- `dimension`: \"test_coverage\": A behaviour that matters could break with every test passing. The kind of finding, never your own name.",
        "- `criticality`: number, 1 to 10. What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).",
        "- `failure_scenario`: string. A plausible wrong edit that no test would catch, and its effect.",
        "",
        {"direct portable anthropic-strict gemini": "Omit unless needed:", "openai-strict": "Optional:"},
        ["Finding.line_end"],
        ["Finding.origin"],
        ["Finding.evidence"],
        ["Finding.suggestion"],
        ["Finding.claude_md_rule"],
        ["Finding.cross_file_refs"],
        ["Finding.suggested_fix_code"],
        "",
        "Example (form only):",
        "```json",
        {
          "direct portable anthropic-strict gemini": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The free shipping limit is "
            "untested\",\"description\":\"No test has an order of exactly 50.00.\",\"severity\":\"medium\","
            "\"confidence\":80,\"dimension\":\"test_coverage\",\"criticality\":6,\"failure_scenario\":\"Changing `>=` to "
            "`>` passes every test, and charges a 50.00 order for shipping.\"}],\"complete\":true,\"total_seen\":1}"
          ),
          "openai-strict": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"line_end\":null,\"title\":\"The free "
            "shipping limit is untested\",\"description\":\"No test has an order of exactly 50.00.\","
            "\"severity\":\"medium\",\"confidence\":80,\"dimension\":\"test_coverage\",\"origin\":null,\"evidence\":null,"
            "\"suggestion\":null,\"claude_md_rule\":null,\"cross_file_refs\":null,\"suggested_fix_code\":null,"
            "\"criticality\":6,\"failure_scenario\":\"Changing `>=` to `>` passes every test, and charges a 50.00 "
            "order for shipping.\"}],\"complete\":true,\"total_seen\":1}"
          ),
        },
        "```",
        "",
      ],
    },
    "conventions-and-intent": {
      "direct portable anthropic-strict openai-strict gemini": [
        "## Output",
        "",
        {
          "direct portable anthropic-strict gemini": "Return one JSON object with only these fields and no null. An apostrophe needs no escape.",
          "openai-strict": "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape.",
        },
        "",
        "Findings (the reply): What one reviewer found.",
        "Required:",
        ["Findings.findings"],
        ["Findings.complete"],
        ["Findings.total_seen"],
        "",
        "Finding: One problem in the change under review.",
        "Required:",
        ["Finding.id"],
        ["Finding.file"],
        ["Finding.line_start"],
        ["Finding.title"],
        ["Finding.description"],
        ["Finding.severity"],
        ["Finding.confidence"],
        "- `dimension`: The kind of finding, never your own name. One of:",
        "  - \"convention\": The code breaks a written rule of the project.",
        "  - \"intent\": The code does not do what its specification says.",
        "  - \"comment_accuracy\": A comment or a docstring says something false about the code.",
        "",
        {"direct portable anthropic-strict gemini": "Omit unless needed:", "openai-strict": "Optional:"},
        ["Finding.line_end"],
        ["Finding.origin"],
        ["Finding.evidence"],
        ["Finding.suggestion"],
        "- `claude_md_rule` (required when `dimension` is \"convention\"): string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
        ["Finding.cross_file_refs"],
        ["Finding.suggested_fix_code"],
        "- `spec_text` (required when `dimension` is \"intent\", and only then): string. The requirement that is not met, quoted with its source.",
        "",
        "Example (form only):",
        "```json",
        {
          "direct portable anthropic-strict gemini": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The docstring of total() says "
            "dollars\",\"description\":\"It returns cents.\",\"severity\":\"low\",\"confidence\":80,"
            "\"dimension\":\"comment_accuracy\"}],\"complete\":true,\"total_seen\":1}"
          ),
          "openai-strict": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"line_end\":null,\"title\":\"The docstring "
            "of total() says dollars\",\"description\":\"It returns cents.\",\"severity\":\"low\",\"confidence\":80,"
            "\"dimension\":\"comment_accuracy\",\"origin\":null,\"evidence\":null,\"suggestion\":null,"
            "\"claude_md_rule\":null,\"cross_file_refs\":null,\"suggested_fix_code\":null}],\"complete\":true,"
            "\"total_seen\":1}"
          ),
        },
        "```",
        "",
      ],
    },
    "type-design-analyzer": {
      "direct portable anthropic-strict openai-strict gemini": [
        "## Output",
        "",
        {
          "direct portable anthropic-strict gemini": "Return one JSON object with only these fields and no null. An apostrophe needs no escape.",
          "openai-strict": "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape.",
        },
        "",
        "Findings (the reply): What one reviewer found.",
        "Required:",
        ["Findings.findings"],
        ["Findings.complete"],
        ["Findings.total_seen"],
        "",
        "Finding: One problem in the change under review.",
        "Required:",
        ["Finding.id"],
        ["Finding.file"],
        ["Finding.line_start"],
        ["Finding.title"],
        ["Finding.description"],
        ["Finding.severity"],
        ["Finding.confidence"],
        "- `dimension`: \"type_design\": A type admits values that the program cannot handle. The kind of finding, never your own name.",
        "",
        {"direct portable anthropic-strict gemini": "Omit unless needed:", "openai-strict": "Optional:"},
        ["Finding.line_end"],
        ["Finding.origin"],
        ["Finding.evidence"],
        ["Finding.suggestion"],
        ["Finding.claude_md_rule"],
        ["Finding.cross_file_refs"],
        ["Finding.suggested_fix_code"],
        "- `invalid_state_example`: string. Code that builds such a value and is not refused.",
        "",
        "Example (form only):",
        "```json",
        {
          "direct portable anthropic-strict gemini": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"Line admits a negative "
            "quantity\",\"description\":\"Every user of Line has to check it, and two do not.\",\"severity\":\"medium\","
            "\"confidence\":80,\"dimension\":\"type_design\",\"invalid_state_example\":\"Line(quantity=-5, price=10)\"}],"
            "\"complete\":true,\"total_seen\":1}"
          ),
          "openai-strict": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"line_end\":null,\"title\":\"Line admits a "
            "negative quantity\",\"description\":\"Every user of Line has to check it, and two do not.\","
            "\"severity\":\"medium\",\"confidence\":80,\"dimension\":\"type_design\",\"origin\":null,\"evidence\":null,"
            "\"suggestion\":null,\"claude_md_rule\":null,\"cross_file_refs\":null,\"suggested_fix_code\":null,"
            "\"invalid_state_example\":\"Line(quantity=-5, price=10)\"}],\"complete\":true,\"total_seen\":1}"
          ),
        },
        "```",
        "",
      ],
    },
    "code-simplifier": {
      "direct portable anthropic-strict openai-strict gemini": [
        "## Output",
        "",
        {
          "direct portable anthropic-strict gemini": "Return one JSON object with only these fields and no null. An apostrophe needs no escape.",
          "openai-strict": "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape.",
        },
        "",
        "Findings (the reply): What one reviewer found.",
        "Required:",
        ["Findings.findings"],
        ["Findings.complete"],
        ["Findings.total_seen"],
        "",
        "Finding: One problem in the change under review.",
        "Required:",
        ["Finding.id"],
        ["Finding.file"],
        ["Finding.line_start"],
        ["Finding.title"],
        ["Finding.description"],
        ["Finding.severity"],
        ["Finding.confidence"],
        "- `dimension`: \"simplification\": Plainer code would behave exactly the same. The kind of finding, never your own name.",
        "- `behavior_preserved`: string. Why results, errors and side effects all stay as they are.",
        "",
        {"direct portable anthropic-strict gemini": "Omit unless needed:", "openai-strict": "Optional:"},
        ["Finding.line_end"],
        ["Finding.origin"],
        ["Finding.evidence"],
        ["Finding.suggestion"],
        ["Finding.claude_md_rule"],
        ["Finding.cross_file_refs"],
        ["Finding.suggested_fix_code"],
        "",
        "Example (form only):",
        "```json",
        {
          "direct portable anthropic-strict gemini": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"title\":\"The loop in total() is sum()\","
            "\"description\":\"Six lines add up the prices by hand.\",\"severity\":\"low\",\"confidence\":80,"
            "\"dimension\":\"simplification\",\"behavior_preserved\":\"Both forms add the same lines in the same "
            "order.\"}],\"complete\":true,\"total_seen\":1}"
          ),
          "openai-strict": (
            "{\"findings\":[{\"id\":\"f1\",\"file\":\"src/cart.py\",\"line_start\":48,\"line_end\":null,\"title\":\"The loop in "
            "total() is sum()\",\"description\":\"Six lines add up the prices by hand.\",\"severity\":\"low\","
            "\"confidence\":80,\"dimension\":\"simplification\",\"origin\":null,\"evidence\":null,\"suggestion\":null,"
            "\"claude_md_rule\":null,\"cross_file_refs\":null,\"suggested_fix_code\":null,\"behavior_preserved\":\"Both "
            "forms add the same lines in the same order.\"}],\"complete\":true,\"total_seen\":1}"
          ),
        },
        "```",
        "",
      ],
    },
    "challenger": {
      "direct portable anthropic-strict openai-strict gemini": [
        "## Output",
        "",
        {
          "direct portable anthropic-strict gemini": "Return one JSON object with only these fields and no null. An apostrophe needs no escape.",
          "openai-strict": "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape.",
        },
        "",
        "ChallengeResult: What is left of a claim after an attempt to disprove it.",
        "Required:",
        ["ChallengeResult.confidence_claim_is_correct"],
        ["ChallengeResult.justification"],
        "",
        "Example (form only):",
        "```json",
        "{\"confidence_claim_is_correct\":10,\"justification\":\"Line() refuses a quantity below 1 at src/billing/models.py:20, so total() can't be given one.\"}",
        "```",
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
        "Return one JSON object with only these fields and no null. An apostrophe needs no escape. Put no code block or diff in any text.",
        "",
        "CompletionReport (the reply): What was done for a delegation, told so that it can be checked.",
        "Required:",
        ["CompletionReport.status"],
        ["CompletionReport.task_received"],
        ["CompletionReport.actions_taken"],
        ["CompletionReport.files_changed"],
        ["CompletionReport.key_decisions"],
        ["CompletionReport.output_summary"],
        ["CompletionReport.suggestions"],
        "",
        "Omit unless needed:",
        ["CompletionReport.blockers"],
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
        "FileChange:",
        "Required:",
        ["FileChange.file"],
        ["FileChange.action"],
        ["FileChange.description"],
        "",
        "Decision:",
        "Required:",
        ["Decision.decision"],
        ["Decision.rationale"],
        "",
        "Blocker:",
        "Required:",
        ["Blocker.blocker"],
        ["Blocker.attempted_resolution"],
        ["Blocker.needs"],
        "",
        "Example (form only):",
        "```json",
        (
          "{\"status\":\"PARTIAL\",\"task_received\":\"...\",\"actions_taken\":[\"...\"],"
          "\"files_changed\":[{\"file\":\"path/to/file\",\"action\":\"deleted\",\"description\":\"...\"}],"
          "\"key_decisions\":[{\"decision\":\"...\",\"rationale\":\"...\"}],\"output_summary\":\"...\","
          "\"blockers\":[{\"blocker\":\"...\",\"attempted_resolution\":\"...\",\"needs\":\"...\"}],\"suggestions\":[\"...\"]}"
        ),
        "```",
        "",
      ],
      "openai-strict": [
        "## Output",
        "",
        "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape. Put no code block or diff in any text.",
        "",
        "CompletionReport (the reply): What was done for a delegation, told so that it can be checked.",
        "Required:",
        ["CompletionReport.status"],
        ["CompletionReport.task_received"],
        ["CompletionReport.actions_taken"],
        ["CompletionReport.files_changed"],
        ["CompletionReport.key_decisions"],
        ["CompletionReport.output_summary"],
        ["CompletionReport.suggestions"],
        "",
        "Optional:",
        ["CompletionReport.blockers"],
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
        "FileChange:",
        "Required:",
        ["FileChange.file"],
        ["FileChange.action"],
        ["FileChange.description"],
        "",
        "Decision:",
        "Required:",
        ["Decision.decision"],
        ["Decision.rationale"],
        "",
        "Blocker:",
        "Required:",
        ["Blocker.blocker"],
        ["Blocker.attempted_resolution"],
        ["Blocker.needs"],
        "",
        "Example (form only):",
        "```json",
        (
          "{\"status\":\"PARTIAL\",\"task_received\":\"...\",\"actions_taken\":[\"...\"],"
          "\"files_changed\":[{\"file\":\"path/to/file\",\"action\":\"deleted\",\"description\":\"...\"}],"
          "\"key_decisions\":[{\"decision\":\"...\",\"rationale\":\"...\"}],\"output_summary\":\"...\","
          "\"blockers\":[{\"blocker\":\"...\",\"attempted_resolution\":\"...\",\"needs\":\"...\"}],\"suggestions\":[\"...\"]}"
        ),
        "```",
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
        "Return one JSON object with only these fields and no null. An apostrophe needs no escape. Put no code block or diff in any text.",
        "",
        "CompletionReport (the reply): What was done for a delegation, told so that it can be checked.",
        "Required:",
        ["CompletionReport.status"],
        ["CompletionReport.task_received"],
        ["CompletionReport.actions_taken"],
        ["CompletionReport.files_changed"],
        ["CompletionReport.key_decisions"],
        ["CompletionReport.output_summary"],
        ["CompletionReport.suggestions"],
        "",
        "Omit unless needed:",
        ["CompletionReport.blockers"],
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
        "FileChange:",
        "Required:",
        ["FileChange.file"],
        ["FileChange.action"],
        ["FileChange.description"],
        "",
        "Decision:",
        "Required:",
        ["Decision.decision"],
        ["Decision.rationale"],
        "",
        "Blocker:",
        "Required:",
        ["Blocker.blocker"],
        ["Blocker.attempted_resolution"],
        ["Blocker.needs"],
        "",
        "Example (form only):",
        "```json",
        (
          "{\"status\":\"PARTIAL\",\"task_received\":\"...\",\"actions_taken\":[\"...\"],"
          "\"files_changed\":[{\"file\":\"path/to/file\",\"action\":\"deleted\",\"description\":\"...\"}],"
          "\"key_decisions\":[{\"decision\":\"...\",\"rationale\":\"...\"}],\"output_summary\":\"...\","
          "\"blockers\":[{\"blocker\":\"...\",\"attempted_resolution\":\"...\",\"needs\":\"...\"}],\"suggestions\":[\"...\"]}"
        ),
        "```",
        "",
      ],
      "openai-strict": [
        "## Output",
        "",
        "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape. Put no code block or diff in any text.",
        "",
        "CompletionReport (the reply): What was done for a delegation, told so that it can be checked.",
        "Required:",
        ["CompletionReport.status"],
        ["CompletionReport.task_received"],
        ["CompletionReport.actions_taken"],
        ["CompletionReport.files_changed"],
        ["CompletionReport.key_decisions"],
        ["CompletionReport.output_summary"],
        ["CompletionReport.suggestions"],
        "",
        "Optional:",
        ["CompletionReport.blockers"],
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
        "FileChange:",
        "Required:",
        ["FileChange.file"],
        ["FileChange.action"],
        ["FileChange.description"],
        "",
        "Decision:",
        "Required:",
        ["Decision.decision"],
        ["Decision.rationale"],
        "",
        "Blocker:",
        "Required:",
        ["Blocker.blocker"],
        ["Blocker.attempted_resolution"],
        ["Blocker.needs"],
        "",
        "Example (form only):",
        "```json",
        (
          "{\"status\":\"PARTIAL\",\"task_received\":\"...\",\"actions_taken\":[\"...\"],"
          "\"files_changed\":[{\"file\":\"path/to/file\",\"action\":\"deleted\",\"description\":\"...\"}],"
          "\"key_decisions\":[{\"decision\":\"...\",\"rationale\":\"...\"}],\"output_summary\":\"...\","
          "\"blockers\":[{\"blocker\":\"...\",\"attempted_resolution\":\"...\",\"needs\":\"...\"}],\"suggestions\":[\"...\"]}"
        ),
        "```",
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
        "Return one JSON object with only these fields and no null. An apostrophe needs no escape.",
        "",
        "ReviewVerdict (the reply): Whether delegated work can be accepted.",
        "Required:",
        ["ReviewVerdict.status"],
        ["ReviewVerdict.files_reviewed"],
        "",
        "Omit unless needed:",
        ["ReviewVerdict.blocking_issues"],
        ["ReviewVerdict.should_fix_issues"],
        ["ReviewVerdict.improvements"],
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
        "ReviewedFile:",
        "Required:",
        ["ReviewedFile.file"],
        ["ReviewedFile.verdict"],
        ["ReviewedFile.issues"],
        "",
        "Issue:",
        "Required:",
        ["Issue.file"],
        ["Issue.issue"],
        ["Issue.fix"],
        "",
        "Example (form only):",
        "```json",
        "{\"status\":\"CHANGES REQUIRED\",\"files_reviewed\":[{\"file\":\"path/to/file\",\"verdict\":\"...\",\"issues\":\"...\"}],\"blocking_issues\":[{\"file\":\"...\",\"issue\":\"...\",\"fix\":\"...\"}]}",
        "```",
        "",
      ],
      "openai-strict": [
        "## Output",
        "",
        "Return one JSON object with only these fields. Send null for any optional field of the schema that has no value. An apostrophe needs no escape.",
        "",
        "ReviewVerdict (the reply): Whether delegated work can be accepted.",
        "Required:",
        ["ReviewVerdict.status"],
        ["ReviewVerdict.files_reviewed"],
        "",
        "Optional:",
        ["ReviewVerdict.blocking_issues"],
        ["ReviewVerdict.should_fix_issues"],
        ["ReviewVerdict.improvements"],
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
        "ReviewedFile:",
        "Required:",
        ["ReviewedFile.file"],
        ["ReviewedFile.verdict"],
        ["ReviewedFile.issues"],
        "",
        "Issue:",
        "Required:",
        ["Issue.file"],
        ["Issue.issue"],
        ["Issue.fix"],
        "",
        "Example (form only):",
        "```json",
        (
          "{\"status\":\"CHANGES REQUIRED\",\"files_reviewed\":[{\"file\":\"path/to/file\",\"verdict\":\"...\","
          "\"issues\":\"...\"}],\"blocking_issues\":[{\"file\":\"...\",\"issue\":\"...\",\"fix\":\"...\"}],"
          "\"should_fix_issues\":null,\"improvements\":null}"
        ),
        "```",
        "",
      ],
    },
  },
  "field_lines": {
    "Blocker.attempted_resolution": ["- `attempted_resolution`: string. What you tried"],
    "Blocker.blocker": ["- `blocker`: string. The item that is not done, and what stops it"],
    "Blocker.needs": ["- `needs`: string. What would let it go on"],
    "ChallengeResult.confidence_claim_is_correct": [
      "- `confidence_claim_is_correct`: number, 0 to 100. 0 when you disproved the claim, 100 when you proved it.",
    ],
    "ChallengeResult.justification": [
      "- `justification`: string. What you checked, and the lines that decide it.",
    ],
    "CompletionReport.actions_taken": [
      "- `actions_taken`: list of strings, at least 1 item, each naming a path, an identifier, a quoted term or a number. One step, naming its path or its search",
    ],
    "CompletionReport.blockers": [
      "- `blockers` (required when `status` is \"PARTIAL\" or \"BLOCKED\", and only then): list of Blocker, at least 1 item",
    ],
    "CompletionReport.files_changed": ["- `files_changed`: list of FileChange"],
    "CompletionReport.key_decisions": ["- `key_decisions`: list of Decision"],
    "CompletionReport.output_summary": [
      "- `output_summary`: string, 2 to 5 sentences, naming paths or identifiers and giving counts. The result, with counts, names and patterns",
    ],
    "CompletionReport.status": [
      "- `status`: one of",
      "  - \"COMPLETE\": All of it is done.",
      "  - \"PARTIAL\": Named items remain.",
      "  - \"BLOCKED\": Named items cannot go on.",
    ],
    "CompletionReport.suggestions": ["- `suggestions`: list of strings. A next step that someone can act on"],
    "CompletionReport.task_received": [
      "- `task_received`: string, 1 to 2 sentences. The task as you understood it",
    ],
    "Decision.decision": ["- `decision`: string. What you chose"],
    "Decision.rationale": ["- `rationale`: string. Why you chose it"],
    "FileChange.action": ["- `action`: \"created\", \"modified\", \"deleted\" or \"renamed\""],
    "FileChange.description": ["- `description`: string. What changed in it"],
    "FileChange.file": ["- `file`: a file path. The full path from the project's root"],
    "Finding.claude_md_rule": [
      "- `claude_md_rule`: string. The written project rule that is broken, quoted with its file. Leave it out when you cite none.",
    ],
    "Finding.confidence": [
      "- `confidence`: number, 0 to 100. How sure you are that the claim is true, however severe.",
    ],
    "Finding.cross_file_refs": [
      "- `cross_file_refs`: list of strings. Other places involved, each as `path:line`.",
    ],
    "Finding.description": [
      "- `description`: one line, no fence or list, at most 500 characters. What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`.",
    ],
    "Finding.dimension": [
      "- `dimension`: \"bug\": The code gives a wrong result or hides a failure. The kind of finding, never your own name.",
    ],
    "Finding.evidence": ["- `evidence`: string. The code and the reasoning that prove the claim."],
    "Finding.file": ["- `file`: a file path. From the root of the repository."],
    "Finding.id": ["- `id`: one line. A short label, unique in your reply."],
    "Finding.line_end": [
      "- `line_end` (required when `suggested_fix_code` is given): integer, at least 1, not less than `line_start`. The last line at fault.",
    ],
    "Finding.line_start": [
      "- `line_start`: integer, at least 1. The first line at fault, in the file as it is now.",
    ],
    "Finding.origin": ["- `origin`: string. Whether the change brought the problem in or only exposed it."],
    "Finding.severity": [
      "- `severity`: one of",
      "  - \"critical\": Loses data, opens a breach or stops the service in normal use.",
      "  - \"high\": Gives wrong results on a path that users will reach.",
      "  - \"medium\": Fails in an uncommon case, or makes the next change hazardous.",
      "  - \"low\": Worth mending, though nothing fails today.",
    ],
    "Finding.suggested_fix_code": [
      "- `suggested_fix_code`: string. Code that exactly replaces `line_start` to `line_end`.",
    ],
    "Finding.suggestion": ["- `suggestion`: string. How to mend it."],
    "Finding.title": ["- `title`: one line. The claim, in a few words."],
    "Findings.complete": ["- `complete`: boolean. Whether you got through everything that you were given."],
    "Findings.findings": [
      "- `findings`: list of Finding. The most severe first. Empty when there is nothing to report.",
    ],
    "Findings.total_seen": [
      "- `total_seen`: integer, at least 0. How many findings you saw, counting any that you had no room for.",
    ],
    "Issue.file": ["- `file`: string. The path and line"],
    "Issue.fix": ["- `fix`: string. What to do about it"],
    "Issue.issue": ["- `issue`: string. What is wrong"],
    "ReviewVerdict.blocking_issues": [
      "- `blocking_issues` (required when `status` is \"CHANGES REQUIRED\"; only when `status` is \"CHANGES REQUIRED\" or \"NEEDS DISCUSSION\"): list of Issue, at least 1 item",
    ],
    "ReviewVerdict.files_reviewed": ["- `files_reviewed`: list of ReviewedFile, at least 1 item"],
    "ReviewVerdict.improvements": ["- `improvements`: list of strings. An idea that the work can do without"],
    "ReviewVerdict.should_fix_issues": ["- `should_fix_issues`: list of Issue"],
    "ReviewVerdict.status": [
      "- `status`: one of",
      "  - \"APPROVED\": Nothing has to change.",
      "  - \"CHANGES REQUIRED\": The blocking issues have to be fixed first.",
      "  - \"NEEDS DISCUSSION\": The orchestrator has to settle a question first.",
    ],
    "ReviewedFile.file": ["- `file`: a file path. The full path from the project's root"],
    "ReviewedFile.issues": ["- `issues`: string. Its issues in a few words, or None"],
    "ReviewedFile.verdict": ["- `verdict`: string. Whether this file passes"],
  },
}
