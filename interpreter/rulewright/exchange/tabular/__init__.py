"""CSV, TSV, workbooks and Markdown tables, read into cells that keep their places."""
