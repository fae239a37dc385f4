# For each alert: series that set it off (`loud`), series that come close and do not (`quiet`), and
# the labels that it then carries. Values are in promtool's notation, one a minute for 90 minutes.
RagwardDown:
  labels: {job: ragward, instance: a}
  loud: {'up{job="ragward", instance="a"}': 0+0x90}
  quiet: {'up{job="ragward", instance="a"}': 1x88 0 0}
RagwardAbsent:
  loud: {'up{job="ragward", instance="a"}': 1x80 stale, 'up{job="other"}': 1x90}
  quiet: {'up{job="ragward", instance="a"}': 1x80 stale, 'up{job="ragward", instance="b"}': _x82 1x8}
RagwardPartUnreachable:
  labels: {instance: a, part: index}
  loud: {'ragward_last_read_timestamp_seconds{instance="a", part="index"}': 0+60x80 4800x9}
  quiet: {'ragward_last_read_timestamp_seconds{instance="a", part="index"}': 0+60x90}
RagwardAuditUnwritable:
  loud: {'ragward_rejections_total{reason="audit_unavailable"}': 0x88 1 1}
  quiet: {'ragward_rejections_total{reason="audit_unavailable"}': 0x9 5x80}
RagwardErrors:
  labels: {route: hr}
  loud:
    'ragward_requests_total{route="hr", outcome="error", reason="index_unavailable"}': 0+1x90
    'ragward_requests_total{route="hr", outcome="answered"}': 0+15x90
  quiet:
    'ragward_requests_total{route="hr", outcome="error", reason="index_unavailable"}': 0x83 1x6
    'ragward_requests_total{route="hr", outcome="error", reason="unsupported_content"}': 0+1x90
RagwardErrorsWithoutRecord:
  labels: {reason: directory_stale}
  loud: {'ragward_rejections_total{status="503", reason="directory_stale"}': 0+1x90}
  quiet:
    'ragward_rejections_total{status="503", reason="directory_stale"}': 0x83 4x6
    'ragward_rejections_total{status="503", reason="overloaded"}': 0+9x90
    'ragward_rejections_total{status="404", reason="not_found"}': 0+9x90
RagwardDirectoryAgeing:
  labels: {instance: a}
  loud:
    'ragward_directory_age_seconds{instance="a"}': 60000+60x90
    'ragward_directory_max_age_seconds{instance="a"}': 86400x90
  quiet:
    'ragward_directory_age_seconds{instance="a"}': 59000+60x90
    'ragward_directory_max_age_seconds{instance="a"}': 86400x90
RagwardIdentityNotReloaded:
  labels: {instance: a, file: directory}
  loud: {'ragward_identity_reload_failed{instance="a", file="directory"}': 0x85 1x4}
  quiet: {'ragward_identity_reload_failed{instance="a", file="directory"}': 0x88 1 1}
RagwardServiceKeyExpiring:
  labels: {name: webui}
  loud: {'ragward_service_key_expiry_timestamp_seconds{name="webui"}': 1200000x90}
  quiet: {'ragward_service_key_expiry_timestamp_seconds{name="webui"}': 1220000x90}
RagwardUpstreamFailing:
  labels: {route: hr}
  loud: {'ragward_upstream_calls_total{route="hr", result="upstream_timeout"}': 0+1x90}
  quiet:
    'ragward_upstream_calls_total{route="hr", result="upstream_timeout"}': 0+1x90
    'ragward_upstream_calls_total{route="hr", result="abandoned"}': 0+5x90
    'ragward_upstream_calls_total{route="hr", result="ok"}': 0+5x90
RagwardSheddingLoad:
  labels: {instance: a}
  loud: {'ragward_rejections_total{instance="a", reason="overloaded"}': 0+1x90}
  quiet: {'ragward_rejections_total{instance="a", reason="overloaded"}': 0x87 50x2}
