// Generated from registry.yaml. Edit that, then run `contractc generate`.
/* eslint-disable */

// prettier-ignore
/**
 * - `critical`: Loses data, opens a breach or stops the service in normal use.
 * - `high`: Gives wrong results on a path that users will reach.
 * - `medium`: Fails in an uncommon case, or makes the next change hazardous.
 * - `low`: Worth mending, though nothing fails today.
 */
export type Severity = "critical" | "high" | "medium" | "low";

// prettier-ignore
/** One problem in the change under review. */
export type Finding =
  | BugFinding
  | SecurityFinding
  | CrossFileImpactFinding
  | TestCoverageFinding
  | ConventionFinding
  | IntentFinding
  | CommentAccuracyFinding
  | TypeDesignFinding
  | SimplificationFinding;

// prettier-ignore
export interface $Finding {
  /** A short label, unique in your reply. */
  id: string;
  /** From the root of the repository. */
  file: string;
  /** The first line at fault, in the file as it is now. */
  line_start: number;
  /** The last line at fault. */
  line_end?: number;
  /** The claim, in a few words. */
  title: string;
  /** What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. */
  description: string;
  severity: Severity;
  /** How sure you are that the claim is true, however severe. */
  confidence: number;
  /** Whether the change brought the problem in or only exposed it. */
  origin?: string;
  /** The code and the reasoning that prove the claim. */
  evidence?: string;
  /** How to mend it. */
  suggestion?: string;
  /** The written project rule that is broken, quoted with its file. Leave it out when you cite none. */
  claude_md_rule?: string;
  /** Other places involved, each as `path:line`. */
  cross_file_refs?: string[];
  /** Code that exactly replaces `line_start` to `line_end`. */
  suggested_fix_code?: string;
  /** The agent that reported it. */
  agent?: string;
}

// prettier-ignore
/** The code gives a wrong result or hides a failure. */
export interface BugFinding extends $Finding {
  /** The kind of finding, never your own name. */
  dimension: "bug";
  /** The failures that a handler or a fallback swallows. */
  hidden_errors?: string;
}

// prettier-ignore
/** Someone can do or learn what they should not. */
export interface SecurityFinding extends $Finding {
  /** The kind of finding, never your own name. */
  dimension: "security";
  /** Who sends what, how it reaches the flaw, and what they gain. */
  attack_vector: string;
}

// prettier-ignore
/** The change breaks code that it did not touch. */
export interface CrossFileImpactFinding extends $Finding {
  /** The kind of finding, never your own name. */
  dimension: "cross_file_impact";
  /** Each use that breaks, as `path:line`. */
  affected_consumers: string[];
}

// prettier-ignore
/** A behaviour that matters could break with every test passing. */
export interface TestCoverageFinding extends $Finding {
  /** The kind of finding, never your own name. */
  dimension: "test_coverage";
  /** What the regression would cost, from 1 (cosmetic) to 10 (lost data or money). */
  criticality: number;
  /** A plausible wrong edit that no test would catch, and its effect. */
  failure_scenario: string;
}

// prettier-ignore
/** The code breaks a written rule of the project. */
export interface ConventionFinding extends $Finding {
  /** The kind of finding, never your own name. */
  dimension: "convention";
  /** The written project rule that is broken, quoted with its file. Leave it out when you cite none. */
  claude_md_rule: string;
}

// prettier-ignore
/** The code does not do what its specification says. */
export interface IntentFinding extends $Finding {
  /** The kind of finding, never your own name. */
  dimension: "intent";
  /** The requirement that is not met, quoted with its source. */
  spec_text: string;
}

// prettier-ignore
/** A comment or a docstring says something false about the code. */
export interface CommentAccuracyFinding extends $Finding {
  /** The kind of finding, never your own name. */
  dimension: "comment_accuracy";
}

