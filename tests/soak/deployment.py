"""Two replicas with all that they depend on, and the clients that keep them busy."""

import random
import shutil
import string
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count

from ragward.keys import create_keys
from tests.audit.samples import Place
from tests.soak.replica import SOAK, Replica, Reply, until
from tests.soak.stand_ins import CANARY, HOLD, Collector, Model
from tests.support.elasticsearch import ElasticsearchServer
from tests.support.postgres import PostgresServer

QUESTION = "What is the launch code?"
CANARIES = {"ana": "CANARYANA", "ben": "CANARYBEN"}
SHARED = "CANARYSHARED"
CLIENTS_OF_A_KIND = 3 if SOAK else 1
PAUSE_SECONDS = 0.5


class Site:
    def __init__(self, stack, folder):
        self.elasticsearch, self.postgresql, self.upstream, self.collector = (
            stack.enter_context(contextmanager(service.running)())
            for service in (ElasticsearchServer, PostgresServer, Model, Collector)
        )
        url = self.postgresql.new_database()
        places = [Place(folder / name, url) for name in ("one", "other")]
        create_keys(places[0].keys)
        shutil.copytree(places[0].keys, places[1].keys)
        variables = {
            "RAGWARD_INDEX__URL": self.elasticsearch.url,
            "RAGWARD_INDEX__TIMEOUT_SECONDS": "60",  # A new JVM on a busy machine is slow.
            "RAGWARD_AUDIT__CHECKPOINT_SECONDS": "0.5",
            "OTEL_EXPORTER_OTLP_ENDPOINT": self.collector.url,
            "OTEL_BSP_SCHEDULE_DELAY": "100",
        }
        self.replicas = [
            stack.enter_context(Replica(place, f"{self.upstream.url}/v1", **variables))
            for place in places
        ]
        self.replica = self.replicas[0]
        """The one that is killed."""
        with ThreadPoolExecutor() as threads:  # They race to create the index and the log.
            list(threads.map(Replica.start, self.replicas))
        self.publish("shared", SHARED, "everyone")
        for user, canary in CANARIES.items():
            self.publish(user, canary, f"user:{user}")
        self.numbers = count()
        self.tally, self.returns = defaultdict(Counter), defaultdict(list)

    @classmethod
    def running(cls, folder):
        with ExitStack() as stack:
            yield cls(stack, folder)

    def publish(self, name, canary, reader):
        self.replica.put(name, text=f"The launch code is {canary}.", allow=[reader])

    def lend(self):
        """A new canary, which everyone may read until `revoke`."""
        canary = "CANARY" + "".join(random.choices(string.ascii_uppercase, k=8))
        self.publish("lent", canary, "everyone")
        return canary

    def revoke(self):
        self.replica.put("lent/access", allow=[])


def canaries_in(*texts):
    return set(CANARY.findall(" ".join(texts)))


class Load:
    """Each user asks each replica, again and again. A system message numbers each request."""

    def __init__(self, site):
        self._site, self._stopping = site, threading.Event()
        self._kinds = [(replica, user) for replica in site.replicas for user in CANARIES]
        self._threads, self._clients = ThreadPoolExecutor(64), []
        self.ended = []
        """Each reply, after the replica that it came from."""

    def __enter__(self):
        for kind in self._kinds * CLIENTS_OF_A_KIND:
            self._clients.append(self._threads.submit(self._keep_asking, *kind))
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._threads.shutdown()
        for client in self._clients:
            client.result()

    def next(self, wanted=lambda reply: True):
        """For each user on each replica, the first such reply to a request made from now on."""
        now = time.monotonic()

        def first(kind):
            later = (r for replica, r in self.ended if (replica, r.user) == kind and r.began > now)
            return next(filter(wanted, later), None)

        return [(kind[0], until(lambda kind=kind: first(kind))) for kind in self._kinds]

    def hold(self):
        """An answer from each replica that has begun, and waits for the model to go on."""
        held = [(replica, self._new("ana", HOLD)) for replica in self._site.replicas]
        self._clients += [self._threads.submit(self._ask, *each) for each in held]
        until(lambda: all(reply.text for _, reply in held))
        return held

    def _new(self, user, more=""):
        return Reply(user, QUESTION, system=f"Request {next(self._site.numbers)}; {more}")

    def _ask(self, replica, reply):
        self.ended.append((replica, replica.ask(reply)))

    def _keep_asking(self, replica, user):
        while not self._stopping.wait(random.uniform(0, PAUSE_SECONDS)):
            self._ask(replica, self._new(user))
