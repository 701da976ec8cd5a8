"""Takes out of generated scripts the comments that turn Prettier off, for `prettier: false`.

A user's text is always quoted in a script, so such a line is ours. In markdown it may be the user's own, so
there the comments are left out where they would be added.
"""

import re

from contractc.workspace.outputs import File, Managed, Output

_COMMENT = re.compile(r"^ *// prettier-ignore\n", re.MULTILINE)


def without_prettier_comments(output: Output) -> Output:
    if isinstance(output, File) and output.path.endswith((".js", ".ts")):
        return output._replace(text=_COMMENT.sub("", output.text))
    if isinstance(output, Managed) and output.syntax == "javascript":
        return output._replace(
            regions={name: _COMMENT.sub("", text) for name, text in output.regions.items()}
        )
    return output
