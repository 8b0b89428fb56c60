"""The processes of a running blog: its supervisor, web workers and jobs."""
