from pydantic.json_schema import models_json_schema

from ragward.api.app import create_app
from ragward.api.schema import ErrorReply
from ragward.api.search import SearchReply


def test_no_two_models_share_a_name_in_the_schema(company):
    """They would overwrite each other in `components`, and a route would be described wrongly."""
    handlers = (h for route in create_app(company.parts).routes for h in route.route_handlers)
    bodies = {handler.opt["body"] for handler in handlers if "body" in handler.opt}
    _, together = models_json_schema([(body, "validation") for body in bodies])

    # Pydantic tells namesakes apart by putting their modules' names in front.
    assert [name for name in together["$defs"] if name.startswith("ragward__")] == []
    assert "/v1/messages" in company.http.get("/schema").json()["paths"]


def test_a_query_parameter_that_is_needed_is_described_so(company):
    impact = company.http.get("/schema").json()["paths"]["/v1/audit/impact"]["get"]
    assert [each["name"] for each in impact["parameters"] if each["required"]] == ["document"]


def test_each_operation_is_named_after_its_path_and_fails_in_the_gateways_shape(company):
    paths = company.http.get("/schema").json()["paths"]
    operations = [each for methods in paths.values() for each in methods.values()]
    names = {each["operationId"] for each in operations}
    assert len(names) == len(operations)
    assert {"post_search", "put_documents_item_access"} <= names
    assert {(*each["responses"],)[1:] for each in operations} == {("default",)}
    for path in ("/v1/search", "/v1/messages"):
        assert (
            ErrorReply.model_validate(company.http.post(path).json()).error.code == "invalid_token"
        )


def test_a_search_reply_has_all_and_only_the_fields_that_are_described(company):
    reply = company.search("annual leave").json()
    assert reply["passages"]
    assert SearchReply.model_validate(reply).model_dump(mode="json") == reply


def test_a_list_in_a_query_has_commas_and_no_parameter_may_be_repeated(company):
    events = company.http.get("/schema").json()["paths"]["/v1/audit/events"]["get"]
    assert [each["explode"] for each in events["parameters"] if "explode" in each] == [False]
    refusal = company.audit("records", user=["ana", "bo"])
    assert (refusal.status_code, "user: given twice" in refusal.text) == (400, True)