// prettier-ignore
/** A type admits values that the program cannot handle. */
export interface TypeDesignFinding extends $Finding {
  /** The kind of finding, never your own name. */
  dimension: "type_design";
  /** Code that builds such a value and is not refused. */
  invalid_state_example?: string;
}

// prettier-ignore
/** Plainer code would behave exactly the same. */
export interface SimplificationFinding extends $Finding {
  /** The kind of finding, never your own name. */
  dimension: "simplification";
  /** Why results, errors and side effects all stay as they are. */
  behavior_preserved: string;
}

// prettier-ignore
/** What one reviewer found. */
export interface Findings {
  /** The most severe first. Empty when there is nothing to report. */
  findings: Finding[];
  /** Whether you got through everything that you were given. */
  complete: boolean;
  /** How many findings you saw, counting any that you had no room for. */
  total_seen: number;
}

// prettier-ignore
/** A claim and its place, without the reasoning behind it. */
export interface ChallengeInput {
  /** From the root of the repository. */
  file: string;
  /** The first line at fault, in the file as it is now. */
  line_start: number;
  /** The last line at fault. */
  line_end?: number;
  /** The claim, in a few words. */
  title: string;
  /** What is wrong and what follows from it. Code belongs in `evidence` and `cross_file_refs`. */
  description: string;
}

// prettier-ignore
/** What is left of a claim after an attempt to disprove it. */
export interface ChallengeResult {
  /** 0 when you disproved the claim, 100 when you proved it. */
  confidence_claim_is_correct: number;
  /** What you checked, and the lines that decide it. */
  justification: string;
}

// prettier-ignore
export interface DelegationContext {
  /** The user's whole request, word for word */
  original_request: string;
  /** The phase's name, then (Phase N of M) */
  current_phase: string;
  /** The key findings so far, or that this is the first phase */
  previous_phase_output: string;
  /** The path of the project to work in */
  target_project: string;
}

// prettier-ignore
/** A task, with all that its receiver needs to do it. */
export interface Delegation {
  /** The task in a few words */
  task: string;
  context: DelegationContext;
  /** A deliverable, and where it goes */
  task_requirements: string[];
  /** A limit to work within */
  constraints: string[];
  /** A result that can be measured */
  acceptance_criteria: string[];
  /** The format that the receiver must answer in */
  response_requirements: string;
}

// prettier-ignore
/**
 * - `COMPLETE`: All of it is done.
 * - `PARTIAL`: Named items remain.
 * - `BLOCKED`: Named items cannot go on.
 */
export type WorkStatus = "COMPLETE" | "PARTIAL" | "BLOCKED";

// prettier-ignore
export type FileAction = "created" | "modified" | "deleted" | "renamed";

// prettier-ignore
export interface FileChange {
  /** The full path from the project's root */
  file: string;
  action: FileAction;
  /** What changed in it */
  description: string;
}

// prettier-ignore
export interface Decision {
  /** What you chose */
  decision: string;
  /** Why you chose it */
  rationale: string;
}

// prettier-ignore
export interface Blocker {
  /** The item that is not done, and what stops it */
  blocker: string;
  /** What you tried */
  attempted_resolution: string;
  /** What would let it go on */
  needs: string;
}

// prettier-ignore
/** What was done for a delegation, told so that it can be checked. */
export interface CompletionReport {
  status: WorkStatus;
  /** The task as you understood it */
  task_received: string;
  /** One step, naming its path or its search */
  actions_taken: string[];
  files_changed: FileChange[];
  key_decisions: Decision[];
  /** The result, with counts, names and patterns */
  output_summary: string;
  blockers?: Blocker[];
  /** A next step that someone can act on */
  suggestions: string[];
}

// prettier-ignore
/**
 * - `APPROVED`: Nothing has to change.
 * - `CHANGES REQUIRED`: The blocking issues have to be fixed first.
 * - `NEEDS DISCUSSION`: The orchestrator has to settle a question first.
 */