RagwardSlowFirstToken:
  labels: {route: hr}
  loud:
    'ragward_first_token_seconds_bucket{route="hr", le="10.0"}': 0+90x90
    'ragward_first_token_seconds_bucket{route="hr", le="30.0"}': 0+100x90
    'ragward_first_token_seconds_bucket{route="hr", le="+Inf"}': 0+100x90
  quiet:
    'ragward_first_token_seconds_bucket{route="hr", le="10.0"}': 0+97x90
    'ragward_first_token_seconds_bucket{route="hr", le="30.0"}': 0+100x90
    'ragward_first_token_seconds_bucket{route="hr", le="+Inf"}': 0+100x90
RagwardPromptLeakAttempted:
  labels: {mode: enforce}
  loud: {'ragward_output_removals_total{what="canary", mode="enforce"}': 0x88 1 1}
  quiet: {'ragward_output_removals_total{what="link", mode="enforce"}': 0+1x90}
RagwardToolCallRefused:
  labels: {mode: enforce}
  loud: {'ragward_refused_tool_calls_total{mode="enforce"}': 0x88 1 1}
  quiet: {'ragward_refused_tool_calls_total{mode="enforce"}': 3x84 0x5}  # A restart.
RagwardInjections:
  labels: {found_in: passage}
  loud: {'ragward_injections_total{found_in="passage", action="withheld"}': 0+2x90}
  quiet: {'ragward_injections_total{found_in="passage", action="withheld"}': 0+1x90}
RagwardManyDenials:
  loud:
    'ragward_rejections_total{status="401"}': 0+6x90
    'ragward_rejections_total{status="403"}': 0+6x90
  quiet:
    'ragward_rejections_total{status="401"}': 0+6x90
    'ragward_rejections_total{status="404"}': 0+6x90
RagwardCheckpointsBehind:
  loud: {ragward_audit_entries: 0+10x90, ragward_audit_signed_entries: 0+10x69 690x20}
  quiet: {ragward_audit_entries: 50+10x90, ragward_audit_signed_entries: 0+10x90}
RagwardPolicyNotReloaded:
  labels: {instance: a}
  loud: {'ragward_policy_reload_failed{instance="a"}': 1x90}
  quiet: {'ragward_policy_reload_failed{instance="a"}': 1x88 0 0}
RagwardPoliciesDiffer:
  labels: {route: hr}
  loud:
    'ragward_policy_info{instance="a", route="hr", digest="1"}': 1x90
    'ragward_policy_info{instance="b", route="hr", digest="2"}': 1x90
  quiet:
    'ragward_policy_info{instance="a", route="hr", digest="1"}': 1x90
    'ragward_policy_info{instance="b", route="hr", digest="1"}': 1x90
    'ragward_policy_info{instance="b", route="it", digest="2"}': 1x90
RagwardMonitorMode:
  labels: {route: hr}
  loud: {'ragward_policy_info{route="hr", mode="monitor"}': 1x90}
  quiet: {'ragward_policy_info{route="hr", mode="enforce"}': 1x90}
RagwardSourceOverdue:
  labels: {source: wiki}
  loud:
    'ragward_source_overdue{instance="a", source="wiki"}': 0x79 1x10
    'ragward_source_overdue{instance="b", source="wiki"}': 0x79 1x10
    'ragward_source_overdue{instance="a", source="contracts"}': 0+0x90
  quiet: {'ragward_source_overdue{instance="a", source="wiki"}': 1x88 0 0}
RagwardSyncFailed:
  labels: {source: wiki}
  loud: {'ragward_source_sync_failed{source="wiki"}': 1x90}
  quiet: {'ragward_source_sync_failed{source="wiki"}': 1x88 0 0}
RagwardLittleEvidence:
  labels: {route: hr}
  loud:
    'ragward_requests_total{route="hr", kind="chat", reason="no_evidence"}': 0+3x90
    'ragward_requests_total{route="hr", kind="chat", reason="none"}': 0+2x90
    'ragward_requests_total{route="hr", kind="search", reason="none"}': 0+9x90
  quiet:
    'ragward_requests_total{route="hr", kind="chat", reason="no_evidence"}': 0+2x90
    'ragward_requests_total{route="hr", kind="chat", reason="none"}': 0+3x90
