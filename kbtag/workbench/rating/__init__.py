"""Human evaluation: blinded rating sheets, and a summary of the filled ones."""
