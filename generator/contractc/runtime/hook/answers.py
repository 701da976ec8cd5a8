"""Answers in Claude Code's format, which the other hosts have taken over in part."""

from .settings import Answer

_MOST_CHARACTERS = 9_500  # Claude Code takes 10,000 from a hook


def deny(reason: str | None) -> Answer:
    """Gives the answer that stops a tool call, and shows the model the reason in place of a result."""
    if not reason:
        return None
    decision = {"permissionDecision": "deny", "permissionDecisionReason": reason[:_MOST_CHARACTERS]}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}


def send_back(reason: str | None) -> Answer:
    return {"decision": "block", "reason": reason[:_MOST_CHARACTERS]} if reason else None


def tell_user(text: str) -> Answer:
    return {"systemMessage": text[:_MOST_CHARACTERS]} if text else None


def tell_model(event_name: str, text: str) -> Answer:
    output = {"hookEventName": event_name, "additionalContext": text[:_MOST_CHARACTERS]}
    return {"hookSpecificOutput": output} if text else None


def put_above(reply: str, flag: str) -> Answer:
    """Gives the answer by which Copilot CLI passes a reply on with a flag above it."""
    return {"modifiedResponse": f"{flag}\n\n{reply}"} if flag else None
