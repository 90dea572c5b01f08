"""Delivery by WhatsApp and voice: the outbox's sender, the clients and their webhooks."""
