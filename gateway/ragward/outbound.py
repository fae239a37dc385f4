"""HTTP to a service that the settings name, with its private authority and its proxy."""

import ssl
from pathlib import Path

import httpx
from pydantic import SecretStr

from ragward.errors import Misconfigured


def open_client(section: str, ca_certs: Path | None, proxy: SecretStr | None) -> httpx.AsyncClient:
    """`section` is where the two settings stand, for errors. Time-outs are left to the caller."""
    tls = tls_context(ca_certs, f"{section}.ca_certs")
    return httpx.AsyncClient(
        verify=tls,
        proxy=_proxy(proxy, tls, f"{section}.proxy") if proxy else None,
        follow_redirects=False,  # A redirect would take the request to a host nobody chose.
        limits=httpx.Limits(max_connections=None, max_keepalive_connections=20),
        timeout=None,  # noqa: S113
    )


def checked_url(text: str, setting: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or not 0 <= (url.port or 0) <= 65_535:
        raise Misconfigured(f"{setting} is not an http or https URL with a valid host and port.")
    return url


def tls_context(ca_certs: Path | None, setting: str) -> ssl.SSLContext:
    if not ca_certs:
        return httpx.create_ssl_context()
    try:
        return ssl.create_default_context(cafile=ca_certs)
    except OSError:
        message = f"{setting}: {ca_certs} is not a readable file of PEM certificates."
        raise Misconfigured(message) from None


def _proxy(address: SecretStr, tls: ssl.SSLContext, setting: str) -> httpx.Proxy:
    url = checked_url(address.get_secret_value(), setting)
    return httpx.Proxy(url, ssl_context=tls if url.scheme == "https" else None)
