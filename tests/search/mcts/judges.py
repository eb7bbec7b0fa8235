from playout.kernels import Record, Values, kernel


@kernel
def constant(state: Record, values: Values) -> None:
    values.of[0] = 0.25


@kernel
def failing(state: Record, values: Values) -> None:
    raise ArithmeticError("no idea")
