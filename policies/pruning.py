"""When a conversation has grown enough to be started again from the journal."""

MAX_PICTURES = 12
HAND_OFF_TOKENS = 100_000
MAX_NOTE_CHARACTERS = 20_000
STEP_LINES = 20


def must_prune(pictures: int) -> bool:
    """Whether a request that holds so many pictures may not be sent."""
    return pictures > MAX_PICTURES


def prunes_next(pictures: int) -> bool:
    """Whether one more screenshot will be one too many, so that the model should take its notes now."""
    return must_prune(pictures + 1)


def must_hand_off(context_tokens: float, limit: int, note_characters: int) -> bool:
    """Notes outlive pruning, so only a summary keeps them from growing without end."""
    return context_tokens > limit or note_characters > MAX_NOTE_CHARACTERS
