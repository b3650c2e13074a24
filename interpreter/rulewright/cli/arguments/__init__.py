"""Reading what was typed: the words, the flags, and the flags that commands share."""
