"""Learns templates from an RDF graph and documents, by Ell and Harth's (2014) method."""
