"""One module a mechanic. Each changes a `Beat`; `Rules` calls those that a level needs."""
