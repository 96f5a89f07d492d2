"""MkDocs hooks: byhand's plugin, with an on_* function here for each event that it handles."""

from mkdocs.config.defaults import MkDocsConfig

from byhand.hosts.plugin import LessonsPlugin
from examples import check_examples

plugin = LessonsPlugin()
plugin.load_config({})
globals().update({name: getattr(plugin, name) for name in vars(LessonsPlugin) if name[:3] == "on_"})


def on_pre_build(*, config: MkDocsConfig) -> None:
    """Check the guide, then the lessons."""
    check_examples(config)  # not a hook of its own, which would make each live edit a full build
    plugin.on_pre_build(config=config)
