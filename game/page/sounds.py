"""Quiet sounds, made on the spot: a tap as a card lands, and a rising chime as a hand is made."""

from game.engine.round import Round
from game.page.dom import window

_CHIME = (523.25, 659.25, 783.99, 1046.5)
_audio = window.AudioContext.new()


def play_placement(before: Round, after: Round) -> None:
    _audio.resume()
    _note(196.0, 0.0, 0.07)
    gain = after.score - before.score
    for n in range(len([step for step in (1, 5, 15, 50) if gain >= step])):
        _note(_CHIME[n], 0.05 + 0.07 * n, 0.25)


def _note(pitch: float, delay: float, length: float) -> None:
    start = _audio.currentTime + delay
    tone, volume = _audio.createOscillator(), _audio.createGain()
    tone.frequency.value = pitch
    volume.gain.setValueAtTime(0.06, start)
    volume.gain.exponentialRampToValueAtTime(0.001, start + length)
    tone.connect(volume).connect(_audio.destination)
    tone.start(start)
    tone.stop(start + length)
