package sidecar

// RunWithSlack is [Run] with longer limits on the bridge's silence, its reads and the age of its inputs.
var RunWithSlack = run
