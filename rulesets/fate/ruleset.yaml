format: 1
id: fate
title: Fate Condensed
credit: >-
  This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC,
  developed, authored, and edited by PK Sullivan, Ed Turner, Leonard Balsera, Fred Hicks, Richard Bellingham,
  Robert Hanz, Ryan Macklin, and Sophie Lagacé, and licensed for our use under the Creative Commons Attribution 3.0
  Unported license (http://creativecommons.org/licenses/by/3.0/).
text: >-
  A game for any setting, in which short phrases called aspects say what is true, and fate points make them count.

include: [clocks, turns]

clock:
  periods: [scene, session, arc]
