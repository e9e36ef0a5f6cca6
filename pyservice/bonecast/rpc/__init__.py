"""The gRPC contract: its messages, service, client and take files."""
