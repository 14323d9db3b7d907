"""Reading a spreadsheet's rows, and accounting for each."""
