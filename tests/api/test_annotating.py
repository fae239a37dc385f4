"""Sources as annotations, for any client and for Open WebUI. The upstream is scripted."""

import pytest

from tests.support.clients import openai_for
from tests.support.company import KEYWORDS_ONLY
from tests.support.gateway import serving, settings_in
from tests.support.upstream import ScriptedUpstream

WIKI = "https://wiki.example/leave"
ASKED = [{"role": "user", "content": "How many days of leave do staff get?"}]


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    """Three passages have one address, and the answer cites the first and the third."""
    with ScriptedUpstream() as upstream:
        upstream.script = "It depends [3], see [1]."
        model = {"base_url": upstream.base_url, "model": "scripted"}
        folder = tmp_path_factory.mktemp("annotating")
        with serving(settings_in(folder, upstream=model, models=KEYWORDS_ONLY)) as gateway:
            for days, site in enumerate(("Leeds", "Oslo", "Porto"), 25):
                text = f"Staff in {site} get {days} days of leave."
                gateway.put(site, text, title=site, trust="trusted", metadata={"url": WIKI})
            yield openai_for(gateway)


def completed(sdk, headers):
    asked = {"model": "ragward", "messages": ASKED, "extra_headers": headers}
    *_, annotated, last = sdk.chat.completions.create(**asked, stream=True)
    annotations = [each["url_citation"] for each in annotated.choices[0].delta.annotations]
    return [(each["title"], each["url"]) for each in annotations], last.ragward["sources"]


def responded(sdk, headers):
    response = sdk.responses.create(model="ragward", input=ASKED, extra_headers=headers)
    annotations = response.output[0].content[0].annotations
    return [(each.title, each.url) for each in annotations], response.ragward["sources"]


@pytest.mark.parametrize("ask", [completed, responded])
def test_only_what_is_cited_is_annotated(sdk, ask):
    annotations, sources = ask(sdk, {})
    assert [(source["number"], source["url"]) for source in sources] == [(1, WIKI), (3, WIKI)]
    assert annotations == [(source["title"], WIKI) for source in sources]


@pytest.mark.parametrize("ask", [completed, responded])
def test_open_webui_finds_each_source_at_its_number_and_no_address_to_send_away(sdk, ask):
    annotations, (first, third) = ask(sdk, {"X-OpenWebUI-Chat-Id": "7f3a"})
    assert annotations == [
        (f"[1] {first['title']}", "urn:ragward:source:1"),
        ("[2] Not cited", "urn:ragward:source:2"),
        (f"[3] {third['title']}", "urn:ragward:source:3"),
    ]
