"""The questions of the generated OpenCode plugin, which carries out the answers."""

from ..core.tables import Tables
from .enforcer import Answer, Enforcer, Event, Settings


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    enforcer = Enforcer(tables, settings, event["session"])
    agent = event["agent"]
    if "prompt" in event:
        reason = enforcer.why_not_send(agent, event["prompt"], is_follow_up="run" in event)
        return {"deny": reason} if reason else None
    if reason := enforcer.why_retry(agent, event["run"], event.get("reply", "")):
        return {"retry": reason}
    flag = enforcer.close(event["run"])
    return {"flag": flag} if flag else None
