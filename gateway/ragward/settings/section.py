"""What the sections of the settings share."""

from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    SecretStr,
    model_validator,
)

from ragward.decoding import read_text
from ragward.errors import BadInput

_MAX_SECRET_BYTES = 65_536


def _service_url(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError("must start with http:// or https://")
    return url.rstrip("/")


ServiceUrl = Annotated[str, AfterValidator(_service_url)]
OptionalModel = Annotated[
    str | None, AfterValidator(lambda name: None if str(name).lower() == "none" else name)
]
WORDS = BeforeValidator(lambda value: value.split() if isinstance(value, str) else value)
"""For a list that may also be one string, with spaces between its items."""


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _secrets_from_files(cls, given: Any) -> Any:
        """Any secret NAME may be given as NAME_file, the path of a file that holds it."""
        if not isinstance(given, dict):
            return given
        values = dict(given)
        for name, field in cls.model_fields.items():
            if _is_secret(field.annotation) and (path := values.pop(f"{name}_file", None)):
                if values.get(name) is not None:
                    raise ValueError(f"give {name} or {name}_file, but not both")
                values[name] = _read_secret(f"{name}_file", Path(str(path)))
        return values


def _is_secret(annotation: object) -> bool:
    return annotation is SecretStr or any(map(_is_secret, get_args(annotation)))


def _read_secret(name: str, path: Path) -> str:
    # The path is not shown: a slip may have put the secret itself there.
    try:
        secret = read_text(path, limit=_MAX_SECRET_BYTES).strip()
    except BadInput as error:
        raise ValueError(f"{name}: {error}") from None
    if not secret:
        raise ValueError(f"{name}: the file is empty")
    return secret
