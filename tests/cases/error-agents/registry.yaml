version: 1
name: agents
types:
  Mood: {enum: [glad, sad]}
  reply: {fields: {text: {type: string}}}
roles:
  reader: {allowed_tools: [Read, Grep]}
agents:
  greedy: {role: reader, description: Wants a shell., tools: [Read, Bash]}
  silent: {role: reader, description: Leaves tools out.}
  Silent: {description: Differs in case., tools: []}
  sly: {role: reader, description: Hides tools., tools: [], frontmatter: {tools: [Bash]}}
  blank: {description: Neither all nor none., tools: }
  reply: {description: Is named like a type., returns: Mood}
  far: {description: Reads from anywhere., prompt: /etc/hostname}
  odd: {description: Has new values., tools: [read], model: sonet, effort: extreme, color: teal}
  two words: {description: Has a space.}
