"""Class lists. `reading.read` makes a roster of a file, and `planning` previews it or stores it.

1. Bytes become a table: `reading`, with `plain_text`, `sheet_reader` and, for linked files, `bundles`.
2. Columns get their fields: `columns`, by `headings` and `contents`. `reshaping` mends an unusual table.
3. Rows become pupils: `lists`, with `naming` and `cells` for names, and `skipping` and `roles` for the rest.
4. What is left over, or unlike the rest, goes to `doubts`.
5. Only now is the database read. `directory` finds the file's classes, and `matching` its pupils.
6. In a sync, `syncing` finds which pupils and teachers join and leave each class, by their `places`.

`records` holds what the steps pass on, and `words` the words that they know.
"""
