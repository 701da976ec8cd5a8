version: 1
name: constraints
types:
  Code: {type: string, pattern: "^[A-Z]+$", max_length: 4}
  Entry:
    fields:
      age: {type: integer, min_length: 1}
      name: {type: string, minimum: 1}
      share: {type: number, minimum: 2, maximum: 1}
      whole: {type: integer, minimum: 0.2, maximum: 0.8}
      code: {type: Code, pattern: A, min_length: 5}
      slow: {type: string, pattern: "^(a+)+$"}
      flags: {type: string, pattern: "(?i)abc"}
      summary: {type: string, sentences: [5, 2]}
      files: {type: [string], changed_files: true}
