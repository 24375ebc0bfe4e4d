"""One reader for each format of list. Only those in prose/ know what words mean."""
