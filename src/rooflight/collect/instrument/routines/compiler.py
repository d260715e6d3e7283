"""Compiles a routine, through LLVM, to position-independent machine code that starts at its first byte."""

import ast
import inspect
from collections.abc import Callable
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir

from rooflight.binary.elf.file import Elf

_WORD = ir.IntType(64)
_MEMORY = {"memory": _WORD, "half_word": ir.IntType(32), "byte": ir.IntType(8)}
_OPERATIONS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.FloorDiv: "udiv",
    ast.Mod: "urem",
    ast.BitAnd: "and_",
    ast.BitOr: "or_",
    ast.BitXor: "xor",
    ast.LShift: "shl",
    ast.RShift: "lshr",
}
_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}


def compile_routine(routine: Callable[..., object]) -> bytes:
    """Compile `routine` from its source, with the functions that it calls."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    machine = llvm.Target.from_default_triple().create_target_machine(reloc="pic", codemodel="small")
    module = ir.Module()
    _function(module, routine).linkage = "external"
    # The attributes keep it off the vector registers, and from calling memset or reading a table.
    text = str(module).replace(" nounwind", ' nounwind noimplicitfloat "no-builtins" "no-jump-tables"="true"')
    parsed = llvm.parse_assembly(text)
    parsed.triple, parsed.data_layout = machine.triple, str(machine.target_data)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=1))
    passes.getModulePassManager().run(parsed, passes)
    elf = Elf(machine.emit_object(parsed))
    code = elf.section(".text")
    assert code and elf.functions.name(0) == routine.__name__ and not len(elf.relocations(code)), "it must stand alone"
    return bytes(code.data)


def _function(module: Any, source: Callable[..., object]) -> Any:
    """The LLVM function for a Python function, which is added to `module` when it is first needed."""
    if source.__name__ not in module.globals:
        (definition,) = ast.parse(inspect.getsource(source)).body
        assert isinstance(definition, ast.FunctionDef)
        names = [argument.arg for argument in definition.args.args]
        function = ir.Function(module, ir.FunctionType(_WORD, [_WORD] * len(names)), source.__name__)
        function.linkage = "internal"
        # Inlining the functions with loops would take most of the time to compile, and gain nothing.
        has_loop = any(isinstance(node, ast.While) for node in ast.walk(definition))
        for attribute in ("noinline" if has_loop else "alwaysinline", "nounwind"):
            function.attributes.add(attribute)
        _RoutineBody(function, source.__globals__, definition, names)
    return module.globals[source.__name__]


class _RoutineBody:
    """Writes the LLVM IR of one function. A name that is not local is a constant, and is looked up in `scope`."""

    def __init__(self, function: Any, scope: dict[str, Any], definition: ast.FunctionDef, arguments: list[str]) -> None:
        self._function, self._scope = function, scope
        self._code = ir.IRBuilder(function.append_basic_block())
        self._loops: list[tuple[Any, Any]] = []  # where each starts and ends
        assigned = [n.id for n in ast.walk(definition) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        self._locals = {name: self._code.alloca(_WORD) for name in dict.fromkeys([*arguments, *assigned])}
        for name, value in zip(arguments, function.args, strict=True):
            self._code.store(value, self._locals[name])
        self._statements(definition.body[ast.get_docstring(definition) is not None :])
        self._code.ret(_WORD(0))

    def _statements(self, statements: list[ast.stmt]) -> None:
        code = self._code
        for statement in statements:
            match statement:
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    for target, result in zip(targets, [self._value(each) for each in values], strict=True):
                        self._store(result, target)
                case ast.Assign(targets, value):
                    result = self._value(value)
                    for target in targets:
                        self._store(result, target)
                case ast.AugAssign(target, operator, value):
                    self._store(self._value(ast.BinOp(target, operator, value)), target)
                case ast.If(test, body, otherwise):
                    with code.if_else(self._truth(test)) as branches:
                        for branch, inner in zip(branches, (body, otherwise), strict=True):
                            with branch:
                                self._statements(inner)
                case ast.While(test, body):
                    start, inside, end = (self._function.append_basic_block() for _ in range(3))
                    code.branch(start)
                    code.position_at_end(start)
                    code.cbranch(self._truth(test), inside, end)
                    code.position_at_end(inside)
                    self._loops.append((start, end))
                    self._statements(body)
                    code.branch(start)
                    code.position_at_end(self._loops.pop()[1])
                case ast.Break() | ast.Continue():
                    code.branch(self._loops[-1][isinstance(statement, ast.Break)])
                    code.position_at_end(self._function.append_basic_block())
                case ast.Return(returned):
                    code.ret(self._value(returned) if returned else _WORD(0))
                    code.position_at_end(self._function.append_basic_block())
                case ast.Expr(value):
                    self._value(value)
                case _:
                    raise SyntaxError(f"a routine cannot hold: {ast.unparse(statement)}")

    def _store(self, value: Any, place: ast.expr) -> None:
        if isinstance(place, ast.Subscript):
            kind = _MEMORY[ast.unparse(place.value)]
            self._code.store(self._code.trunc(value, kind), self._pointer(place), align=1)
        else:
            self._code.store(value, self._locals[ast.unparse(place)])

    def _pointer(self, place: ast.Subscript) -> Any:
        return self._code.inttoptr(self._value(place.slice), _MEMORY[ast.unparse(place.value)].as_pointer())

    def _truth(self, test: ast.expr) -> Any:
        return self._code.icmp_unsigned("!=", self._value(test), _WORD(0))

    def _value(self, expression: ast.expr) -> Any:
        code = self._code
        match expression:
            case ast.Subscript():
                return code.zext(code.load(self._pointer(expression), align=1), _WORD)
            case ast.Name(name) if name in self._locals:
                return code.load(self._locals[name])
            case ast.Constant() | ast.Name() | ast.Attribute():
                return _WORD(int(eval(ast.unparse(expression), self._scope)))
            case ast.BinOp(left, operator, right):
                return getattr(code, _OPERATIONS[type(operator)])(self._value(left), self._value(right))
            case ast.Compare(left, [comparison], [right]):
                return code.zext(
                    code.icmp_unsigned(_COMPARISONS[type(comparison)], self._value(left), self._value(right)), _WORD
                )
            case ast.UnaryOp(ast.Not(), operand):
                return code.zext(code.not_(self._truth(operand)), _WORD)
            case ast.IfExp(test, body, otherwise):
                incoming = []
                with code.if_else(self._truth(test)) as branches:
                    for branch, arm in zip(branches, (body, otherwise), strict=True):
                        with branch:
                            incoming.append((self._value(arm), code.block))
                chosen = code.phi(_WORD)
                for each in incoming:
                    chosen.add_incoming(*each)
                return chosen
            case ast.BoolOp(joint, [first, *rest]):
                later = ast.BoolOp(joint, rest) if len(rest) > 1 else rest[0]
                value, before = self._value(first), code.block
                with code.if_then(code.icmp_unsigned("!=" if isinstance(joint, ast.And) else "==", value, _WORD(0))):
                    other, after = self._value(later), code.block
                result = code.phi(_WORD)
                result.add_incoming(value, before)
                result.add_incoming(other, after)
                return result
            case ast.Call(ast.Name("call"), [address, *arguments]):
                kind = ir.FunctionType(_WORD, [_WORD] * len(arguments)).as_pointer()
                return code.call(code.inttoptr(self._value(address), kind), [self._value(each) for each in arguments])
            case ast.Call(ast.Name(name), arguments):
                callee = _function(self._function.module, self._scope[name])
                return code.call(callee, [self._value(argument) for argument in arguments])
        raise SyntaxError(f"a routine cannot hold: {ast.unparse(expression)}")
