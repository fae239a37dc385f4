version: 1
classification:
  groups: {board: restricted}
retrieval:
  passages: 4
pii:
  entities: {email: mask}
