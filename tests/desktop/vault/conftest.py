import pytest

from desktop.vault.vault import KeyringVault


@pytest.fixture
def vault(store, keyring):
    return KeyringVault(store)
