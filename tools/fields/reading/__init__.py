"""How the built-in roles read what a message tells of a farm. The words are in ../words/."""
