# Prometheus alert rules. They expect the scrape job to be named `ragward`.
# The thresholds are a starting point: docs/operations.md says what each alert means.
groups:
  - name: ragward-service
    rules:
      - alert: RagwardDown
        expr: up{job="ragward"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped."
      - alert: RagwardAbsent
        # With service discovery, a replica that is gone has no `up` series to be 0.
        expr: (count(up{job="ragward"}) or vector(0)) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The scrape job ragward has no target, so no other alert can fire.
      - alert: RagwardPartUnreachable
        expr: time() - ragward_last_read_timestamp_seconds > 120
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot read the {{ $labels.part }}. Run ragward doctor."
      - alert: RagwardAuditUnwritable
        expr: sum(increase(ragward_rejections_total{reason="audit_unavailable"}[5m])) > 0
        labels: {severity: critical}
        annotations:
          summary: Requests are refused because the audit log cannot be written.
      - alert: RagwardErrors
        # The floor keeps one failure on a quiet night from paging anyone.
        expr: >-
          sum by (route) (increase(ragward_requests_total{outcome="error",
          reason!~"unsupported_content|context_length_exceeded|invalid_request|too_large"}[10m]))
          / clamp_min(sum by (route) (increase(ragward_requests_total[10m])), 50) > 0.05
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Over 5% of the requests to {{ $labels.route }} fail.
      - alert: RagwardErrorsWithoutRecord
        # A stale directory or a dead identity provider turns everyone away before any route.
        expr: >-
          sum by (reason) (increase(ragward_rejections_total{status=~"5..",
          reason!~"overloaded|audit_unavailable|shutdown"}[10m])) > 5
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Requests fail with {{ $labels.reason }}. Run ragward doctor.
      - alert: RagwardDirectoryAgeing
        expr: ragward_directory_age_seconds / ragward_directory_max_age_seconds > 0.75
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} will admit no user unless a newer directory file arrives."
      - alert: RagwardIdentityNotReloaded
        expr: ragward_identity_reload_failed == 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot read its {{ $labels.file }} file. Run ragward doctor."
      - alert: RagwardServiceKeyExpiring
        expr: time() + 14 * 86400 - min by (name) (ragward_service_key_expiry_timestamp_seconds) > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: The service key {{ $labels.name }} runs out within 14 days. Rotate it.
      - alert: RagwardUpstreamFailing
        expr: >-
          sum by (route) (increase(ragward_upstream_calls_total{result=~"upstream_.+"}[10m]))
          / clamp_min(sum by (route) (increase(ragward_upstream_calls_total[10m])), 20) > 0.1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Over 10% of the calls to the model behind {{ $labels.route }} fail.
      - alert: RagwardSheddingLoad
        expr: sum by (instance) (increase(ragward_rejections_total{reason="overloaded"}[5m])) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is shedding load."
      - alert: RagwardSlowFirstToken
        expr: >-
          histogram_quantile(0.95, sum by (route, le) (rate(ragward_first_token_seconds_bucket[10m])))
          > 10
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of the answers on {{ $labels.route }} take more than 10 seconds to start.

  - name: ragward-security
    rules:
      - alert: RagwardPromptLeakAttempted
        expr: sum by (mode) (increase(ragward_output_removals_total{what="canary"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A model repeated the canary from its instructions, in {{ $labels.mode }} mode.
      - alert: RagwardToolCallRefused
        expr: sum by (mode) (increase(ragward_refused_tool_calls_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A model made a tool call that the policy forbids, in {{ $labels.mode }} mode.
      - alert: RagwardInjections
        expr: sum by (found_in) (increase(ragward_injections_total[15m])) > 20
        labels: {severity: warning}
        annotations:
          summary: Many requests meet planted instructions ({{ $labels.found_in }}).
      - alert: RagwardManyDenials
        expr: sum(increase(ragward_rejections_total{status=~"401|403"}[10m])) > 100
        labels: {severity: warning}
        annotations:
          summary: Over 100 requests in ten minutes had a bad credential or lacked a right.
      - alert: RagwardCheckpointsBehind
        # Only entries that are at least ten minutes old count.
        expr: min_over_time(ragward_audit_entries[10m]) - ragward_audit_signed_entries > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The audit log has entries that no checkpoint covers. Run ragward audit verify.
      - alert: RagwardPolicyNotReloaded
        expr: ragward_policy_reload_failed == 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} runs its old policy. Run ragward policy check."
      - alert: RagwardPoliciesDiffer
        expr: count by (route) (count by (route, digest) (ragward_policy_info)) > 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Replicas serve {{ $labels.route }} under different policies.
      - alert: RagwardMonitorMode
        expr: count by (route) (ragward_policy_info{mode="monitor"}) > 0
        for: 1h
        labels: {severity: info}
        annotations:
          summary: On {{ $labels.route }}, the content guards only record what they would do.

  - name: ragward-retrieval
    rules:
      - alert: RagwardSourceOverdue
        expr: max by (source) (ragward_source_overdue) == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The sync of {{ $labels.source }} is overdue. Run ragward sources.
      - alert: RagwardSyncFailed
        expr: max by (source) (ragward_source_sync_failed) == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The last sync of {{ $labels.source }} failed. Run ragward sources.
      - alert: RagwardLittleEvidence
        expr: >-
          sum by (route) (increase(ragward_requests_total{kind="chat", reason="no_evidence"}[30m]))
          / clamp_min(sum by (route) (increase(ragward_requests_total{kind="chat"}[30m])), 50) > 0.5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Over half of the questions to {{ $labels.route }} find no evidence.
