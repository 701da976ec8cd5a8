"""Anthropic's Messages API as a dialect of `ScriptedApi`, and the turns that drive Claude Code."""

import json
from uuid import uuid4

from support.scripted_api import after_last, call, text_in


def delegate(agent, prompt, background=False, **more):
    arguments = {"description": "Test", "prompt": prompt, "run_in_background": background, **more}
    return call("Agent", subagent_type=agent, **arguments)


def workflow(body):
    return call("Workflow", script=f'export const meta = {{name: "test", description: "Test"}};\n{body}')


def structured(value):
    return call("StructuredOutput", **value)


class MessagesRequest(dict):
    """A request holds what the host sent to the model."""

    endpoint = "/v1/messages"

    @property
    def system(self):
        return text_in(self.get("system", ""))

    @property
    def tools(self):
        return {tool["name"]: tool for tool in self.get("tools", [])}

    @property
    def conversation(self):
        return text_in(self["messages"])

    @property
    def news(self):
        """Gives all that the model is told after its own last turn."""
        return text_in(after_last(self["messages"], lambda message: message["role"] == "assistant"))

    def stream(self, blocks):
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {"id": f"msg_{uuid4().hex}", "type": "message", "role": "assistant", "model": self["model"]}
        yield {"type": "message_start", "message": {**message, "content": [], "usage": usage}}
        for index, block in enumerate(blocks):
            if isinstance(block, str):
                start, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": block}
            else:
                start = {**block, "id": f"toolu_{uuid4().hex}", "input": {}}
                delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
            yield {"type": "content_block_start", "index": index, "content_block": start}
            yield {"type": "content_block_delta", "index": index, "delta": delta}
            yield {"type": "content_block_stop", "index": index}
        reason = "end_turn" if isinstance(blocks[-1], str) else "tool_use"
        yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
        yield {"type": "message_stop"}
