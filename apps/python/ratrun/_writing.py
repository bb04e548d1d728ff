import os

from . import _engine
from ._arguments import warn, word

_MOST_PICTURED = 301 * 301


class Writable:
    """What mazes and routes share: text, files and pictures."""

    __slots__ = ()

    def _content(self) -> tuple[_engine.Maze, bytes]:
        raise NotImplementedError

    def _written(self, path: str, format: str | None) -> bytes:
        maze, route = self._content()
        content, notes = _engine.write(maze, path, word(format or "", "format"), route)
        warn(notes, 3)
        return content

    def to_text(self, format: str | None = None) -> str:
        """As text, digits, symbols, csv, walls, movingai, json, graph or svg."""
        if format == "npy":
            raise ValueError("npy is not text; use save")
        return self._written("", format).decode()

    def save(self, path: str | os.PathLike[str], format: str | None = None) -> None:
        """Writes the format that the extension names: one of `to_text`, or npy."""
        content = self._written(word(os.fsdecode(path), "path"), format)
        with open(path, "wb") as file:
            file.write(content)

    def _repr_svg_(self) -> str | None:
        maze, route = self._content()
        if maze.shape[0] * maze.shape[1] > _MOST_PICTURED:
            return None
        return _engine.write(maze, "", "svg", route)[0].decode()
