"""The addresses that the first release published, which readers may have bookmarked.

Each is stored as {path: {anchor: "section section"}}, where a section stands for
`#anchor--section`. They were taken from that release's builds, so never generate them again.
"""

import json
import re
from pathlib import Path

STORED = json.loads((Path(__file__).parent / "release" / "addresses.json").read_text("utf-8"))


def missing_addresses(site_folder, stored):
    missing = []
    for path, anchors in stored.items():
        file = site_folder / path
        if file.is_dir():
            file /= "index.html"
        if not file.is_file():
            missing.append(path)
            continue
        page = file.read_text("utf-8") if anchors else ""
        ids = set(re.findall(r"""\sid=["']?([^"'\s>]+)""", page))
        for anchor, sections in anchors.items():
            wanted = [anchor, *(f"{anchor}--{section}" for section in sections.split())]
            missing += [f"{path}#{name}" for name in wanted if name not in ids]
    return missing
