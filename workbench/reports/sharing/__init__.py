"""Results as reports, scripts and command lines. All three are written from an `Account`."""
