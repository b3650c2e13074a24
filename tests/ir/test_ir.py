"""The table of operations, the keys of functions, the rewriter, the printer and the verifier."""

import inspect
import pickle

import pytest

import rulewright
from rulewright.base.problems import NOWHERE
from rulewright.checker.query import check_call
from rulewright.codegen.linker import resolve
from rulewright.ir.lowering import Signatures
from rulewright.ir.passes.usage_probe import probed
from rulewright.ir.pipeline import Pass, observing
from rulewright.ir.printer import function_text
from rulewright.ir.rewriter import Rewriter
from rulewright.ir.verifier import Unsound, verify
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops

X, Y, ONE = c.Local("x"), c.Local("y"), c.Const(1)
EVERY_NODE = c.Function(
    ("x",),
    [
        c.Assign("y", c.Choose(c.ATTENDED, c.Op(ops.ADD, (X, ONE)), c.Compute([c.Assign("z", X)], X))),
        c.If(Y, [c.Loop([c.Assign("", c.call(fn.Procedure("hurt"), X)), c.Break()])], [c.Return(X)]),
        c.For("i", X, [c.Attempt([c.do(ops.OBJECTION, c.Closure(fn.Roll(), (X,)))], "no", NOWHERE)]),
    ],
)


def test_operations_are_named_as_their_constants_and_pickled_as_themselves():
    for operation in ops.ALL:
        assert getattr(ops, operation.name.upper()) is operation
        assert pickle.loads(pickle.dumps(operation)) is operation


def test_each_operation_fits_its_function():
    for operation in ops.ALL:
        if isinstance(operation.code, ops.Implementation):
            signature = inspect.signature(resolve(operation.code.path))
            count = operation.arity if isinstance(operation.arity, int) else operation.arity[0]
            signature.bind(*[None] * (count + operation.code.takes_machine + (operation.effects is ops.TRACES)))
            assert (list(signature.parameters)[:1] == ["machine"]) == operation.code.takes_machine, operation
            assert (signature.return_annotation == "NoReturn") == (ops.STOPS in operation.effects), operation


def test_an_operation_with_a_property_left_out_fails_at_once():
    with pytest.raises(TypeError, match="fold"):
        ops.Operation("half", 1, ops.PURE, ops.DERIVED, ops.NONE, ops.Template("{0} / 2"))


def test_a_fold_for_entries_is_kept_out_of_rules():
    """The length of a list of entries may be a secret, so the operation has to stay."""
    assert ops.LEN.fold_for_entries((4, 5, 6)) == 3
    assert c.op(ops.LEN, c.Const((4, 5, 6))) == c.Op(ops.LEN, (c.Const((4, 5, 6)),))


def test_traits_agree_with_effects():
    for operation in ops.ALL:
        assert operation.is_upkeep or operation.effects is not ops.TRACES, operation
        assert operation.is_stateless or ops.TERM not in operation.traits, operation
        assert operation.fold_for_entries or not operation.traits & (ops.CONDITION | ops.LINEAR), operation


def test_keys_are_equal_only_to_their_own_sort():
    assert fn.Action(3) == fn.Action(3) == pickle.loads(pickle.dumps(fn.Action(3)))
    assert len({fn.Action(3), fn.Obstacle(3), fn.Trigger(3), fn.Action(4)}) == 4
    assert repr(fn.Quiet(fn.Default(2, "hp"))) == "Quiet(Default(2, 'hp'))"


def test_the_printer_shows_every_node():
    assert function_text(fn.Main(), EVERY_NODE).splitlines() == [
        "Main(x):",
        "    y = (add(x, 1) if attended else {z = x; x})",
        "    if y:",
        "        loop:",
        "            Procedure['hurt'](x)",
        "            break",
        "    else:",
        "        return x",
        "    for i in x:",
        "        attempt, to be refused because 'no':",
        "            objection(closure Roll(x))",
    ]


def test_the_rewriter_reaches_every_node():
    class Renamer(Rewriter):
        def expression(self, node):
            return c.Local("w") if node == X else self.descend(node)

    assert Rewriter().function(EVERY_NODE) == EVERY_NODE
    before, after = c.walk(*EVERY_NODE.body), c.walk(*Renamer().function(EVERY_NODE).body)
    assert (len(after), after.count(c.Local("w")), after.count(X)) == (len(before), 7, 0)


