"""Where work runs: in this process, in local workers or on a cluster."""
