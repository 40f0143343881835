"""What a cell cannot do here. `explain` has the words for each."""


class KeyboardInputError(RuntimeError):
    pass


class MagicError(RuntimeError):
    pass


class NothingInstalled(UserWarning):
    pass
