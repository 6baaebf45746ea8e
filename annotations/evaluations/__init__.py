"""How well the machine finds the links that people made."""
