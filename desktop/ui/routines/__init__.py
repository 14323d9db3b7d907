"""The screens for routines, spreadsheets and manuals."""
