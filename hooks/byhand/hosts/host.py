"""What the extension needs from whichever builder runs it."""

from collections.abc import Callable
from dataclasses import dataclass

from byhand.build.site import Body, Site


@dataclass
class Host:
    """What the builder tells the extension about the page in hand."""

    site: Site
    path: str
    lenient: bool = False  # show problems on the page, in place of raising them
    defer: Callable[[Body], str] = lambda body: body.html
