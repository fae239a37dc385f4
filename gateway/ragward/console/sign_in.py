"""Signing in and out. Every way in ends in `start_session`; every page begins with `identify`."""

import re
from datetime import UTC, datetime, timedelta

import jwt
from litestar import Response, get, post
from litestar.datastructures import Cookie
from pydantic import BaseModel

from ragward.access import Caller
from ragward.api.bodies import HttpRequest
from ragward.api.context import Connection, gateway_of, recording_bars
from ragward.api.problems import report_rejection
from ragward.console.forms import read_form
from ragward.console.rendering import page, redirect
from ragward.console.sessions import Session, held
from ragward.console.site import ROOT, site_of
from ragward.errors import RagwardError, Unauthenticated
from ragward.identity.claims import Barred, Claim

SIGN_IN = f"{ROOT}/sign-in"
LONGEST_SESSION = timedelta(hours=12)
# Anything else could send the user on to another site.
_OWN_PAGE = re.compile(rf"{ROOT}(?:/[\w-]+)*(?:\?[\w%+=&.~*-]*)?", re.ASCII)


class _SignIn(BaseModel):
    token: str = ""
    then: str = ROOT


async def identify(connection: Connection) -> Caller:
    session = site_of(connection).sessions.open(connection.cookies)
    if session is None:
        raise Unauthenticated("Sign in first.", code="no_session")
    # As for a token, the directory has its say on every request.
    claim = Claim(session.caller, session.has_groups)
    caller = await gateway_of(connection).identity.resolve(claim)
    connection.state.session = session.model_copy(update={"caller": caller})
    return caller


async def start_session(
    connection: Connection, claim: Claim, expires: datetime, then: str = ROOT
) -> Response[str]:
    """Sign in one whose credential has been verified, for no longer than that lasts."""
    async with recording_bars(connection):
        await gateway_of(connection).identity.resolve(claim)
    ends = min(expires, datetime.now(UTC) + LONGEST_SESSION)
    session = Session(caller=claim.caller, has_groups=claim.has_groups, ends=ends)
    cookies = site_of(connection).sessions.seal(session)
    return _with_cookies(connection, redirect(then if _OWN_PAGE.fullmatch(then) else ROOT), cookies)


def end_session(connection: Connection, response: Response[str]) -> Response[str]:
    return _with_cookies(connection, response, {})


def sign_in_page(
    connection: Connection, then: str, problem: RagwardError | None = None
) -> Response[str]:
    ways = gateway_of(connection).identity.settings
    offered = {"by_token": ways.accepts_local_tokens, "sign_on": bool(ways.oidc.client_id)}
    if problem:
        report_rejection(connection, problem.status, problem.code)
    status = problem.status if problem else 200
    return page(connection, "sign_in", status, then=then, problem=problem, **offered)


@get("/sign-in", public=True)
async def show_sign_in(request: HttpRequest) -> Response[str]:
    return sign_in_page(request, request.query_params.get("then", ROOT))


@post("/sign-in", public=True)
async def sign_in(request: HttpRequest) -> Response[str]:
    form = await read_form(request, _SignIn)
    token = form.token.strip()
    try:
        claim = gateway_of(request).identity.local(token)
        expiry = jwt.decode(token, options={"verify_signature": False})["exp"]  # Verified above.
        return await start_session(request, claim, datetime.fromtimestamp(expiry, UTC), form.then)
    except (Unauthenticated, Barred) as refusal:
        return sign_in_page(request, form.then, refusal)


@post("/sign-out")
async def sign_out(request: HttpRequest) -> Response[str]:
    return end_session(request, redirect(SIGN_IN))


def cookie(connection: Connection, name: str, value: str, seconds: int | None = None) -> Cookie:
    """Without a value, it removes the cookie."""
    # Behind a proxy that ends TLS, only the headers tell. A liar weakens no cookie but their own.
    told = (connection.headers.get(header, "") for header in ("origin", "x-forwarded-proto"))
    schemes = (connection.scope["scheme"], site_of(connection).public_url or "", *told)
    return Cookie(
        key=name,
        value=value,
        path=ROOT,
        max_age=seconds if value else 0,
        secure=any(scheme.startswith("https") for scheme in schemes),
        httponly=True,
        samesite="lax",
    )


def _with_cookies(
    connection: Connection, response: Response[str], cookies: dict[str, str]
) -> Response[str]:
    """Set these, and remove what else is left of an earlier session. They go with the browser."""
    for name, value in (dict.fromkeys(held(connection.cookies), "") | cookies).items():
        response.set_cookie(cookie(connection, name, value))
    return response


ROUTES = (show_sign_in, sign_in, sign_out)
