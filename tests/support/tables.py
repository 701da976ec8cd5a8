"""Markdown tables, as a browser would show them."""

import html
import re

from markdown_it import MarkdownIt


def tables(page):
    """Each table as a list of rows."""
    rendered = MarkdownIt("commonmark").enable("table").render(page)
    return [
        [
            [html.unescape(re.sub("<[^>]+>", "", cell)) for cell in re.findall("<t[hd]>(.*?)</t[hd]>", row)]
            for row in table.split("<tr>")[1:]
        ]
        for table in re.findall("<table>(.*?)</table>", rendered, re.DOTALL)
    ]


def table_with(page, *headings):
    """The rows of the first table that has these headings."""
    header, *rows = next(table for table in tables(page) if set(headings) <= set(table[0]))
    return [dict(zip(header, row, strict=True)) for row in rows]
