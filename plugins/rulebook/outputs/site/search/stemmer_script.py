"""A Snowball stemmer for the browser, of the same release as the one that stems the index.

Snowball publishes no package of JavaScript. Its Python stemmers are generated code, which uses a
dozen constructs, so this translates one. `js/search/snowball.js` has the class that it extends.
"""

import ast
import json
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.USub: "-",
    ast.Not: "!",
    ast.And: "&&",
    ast.Or: "||",
    ast.Eq: "===",
    ast.NotEq: "!==",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
NOTICE = "// From Snowball, snowballstem.org, under the BSD licence. See the downloads page.\n"


@cache
def stemmer_script(algorithm: str | None) -> str:
    """A module whose default export makes the stemmer's class from its base."""
    if algorithm is None:
        return "export default (Base) => Base;\n"
    file = distribution("snowballstemmer").locate_file(f"snowballstemmer/{algorithm}_stemmer.py")
    module = ast.parse(Path(str(file)).read_bytes())
    stemmer = next(each for each in module.body if isinstance(each, ast.ClassDef))
    methods = "\n".join(_method(it) for it in stemmer.body if isinstance(it, ast.FunctionDef))
    # Python lets an instance read its class's attributes, and the generated code relies on that.
    data = "".join(
        f"{stemmer.name}.{_value(it.targets[0])}={_value(it.value)};\n"
        for it in stemmer.body
        if isinstance(it, ast.Assign)
    )
    return (
        f"{NOTICE}export default (Base) => {{\nclass Stemmer extends Base {{\n{methods}\n}}\n"
        f"const {stemmer.name}=Stemmer.prototype;\n{data}return Stemmer;\n}};\n"
    )


def _method(node: ast.FunctionDef) -> str:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    local = sorted({each.id for each in names if isinstance(each.ctx, ast.Store)})
    declared = f"let {','.join(local)};" if local else ""
    return f"{node.name}(){{{declared}{_block(node.body)}}}"


def _block(nodes: list[ast.stmt]) -> str:
    return "{" + "".join(map(_statement, nodes)) + "}"


def _statement(node: ast.stmt) -> str:
    match node:
        case ast.Assign([target], value):
            return f"{_value(target)}={_value(value)};"
        case ast.AugAssign(target, operator, value):
            return f"{_value(target)}{OPERATORS[type(operator)]}={_value(value)};"
        case ast.If(test, body, otherwise):
            return f"if({_value(test)}){_block(body)}" + f"else{_block(otherwise)}" * bool(
                otherwise
            )
        case ast.While(test, body, []):
            return f"while({_value(test)}){_block(body)}"
        case ast.For(target, values, body, []):
            return f"for({_value(target)} of {_value(values)}){_block(body)}"
        # Python has no labels, so the generated code leaves a block by raising the block's name.
        case ast.Try(body, [ast.ExceptHandler(ast.Name(label), None, [ast.Pass()])], [], []):
            return f"{label}:{_block(body)}"
        case ast.Raise(ast.Call(ast.Name(label), [])):
            return f"break {label};"
        case ast.Return(ast.expr() as value):
            return f"return {_value(value)};"
        case ast.Expr(value):
            return f"{_value(value)};"
        case ast.Break():
            return "break;"
        case ast.Continue():
            return "continue;"
        case ast.Pass():
            return ""
    raise NotImplementedError(ast.unparse(node))


def _value(node: ast.expr) -> str:
    match node:
        case ast.Constant(value):
            return json.dumps(value, ensure_ascii=False)
        case ast.Name(name):
            return "this" if name == "self" else name
        case ast.Attribute(owner, name):
            return f"{_value(owner)}.{name}"
        case ast.Subscript(owner, index):
            return f"{_value(owner)}[{_value(index)}]"
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return f"[{','.join(map(_value, items))}]"
        case ast.Call(ast.Name("Among"), [text, _, result, *condition]):
            named = (json.dumps(_value(each)) for each in condition)
            return f"[{','.join([_value(text), _value(result), *named])}]"
        case ast.Call(ast.Name("len"), [value]):
            return f"{_value(value)}.length"
        case ast.Call(function, arguments, []):
            return f"{_value(function)}({','.join(map(_value, arguments))})"
        case ast.UnaryOp(operator, operand):
            return f"({OPERATORS[type(operator)]}{_value(operand)})"
        case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
            return f"({_value(left)}{OPERATORS[type(operator)]}{_value(right)})"
        case ast.BoolOp(operator, values):
            return f"({OPERATORS[type(operator)].join(map(_value, values))})"
    raise NotImplementedError(ast.unparse(node))
