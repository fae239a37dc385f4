"""What an ingest key that is bound to a source can and cannot do, over HTTP."""

from itertools import count

import pytest

from ragward.audit.searches import EventQuery
from tests.support.gateway import serving, settings_in
from tests.support.identity import KEYWORDS_ONLY, bearer, create_key

ENG, BOARD = ["group:eng"], ["group:board"]
_NUMBERS = count()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    settings = settings_in(tmp_path_factory.mktemp("remit"), models=KEYWORDS_ONLY)
    remit = {"source": "wiki", "principals": [*ENG, "user:eng-*"]}
    keys = {
        trusted: create_key(settings, name, roles=["ingest"], remit=remit | {"trusted": trusted})
        for name, trusted in (("wiki", False), ("handbook", True))
    }
    with serving(settings) as site:

        def bound(method, path, trusted=False, **request):
            headers = bearer(keys[trusted])
            return site.http.request(method, f"/v1/documents/{path}", headers=headers, **request)

        site.bound = bound
        site.put("hr-rule", "Leave is granted.", source="hr")
        site.put("wiki-rule", "Builds are signed.", source="wiki", trust="trusted")
        yield site


def existing(site, **labels):
    """A new document, written by an operator."""
    name = f"page-{next(_NUMBERS)}"
    site.put(name, "Old words.", **{"source": "wiki", "allow": ENG} | labels)
    return name


def stored(site, name):
    return site.call(site.parts.index.documents, [name]).get(name)


def put(**fields):
    return "PUT", "", {"json": {"text": "New words."} | fields}


def access(**lists):
    return "PUT", "/access", {"json": lists}


DELETE = ("DELETE", "", {})
UPLOAD = ("PUT", "/file", {"files": {"file": ("a.txt", b"Words.")}, "data": {"allow": BOARD}})
SECRET = {"metadata": {"classification": "confidential"}}
REFUSED = {
    "another source": (None, put(allow=ENG, source="hr")),
    "a higher trust": (None, put(allow=ENG, trust="trusted")),
    "another group": (None, put(allow=[*ENG, *BOARD])),
    "everyone": (None, put(allow=["everyone"])),
    "a name that only begins alike": (None, put(allow=["group:engineers"])),
    "an upload": (None, UPLOAD),
    "superseding another source": (None, put(allow=ENG, metadata={"supersedes": ["hr-rule"]})),
    "superseding the trusted": (None, put(allow=ENG, metadata={"supersedes": ["wiki-rule"]})),
    "superseding a free id": (None, put(allow=ENG, metadata={"supersedes": ["hr-next"]})),
    "text under an inherited claim": ({"metadata": {"supersedes": ["hr-rule"]}}, put()),
    "text under an inherited list": ({"allow": BOARD}, put()),
    "widening": ({}, access(allow=BOARD)),
    "widening with the same text": ({}, put(text="Old words.", allow=BOARD)),
    "lifting a deny": ({"deny": ["user:bo"]}, access(allow=ENG, deny=[])),
    "lifting a deny by writing": ({"deny": ["user:bo"]}, put(deny=[])),
    "declassifying": (SECRET, put(text="Old words.", metadata={"classification": None})),
    "writing over another source": ({"source": "hr"}, put(source="hr")),
    "access in another source": ({"source": "hr"}, access(allow=[])),
    "deleting in another source": ({"source": "hr"}, DELETE),
    "writing over the trusted": ({"trust": "trusted"}, put()),
    "access to the trusted": ({"trust": "trusted"}, access(allow=[])),
    "deleting the trusted": ({"trust": "trusted"}, DELETE),
}
ALLOWED = {
    "a new document": (None, put(allow=[*ENG, "user:eng-ana"], deny=["user:bo"])),
    "new text": (SECRET | {"deny": ["user:bo"]}, put()),
    "narrowing any list": ({"allow": [*ENG, *BOARD]}, access(allow=BOARD, deny=["user:bo"])),
    "lifting a deny in its remit": ({"deny": ["user:eng-ana"]}, access(allow=ENG, deny=[])),
    "classifying": ({}, put(**SECRET)),
    "deleting": ({}, DELETE),
}


def attempt(site, labels, request):
    name = f"page-{next(_NUMBERS)}" if labels is None else existing(site, **labels)
    before, (method, suffix, body) = stored(site, name), request
    return name, site.bound(method, name + suffix, **body), stored(site, name) != before


@pytest.mark.parametrize("case", REFUSED)
def test_what_lies_outside_the_remit_is_refused_and_recorded(site, case):
    name, reply, changed = attempt(site, *REFUSED[case])
    assert (reply.status_code, changed) == (403, False), reply.text
    assert reply.json()["error"]["code"] == "outside_remit"
    last = site.call(site.parts.audit.search_events, EventQuery(document=name)).events[0]
    assert (last.action, last.user) == ("request_denied", "service:wiki")


@pytest.mark.parametrize("case", ALLOWED)
def test_what_lies_within_the_remit_is_done(site, case):
    _, reply, changed = attempt(site, *ALLOWED[case])
    assert (reply.is_success, changed) == (True, True), reply.text


def test_a_key_may_supersede_its_own_up_to_its_trust_and_its_source_goes_without_saying(site):
    body = {"text": "Words.", "allow": ENG, "trust": "trusted"}
    body["metadata"] = {"supersedes": ["wiki-rule", existing(site)]}
    assert site.bound("PUT", "next", trusted=True, json=body).status_code == 200
    assert stored(site, "next").source == "wiki"


def test_another_sources_id_is_a_conflict(site):
    assert site.bound("PUT", "hr-rule", json={"text": "Words."}).status_code == 409
