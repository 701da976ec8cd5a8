"""The APIs that Copilot CLI, OpenCode, Codex and Gemini CLI speak, as dialects of `ScriptedApi`.

A request has `system`, `tools`, `model`, and `news`: all that the model is told after its own last turn.
"""

import json
import re
from uuid import uuid4

from support.scripted_api import after_last, text_in


class ChatRequest(dict):
    endpoint = "/v1/chat/completions"

    @property
    def system(self):
        return text_in([message for message in self["messages"] if message["role"] == "system"])

    @property
    def tools(self):
        return {tool["function"]["name"]: tool["function"] for tool in self.get("tools", [])}

    @property
    def model(self):
        return self["model"]

    @property
    def news(self):
        return text_in(
            after_last(self["messages"], lambda message: message["role"] in ("assistant", "system"))
        )

    def stream(self, blocks):
        calls = [
            {"index": index, "id": f"call_{uuid4().hex}", "type": "function", "function": _function(block)}
            for index, block in enumerate(block for block in blocks if not isinstance(block, str))
        ]
        text = "".join(block for block in blocks if isinstance(block, str))
        chunk = {"id": uuid4().hex, "object": "chat.completion.chunk", "created": 1, "model": self.model}
        delta = {"role": "assistant", "content": text, **({"tool_calls": calls} if calls else {})}
        end = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if calls else "stop"}
        yield {**chunk, "choices": [{"index": 0, "delta": delta}]}
        yield {**chunk, "choices": [end], "usage": {"prompt_tokens": 1, "completion_tokens": 1}}


class ResponsesRequest(dict):
    endpoint = "/v1/responses"

    @property
    def system(self):
        return text_in([item for item in self["input"] if item.get("role") == "developer"])

    @property
    def tools(self):
        """Gives the tools, with those that `exec` offers in its description."""
        offered = [tool for item in self["input"] for tool in item.get("tools", [])]
        tools = {inner["name"]: inner for tool in offered for inner in tool.get("tools", [tool])}
        return tools | dict.fromkeys(re.findall(r"^### `(\w+)`", tools["exec"]["description"], re.MULTILINE))

    @property
    def model(self):
        return self["model"]

    @property
    def news(self):
        def is_own(item):
            return item.get("role") == "assistant" or item.get("type", "").endswith("_call")

        return text_in(after_last(self["input"], is_own))

    def stream(self, blocks):
        response = {"id": f"resp_{uuid4().hex}"}
        yield {"type": "response.created", "response": response}
        for block in blocks:
            yield {"type": "response.output_item.done", "item": _response_item(block)}
        usage = {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
        yield {"type": "response.completed", "response": {**response, "usage": usage}}


class GeminiRequest(dict):
    endpoint = ":streamGenerateContent"

    @property
    def system(self):
        return text_in(self.get("systemInstruction"))

    @property
    def tools(self):
        return {
            tool["name"]: tool for group in self.get("tools", []) for tool in group["functionDeclarations"]
        }

    @property
    def model(self):
        return self.path.rpartition("/")[2].removesuffix(self.endpoint)

    @property
    def news(self):
        return text_in(after_last(self["contents"], lambda content: content["role"] == "model"))

    def stream(self, blocks):
        parts = [
            {"text": block}
            if isinstance(block, str)
            else {"functionCall": {"name": block["name"], "args": block["input"]}}
            for block in blocks
        ]
        yield {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}]}


def _function(block):
    return {"name": block["name"], "arguments": json.dumps(block["input"])}


def _response_item(block):
    if isinstance(block, str):
        return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": block}]}
    call_id = f"call_{uuid4().hex}"
    if block["name"] == "exec":
        return {
            "type": "custom_tool_call",
            "call_id": call_id,
            "name": "exec",
            "input": block["input"]["code"],
        }
    return {"type": "function_call", "call_id": call_id, "namespace": "collaboration", **_function(block)}
