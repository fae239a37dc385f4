"""From a provider's claims to a user, groups and roles."""

from collections.abc import Mapping
from dataclasses import dataclass

from ragward.errors import Unauthenticated
from ragward.identity.claims import Claim, person, with_parents
from ragward.settings.identity import OidcSettings

Claims = Mapping[str, object]


@dataclass(frozen=True)
class _Preset:
    user: tuple[str, ...] = ("sub",)
    """Claims that no user can edit, joined by a slash."""
    roles: tuple[str, ...] = ("roles",)


_PRESETS = {
    "generic": _Preset(),
    # Entra's `sub` differs from one application to the next, and its user names can be changed.
    "entra": _Preset(user=("tid", "oid")),
    # Okta's `sub` is the login in an access token and the id in an ID token; `uid` is the id.
    "okta": _Preset(user=("uid",), roles=("groups",)),
    "keycloak": _Preset(roles=("realm_access.roles", "resource_access.{client}.roles")),
}


def claim_of(claims: Claims, settings: OidcSettings) -> Claim:
    preset = _PRESETS[settings.preset]
    paths = settings.role_claims or {
        path.format(client=client) for path in preset.roles for client in settings.audience
    }
    held = {value for path in paths for value in _strings(claims, path) or ()}
    roles = [role for role, values in settings.roles.items() if not held.isdisjoint(values)]
    user = _user(claims, (settings.user_claim,) if settings.user_claim else preset.user)
    return person(user, _groups(claims, settings), roles)


def scopes_of(claims: Claims) -> set[str]:
    listed = (_strings(claims, name) or () for name in ("scope", "scp"))
    return {scope for values in listed for value in values for scope in value.split()}


def _user(claims: Claims, paths: tuple[str, ...]) -> str:
    parts = []
    for path in paths:
        if not (isinstance(part := _at(claims, path), str) and part):
            raise Unauthenticated(f"The token has no claim '{path}' to name its user by.")
        parts.append(part)
    # At many providers, anyone can type another person's address into their own profile.
    if "email" in paths and claims.get("email_verified") not in (True, "true"):
        raise Unauthenticated("The token's e-mail address is not marked as verified.")
    return "/".join(parts)


def _groups(claims: Claims, settings: OidcSettings) -> list[str] | None:
    """None if the token does not hold them all."""
    path = settings.groups_claim or "groups"
    # Entra may be told to put groups in `roles`, which still holds the rest when they overflow.
    elsewhere = (_at(claims, f"_claim_names.{name}") for name in (path, "groups"))
    if claims.get("hasgroups") or any(source is not None for source in elsewhere):
        return None
    groups = _strings(claims, path)
    if groups and settings.preset == "keycloak":
        return [each for group in groups for each in with_parents(group)]
    return groups


def _strings(claims: Claims, path: str) -> list[str] | None:
    match value := _at(claims, path):
        case None:
            return None
        case str():
            return [value]
        case list() if all(isinstance(each, str) for each in value):
            return value
    raise Unauthenticated(f"The token's claim '{path}' is not a list of names.")


def _at(claims: object, path: str) -> object:
    """Follow a dotted path. A key may hold dots itself, as `https://corp.example/groups` does."""
    if not isinstance(claims, Mapping):
        return None
    if path in claims:
        return claims[path]
    for key, inner in claims.items():
        if path.startswith(f"{key}.") and (found := _at(inner, path[len(key) + 1 :])) is not None:
            return found
    return None
