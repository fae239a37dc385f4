version: 1
users:
  - {id: ana, groups: [warehouse]}
  - {id: ben, groups: [staff]}
  - {id: cara, groups: [staff, contractors]}
  - {id: dana, aliases: [dana@corp.example], groups: [staff, board]}
groups:
  - {id: warehouse, member_of: [staff]}
