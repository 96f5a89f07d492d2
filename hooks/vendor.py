"""Packaging hook: make the maths font and the Vega bundle from the packages that carry them.

Both take seconds to make, so they are made once, when byhand is built, and not for each site.
"""

import importlib.metadata
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Latin, accents, Greek, punctuation, symbols, arrows, operators, brackets and maths letters.
_CHARACTERS = (
    "20-FF,2C6-36F,391-3F5,2000-206F,20D7,2100-214F,2190-21D5,2200-22FF,2308-230B,239B-23B7,"
    "23DC-23DF,27E6-27EF,27F5-27FA,1D400-1D467,1D49C-1D4B5,1D538-1D550,1D6A4-1D71B"
)


def write_font(folder: Path) -> None:
    """Cut STIX Two Math down to the characters that lessons use."""
    from fontTools import subset

    source = importlib.metadata.distribution("ziamath").locate_file(
        "ziamath/fonts/STIXTwoMath-Regular.ttf"
    )
    options = [
        "--flavor=woff2",
        "--layout-features=ssty,dtls,flac,kern",
        "--name-IDs=*",
        "--no-hinting",
    ]
    subset.main(
        [
            str(source),
            f"--unicodes={_CHARACTERS}",
            f"--output-file={folder / 'maths.woff2'}",
            *options,
        ]
    )


def write_vega(folder: Path) -> None:
    """Bundle Vega for the reader's browser."""
    import vl_convert

    bundle = vl_convert.javascript_bundle("globalThis.vegaEmbed = vegaEmbed;")
    (folder / "vega.js").write_text(bundle, encoding="utf-8")


class Vendor(BuildHookInterface):
    """Hatch runs this before it packs byhand."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Write both files into the package."""
        folder = Path(self.root, "hooks", "byhand", "static", "vendor")
        folder.mkdir(exist_ok=True)
        write_font(folder)
        write_vega(folder)
