"""The built-in roles' reading of a message about a fertilizer plan.

A message becomes tokens, and its tokens become clauses. A clause counts only if one reader accounts for every word in
it. Whatever is left goes to `not_understood`, as the user wrote it.
"""