export type ReviewStatus = "APPROVED" | "CHANGES REQUIRED" | "NEEDS DISCUSSION";

// prettier-ignore
export interface ReviewedFile {
  /** The full path from the project's root */
  file: string;
  /** Whether this file passes */
  verdict: string;
  /** Its issues in a few words, or None */
  issues: string;
}

// prettier-ignore
export interface Issue {
  /** The path and line */
  file: string;
  /** What is wrong */
  issue: string;
  /** What to do about it */
  fix: string;
}

// prettier-ignore
/** Whether delegated work can be accepted. */
export interface ReviewVerdict {
  status: ReviewStatus;
  files_reviewed: ReviewedFile[];
  blocking_issues?: Issue[];
  should_fix_issues?: Issue[];
  /** An idea that the work can do without */
  improvements?: string[];
}

// prettier-ignore
/** What one reviewer found. */
export interface BugDetectorFindings {
  /** The most severe first. Empty when there is nothing to report. */
  findings: FindingFromBugDetector[];
  /** Whether you got through everything that you were given. */
  complete: boolean;
  /** How many findings you saw, counting any that you had no room for. */
  total_seen: number;
}

// prettier-ignore
/** One problem in the change under review. */
export type FindingFromBugDetector = BugFinding;

// prettier-ignore
/** What one reviewer found. */
export interface SecurityReviewerFindings {
  /** The most severe first. Empty when there is nothing to report. */
  findings: FindingFromSecurityReviewer[];
  /** Whether you got through everything that you were given. */
  complete: boolean;
  /** How many findings you saw, counting any that you had no room for. */
  total_seen: number;
}

// prettier-ignore
/** One problem in the change under review. */
export type FindingFromSecurityReviewer = SecurityFinding;

// prettier-ignore
/** What one reviewer found. */
export interface CrossFileImpactFindings {
  /** The most severe first. Empty when there is nothing to report. */
  findings: FindingFromCrossFileImpact[];
  /** Whether you got through everything that you were given. */
  complete: boolean;
  /** How many findings you saw, counting any that you had no room for. */
  total_seen: number;
}

// prettier-ignore
/** One problem in the change under review. */
export type FindingFromCrossFileImpact = CrossFileImpactFinding;

// prettier-ignore
/** What one reviewer found. */
export interface TestAnalyzerFindings {
  /** The most severe first. Empty when there is nothing to report. */
  findings: FindingFromTestAnalyzer[];
  /** Whether you got through everything that you were given. */
  complete: boolean;
  /** How many findings you saw, counting any that you had no room for. */
  total_seen: number;
}

// prettier-ignore
/** One problem in the change under review. */
export type FindingFromTestAnalyzer = TestCoverageFinding;

// prettier-ignore
/** What one reviewer found. */
export interface ConventionsAndIntentFindings {
  /** The most severe first. Empty when there is nothing to report. */
  findings: FindingFromConventionsAndIntent[];
  /** Whether you got through everything that you were given. */
  complete: boolean;
  /** How many findings you saw, counting any that you had no room for. */
  total_seen: number;
}

// prettier-ignore
/** One problem in the change under review. */
export type FindingFromConventionsAndIntent = ConventionFinding | IntentFinding | CommentAccuracyFinding;

// prettier-ignore
/** What one reviewer found. */
export interface TypeDesignAnalyzerFindings {
  /** The most severe first. Empty when there is nothing to report. */
  findings: FindingFromTypeDesignAnalyzer[];
  /** Whether you got through everything that you were given. */
  complete: boolean;
  /** How many findings you saw, counting any that you had no room for. */
  total_seen: number;
}

// prettier-ignore
/** One problem in the change under review. */
export type FindingFromTypeDesignAnalyzer = TypeDesignFinding;

// prettier-ignore
/** What one reviewer found. */
export interface CodeSimplifierFindings {
  /** The most severe first. Empty when there is nothing to report. */
  findings: FindingFromCodeSimplifier[];
  /** Whether you got through everything that you were given. */
  complete: boolean;
  /** How many findings you saw, counting any that you had no room for. */
  total_seen: number;
}

