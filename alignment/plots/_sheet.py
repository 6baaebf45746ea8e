"""Every figure is dark ink on white paper, so that it can be printed as it is."""

INK = "#26221c"
SHEET = {
    "font": {"color": INK, "size": 13, "family": "system-ui, sans-serif"},
    "paper_bgcolor": "#ffffff",
    "plot_bgcolor": "#ffffff",
}
