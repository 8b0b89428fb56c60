"""Version 1.1 of the Akismet protocol: verify-key, comment-check, submit-spam and submit-ham.

The calls of version 1.2 are about billing, and are not served.
"""