@pytest.mark.parametrize(
    ("done", "body", "flaw"),
    [
        (Pass.CHECK, [c.Return(Y)], "y is used before it is set"),
        (Pass.CHECK, [c.If(X, [c.Assign("y", X)]), c.Return(Y)], "y is used before"),
        (Pass.CHECK, [c.For("i", X, [c.Assign("y", X)]), c.Return(Y)], "y is used before"),
        (Pass.CHECK, [c.Loop([c.If(X, [c.Break()]), c.Assign("y", X)]), c.Return(Y)], "y is used before"),
        (Pass.CHECK, [c.Return(c.Op(ops.ADD, (X,)))], "wrong number of arguments"),
        (Pass.CHECK, [c.Break()], "outside any loop"),
        (Pass.CHECK, [c.For("i", X, [c.For("i", X, [])])], "two loops at once"),
        (Pass.FLATTEN, [c.Assign("!0#", X)], "could clash"),
        (Pass.FLATTEN, [c.Assign("~0#", X), c.Assign("~0#", ONE)], "given to two values"),
        (Pass.FLATTEN, [c.If(c.call(fn.Roll(), X), [])], "not hoisted"),
        *((done, [c.Assign("y", c.call(fn.Main(), X, X))], "wrong number of arguments") for done in Pass),
    ],
)
def test_the_verifier_finds_each_flaw(done, body, flaw):
    with pytest.raises(Unsound, match=flaw):
        verify(done, {fn.Main(): c.Function(("x",), body)}, lambda _, count: count == 1)


ONE_TOO_MANY = [
    *((Pass.CHECK, fn.Procedure), (Pass.CHECK, fn.New), (Pass.FLATTEN, fn.Procedure), (Pass.FLATTEN, fn.New)),
    *((Pass.INSTRUMENT, fn.Procedure), (Pass.INSTRUMENT, fn.New)),
]


@pytest.mark.parametrize(("after", "sort"), [*ONE_TOO_MANY, (Pass.INSTRUMENT, fn.Hook)])
def test_calls_are_counted_where_functions_are_compiled_one_at_a_time(after, sort, write, tmp_path):
    """Each real call is held up against what its pass accepts, with an argument too many, or with none."""
    path = write(
        "sheets: {rat: {fields: {hp: int}}}\n"
        "procedures: {make: {params: {hp: int}, steps: return new rat(hp=hp)}, go: {steps: make(1d6)}}"
    )
    verdicts = []

    def tamper(done, functions, accepts):
        for node in (node for function in functions.values() for node in c.walk(*function.body)):
            if done is after and isinstance(node, c.Call) and isinstance(node.key, sort):
                if sort is not fn.Hook:
                    verdicts.append(accepts(node.key, len(node.args) + 1))
                elif node.key.name == "leave":
                    verdicts.append(accepts(node.key, 0))

    with observing(tamper), rulewright.Campaign.new(tmp_path / "c.rw", path) as campaign:
        campaign.do("go()")
    assert verdicts
    assert not any(verdicts)


def test_every_pass_is_observed(write, tmp_path):
    path = write("catalogs: {gifts: {entries: {luck: {}}}}\nprocedures: {go: {steps: [return pick(1..1d6)]}}")
    rules, seen = rulewright.load(path)._rules, set()
    with observing(lambda done, *_: seen.add(done)), rulewright.Campaign.new(tmp_path / "c.rw", path) as campaign:
        campaign.do("go()")
        rulewright.load(path).odds("go")
        accepts = Signatures(rules, rules.functions).checked
        probed(rules, check_call(rules, "go"), rules.catalogs["gifts"], lambda *_: c.TRUE, accepts)
    assert seen == set(Pass)


def test_a_trigger_that_starts_by_testing_its_holder_is_looked_up_by_that_field(write):
    """Or every sheet would hear every blow, and a big fight would take time by the square of its size."""
    triggers = "[{when: hit, if: event.target == holder, steps: []}, {when: hit, if: event.amount > 0, steps: []}]"
    path = write(f"events: {{hit: {{fields: {{amount: int, target: pc}}}}}}\nsheets: {{pc: {{triggers: {triggers}}}}}")
    assert [trigger.subject for trigger in rulewright.load(path)._rules.triggers] == [1, None]
