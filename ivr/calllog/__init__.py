"""Every finished call, from the spool on this machine to the database that all nodes share."""
