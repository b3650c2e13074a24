"""From checked code to the IR: the machinery written out, and calls and effects hoisted into statements."""
