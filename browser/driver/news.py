"""What has happened in the browser that the model has not been told yet."""

MOST = 30


class News:
    def __init__(self) -> None:
        self._untold: list[str] = []
        self.field_values: set[str] = set()
        """What fields held when they were read back for the model. The page may have hidden it."""

    def add(self, words: str) -> None:
        if words not in self._untold and len(self._untold) < MOST:
            self._untold.append(words)

    def withdraw(self, words: str) -> None:
        self._untold = [each for each in self._untold if each != words]

    def take(self) -> list[str]:
        """What has happened since the last call. It quotes the page, so clean it before the model sees it."""
        news, self._untold = self._untold, []
        return news
