# One machine's stack. Run ./make-secrets first; docs/deployment.md has the rest.
name: ragward

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]

x-ragward: &ragward
  <<: *service
  build: {context: .., dockerfile: docker/Dockerfile}
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  init: true
  working_dir: /etc/ragward
  secrets: [index_password, audit_url, metrics_token, upstream_api_key]
  networks: [default, stores]

services:
  # Creates the keys, and ends. It is the only service that may change them.
  admin:
    <<: *ragward
    command: [init]
    restart: "no"
    volumes:
      - ./ragward.yaml:/etc/ragward/ragward.yaml:ro
      - keys:/var/lib/ragward/keys
      - checkpoints:/var/lib/ragward/checkpoints

  gateway:
    <<: *ragward
    environment:
      OTEL_EXPORTER_OTLP_ENDPOINT: http://collector:4318
    ports: ["127.0.0.1:8080:8080"]
    volumes:
      - ./ragward.yaml:/etc/ragward/ragward.yaml:ro
      - keys:/var/lib/ragward/keys:ro
      - checkpoints:/var/lib/ragward/checkpoints
    depends_on:
      admin: {condition: service_completed_successfully}
      elasticsearch: {condition: service_healthy}
      postgres: {condition: service_healthy}
    healthcheck:
      test:
        - CMD
        - python
        - -c # Past any proxy that Docker names in the container's variables.
        - import urllib.request as u; u.build_opener(u.ProxyHandler({})).open('http://127.0.0.1:8080/readyz')
      interval: 15s
      start_period: 2m
    stop_grace_period: 50s # server.drain_seconds, and another 20.

  elasticsearch:
    <<: *service
    image: elasticsearch:8.19.21
    init: true
    # The gateway's user has its own indices and nothing else. No superuser's password is set.
    entrypoint:
      - bash
      - -ec
      - |
        elasticsearch-users userdel ragward 2>/dev/null || true
        elasticsearch-users useradd ragward -r ragward -p "$$(cat /run/secrets/index_password)"
        exec /usr/local/bin/docker-entrypoint.sh eswrapper
    environment:
      discovery.type: single-node
      xpack.security.enabled: "true"
      xpack.ml.enabled: "false"
      ingest.geoip.downloader.enabled: "false"
      ES_JAVA_OPTS: -Xms1g -Xmx1g
    secrets: [index_password]
    networks: [stores]
    volumes:
      - ./elasticsearch-roles.yaml:/usr/share/elasticsearch/config/roles.yml:ro
      - index:/usr/share/elasticsearch/data
    healthcheck:
      test: [CMD-SHELL, "[ $$(curl -s -o /dev/null -w '%{http_code}' 127.0.0.1:9200) = 401 ]"]
      interval: 5s
      start_period: 3m

  postgres:
    <<: *service
    image: postgres:15.14-bookworm
    environment:
      POSTGRES_PASSWORD_FILE: /run/secrets/postgres_password
    secrets: [postgres_password, audit_password]
    networks: [stores]
    volumes:
      - ./postgres.sql:/docker-entrypoint-initdb.d/ragward.sql:ro
      - audit:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that runs postgres.sql listens on its socket alone.
      test: [CMD, pg_isready, --quiet, --host=127.0.0.1, --username=postgres]
      interval: 5s
      start_period: 1m

  collector:
    <<: *service
    image: otel/opentelemetry-collector:0.135.0
    volumes: ["./collector.yaml:/etc/otelcol/config.yaml:ro"]

  jaeger:
    <<: *service
    image: jaegertracing/jaeger:2.11.0
    environment:
      JAEGER_LISTEN_HOST: 0.0.0.0
    ports: ["127.0.0.1:16686:16686"]

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    secrets: [metrics_token]
    volumes:
      - ./prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ../dashboards/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - metrics:/prometheus

  grafana:
    <<: *service
    image: grafana/grafana:12.2.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/secrets/grafana_password
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
    ports: ["127.0.0.1:3000:3000"]
    secrets: [grafana_password]
    volumes:
      - ./grafana/datasources.yaml:/etc/grafana/provisioning/datasources/ragward.yaml:ro
      - ./grafana/dashboards.yaml:/etc/grafana/provisioning/dashboards/ragward.yaml:ro
      - ../dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana

networks:
  stores: {internal: true}

volumes:
  keys:
  checkpoints:
  index:
  audit:
  metrics:
  grafana:

secrets:
  index_password: {file: ./secrets/index_password}
  postgres_password: {file: ./secrets/postgres_password}
  audit_password: {file: ./secrets/audit_password}
  audit_url: {file: ./secrets/audit_url}
  metrics_token: {file: ./secrets/metrics_token}
  grafana_password: {file: ./secrets/grafana_password}
  upstream_api_key: {file: ./secrets/upstream_api_key}
