"""Answers one question: would this change discard something that a person wrote?

`whole_files` and `regions` compare generated text with its sum. Where git has merged it, no sum fits, and
`merge_edits` judges it line by line. `own_values` holds a file's other values to what they were.
"""
