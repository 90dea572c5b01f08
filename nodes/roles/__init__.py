"""The five roles, each as a language model and built in, and the gateway to the providers."""
