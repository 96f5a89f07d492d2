"""Find a project and read the few settings that matter, without loading a builder."""

from pathlib import Path
from typing import Any

from byhand.build.course import DEFAULT_TIMEOUT, Course
from byhand.build.site import Site
from byhand.load.pages import read_pages

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml")


class BadUsage(Exception):
    """The command cannot be carried out as given."""


def find_base(start: Path) -> Path:
    """The nearest folder, from `start` upward, that holds lessons/ or a site's settings."""
    for folder in (start, *start.parents):
        if (folder / "lessons").is_dir() or any((folder / name).exists() for name in CONFIG_NAMES):
            return folder
    raise BadUsage("there is no mkdocs.yml or lessons/ here or above. Start with: byhand init DIR")


def open_site(base: Path) -> Site:
    import yaml

    file = next((base / name for name in CONFIG_NAMES if (base / name).exists()), None)
    try:
        # The base loader leaves tags such as !ENV and !!python/name alone.
        settings = dict(yaml.load(file.read_bytes(), yaml.BaseLoader) or {}) if file else {}
        ours = _ours(settings.get("markdown_extensions")) | _ours(settings.get("plugins"))
        timeout = float(ours.get("timeout", DEFAULT_TIMEOUT))
        if not 0 < timeout < 10**6:
            raise ValueError("timeout must be a positive number of seconds")
    except (yaml.YAMLError, ValueError, TypeError) as error:
        raise BadUsage(f"{file and file.name} cannot be used: {error}") from None
    docs = settings.get("docs_dir", "docs")
    return Site(Course(base, timeout), read_pages(base / docs, settings.get("nav")), docs, True)


def _ours(listed: Any) -> dict[str, Any]:
    entries = [listed] if isinstance(listed, dict) else listed or []
    return next(
        (dict(e["byhand"] or {}) for e in entries if isinstance(e, dict) and "byhand" in e), {}
    )
