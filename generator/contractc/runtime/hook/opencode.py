"""Answers the questions of the generated OpenCode plugin, which carries the answers out."""

from ..core.tables import Tables
from .enforcer import Enforcer
from .settings import Answer, Event, Settings


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    enforcer = Enforcer(tables, settings, event["session"], event.get("cwd", "."))
    agent, run = event["agent"], event["run"]
    if "prompt" in event:
        if reason := enforcer.why_not_send(agent, event["prompt"], is_follow_up=event["isFollowUp"]):
            return {"deny": reason}
        enforcer.begin(agent, run)
        return None
    if "reply" in event and (reason := enforcer.why_retry(agent, run, event["reply"])):
        return {"retry": reason}
    flag = enforcer.close(run)
    return {"flag": flag} if flag else None
