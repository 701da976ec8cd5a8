"""What every part of the runtime shares: the tables, a contract, its faults and their wording."""