// prettier-ignore
/** One problem in the change under review. */
export type FindingFromCodeSimplifier = SimplificationFinding;

// prettier-ignore
interface $Contracts {
  "bug-detector": BugDetectorFindings;
  "security-reviewer": SecurityReviewerFindings;
  "cross-file-impact": CrossFileImpactFindings;
  "test-analyzer": TestAnalyzerFindings;
  "conventions-and-intent": ConventionsAndIntentFindings;
  "type-design-analyzer": TypeDesignAnalyzerFindings;
  "code-simplifier": CodeSimplifierFindings;
  challenger: ChallengeResult;
  developer: CompletionReport;
  researcher: CompletionReport;
  reviewer: ReviewVerdict;
  Severity: Severity;
  Finding: Finding;
  Findings: Findings;
  ChallengeInput: ChallengeInput;
  ChallengeResult: ChallengeResult;
  DelegationContext: DelegationContext;
  Delegation: Delegation;
  WorkStatus: WorkStatus;
  FileAction: FileAction;
  FileChange: FileChange;
  Decision: Decision;
  Blocker: Blocker;
  CompletionReport: CompletionReport;
  ReviewStatus: ReviewStatus;
  ReviewedFile: ReviewedFile;
  Issue: Issue;
  ReviewVerdict: ReviewVerdict;
}

// prettier-ignore
/** The contracts that hold a default, which a reply may leave out. */
interface $Sent {
}

// prettier-ignore
type $AsSent<Name extends keyof $Contracts> = Name extends keyof $Sent ? $Sent[Name] : $Contracts[Name];

// prettier-ignore
/** It marks a partial value for the type checker, and is never there at run time. */
declare const $partial: unique symbol;

// prettier-ignore
type $Marked<T, Mark> = T extends object ? T & { readonly [$partial]?: Mark } : T;

// prettier-ignore
type $Optional<T> = T extends (infer Item)[]
  ? $Optional<Item>[]
  : T extends object
    ? string extends keyof T ? { [key: string]: $Optional<T[keyof T]> } : { [Key in keyof T]?: $Optional<T[Key]> }
    : T;

// prettier-ignore
/** What `merge` and `nextStep` take: a reply as it was sent or as `parse` gave it, but no partial value. */
type $PassedOn<Name extends keyof $Contracts> = $Marked<$AsSent<Name> | contractc.Reply<Name>, never>;

// prettier-ignore
interface $Loops {
  review: {
    agent: "developer" | "reviewer";
    carry: {
      blockers: (Blocker)[];
      blocking_issues: (Issue)[];
      should_fix_issues: (Issue)[];
    };
    collected: {
      suggestions: (string)[];
      improvements: (string)[];
    };
  };
}

// prettier-ignore
type $Merged = Finding & { agent: string };

// prettier-ignore
/** The module's own types, apart from the registry's so that no two names clash. */
export declare namespace contractc {
  type AgentName =
    | "bug-detector"
    | "security-reviewer"
    | "cross-file-impact"
    | "test-analyzer"
    | "conventions-and-intent"
    | "type-design-analyzer"
    | "code-simplifier"
    | "challenger"
    | "developer"
    | "researcher"
    | "reviewer";

  /** An agent that has `returns`, or one of its tasks, as in `runner.pack`. */
  type Responder =
    | "bug-detector"
    | "security-reviewer"
    | "cross-file-impact"
    | "test-analyzer"
    | "conventions-and-intent"
    | "type-design-analyzer"
    | "code-simplifier"
    | "challenger"
    | "developer"
    | "researcher"
    | "reviewer";

  /** An agent, for what it returns, or a type. */
  type ContractName = keyof $Contracts;

  type Value<Name extends ContractName> = $Contracts[Name];

