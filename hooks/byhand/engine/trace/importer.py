"""Import a lesson's helper modules: fresh for each run, and traced if they are its own files."""

import ast
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from byhand.engine.script.paper import importing_on_paper, paper_builtins, rewritten
from byhand.engine.trace.recorder import active_recorder
from byhand.model.catalogue import say

type Rewrite = Callable[[ast.Module], ast.Module]


@lru_cache(maxsize=64)
def compiled(text: str, file: str, rewrite: Rewrite | None, on_paper: bool) -> CodeType:
    """The code of an untraced script or helper."""
    tree = ast.parse(text, file)
    tree = rewrite(tree) if rewrite else tree
    return compile(rewritten(tree) if on_paper else tree, file, "exec", dont_inherit=True)


class _Loader(SourceFileLoader):
    own_name = ""  # set for a file in the lesson's own folder
    seen_as = ""  # the path that the helper takes itself to have
    rewrite: Rewrite | None = None

    def get_code(self, fullname: str) -> CodeType:
        # Always from source: bytecode is judged by file times, which can hide an edit.
        text = self.get_source(fullname) or ""
        if self.own_name and (recorder := active_recorder()):
            return recorder.compile(self.own_name, text, self.seen_as, importing_on_paper.get())[0]
        return compiled(text, self.seen_as, self.rewrite, importing_on_paper.get())

    def exec_module(self, module: ModuleType) -> None:
        if importing_on_paper.get():
            vars(module).update(paper_builtins())
        super().exec_module(module)


class Helpers:
    """A finder for modules in the lesson's folder and under lessons/."""

    def __init__(
        self,
        folder: Path,
        root: Path,
        *,
        libraries: bool,
        mirror: Path | None = None,
        rewrite: Rewrite | None = None,
    ) -> None:
        self.mirror, self.rewrite = mirror or root, rewrite  # where shared helpers seem to be
        self.folder, self.root, self.libraries = folder, root, libraries
        self.used: dict[str, Path] = {}
        sys.dont_write_bytecode = True
        sys.meta_path[:] = [self, *(f for f in sys.meta_path if not isinstance(f, Helpers))]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        """Take over the import of a helper, and refuse a library to naive.py."""
        top = name.partition(".")[0]
        if top in sys.stdlib_module_names or top.startswith(("_", "byhand")):
            return None
        if top == name or top in self.used:
            spec = PathFinder.find_spec(name, path or [str(self.folder), str(self.root)])
            # As on sys.path, a bare folder gives way to an installed package of its name.
            if spec and (spec.origin or path or not PathFinder.find_spec(name)):
                return self._adopt(spec)
        if not self.libraries and top not in self.used:
            raise ModuleNotFoundError(say("run.library", name=top))
        return None

    def _adopt(self, spec: ModuleSpec) -> ModuleSpec:
        self.used[spec.name] = file = Path(spec.origin or "")
        if file.suffix == ".py":
            spec.loader = loader = _Loader(spec.name, str(file))
            if file.is_relative_to(self.folder):
                loader.own_name = file.relative_to(self.folder).as_posix()
            else:
                spec.origin = str(self.mirror / file.relative_to(self.root))
            loader.seen_as, loader.rewrite = spec.origin or "", self.rewrite
        else:
            spec.submodule_search_locations = list(spec.submodule_search_locations or [])
        return spec

    def close(self) -> None:
        """Forget the helpers, and leave imports to Python again."""
        self.forget()
        sys.meta_path.remove(self)

    def forget(self) -> None:
        """Make the next run import its helpers anew."""
        for name in self.used:
            sys.modules.pop(name, None)
