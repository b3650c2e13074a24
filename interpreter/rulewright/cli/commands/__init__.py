"""The commands. Each module declares some in its `register`, calls the API, and hands the result on to be shown."""
