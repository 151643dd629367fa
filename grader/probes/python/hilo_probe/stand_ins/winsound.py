"""Stands in for the sounds of Windows."""

MB_OK = MB_ICONASTERISK = MB_ICONEXCLAMATION = MB_ICONHAND = SND_ALIAS = SND_ASYNC = SND_FILENAME = 0


def Beep(*values: object, **options: object) -> None:
    pass


MessageBeep = PlaySound = Beep
