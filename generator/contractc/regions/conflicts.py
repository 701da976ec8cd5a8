from contractc.conflicts import hunks as hunks
