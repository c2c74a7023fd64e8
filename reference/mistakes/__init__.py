"""Wrong variants of the model answers. Where two answer alike, the earlier one is named."""
