"""Find the project that a command is meant for."""

from pathlib import Path

from byhand.build.settings import CONFIG_NAMES


class BadUsage(Exception):
    """The command cannot be carried out as given."""


def find_base(start: Path) -> Path:
    """The nearest folder, from `start` upward, that holds lessons/ or a site's settings."""
    for folder in (start, *start.parents):
        if (folder / "lessons").is_dir() or any((folder / name).exists() for name in CONFIG_NAMES):
            return folder
    raise BadUsage("there is no mkdocs.yml or lessons/ here or above. Start with: byhand init DIR")
