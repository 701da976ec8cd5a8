version: 1
name: code-review
