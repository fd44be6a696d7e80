"""The plots of what enchanting costs and risks."""