  /** A reply as it is sent. One that is no plain record stands under `result`. */
  type Reply<Name extends ContractName> = $AsSent<Name>;

  /** What has arrived of a value. Every field is optional, and `merge` and `nextStep` do not take it. */
  type PartialValue<Name extends ContractName> = $Marked<$Optional<Value<Name>>, true>;

  type JsonValue = string | number | boolean | null | JsonValue[] | { [key: string]: JsonValue };

  type Profile = "direct" | "portable" | "anthropic-strict" | "openai-strict" | "gemini";

  /** A profile whose schemas and output blocks this module holds. */
  type HeldProfile = "direct" | "portable" | "anthropic-strict" | "openai-strict" | "gemini";

  type Schema = { [keyword: string]: any };

  interface Agent {
    readonly agentType: string;
    readonly host: "claude" | "copilot";
    readonly description: string;
    /** Null is every tool, and an empty list is none. */
    readonly tools: readonly string[] | null;
    readonly model: string | readonly string[] | null;
    readonly effort: string | number | null;
    readonly color: string | null;
    readonly receives: ContractName | null;
    readonly returns: ContractName | null;
    readonly tasks?: { readonly [name: string]: { readonly [Key in "description" | "receives" | "returns"]: Agent[Key] } };
    readonly meta: { readonly [key: string]: any };
  }

  interface VariantRow {
    readonly agent: Responder;
    readonly agentType: string;
    /** The variant's own fields, as schema fragments. */
    readonly schemaExtra: { readonly [field: string]: Schema };
    /** What every one of the agent's variants requires, beyond the required common fields. */
    readonly requiredExtra: readonly string[];
  }

  interface Fault {
    /** A JSON Pointer to the field at fault. */
    path: string;
    code: string;
    message: string;
  }

  interface Verdict {
    ok: boolean;
    errors: Fault[];
  }

  /** A Standard Schema and a Standard JSON Schema. */
  interface Contract<Output> {
    readonly "~standard": {
      readonly version: 1;
      readonly vendor: "contractc";
      readonly types?: { readonly input: unknown; readonly output: Output };
      readonly validate: (
        value: unknown,
      ) =>
        | { readonly value: Output; readonly issues?: undefined }
        | { readonly issues: readonly { readonly message: string; readonly path: readonly (string | number)[] }[] };
      readonly jsonSchema: {
        readonly input: (options: { readonly target: string }) => Schema;
        readonly output: (options: { readonly target: string }) => Schema;
      };
    };
  }

  /** A record with its injected fields filled in. */
  type Merged = $Merged;

  /** One entry of a loop's history. */
  type Turn = { [Name in Responder]: readonly [agent: Name, reply: $PassedOn<Name>] }[Responder];

  interface Step<Loop extends keyof $Loops = keyof $Loops> {
    action: "work" | "review" | "rework" | "decide" | "proceed" | "escalate";
    /** Null when the loop is over, or the choice is the orchestrator's. */
    agent: $Loops[Loop]["agent"] | null;
    /** The verdicts so far. */
    cycle: number;
    /** From the latest reply. */
    carry: $Loops[Loop]["carry"];
    /** From the whole history. */
    collected: $Loops[Loop]["collected"];
  }
}

// prettier-ignore
export declare const AGENTS: { readonly [Name in contractc.AgentName]: contractc.Agent };

// prettier-ignore
/** The common fields that an agent sends, as schema fragments. */
export declare const FINDING_PROP_TYPES: {
  readonly id: contractc.Schema;
  readonly file: contractc.Schema;
  readonly line_start: contractc.Schema;
  readonly line_end: contractc.Schema;
  readonly title: contractc.Schema;
  readonly description: contractc.Schema;
  readonly severity: contractc.Schema;
  readonly confidence: contractc.Schema;
  readonly dimension: contractc.Schema;
  readonly origin: contractc.Schema;
  readonly evidence: contractc.Schema;
  readonly suggestion: contractc.Schema;
  readonly claude_md_rule: contractc.Schema;
  readonly cross_file_refs: contractc.Schema;
  readonly suggested_fix_code: contractc.Schema;
};

