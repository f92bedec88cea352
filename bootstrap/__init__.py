"""What run.py does before any library exists. Standard library only, on Python 3.8 and later."""
