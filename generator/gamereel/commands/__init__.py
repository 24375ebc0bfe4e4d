"""One module for each command, each with run(args, problems) -> exit code."""
