"""Each example in the guide must stand, word for word, in a lesson that is verified.

The examples are written out in the guide, not included, so that it also reads in a clone.
"""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

_EXAMPLE = re.compile(r'^```\w+ title="(lessons/[^"]+)"\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def check_examples(config: MkDocsConfig) -> None:
    """Fail the build if an example has drifted from its lesson."""
    base = Path(config.config_file_path).parent
    for page in sorted(Path(config.docs_dir, "guide").glob("*.md")):
        for name, example in _EXAMPLE.findall(page.read_text("utf-8")):
            if example not in (base / name).read_text("utf-8"):
                raise PluginError(f"{page.name} has an example that is not in {name}:\n{example}")
