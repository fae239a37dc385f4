"""Builds a gateway from its settings. The only place where the parts are chosen and joined."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from anyio.to_thread import run_sync
from opentelemetry.trace import Tracer

from ragward import __version__
from ragward.audit.log import AuditLog
from ragward.documents import Trust
from ragward.evidence import Evidence, open_audit
from ragward.evidence.receipts import Readership
from ragward.generation.answerer import Answerer, open_answerer
from ragward.guards.injection.scanner import Scanner
from ragward.guards.pii.finder import Finder
from ragward.guards.screen import Screen
from ragward.identity.identity import Identity
from ragward.identity.tokens import Tokens
from ragward.inference.cache import Task
from ragward.inference.embedder import Embedder
from ragward.inference.entailment import Entailer
from ragward.inference.reranker import Reranker
from ragward.inference.tagger import Tagger
from ragward.keys import Keyring, Purpose, load_keys
from ragward.library.contextualise import Contextualiser
from ragward.library.indices import open_any_index
from ragward.library.library import Library
from ragward.library.prepare import Preparer
from ragward.library.recipe import Recipe
from ragward.library.sources import Sources
from ragward.pipeline import Pipeline
from ragward.policy.pii import NAMES, PiiRules
from ragward.policy.rules import Rules
from ragward.retrieval.index import Index
from ragward.retrieval.retriever import Retriever
from ragward.retrieval.stamp import Embedding
from ragward.routes.plans import Plan, Plans, plan_routes
from ragward.routes.reloading import Reloader
from ragward.routes.table import Edition, Routes
from ragward.settings import ModelSettings, Settings, UpstreamSettings
from ragward.settings.routes import MAIN_ROUTE
from ragward.stages.counting import count
from ragward.stages.trail import Trails
from ragward.telemetry.metrics import Metrics
from ragward.telemetry.traces import open_tracer


@dataclass(frozen=True)
class Gateway:
    settings: Settings
    tokens: Tokens
    identity: Identity
    routes: Routes
    reloader: Reloader
    index: Index
    audit: AuditLog
    sources: Sources
    metrics: Metrics

    @property
    def pipeline(self) -> Pipeline:
        return self.routes.pipeline(MAIN_ROUTE)

    @property
    def library(self) -> Library:
        return self.routes.current.library

    @property
    def evidence(self) -> Evidence:
        return self.routes.current.evidence


@dataclass(frozen=True)
class Models:
    embedder: Embedder | None
    reranker: Reranker | None
    entailer: Entailer | None
    scanner: Scanner
    finder: Finder

    @property
    def versions(self) -> dict[str, str]:
        named = {"embedding": self.embedder, "reranker": self.reranker, "entailment": self.entailer}
        names = {part: model.name for part, model in named.items() if model}
        return names | {"scanner": self.scanner.version, "pii": self.finder.version}


def named_models(settings: ModelSettings) -> dict[Task, str]:
    named = {
        Task.EMBED: settings.embedding,
        Task.RERANK: settings.reranker,
        Task.ENTAIL: settings.entailment,
        Task.TAG: settings.names,
        Task.CLASSIFY: settings.classifier,
    }
    return {task: name for task, name in named.items() if name}


def needed_models(settings: ModelSettings, rules: Rules) -> dict[Task, str]:
    """Those that the policy calls for."""
    unused = {
        Task.RERANK: not rules.retrieval.rerank,
        Task.ENTAIL: rules.groundedness.action == "skip",
        Task.TAG: rules.pii.sought.isdisjoint(NAMES),
    }
    return {task: name for task, name in named_models(settings).items() if not unused.get(task)}


def load_models(settings: ModelSettings, rules: Rules) -> Models:
    """Those that the settings and the policy call for. Blocks."""
    load = partial(_load_if_needed, settings, rules)
    return Models(
        load(Task.EMBED, Embedder.load),
        load(Task.RERANK, Reranker.load),
        load(Task.ENTAIL, Entailer.load),
        _once(Scanner.load, settings),
        load_finder(settings, rules.pii),
    )


def _load_for_documents(settings: ModelSettings, rules: Rules) -> Models:
    embedder = _load_if_needed(settings, rules, Task.EMBED, Embedder.load)
    scanner = _once(Scanner.load, settings)
    return Models(embedder, None, None, scanner, load_finder(settings, rules.pii))


def _load_if_needed(
    settings: ModelSettings, rules: Rules, task: Task, load: Callable[..., Any]
) -> Any:
    name = needed_models(settings, rules).get(task)
    return _once(load, name, settings.cache) if name else None


def load_finder(settings: ModelSettings, rules: PiiRules) -> Finder:
    naming = not rules.sought.isdisjoint(NAMES)
    tagger = _once(Tagger.load, settings.names, settings.cache) if naming else None
    finder: Finder = _once(Finder.load, rules.sought, tuple(rules.patterns.items()), tagger)
    return finder


@cache
def _once(load: Callable[..., Any], *arguments: object) -> Any:
    """Models hold no state of any request, so one process loads each once."""
    return load(*arguments)


async def connect_index(settings: Settings, embedder: Embedder | None) -> Index:
    model = Embedding(embedder.name, embedder.dimensions) if embedder else None
    return await open_any_index(settings, model)


def _trails(
    plan: Plan,
    models: Models,
    answerer: Answerer,
    audit: AuditLog,
    tracer: Tracer,
    metrics: Metrics,
) -> Trails:
    versions = {
        "gateway": __version__,
        "template": plan.policy.rules.prompt.version,
        "answerer": answerer.name,
    }
    ended = partial(count, metrics)
    return Trails(audit, tracer, plan.route, plan.policy, versions | models.versions, ended)


def _preparer(
    plan: Plan, models: Models, screen: Screen, answerer: Answerer, trails: Trails
) -> Preparer:
    rules = plan.policy.rules
    contextualiser = Contextualiser(
        route=plan.route,
        rules=rules,
        screen=screen,
        finder=models.finder,
        answerer=answerer,
        trails=trails,
    )
    wanted = contextualiser if rules.retrieval.contextualise else None
    return Preparer(models.embedder, screen, rules.scanning, wanted)


@asynccontextmanager
async def open_preparer(
    settings: Settings, plan: Plan, verdict_keys: Keyring, audit: AuditLog
) -> AsyncIterator[Preparer]:
    """For a library with no gateway around it. It loads only the models that documents need."""
    models = await run_sync(_load_for_documents, settings.models, plan.policy.rules)
    screen = Screen(models.scanner, models.finder, verdict_keys)
    async with aclosing(open_answerer(plan.upstream)) as answerer:
        with open_tracer() as tracer:
            trails = _trails(plan, models, answerer, audit, tracer, Metrics())
            yield _preparer(plan, models, screen, answerer, trails)


@dataclass(frozen=True, kw_only=True)
class _Lasting:
    """The parts that outlast a change of policy."""

    settings: Settings
    verdict_keys: Keyring
    tracer: Tracer
    metrics: Metrics
    audit: AuditLog
    index: Index
    answerers: Mapping[UpstreamSettings, Answerer]

    def edition(self, plans: Plans) -> Edition:
        """Blocks, since a policy may call for a model that is not loaded yet."""
        pipelines = {name: self._pipeline(plan) for name, plan in plans.items()}
        main = pipelines[MAIN_ROUTE]
        readership = Readership(self.index, main.policy.rules.classification)
        library = self._library(plans[MAIN_ROUTE], main)
        return Edition(pipelines, library, Evidence(self.audit, readership))

    def _pipeline(self, plan: Plan) -> Pipeline:
        rules, answerer = plan.policy.rules, self.answerers[plan.upstream]
        models = load_models(self.settings.models, rules)
        mount = self.settings.index.mount
        unsealed = mount.trust if mount else Trust.UNTRUSTED
        return Pipeline(
            route=plan.route,
            policy=plan.policy,
            trails=_trails(plan, models, answerer, self.audit, self.tracer, self.metrics),
            index=self.index,
            retriever=Retriever(self.index, models.embedder, models.reranker),
            screen=Screen(models.scanner, models.finder, self.verdict_keys, unsealed),
            finder=models.finder,
            answerer=answerer,
            entailer=models.entailer,
        )

    def _library(self, plan: Plan, main: Pipeline) -> Library:
        rules = plan.policy.rules
        models = load_models(self.settings.models, rules)
        loaded = _preparer(plan, models, main.screen, main.answerer, main.trails)

        async def preparer() -> Preparer:
            return loaded

        recipe = Recipe.of(self.settings.models, rules, self.verdict_keys)
        return Library(
            rules=rules, recipe=recipe, index=self.index, preparer=preparer, audit=self.audit
        )


@asynccontextmanager
async def assemble(settings: Settings) -> AsyncIterator[Gateway]:
    # What is quick to check comes first, so that a slip is named before any model loads.
    plans = plan_routes(settings)
    tokens = Tokens(load_keys(settings.keys_dir, Purpose.TOKENS))
    verdict_keys = load_keys(settings.keys_dir, Purpose.VERDICTS)

    async with AsyncExitStack() as stack:
        identity = await stack.enter_async_context(aclosing(Identity(settings, tokens)))
        answerers = {
            upstream: await stack.enter_async_context(aclosing(open_answerer(upstream)))
            for upstream in {plan.upstream for plan in plans.values()}
        }
        tracer, metrics = stack.enter_context(open_tracer()), Metrics()
        audit = await open_audit(settings)
        stack.push_async_callback(audit.aclose)
        models = await run_sync(load_models, settings.models, plans[MAIN_ROUTE].policy.rules)
        index = await connect_index(settings, models.embedder)
        stack.push_async_callback(index.close)

        lasting = _Lasting(
            settings=settings,
            verdict_keys=verdict_keys,
            tracer=tracer,
            metrics=metrics,
            audit=audit,
            index=index,
            answerers=answerers,
        )
        routes = Routes(await run_sync(lasting.edition, plans))
        reloader = Reloader(routes, settings, lasting.edition, audit)
        sources = Sources(index, audit, settings.index.sync_hours)
        yield Gateway(settings, tokens, identity, routes, reloader, index, audit, sources, metrics)
