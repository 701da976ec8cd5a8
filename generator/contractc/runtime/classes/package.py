"""The package's functions, where they give Pydantic classes and take users' subclasses."""

from collections.abc import Callable, Collection, Mapping
from functools import cache, lru_cache
from typing import Any

from pydantic import ValidationError

from ..catalog import unpack_schema
from ..core.contract import Contract
from ..core.faults import ContractError, Fault
from ..core.profiles import encoding_of
from ..core.shapes import Shape
from ..core.tables import Catalog, Tables
from ..core.wording import quoted
from ..package.functions import Package, ParseOptions, accepted_value
from ..package.prompts import Prompts
from ..package.values import Builder
from .base import Checked, ClassKey
from .binding import Binding
from .building import InstanceBuilder, json_names
from .errors import faults_of_error
from .instances import Instance, Result, instance_json, one_level_as_json
from .narrowing import Narrowing
from .output_types import Output, is_stand_in, output_class
from .subclasses import PARSING, Parsing

_CLASSES_KEPT = 1024  # a program may make a subclass for each request


class PydanticPackage(Package):
    """`base` is that of the generated classes. `keywords` has the limits that each profile can state."""

    def __init__(
        self,
        tables: Tables,
        catalog: Callable[[], Catalog],
        prompts: Prompts,
        base: type[Checked],
        keywords: Mapping[str, Collection[str]],
    ) -> None:
        super().__init__(tables, catalog, prompts)
        self._base = base
        self._keywords = keywords
        self._classes: dict[ClassKey, type[Checked]] = {}
        base.__classes__, base.__binding_of__ = self._classes, staticmethod(cache(self._binding))
        self.output_type = lru_cache(_CLASSES_KEPT)(self._output_type)
        self._schema = lru_cache(_CLASSES_KEPT)(self._narrowed_schema)
        self._result_class = cache(self._new_result_class)

    def one_level_as_json(self, value: Any) -> Any:
        return one_level_as_json(value)

    def new_builder(self, contract: Contract) -> Builder:
        return self._builder_for(contract, contract.name)

    def contract_for(self, name: Any) -> Contract:
        if isinstance(name, str):
            return self.contract(name)
        self._schema(name, "direct")  # this raises for what cannot be honoured
        return self.contract(self._names_of(name)[0])

    def logged_name(self, name: Any) -> str:
        if isinstance(name, str):
            return name
        first, *others = self._names_of(name)
        return name.__record__ if others else first

    def parse(self, name: Any, reply: object, options: ParseOptions, context: Any = None) -> Any:
        if is_stand_in(name):
            return self._parse_whole(name.__output__.name, reply, options, context)
        contract = self.contract_for(name)
        if isinstance(reply, Instance):  # it is in no profile's form, and has no `result` around it
            contract = contract if isinstance(reply, Result) else contract.unwrapped
            options = options._replace(profile="direct")
        if not isinstance(name, str) and not isinstance(reply, name):
            return self._parse_as(name, contract, reply, options, context)
        value = accepted_value(self.verdict(contract, reply, options), options)
        return self.built(contract, value) if isinstance(name, str) else reply

    def result_class_named(self, name: str) -> Any:
        """Gives an agent's `Result` by its own name, under which a pickle or a checkpoint has stored it."""
        agent = name.removeprefix("Result[").removesuffix("]").replace(":", ".")
        if name == agent or agent not in self.tables["replies"]:
            raise AttributeError(name)
        return self._result_class(agent)

    def _parse_as(
        self, model: type[Checked], contract: Contract, reply: object, options: ParseOptions, context: Any
    ) -> Any:
        parsing = Parsing(model, contract, {} if context is None else context)
        instances: list[Checked] = []
        faults: list[Fault] = []

        def validate(value: Any) -> Any:
            token = PARSING.set(parsing)
            try:
                # A `before` validator may change its input in place.
                instances.append(
                    model.model_validate(instance_json(value), context=parsing.context, by_name=False)
                )
            except ValidationError as error:
                found = faults_of_error(error, value)
                # Of a reply that is no object, the contract says more, such as that it needs a `result`.
                if isinstance(value, dict) or (found[0]["path"], found[0]["code"]) != ("", "type"):
                    faults.extend(found)
            finally:
                PARSING.reset(token)
            return value if parsing.checked is None else parsing.checked

        verdict = self.verdict(contract, reply, options, prepare=validate)
        if faults:
            raise ContractError(verdict._replace(errors=[]).plus(faults).errors)
        accepted_value(verdict, options)
        return instances[0]

    def _parse_whole(self, name: Any, reply: object, options: ParseOptions, context: Any) -> Any:
        """Gives what a framework needs, which is an instance also where `parse` gives what is inside."""
        value = self.parse(name, reply, options, context)
        if isinstance(name, str) and self.contract(name).is_wrapped:
            return self._result_class(name).model_construct(result=value)
        return value

    def _output_type(self, name: Any, options: ParseOptions) -> Any:
        name = name.__output__.name if is_stand_in(name) else name
        contract = self.contract_for(name)
        if not contract.record:
            raise ValueError(
                f"a framework needs an object, and {quoted(name)} is none; name an agent that returns it"
            )
        output = Output(name, contract, options, self._parse_whole, self._schema)
        if isinstance(name, str) and contract.is_wrapped:
            title = "".join(filter(str.isalnum, name.title())) + "Reply"
            return output_class(self._result_class(name), title, output)
        base = self._class_for(contract.root["name"], None, name) if isinstance(name, str) else name
        return output_class(base, base.__name__, output)

    def _narrowed_schema(self, name: Any, profile: str) -> dict[str, Any]:
        name = name.__output__.name if is_stand_in(name) else name
        if isinstance(name, str):
            return unpack_schema(self.catalog(), name, profile)
        schema = unpack_schema(self.catalog(), self._names_of(name)[0], profile)
        return Narrowing(schema, encoding_of(profile), self._keywords[profile]).schema_of(name)

    def _names_of(self, model: Any) -> list[str]:
        """Gives the agents whose whole reply a class stands for, or else its record."""
        if not (
            isinstance(model, type) and issubclass(model, self._base) and hasattr(model, "__generated__")
        ):
            raise TypeError(f"{model!r} is neither a name nor a subclass of one of this package's classes")
        if output := getattr(model, "__output__", None):
            return [output.name] if isinstance(output.name, str) else self._names_of(output.name)
        if (contract := self._contract_of(model)).agent:
            return [contract.name]
        # An agent's contract differs from its record's in that it refuses injected fields.
        agents = [
            name
            for name, reply in self.tables["replies"].items()
            if reply["type"] == model.__record__ and "wrapped" not in reply and "tags" not in reply
        ]
        return agents or [model.__record__]

    def _contract_of(self, model: type[Checked]) -> Contract:
        """Gives the contract of a class. That of an agent's whole reply is held to that agent's."""
        if (
            model.__sender__
            and (reply := self.contract(model.__sender__, "code")).root["name"] == model.__record__
        ):
            return reply
        return self.contract(model.__record__)

    def _binding(self, model: type[Checked]) -> Binding:
        contract = self._contract_of(model)
        shape = contract.shape(contract.root, {contract.root.get("discriminator", ""): model.__variant__})
        builder = self._builder_for(contract, model.__sender__)
        return Binding(
            model, contract, shape, builder, json_names(model), takes_none=model.__absent__ is None
        )

    def _builder_for(self, contract: Contract, sender: str | None) -> Builder:
        def class_of(shape: Shape) -> type[Checked]:
            return self._class_for(shape.record["name"], shape.variant, sender)

        return InstanceBuilder(contract, class_of, self._base.__absent__)

    def _class_for(self, record: str, variant: str | None, sender: str | None) -> type[Checked]:
        return self._classes.get((record, variant, sender)) or self._classes[record, variant, None]

    def _new_result_class(self, agent: str) -> Any:
        """Gives a `Result` that knows its agent, and so can be built again from its dump."""
        members = {"__module__": self._base.__module__, "__record__": "", "__sender__": agent}
        return type(f"Result[{agent.replace('.', ':')}]", (self._base, Result), members)
