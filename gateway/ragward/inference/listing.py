"""What `ragward models gather` put in a folder, and the digests that show it arrived whole."""

import hashlib
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, ValidationError

from ragward.durable import write_durably
from ragward.errors import Misconfigured, describe

LISTING = "gathered.json"


class Gathered(BaseModel):
    task: str
    model: str
    """With its revision, if it has one."""
    folder: Annotated[str, Field(pattern=r"^[\w-]+$")]
    sha256: dict[str, str]
    """Of each file, by its name."""

    def is_whole_in(self, root: Path) -> bool:
        return digests(root / self.folder) == self.sha256


class Listing(BaseModel):
    format: Literal[1] = 1
    models: list[Gathered] = []

    @classmethod
    def read(cls, root: Path) -> Self:
        """An empty one, if nothing was gathered there."""
        try:
            return cls.model_validate_json((root / LISTING).read_bytes())
        except FileNotFoundError:
            return cls()
        except ValidationError as error:
            raise Misconfigured(
                f"{root / LISTING} is damaged ({describe(error)}). Gather into a new folder."
            ) from None

    def find(self, task: str, model: str) -> Gathered | None:
        return next((one for one in self.models if (one.task, one.model) == (task, model)), None)

    def put(self, new: Gathered) -> None:
        earlier = self.find(new.task, new.model)
        self.models = [*(one for one in self.models if one is not earlier), new]

    def write(self, root: Path) -> None:
        write_durably(root / LISTING, self.model_dump_json(indent=2) + "\n", 0o644)


def digests(folder: Path) -> dict[str, str]:
    found = {}
    for path in sorted(filter(Path.is_file, folder.glob("*"))):
        with path.open("rb") as file:
            found[path.name] = hashlib.file_digest(file, "sha256").hexdigest()
    return found
