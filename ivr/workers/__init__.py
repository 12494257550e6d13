"""Everything slow happens in other processes, so that packets leave on time whatever they do."""
