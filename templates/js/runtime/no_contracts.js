// The registry has no contract, so there is nothing to check a value against.

const validate = (name) => lookUp({}, "agent or type", name);
const [parse, parsePartial, project, standardSchema] = [validate, validate, validate, validate];
const ask = async (name) => validate(name);
const merge = (replies) => Object.keys(replies).map(validate);
