version: 1
name: syntax
agents:
  sorter:
    description: Use when: a message is about money
