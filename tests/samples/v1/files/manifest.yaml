version: 1
entries:
  - {path: "**", allow: [group:staff]}
  - {path: leave.md, trust: trusted, supersedes: [handbook/leave-2019.md]}
  - {path: pay.md, trust: trusted, deny: [group:contractors], collection: payroll}
  - {path: merger.md, classification: restricted}
  - {path: canteen.md, effective_until: 2020-12-31}
