from aligner_site.console import main

main()
