"""The pages about the whole queue: reports, the dashboard, accounts and settings."""
