"""Class lists. `reading.read` makes a roster of a file, and `planning` previews it or stores it.

1. Bytes become a table: `reading`, with `plain_text`, `sheet_reader` and, for linked files, `bundles`.
2. Columns get their fields: `columns`, by `headings` and `contents`. `reshaping` mends an unusual table.
3. Rows become pupils: `lists`, with `cells` for names, and `skipping` and `roles` for other rows.
4. What is left over, or unlike the rest, goes to `doubts`.
5. Classes and rows are matched with the school's in `matching`, and `syncing` finds what a sync adds and
   removes. Only these and `planning` use the database.

`records` holds what the steps pass on, and `words` the words that they know.
"""
