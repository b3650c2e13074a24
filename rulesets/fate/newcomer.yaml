# This game came after the first release, when its id could already name a folder of somebody's own.
# This file's name says so: a pack that lies beside such a folder goes on extending that one.
examples: []
