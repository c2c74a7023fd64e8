"""The model answers.

Each calls the graded functions that a student could call in its place, so that a mistake in one of
those can be followed through: exact_risk, ridge_1d, fit_ridge, ridge_theta, stationary_system.
"""
