"""Where things are: `ragward.yaml`, overridden by `RAGWARD_*` variables. Loaded once."""

import os
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from ragward.errors import Misconfigured, describe_fault
from ragward.settings.audit import AuditSettings as AuditSettings
from ragward.settings.identity import IdentitySettings as IdentitySettings
from ragward.settings.index import IndexSettings as IndexSettings
from ragward.settings.limits import LimitSettings as LimitSettings
from ragward.settings.models import ModelSettings as ModelSettings
from ragward.settings.routes import RouteName, RouteSettings
from ragward.settings.server import ConsoleSettings as ConsoleSettings
from ragward.settings.server import ServerSettings as ServerSettings
from ragward.settings.upstream import UpstreamSettings as UpstreamSettings
from ragward.settings.variables import Variables, refuse_misspelt_variables
from ragward.yamlfile import YamlFile

SETTINGS_FILE = "ragward.yaml"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="RAGWARD_",
        env_nested_delimiter="__",
        env_ignore_empty=True,
        extra="forbid",
        frozen=True,
    )

    version: Literal[1] = 1
    data_dir: Path = Path("data")
    keys_dir: Path = Path("keys")
    policy: str = "default"
    """A shipped policy's name, or a path."""
    server: ServerSettings = ServerSettings()
    console: ConsoleSettings = ConsoleSettings()
    identity: IdentitySettings = IdentitySettings()
    limits: LimitSettings = LimitSettings()
    index: IndexSettings = IndexSettings()
    audit: AuditSettings = AuditSettings()
    upstream: UpstreamSettings = UpstreamSettings()
    routes: dict[RouteName, RouteSettings] = {}
    models: ModelSettings = ModelSettings()

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return Variables(settings_cls, init_settings()), init_settings


def load_settings(path: Path | None = None) -> Settings:
    """Read the named file, else `RAGWARD_CONFIG`, else `./ragward.yaml` if there is one."""
    refuse_misspelt_variables(Settings)
    named = path or os.environ.get("RAGWARD_CONFIG")
    path = Path(named or SETTINGS_FILE)
    file = YamlFile.read(path) if named or path.exists() else None
    try:
        return Settings(**(_from_file(file) if file else {}))
    except ValidationError as error:
        if file and file.data.get("version") not in (None, 1):
            raise file.invalid(error) from None
        faults = (
            f"{_source_of(fault['loc'], file)}: {describe_fault(fault['loc'], fault['msg'])}"
            for fault in error.errors()
        )
        raise Misconfigured("\n".join(faults)) from None


def _from_file(file: YamlFile) -> dict[str, Any]:
    """The file's values, with its relative paths counted from the folder that it is in."""
    folder = file.path.absolute().parent
    values = {"data_dir": "data", "keys_dir": "keys"}
    values |= {str(name): value for name, value in file.data.items() if value is not None}
    return {name: _anchored(name, value, folder) for name, value in values.items()}


def _anchored(name: str, value: Any, folder: Path) -> Any:
    """A setting that holds a path is known by its name, in whichever section it is."""
    if isinstance(value, dict):
        return {key: _anchored(str(key), each, folder) for key, each in value.items()}
    if isinstance(value, list):
        return [_anchored(name, each, folder) for each in value]
    if isinstance(value, str) and (
        name.endswith(("_dir", "_file", "ca_certs")) or (name == "policy" and is_path(value))
    ):
        return str(folder / Path(value).expanduser())
    return value


def is_path(policy: str) -> bool:
    """Whether the `policy` setting names a file, not a shipped policy."""
    return Path(policy).stem != policy


def _source_of(location: tuple[int | str, ...], file: YamlFile | None) -> str:
    variable = "RAGWARD_" + "__".join(map(str, location)).upper()
    line = file.line_of(location) if file else None
    return f"{file.path}:{line}" if file and line and variable not in os.environ else variable
