from html import escape


def plain_label(text: str, most: int = 70) -> str:
    """plotly reads tags and `%{...}` in its labels. This keeps a user's text as text."""
    short = text if len(text) <= most else f"{text[: most - 1]}…"
    return escape(short, quote=False).replace("%{", "%&#123;")
