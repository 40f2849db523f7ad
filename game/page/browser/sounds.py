"""Quiet sounds, made on the spot, and vibration: a tap as a card lands, and more as a hand is made."""

from game.engine.round import Round
from game.page.browser.dom import call, later, window

_CHIME = (523.25, 659.25, 783.99, 1046.5)
_SILENT_AFTER = 800
_BIG_GAIN = 15


def can_vibrate() -> bool:
    return hasattr(window.navigator, "vibrate") and bool(window.navigator.maxTouchPoints)


def vibrate(before: Round, after: Round) -> None:
    if can_vibrate():
        call(window.navigator, "vibrate", [[25, 50, 45] if after.score - before.score >= _BIG_GAIN else 8])


class Sounds:
    def __init__(self) -> None:
        self._audio = window.AudioContext.new()
        self._playing = 0

    def placement(self, before: Round, after: Round) -> None:
        self._audio.resume()
        self._note(196.0, 0.0, 0.07)
        gain = after.score - before.score
        for n in range(len([step for step in (1, 5, 15, 50) if gain >= step])):
            self._note(_CHIME[n], 0.05 + 0.07 * n, 0.25)
        self._playing += 1
        later(self._ended, _SILENT_AFTER)

    def _ended(self) -> None:
        self._playing -= 1
        if not self._playing:
            self._audio.suspend()  # a running context keeps the audio device awake

    def _note(self, pitch: float, delay: float, length: float) -> None:
        audio = self._audio
        start = audio.currentTime + delay
        tone, volume = audio.createOscillator(), audio.createGain()
        tone.frequency.value = pitch
        volume.gain.setValueAtTime(0.06, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + length)
        tone.connect(volume).connect(audio.destination)
        tone.start(start)
        tone.stop(start + length)
