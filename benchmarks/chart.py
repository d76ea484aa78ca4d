"""The performance page's chart."""

from html import escape

_WIDTH, _LABELS, _ROW, _TOP = 760, 300, 30, 50


def bars(title: str, rows: list[tuple[str, float, bool]]) -> str:
    """Each row is a label, a value and whether it is ours."""
    scale = (_WIDTH - _LABELS - 70) / max(value for _, value, _ in rows)
    height = _TOP + _ROW * len(rows) + 10
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" role="img"'
        ' font-family="sans-serif" font-size="14" fill="#222">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{_WIDTH}" height="{height}" rx="8" fill="#fff"/>',
        f'<text x="16" y="30" font-size="16" font-weight="bold">{escape(title)}</text>',
    ]
    for number, (label, value, ours) in enumerate(rows):
        top, length = _TOP + _ROW * number, round(value * scale)
        colour = "#1d6b57" if ours else "#a8a8a8"
        parts += [
            f'<text x="{_LABELS - 10}" y="{top + 15}" text-anchor="end">{escape(label)}</text>',
            f'<rect x="{_LABELS}" y="{top}" width="{length}" height="20" fill="{colour}"/>',
            f'<text x="{_LABELS + length + 8}" y="{top + 15}">{value:,.0f}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
