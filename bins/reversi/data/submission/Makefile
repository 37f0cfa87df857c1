FILES = @ENGINE@ launch.sh prepara.sh Makefile agent.py tournament_agent.py

all:
	sh prepara.sh

# The report, if there is one, goes in too.
zip: all
	zip submission.zip $(FILES) $(wildcard *.pdf)

.PHONY: all zip
