"""The peer's index."""

from argparse import ArgumentParser, Namespace

from elasticsearch import Elasticsearch
from haystack_integrations.document_stores.elasticsearch import ElasticsearchDocumentStore

_MAPPING = {
    # Otherwise every hit comes back with its vector, as JSON.
    "_source": {"excludes": ["embedding"]},
    "properties": {
        "embedding": {"type": "dense_vector", "index": True, "similarity": "cosine"},
        "content": {"type": "text"},
        "title": {"type": "text"},
        "allow": {"type": "keyword"},
    },
    "dynamic": False,  # Haystack's keyword query searches every field that is indexed.
}


def parser() -> ArgumentParser:
    options = ArgumentParser()
    options.add_argument("--elasticsearch", required=True)
    options.add_argument("--index", required=True)
    return options


def open_store(options: Namespace) -> ElasticsearchDocumentStore:
    # The store connects with `GET /`, which the tests' small Elasticsearch does not serve.
    Elasticsearch.info = lambda client: client.cluster.health()
    return ElasticsearchDocumentStore(
        hosts=options.elasticsearch, index=options.index, custom_mapping=_MAPPING
    )
