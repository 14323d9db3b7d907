"""What Handrail has left on the disk and in the keyring."""

from pathlib import Path


def on_disk(home: Path) -> bytes:
    return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())


def in_keyring(keyring) -> list[bytes]:
    collection = keyring.get_keyring().get_preferred_collection()
    try:
        return [item.get_secret() for item in collection.get_all_items()]
    finally:
        collection.connection.close()
