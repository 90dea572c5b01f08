"""Usage analytics for PostHog. Without a key nothing is loaded and nothing is sent."""
