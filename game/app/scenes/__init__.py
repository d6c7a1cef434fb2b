"""Every screen and dialog of the app. The modules here are the parts that the folders share.

A constant that is a pair of lengths gives one for the usual text size, and one for the largest.
"""
