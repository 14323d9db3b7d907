"""The window, the tray and the dialogs: the only code that imports Qt."""
