"""What a ruleset is: its merged tree, its types, its declarations and its checked code."""
