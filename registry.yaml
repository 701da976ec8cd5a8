# yaml-language-server: $schema=generated/registry.schema.json
version: 1
name: code-review
description: >-
  Code review by specialists whose findings are challenged blind, and delegation
  that is answered with evidence.

targets:
  schemas:
    profiles: [direct, portable, anthropic-strict, openai-strict, gemini]
  js:
    aliases: { DIMENSIONS: FINDING_VARIANTS }
  plugin: {}
  docs: {}
  editor: {}

types:
  # Review findings, which travel as JSON.

  Severity:
    enum:
      critical: Loses data, opens a breach or stops the service in normal use.
      high: Gives wrong results on a path that users will reach.
      medium: Fails in an uncommon case, or makes the next change hazardous.
      low: Worth mending, though nothing fails today.

  # Examples stand on the fields and not on whole findings, so that a new field
  # is one edit. Each variant refines them into a finding of its own kind.
  Finding:
    description: One problem in the change under review.
    discriminator: dimension
    fields:
      id:
        type: string
        required: true
        style: line
        description: A short label, unique in your reply.
        example: f1
      file:
        type: string
        required: true
        format: path
        description: From the root of the repository.
        example: src/cart.py
      line_start:
        type: integer
        required: true
        minimum: 1
        description: The first line at fault, in the file as it is now.
        example: 48
      line_end:
        type: integer
        minimum: 1
        at_least: line_start
        description: The last line at fault.
      title:
        type: string
        required: true
        style: line
        description: The claim, in a few words.
      description:
        type: string
        required: true
        style: paragraph
        max_length: 500
        description: >-
          What is wrong and what follows from it. Code belongs in `evidence` and
          `cross_file_refs`.
      severity: { type: Severity, required: true }
      confidence:
        type: number
        required: true
        minimum: 0
        maximum: 100
        description: How sure you are that the claim is true, however severe.
        example: 80
      dimension:
        type: string
        required: true
        description: The kind of finding, never your own name.
      origin:
        type: string
        description: Whether the change brought the problem in or only exposed it.
      evidence:
        type: string
        description: The code and the reasoning that prove the claim.
      suggestion:
        type: string
        description: How to mend it.
      claude_md_rule:
        type: string
        description: >-
          The written project rule that is broken, quoted with its file. Leave it
          out when you cite none.
      cross_file_refs:
        type: [string]
        description: Other places involved, each as `path:line`.
      suggested_fix_code:
        type: string
        requires: [line_end]
        description: Code that exactly replaces `line_start` to `line_end`.
      agent:
        type: string
        injected: agent
        description: The agent that reported it.
    variants:
      bug:
        description: The code gives a wrong result or hides a failure.
        refine:
          title: { example: mean() divides by zero }
          description:
            example: It can't take [].
          severity: { example: high }
        fields:
          hidden_errors:
            type: string
            description: The failures that a handler or a fallback swallows.
      security:
        description: Someone can do or learn what they should not.
        refine:
          title: { example: A negative quantity is paid out }
          description:
            example: add() trusts the posted quantity, so a total can fall below zero.
          severity: { example: critical }
        fields:
          attack_vector:
            type: string
            required: true
            description: Who sends what, how it reaches the flaw, and what they gain.
            example: A customer posts a quantity of -5 to /cart and is paid.
      cross_file_impact:
        description: The change breaks code that it did not touch.
        refine:
          title: { example: total() now returns cents }
          description:
            example: Two callers still format it as dollars, so they show 100 times the price.
          severity: { example: high }
        fields:
          affected_consumers:
            type: [string]
            required: true
            description: Each use that breaks, as `path:line`.
            example: ["src/mail/receipt.py:33", "src/export/csv.py:71"]
      test_coverage:
        description: A behaviour that matters could break with every test passing.
        refine:
          title: { example: The free shipping limit is untested }
          description:
            example: No test has an order of exactly 50.00.
        fields:
          criticality:
            type: number
            required: true
            minimum: 1
            maximum: 10
            description: What the regression would cost, from 1 (cosmetic) to 10 (lost data or money).
            example: 6
          failure_scenario:
            type: string
            required: true
            description: A plausible wrong edit that no test would catch, and its effect.
            example: Changing `>=` to `>` passes every test, and charges a 50.00 order for shipping.
      convention:
        description: The code breaks a written rule of the project.
        refine:
          title: { example: A price is held in a float }
          description:
            example: The discount is worked out in floats, which can lose a cent.
        requires: [claude_md_rule]
      intent:
        description: The code does not do what its specification says.
        refine:
          title: { example: add() takes a quantity of 0 }
          description:
            example: The specification asks for at least 1, and nothing checks it.
        fields:
          spec_text:
            type: string
            required: true
            description: The requirement that is not met, quoted with its source.
            example: 'docs/billing.md: "A quantity is at least 1."'
      comment_accuracy:
        description: A comment or a docstring says something false about the code.
        refine:
          title: { example: The docstring of total() says dollars }
          description:
            example: It returns cents.
          severity: { example: low }
      type_design:
        description: A type admits values that the program cannot handle.
        refine:
          title: { example: Line admits a negative quantity }
          description:
            example: Every user of Line has to check it, and two do not.
        fields:
          invalid_state_example:
            type: string
            description: Code that builds such a value and is not refused.
            example: Line(quantity=-5, price=10)
      simplification:
        description: Plainer code would behave exactly the same.
        refine:
          title: { example: The loop in total() is sum() }
          description:
            example: Six lines add up the prices by hand.
          severity: { example: low }
        fields:
          behavior_preserved:
            type: string
            required: true
            description: Why results, errors and side effects all stay as they are.
            example: Both forms add the same lines in the same order.

  Findings:
    description: What one reviewer found.
    fields:
      findings:
        type: [Finding]
        required: true
        description: The most severe first. Empty when there is nothing to report.
      complete:
        type: boolean
        required: true
        description: Whether you got through everything that you were given.
        example: true
      total_seen:
        type: integer
        required: true
        minimum: 0
        description: How many findings you saw, counting any that you had no room for.
        example: 1

  # `pick` is an allow-list, so a field that Finding gains never reaches the
  # challenger.
  ChallengeInput:
    description: A claim and its place, without the reasoning behind it.
    from: Finding
    pick: [title, description, file, line_start, line_end]

  ChallengeResult:
    description: What is left of a claim after an attempt to disprove it.
    fields:
      confidence_claim_is_correct:
        type: number
        required: true
        minimum: 0
        maximum: 100
        description: 0 when you disproved the claim, 100 when you proved it.
        example: 10
      justification:
        type: string
        required: true
        description: What you checked, and the lines that decide it.
        example: >-
          Line() refuses a quantity below 1 at src/billing/models.py:20, so
          total() can't be given one.

  # The evidence contract, which travels as markdown.

  DelegationContext:
    fields:
      original_request:
        type: string
        required: true
        heading: User's Original Request
        description: The user's whole request, word for word
      current_phase:
        type: string
        required: true
        style: line
        pattern: '^.+ \(Phase [0-9]+ of [0-9]+\)$'
        description: The phase's name, then (Phase N of M)
        example: Implementation (Phase 2 of 3)
      previous_phase_output:
        type: string
        required: true
        description: The key findings so far, or that this is the first phase
      target_project:
        type: string
        required: true
        description: The path of the project to work in

  Delegation:
    description: A task, with all that its receiver needs to do it.
    document: { title: "Delegation: {task}" }
    fields:
      task:
        type: string
        required: true
        style: line
        description: The task in a few words
      context: { type: DelegationContext, required: true, layout: labels }
      task_requirements:
        type: [string]
        required: true
        min_items: 1
        layout: numbered
        description: A deliverable, and where it goes
      constraints:
        type: [string]
        required: true
        layout: bullets
        description: A limit to work within
      acceptance_criteria:
        type: [string]
        required: true
        min_items: 1
        layout: checklist
        description: A result that can be measured
      response_requirements:
        type: string
        required: true
        description: The format that the receiver must answer in
        preset: >-
          Answer in your own output format. A Completion Report gives the status,
          every changed path, each decision with its reason, and a specific
          summary.
    rules:
      - rule: Pass on the user's whole request.
        weak: The user wants rate limiting.
        good: >-
          "Limit each API key to 100 requests a minute, but never throttle
          /health, and tell clients when to retry."
      - rule: Sum up the earlier work.
        weak: Research is done.
        good: All 14 routes pass through src/api/app.py, and Redis is already set up in src/cache.py.
      - rule: Name the deliverables and their number.
        weak: Add the limiter and some tests.
        good: Write 1 middleware and 3 tests (under the limit, over it, and /health).
      - rule: Make each criterion measurable.
        weak: The limiter works well.
        good: Request 101 within a minute gets status 429 and a Retry-After header.
      - rule: Say where files go.
        weak: Put it somewhere sensible.
        good: The middleware goes in src/api/limits.py and its tests in tests/api/test_limits.py.
    avoid:
      - A task that does not say which things, where, and what to do with them.
      - Holding back the researcher's findings or the user's request.
      - Accepting COMPLETE without a review.
      - Skipping the review after a fix.

  WorkStatus:
    enum:
      COMPLETE: All of it is done.
      PARTIAL: Named items remain.
      BLOCKED: Named items cannot go on.

  FileAction:
    enum: [created, modified, deleted, renamed]

  FileChange:
    fields:
      file:
        type: string
        required: true
        format: path
        description: The full path from the project's root
      action: { type: FileAction, required: true }
      description:
        type: string
        required: true
        description: What changed in it

  Decision:
    fields:
      decision: { type: string, required: true, description: What you chose }
      rationale: { type: string, required: true, description: Why you chose it }

  Blocker:
    fields:
      blocker:
        type: string
        required: true
        description: The item that is not done, and what stops it
      attempted_resolution:
        type: string
        required: true
        description: What you tried
      needs:
        type: string
        required: true
        description: What would let it go on

  CompletionReport:
    description: What was done for a delegation, told so that it can be checked.
    document: { title: Completion Report, code_blocks: false, strict: true }
    fields:
      status: { type: WorkStatus, required: true }
      task_received:
        type: string
        required: true
        sentences: [1, 2]
        description: The task as you understood it
      actions_taken:
        type: [string]
        required: true
        min_items: 1
        layout: numbered
        lint: [specific]
        description: One step, naming its path or its search
      files_changed:
        type: [FileChange]
        required: true
        layout: table
        changed_files: true
      key_decisions:
        type: [Decision]
        required: true
        heading: Key Decisions Made
        layout: bullets
        item: "{decision}: {rationale}"
      output_summary:
        type: string
        required: true
        sentences: [2, 5]
        lint: [specific, quantified]
        description: The result, with counts, names and patterns
      blockers:
        type: [Blocker]
        heading: Blockers (if PARTIAL or BLOCKED)
        layout: table
        min_items: 1
        required_when: { status: [PARTIAL, BLOCKED] }
        only_when: { status: [PARTIAL, BLOCKED] }
      suggestions:
        type: [string]
        required: true
        layout: bullets
        description: A next step that someone can act on
    rules:
      - rule: Be specific.
        weak: Improved the API.
        good: Added `RateLimiter`, which answers 429 once a key is over its limit.
      - rule: Give every file its full path.
        weak: Edited the app file.
        good: Registered the middleware in src/api/app.py.
      - rule: Give the reason for each choice.
        weak: Used Redis.
        good: "Kept the counters in Redis: the 4 workers share no memory."
      - rule: Put numbers on the work.
        weak: Added some tests.
        good: Added 3 tests, and all 58 in tests/api/ pass.
      - rule: Include no diffs, code blocks or pasted file contents.
        weak: "Here is the new file in full:"
        good: src/api/limits.py holds 1 class of 40 lines.
      - rule: >-
          Give no vague status. Use PARTIAL when you could do the rest yourself,
          and BLOCKED when it needs a decision, access or a fix from someone else.
        weak: Mostly done.
        good: PARTIAL, with the missing Retry-After header listed under Blockers.
    avoid:
      - Claiming work without saying where, what and how many.
      - File contents in place of a summary.
      - COMPLETE when items were skipped.
      - Leaving out Suggestions.
      - A summary that would fit any task.

  ReviewStatus:
    enum:
      APPROVED: Nothing has to change.
      CHANGES REQUIRED: The blocking issues have to be fixed first.
      NEEDS DISCUSSION: The orchestrator has to settle a question first.

  ReviewedFile:
    fields:
      file:
        type: string
        required: true
        format: path
        description: The full path from the project's root
      verdict:
        type: string
        required: true
        description: Whether this file passes
      issues:
        type: string
        required: true
        description: Its issues in a few words, or None

  Issue:
    fields:
      # Not `format: path`, since a line number may follow.
      file: { type: string, required: true, description: The path and line }
      issue: { type: string, required: true, description: What is wrong }
      fix: { type: string, required: true, description: What to do about it }

  ReviewVerdict:
    description: Whether delegated work can be accepted.
    document: { title: Review Verdict, strict: true }
    fields:
      status:
        { type: ReviewStatus, required: true, heading: "Status: {status}" }
      files_reviewed:
        type: [ReviewedFile]
        required: true
        min_items: 1
        layout: table
      blocking_issues:
        type: [Issue]
        heading: Blocking Issues (must fix before approval)
        layout: numbered
        item: "{file}: {issue} → {fix}"
        min_items: 1
        required_when: { status: [CHANGES REQUIRED] }
        only_when: { status: [CHANGES REQUIRED, NEEDS DISCUSSION] }
      should_fix_issues:
        type: [Issue]
        heading: Should-Fix Issues (fix recommended)
        layout: numbered
        item: "{file}: {issue} → {fix}"
      improvements:
        type: [string]
        heading: Improvements (optional enhancements)
        layout: numbered
        description: An idea that the work can do without
    rules:
      - rule: Give each issue its place, its effect and a fix.
        weak: The limiter has a race.
        good: >-
          src/api/limits.py:31: two workers can both read 99 and both let a
          request in → use one INCR and test its result
      - rule: Make a file's Verdict Pass, or Fail if it has a blocking issue.
        weak: Looks fine overall
        good: Pass
      - rule: Put a question under Blocking Issues, with the answer that you recommend as its fix, and make the status NEEDS DISCUSSION.
        weak: One question, though. Is the limit for each key?
        good: >-
          src/api/limits.py:12: the request does not say whether the limit is
          for each key or each user → limit each key
    avoid:
      - Approving on the strength of the report, without opening the files.
      - Blocking on a matter of taste.

