"""Pig for the model checker Storm, translated by hand: Ann's best chance against Bo, who stops at 20."""

import sys
import tempfile
from pathlib import Path

import stormpy
from timing import best, report

MODEL = """mdp
const int goal = {goal};
module pig
  ann : [0..goal] init 0;
  bo : [0..goal] init 0;
  points : [0..goal + 5] init 0;
  anns_turn : bool init true;
  [throw] anns_turn & bo < goal & ann + points < goal -> {throw};
  [stop] anns_turn & points > 0 & ann + points < goal -> (ann'=ann + points) & {passing};
  [] anns_turn & ann < goal & ann + points >= goal -> (ann'=goal) & (bo'=0) & (points'=0);
  [] !anns_turn & points < 20 & bo + points < goal -> {throw};
  [] !anns_turn & (points >= 20 | bo + points >= goal) -> (bo'=min(goal, bo + points)) & {passing};
endmodule
"""


def solve(goal: int) -> float:
    passing = "(points'=0) & (anns_turn'=!anns_turn)"
    throw = " + ".join([f"1/6:{passing}", *(f"1/6:(points'=points + {face})" for face in range(2, 7))])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pig.nm")
        path.write_text(MODEL.format(goal=goal, throw=throw, passing=passing))
        program = stormpy.parse_prism_program(str(path))
    properties = stormpy.parse_properties("Pmax=? [F ann = goal]", program)
    model = stormpy.build_model(program, properties)
    return float(stormpy.model_checking(model, properties[0])[model.initial_states[0]])


if __name__ == "__main__":
    report(*best(lambda: solve(int(sys.argv[1])), 1))
