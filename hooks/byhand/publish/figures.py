"""Draw a Vega-Lite spec as static SVG."""

import re
from typing import Any

from byhand.package import digest


def svg_of(spec: dict[str, Any]) -> str:
    """Raises ValueError if the spec is invalid."""
    import vl_convert  # large, and slow to start

    svg: str = vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
    # Vega numbers clip paths and gradients across calls; a page needs ids that repeat and differ.
    for position, name in enumerate(re.findall(r' id="([\w-]+)"', svg)):
        own = f"bh{digest(spec)[:8]}-{position}"
        svg = svg.replace(f' id="{name}"', f' id="{own}"').replace(f"url(#{name})", f"url(#{own})")
    svg = re.sub(
        r' (?:aria-\w+|role|pointer-events|xmlns:xlink|version)="[^"]*"(?=[^<>]*>)', "", svg
    )
    return re.sub(r"(\d\.\d\d)\d+(?=[^<>]*>)", r"\1", svg)
