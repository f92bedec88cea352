"""Backups that a teacher restores in Moodle. docs/moodle.md describes them."""