blocks:
  false-positive-exclusions: prompts/blocks/false-positive-exclusions.md
  complete-read: prompts/blocks/complete-read.md

roles:
  # With no shell and no writing tool, the reply is the only thing that comes out.
  discovery:
    tools: &read-only [Read, Grep, Glob, LSP]
    allowed_tools: *read-only
    model: sonnet
    effort: high
    blocks: [false-positive-exclusions, complete-read]

agents:
  bug-detector:
    role: discovery
    description: Reviews a change for wrong results, crashes, races and failures that are silently swallowed.
    model: opus
    color: red
    prompt: prompts/bug-detector.md
    returns: Findings
    variants: [bug]

  security-reviewer:
    role: discovery
    description: Reviews a change for flaws that an attacker can reach, from untrusted input to its effect.
    model: opus
    color: orange
    prompt: prompts/security-reviewer.md
    returns: Findings
    variants: [security]

  cross-file-impact:
    role: discovery
    description: Finds the callers, implementations and stored data that a change breaks without touching them.
    color: yellow
    prompt: prompts/cross-file-impact.md
    returns: Findings
    variants: [cross_file_impact]

  test-analyzer:
    role: discovery
    description: Finds behaviour in a change that could break while every test still passes.
    color: green
    prompt: prompts/test-analyzer.md
    returns: Findings
    variants: [test_coverage]

  conventions-and-intent:
    role: discovery
    description: Holds a change against the project's written rules, its specification and its own comments.
    effort: medium
    color: blue
    prompt: prompts/conventions-and-intent.md
    returns: Findings
    variants: [convention, intent, comment_accuracy]

  type-design-analyzer:
    role: discovery
    description: Reviews new and changed types for invalid states that they let through.
    color: purple
    prompt: prompts/type-design-analyzer.md
    returns: Findings
    variants: [type_design]

  code-simplifier:
    role: discovery
    description: Proposes plainer code for a change, with exactly the same behaviour.
    effort: medium
    color: cyan
    prompt: prompts/code-simplifier.md
    returns: Findings
    variants: [simplification]

  challenger:
    description: >-
      Tries to disprove one review finding, blind to its evidence. The prompt is a
      JSON object with the finding's title, description, file, line_start and
      line_end, and nothing else.
    tools: *read-only
    model: opus
    effort: high
    color: pink
    blocks: [complete-read]
    prompt: prompts/challenger.md
    receives: ChallengeInput
    returns: ChallengeResult

  developer:
    description: Makes a change and tests it. Takes a Delegation and answers with a Completion Report.
    tools: [Read, Edit, Write, Bash, LSP]
    model: sonnet
    effort: high
    color: green
    blocks: [complete-read]
    prompt: prompts/developer.md
    receives: Delegation
    returns: CompletionReport

  researcher:
    description: Answers questions about code without changing it. Takes a Delegation and answers with a Completion Report.
    tools: [Read, Grep, Glob, LSP, WebFetch, WebSearch]
    model: sonnet
    effort: medium
    color: blue
    blocks: [complete-read]
    prompt: prompts/researcher.md
    receives: Delegation
    returns: CompletionReport
    # The report's own rules are written for someone who changes code.
    rules:
      - rule: Lead the summary with the answer.
        weak: I looked into how requests are handled.
        good: No route is rate limited, and all 14 pass through src/api/app.py.
      - rule: Give each fact its full path and line, or its address.
        weak: The app file sets up the middleware.
        good: src/api/app.py:31 registers the 3 middlewares.
      - rule: Count what you found, and give the searches that found nothing.
        weak: Most routes use the cache.
        good: 11 of the 14 routes use it, and Grep for `throttle` in src/ finds nothing.
      - rule: Keep what you saw apart from what you infer, and give the reason.
        weak: The workers share state.
        good: "Took the workers for separate processes: deploy/run.sh:4 starts 4 of them."
      - rule: Include no code blocks or pasted file contents.
        weak: "Here is the file in full:"
        good: src/cache.py:12 makes the 1 Redis client.
      - rule: >-
          Give no vague status. Use PARTIAL when more searching could answer the
          rest, and BLOCKED when it needs access or a decision from someone else.
        weak: Mostly answered.
        good: PARTIAL, with the open question listed under Blockers.
    avoid:
      - A tour of the files in place of an answer.
      - COMPLETE when a question is still open.
      - Calling something absent after one search.
      - Leaving out Suggestions.

  reviewer:
    description: Checks a developer's work against what was asked. Takes a Delegation and answers with a Review Verdict.
    tools: [Read, Bash, LSP]
    model: opus
    effort: high
    color: purple
    blocks: [complete-read]
    prompt: prompts/reviewer.md
    receives: Delegation
    returns: ReviewVerdict

loops:
  review:
    description: A developer's work is accepted only once a reviewer approves it.
    workers: [developer]
    work: CompletionReport.status
    done: [COMPLETE]
    verdict: ReviewVerdict.status
    outcomes:
      APPROVED: proceed
      CHANGES REQUIRED: rework
      NEEDS DISCUSSION: decide
    max_cycles: 3
    carry: [blockers, blocking_issues, should_fix_issues]
    collect: [suggestions, improvements]

skills:
  evidence-contract:
    description: >-
      The templates and rules for handing work between agents. Use it when
      delegating a task, when reporting back on one, or when designing a handoff.
    prompt: prompts/evidence-contract.md
    documents: [Delegation, CompletionReport, ReviewVerdict]
    loops: [review]
