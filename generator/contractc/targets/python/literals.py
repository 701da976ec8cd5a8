"""Users' text as Python source."""

_LONGEST_LINE = 400
_PIECE = 100


def docstring(text: str, indent: str = "") -> str:
    """Gives a literal that keeps the text's lines. `inspect.cleandoc` takes the indent off again."""
    first, *others = lines = [_escaped(line) for line in text.split("\n")]
    if max(map(len, lines)) > _LONGEST_LINE:
        pieces = (_escaped(text[start : start + _PIECE]) for start in range(0, len(text), _PIECE))
        return "(\n" + "".join(f'{indent}    "{piece}"\n' for piece in pieces) + f"{indent})"
    lines = [first, *(line and indent + line for line in others)]
    closing = f"\n{indent}" if others and others[-1] else indent if others else ""
    return '"""' + "\n".join(lines) + closing + '"""'


def _escaped(line: str) -> str:
    return "".join('\\"' if character == '"' else repr(character)[1:-1] for character in line)
