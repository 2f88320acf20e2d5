"""The way in for friends abroad: Cloudflare's `cloudflared`, run as a child of the server."""
