"""The listener and the console."""

from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, IPvAnyNetwork, SecretStr, model_validator

from ragward.settings.section import WORDS, Section, ServiceUrl

Seconds = Annotated[int, Field(ge=0, le=3_600)]
Networks = Annotated[tuple[IPvAnyNetwork, ...], WORDS]


class ServerSettings(Section):
    host: str = "127.0.0.1"
    port: int = Field(default=8080, ge=0, le=65_535)
    public_url: ServiceUrl | None = None
    """Where clients reach the gateway, such as `https://ragward.example`."""

    tls_cert_file: Path | None = None
    """PEM: the certificate, and then any intermediates."""
    tls_key_file: Path | None = None
    tls_key_password: SecretStr | None = None
    trusted_proxies: Networks = ()
    """Whose `X-Forwarded-For` is believed. Anyone else could choose the address in the record."""

    max_in_flight: int = Field(default=512, ge=1)
    max_queued: int = Field(default=512, ge=0)
    queue_seconds: float = Field(default=10, gt=0, le=3_600)

    startup_seconds: Seconds = 60
    """How long a start waits for an index or a log that is down or busy."""
    shutdown_delay_seconds: Seconds = 0
    """How long it goes on taking requests after a signal to stop, while `/readyz` fails."""
    drain_seconds: Seconds = 30
    """How long answers under way may go on after that."""

    metrics_from: Networks = (ip_network("127.0.0.0/8"), ip_network("::1"))
    """Who may read `/metrics`, unless there is a token."""
    metrics_token: Annotated[SecretStr, Field(min_length=16)] | None = None

    @model_validator(mode="after")
    def _a_certificate_has_a_key(self) -> Self:
        if (self.tls_cert_file is None) != (self.tls_key_file is None):
            raise ValueError("give both tls_cert_file and tls_key_file, or neither")
        return self


class ConsoleSettings(Section):
    trace_url: str | None = Field(default=None, pattern=r"^https?://\S*\{trace_id\}\S*$")
    """Where a trace is shown, with `{trace_id}` in the place of its id."""
