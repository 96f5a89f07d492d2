"""The one reader of a site's settings, whichever host hands them over."""

import contextlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DEFAULT_TIMEOUT = 30.0
CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml")


class BadSetting(ValueError):
    """A setting cannot be used. The message says why."""


@dataclass(frozen=True)
class Settings:
    """What byhand needs to know of a site."""

    base: Path  # the folder that holds lessons/
    docs: str = "docs"  # from `base`
    nav: Any = None
    directory_urls: bool = True
    timeout: float = DEFAULT_TIMEOUT
    hidden: tuple[Any, ...] = ()  # patterns of the pages that are not built

    def shows(self, page: str) -> bool:
        """Whether the page at this path under the docs folder is built."""
        return not any(patterns.match_file(page) for patterns in self.hidden)


def read_settings(
    base: Path, config: Mapping[str, Any], *ours: Mapping[str, Any], drafts: bool = False
) -> Settings:
    """Settings from mkdocs.yml's keys and byhand's own options, of which the later win."""
    options = {name: value for given in ours for name, value in given.items() if value is not None}
    patterns = [config.get("exclude_docs"), None if drafts else config.get("draft_docs")]
    return Settings(
        base=base.resolve(),
        docs=Path(os.path.relpath(base / config.get("docs_dir", "docs"), base)).as_posix(),
        nav=config.get("nav"),
        directory_urls=bool(config.get("use_directory_urls", True)),
        timeout=seconds(options.get("timeout", DEFAULT_TIMEOUT)),
        hidden=tuple(_matcher(pattern) for pattern in patterns if pattern),
    )


def settings_in(base: Path) -> Settings:
    """Settings from the file in a folder, for a command that loads no builder."""
    import yaml

    file = next((base / name for name in CONFIG_NAMES if (base / name).exists()), None)
    try:
        # The base loader leaves tags such as !ENV and !!python/name alone.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        config = dict(yaml.load(file.read_bytes(), loader) or {}) if file else {}
        ours = (_our_options(config.get(key)) for key in ("markdown_extensions", "plugins"))
        return read_settings(base, config, *ours)
    except (yaml.YAMLError, ValueError, TypeError) as error:
        raise BadSetting(f"{file and file.name} cannot be used: {error}") from None


def seconds(value: Any) -> float:
    """The `timeout` option as a number."""
    with contextlib.suppress(ValueError, TypeError):
        if not isinstance(value, bool) and 0 < float(value) < 10**6:
            return float(value)
    raise BadSetting(f"timeout must be a positive number of seconds, not {value!r}")


def _matcher(patterns: Any) -> Any:
    if not isinstance(patterns, str):
        return patterns  # MkDocs has compiled them already
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(patterns.splitlines())


def _our_options(listed: Any) -> dict[str, Any]:
    entries = [listed] if isinstance(listed, dict) else listed or []
    named = (entry["byhand"] for entry in entries if isinstance(entry, dict) and "byhand" in entry)
    return dict(next(named, None) or {})
