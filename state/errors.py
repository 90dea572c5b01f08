"""Errors whose message is written for the person who caused them."""


class InputRefused(Exception):
    """The input cannot be used. The message names the file, row or field, and the cause."""


class NotFound(InputRefused):
    """There is no such thing, or none that this user may see."""


class AlreadyDecided(InputRefused):
    """An approval can be decided only once."""


class ThreadBusy(InputRefused):
    """Another process holds the conversation."""


class NoSolution(Exception):
    """The input is sound, and what it asks for cannot be had."""


class DatabaseUnavailable(Exception):
    """The database server went away. Nothing is half done, so the work can be repeated once it is back."""


class DatabaseUnreachable(InputRefused, DatabaseUnavailable):
    """At a start, when nobody can tell a wrong address from a server that is down."""
