"""The processes of a running blog: web workers and the job worker."""
