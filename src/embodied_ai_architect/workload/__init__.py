"""What has to run: networks as layer tables, and pipelines of stages."""
