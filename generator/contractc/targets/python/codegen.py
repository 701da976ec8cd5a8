"""The one place that calls datamodel-code-generator.

It takes milliseconds over each class, and a large registry has thousands that differ only in their
names. So it is given schemas with blanks for all names and texts, each distinct one once, and the
code that it writes is filled in afterwards. That also keeps users' text away from its renaming.
"""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from contractc.targets.build import Memo

_BATCH_SIZE = 32
_STUB = re.compile(r'"#/\$defs/(Blank\d+)"')
_DEFINITION = re.compile(
    r"^class (?P<class>Form\d+)\(Base\):\n(?P<body>(?: .*\n)+)"
    r'|^(?P<alias>Form\d+) = TypeAliasType\("\w+", (?P<value>.*)\)$',
    re.MULTILINE,
)
_WORD = re.compile(r"'blank-\d+'|\w+")


class Blanks:
    """Hands out the blanks for one schema, and remembers what belongs in each."""

    def __init__(self) -> None:
        self._fillings: dict[str, str] = {}

    def texts(self, texts: Iterable[str]) -> str:
        """For a description, or for all the values of an enum."""
        blank = f"blank-{len(self._fillings)}"
        self._fillings[repr(blank)] = ", ".join(map(repr, texts))
        return blank

    def property(self, wire_name: str, attribute: str) -> str:
        """A key that is no identifier makes the generator write an alias."""
        identifier = f"blank_{len(self._fillings)}"
        key = identifier if wire_name == attribute else self.texts([wire_name])
        self._fillings[identifier] = attribute
        return key

    def reference(self, annotation: str) -> dict[str, str]:
        blank = f"Blank{len(self._fillings)}"
        self._fillings[blank] = annotation
        return {"$ref": f"#/$defs/{blank}"}

    def fill(self, code: str, respell: Callable[[str], str]) -> str:
        """`respell` gets each word that is the generator's own."""
        return _WORD.sub(lambda word: self._fillings.get(word[0]) or respell(word[0]), code)


def code_for(schemas: list[Mapping[str, Any]], memo: Memo) -> list[str]:
    """For each object schema the body of its class, and for any other its annotation."""
    forms = [json.dumps(schema) for schema in schemas]
    written: dict[str, str] = {}
    for batch in _batches(sorted(set(forms))):
        code = memo(_generate, "\n".join(batch))
        for found in _DEFINITION.finditer(code + "\n"):
            number = (found["class"] or found["alias"]).removeprefix("Form")
            written[batch[int(number)]] = found["body"] or found["value"]
    return [written[form] for form in forms]


def _batches(forms: list[str]) -> Iterable[list[str]]:
    """A form's batch depends on little but the form, so after an edit most batches are remembered."""
    count = 1 << (len(forms) // _BATCH_SIZE).bit_length()
    batches = defaultdict(list)
    for form in forms:
        batches[zlib.crc32(form.encode()) % count].append(form)
    return batches.values()


def _generate(forms: str) -> str:
    from datamodel_code_generator import (
        DataModelType,
        InputFileType,
        LiteralType,
        PythonVersion,
        TargetPydanticVersion,
        generate,
    )

    stubs = {name: {"type": "object", "properties": {"a": {}}} for name in _STUB.findall(forms)}
    schemas = {f"Form{number}": json.loads(form) for number, form in enumerate(forms.split("\n"))}
    code = generate(
        json.dumps({"$defs": stubs | schemas}),
        input_file_type=InputFileType.JsonSchema,
        output_model_type=DataModelType.PydanticV2BaseModel,
        target_python_version=PythonVersion.PY_311,
        target_pydantic_version=TargetPydanticVersion("2.14"),
        base_class="base.Base",
        use_missing_sentinel=True,
        enum_field_as_literal=LiteralType.All,
        use_annotated=True,
        field_constraints=True,
        use_type_alias=True,
        skip_root_model=True,
        disable_timestamp=True,
        formatters=[],
    )
    return str(code)
