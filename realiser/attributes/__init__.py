"""Realising attribute-value inputs with the trees and phrases that were learnt for them."""
