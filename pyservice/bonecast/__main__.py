from bonecast.cli import main

main()
