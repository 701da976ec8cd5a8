from contractc.cli import run

run()
