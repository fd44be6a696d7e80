"""What there is to read beside a room: checks, threads, flags, reports and history."""
