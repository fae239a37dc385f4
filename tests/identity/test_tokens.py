from datetime import timedelta

import jwt
import pytest

from ragward.access import Caller
from ragward.errors import BadInput, Unauthenticated
from ragward.identity.tokens import Tokens
from ragward.keys import Key, Keyring
from tests.support.builders import KEYRING

ANA = Caller(user="ana", groups=["hr"], roles=["auditor"])
HOUR = timedelta(hours=1)
TOKENS = Tokens(KEYRING)


def forged(secret=KEYRING.current.secret, algorithm="HS256", **changes):
    claims = jwt.decode(TOKENS.issue(ANA, HOUR), options={"verify_signature": False}) | changes
    claims = {name: value for name, value in claims.items() if value is not None}
    return jwt.encode(claims, secret, algorithm, headers={"kid": KEYRING.current.id})


def test_a_token_names_its_caller():
    assert TOKENS.verify(TOKENS.issue(ANA, HOUR)) == TOKENS.verify(forged()) == ANA


def test_no_token_passes_for_a_service_key_or_an_operator():
    for name in ("service:siem", "cli:root"):
        with pytest.raises(BadInput, match="may not start with"):
            TOKENS.issue(Caller(user=name), HOUR)


def test_a_token_outlives_a_rotation_of_its_key():
    rotated = Tokens(Keyring((Key("00000002", b"n" * 32), *KEYRING.keys)))
    assert rotated.verify(TOKENS.issue(ANA, HOUR)) == ANA


@pytest.mark.parametrize(
    "changes",
    [
        {"secret": b"x" * 32},
        {"secret": None, "algorithm": "none"},
        {"exp": 1},
        {"exp": None},
        {"aud": "other"},
        {"iss": "other"},
        {"groups": None},
        {"groups": "hr"},
        {"roles": ["root"]},
    ],
    ids=str,
)
def test_any_other_token_is_refused(changes):
    with pytest.raises(Unauthenticated):
        TOKENS.verify(forged(**changes))
