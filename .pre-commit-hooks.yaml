# Both run on every commit: a prompt, a block or a deleted file can make the output stale too.
- id: contractc-check
  name: contractc check
  description: Stops a commit whose generated files do not match the registry, or were never added.
  entry: contractc check --require-tracked
  language: python
  always_run: true
  pass_filenames: false

- id: contractc-generate
  name: contractc generate
  description: Regenerates, and stops the commit if that changed a file, or if one was never added.
  entry: contractc generate --require-tracked
  language: python
  always_run: true
  pass_filenames: false
