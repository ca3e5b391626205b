"""What an operator needs of a running service: health checks, logs, metrics, backups and a sign-in."""
