"""`python -m rokoko` is the `rokoko` command."""

from rokoko.cli.app import main

if __name__ == "__main__":
    main()
