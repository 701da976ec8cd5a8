// Generated from registry.yaml. Edit that, then run `contractc generate`.
/* eslint-disable */

// prettier-ignore
/**
 * - `now`: The customer cannot work.
 * - `later`: There is a way around it.
 */
export type Urgency = "now" | "later";

// prettier-ignore
/** One thing that the customer asks for. */
export type Request = RefundRequest | InvoiceRequest | DefectRequest;

// prettier-ignore
export interface $Request {
  title: string;
  urgency: Urgency;
  due?: string;
  order?: string;
  sorter?: string;
}

// prettier-ignore
export interface RefundRequest extends $Request {
  topic: "refund";
  order: string;
  amount: number;
}

// prettier-ignore
export interface InvoiceRequest extends $Request {
  topic: "invoice";
  order: string;
}

// prettier-ignore
export interface DefectRequest extends $Request {
  topic: "defect";
}

// prettier-ignore
export interface Requests {
  requests: Request[];
}

// prettier-ignore
export interface BillingRequests {
  requests: RequestFromBilling[];
}

// prettier-ignore
/** One thing that the customer asks for. */
export type RequestFromBilling = RefundRequest | InvoiceRequest;

// prettier-ignore
interface $Contracts {
  billing: BillingRequests;
  Urgency: Urgency;
  Request: Request;
  Requests: Requests;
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
}

// prettier-ignore
type $Merged = Request & { sorter: string };

// prettier-ignore
/** The module's own types, apart from the registry's so that no two names clash. */
export declare namespace contractc {
  type AgentName = "billing";

  /** An agent that has `returns`, or one of its tasks, as in `runner.pack`. */
  type Responder = "billing";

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
  type HeldProfile = "direct" | "portable" | "openai-strict";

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
export declare const REQUEST_PROP_TYPES: {
  readonly topic: contractc.Schema;
  readonly title: contractc.Schema;
  readonly urgency: contractc.Schema;
  readonly due: contractc.Schema;
  readonly order: contractc.Schema;
};

// prettier-ignore
export declare const REQUEST_REQUIRED: readonly (keyof typeof REQUEST_PROP_TYPES)[];

// prettier-ignore
/** A row for each variant and each agent that sends it. */
export declare const REQUEST_VARIANTS: readonly (contractc.VariantRow & {
  readonly topic: Request["topic"];
  readonly requiredWhenTopic: readonly string[];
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
