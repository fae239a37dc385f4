"""What a request may hold. Each limit sits well above real use and bounds the work it causes."""

MAX_BODY_BYTES = 10_000_000
MAX_HEADER_BYTES = 512_000
"""Room for a token with thousands of groups."""
MAX_JSON_DEPTH = 64
"""A record and its receipt nest a tool's schema deeper still, and parsers stop at 200."""
MAX_JSON_VALUES = 100_000
MAX_JSON_KEY_BYTES = 1_024
MAX_MESSAGES = 1_000
MAX_PARTS = 1_000
"""In one message."""
MAX_ATTACHMENTS = 1_000
MAX_TOOLS = 512
MAX_QUESTION_CHARACTERS = 100_000
MAX_CONVERSATION_CHARACTERS = 1_000_000