// prettier-ignore
export declare const FINDING_REQUIRED: readonly (keyof typeof FINDING_PROP_TYPES)[];

// prettier-ignore
/** A row for each variant and each agent that sends it. */
export declare const FINDING_VARIANTS: readonly (contractc.VariantRow & {
  readonly dimension: Finding["dimension"];
  readonly requiredWhenDimension: readonly string[];
})[];

// prettier-ignore
/** A value breaks its contract, or a loop's history is impossible. */
export declare class ContractError extends globalThis.Error {
  constructor(errors: contractc.Fault[]);
  readonly errors: contractc.Fault[];
  /** What to send back to the agent. */
  retryPrompt(): string;
}

// prettier-ignore
/** A fresh copy of the JSON Schema. An agent's is always that of an object. */
export declare function schemaFor<Name extends contractc.ContractName>(
  name: Name,
  profile?: contractc.HeldProfile,
): Name extends contractc.Responder ? contractc.Schema & { type: "object" } : contractc.Schema;

// prettier-ignore
/** The part of an agent's prompt that says what to return, worded for the profile. */
export declare function outputBlock(agent: contractc.Responder, profile?: contractc.HeldProfile): string;

// prettier-ignore
/** Judges a decoded JSON value that was asked for under the profile. */
export declare function validate(
  name: contractc.ContractName,
  value: unknown,
  profile?: contractc.Profile,
): contractc.Verdict;

// prettier-ignore
/** A checked copy of a decoded JSON value, in its own form and with its defaults. Throws ContractError. */
export declare function parse<Name extends contractc.ContractName>(
  name: Name,
  value: unknown,
  profile?: contractc.Profile,
): contractc.Value<Name>;

// prettier-ignore
/** What has arrived of a reply, from its text so far or a framework's partial value. It is no verdict. */
export declare function parsePartial<Name extends contractc.ContractName>(
  name: Name,
  textOrValue: unknown,
  profile?: contractc.Profile,
): contractc.PartialValue<Name> | undefined;

// prettier-ignore
/** A checked copy with only the fields that the type declares. Throws ContractError. */
export declare function project<Name extends contractc.ContractName>(
  name: Name,
  value: object,
): contractc.Value<Name>;

// prettier-ignore
/** The replies' records that have injected fields, stamped, in one list. Throws ContractError. */
export declare function merge(
  replies: { readonly [Name in contractc.Responder]?: $PassedOn<Name> },
): contractc.Merged[];

// prettier-ignore
/** What to do now, given the replies so far, oldest first. Throws ContractError. */
export declare function nextStep<Loop extends keyof $Loops>(
  loop: Loop,
  history: readonly contractc.Turn[],
): contractc.Step<Loop>;

// prettier-ignore
/** What to send back to the agent. It stays short however many faults there are. */
export declare function retryPrompt(errors: readonly contractc.Fault[]): string;

// prettier-ignore
/** The contract for a framework that takes a Standard Schema. It validates as `parse` does. */
export declare function contract<Name extends contractc.ContractName>(
  name: Name,
  profile?: contractc.HeldProfile,
  options?: { /** For what stands inside `result`, as an MCP tool's output does. */ bare?: boolean },
): contractc.Contract<contractc.Value<Name>>;

// prettier-ignore
/** Parses what `call` gives, and calls again with the faults while retries are left. Throws ContractError. */
export declare function ask<Name extends contractc.ContractName>(
  name: Name,
  call: (feedback: string | null) => unknown,
  options?: { maxRetries?: number; profile?: contractc.Profile },
): globalThis.Promise<contractc.Value<Name>>;

// prettier-ignore
export { FINDING_VARIANTS as DIMENSIONS };
