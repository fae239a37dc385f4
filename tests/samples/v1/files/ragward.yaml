version: 1
policy: policy.yaml
models:
  reranker: none
audit:
  origin: samples.example/log
  checkpoint_dir: checkpoints
identity:
  directory_file: directory.yaml
  unlisted_users: admit
routes:
  payroll:
    collections: [payroll]
