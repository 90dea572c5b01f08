from headland.cli import main

main()
