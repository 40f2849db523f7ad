"""What follows a move, once the card is on the screen. None of it is loaded for the first card."""

from game.engine.round import Round
from game.page import app, board, notices
from game.page.dom import call, window
from game.page.reviews import grade_quietly
from game.page.sweeper import sweep_soon
from game.page.words import placement_words, position_words
from game.records.play import Play


def after_placement(before: Round, play: Play) -> None:
    game = play.game
    sweep_soon()
    if game.finished:
        # Now there is something worth keeping, so a browser that asks the player has a reason to give.
        call(getattr(window.navigator, "storage", False), "persist", [])
    if app.table.play.deal != play.deal or app.view.round().cells != game.round.cells:
        return  # the player has moved on
    notices.announce(f"{placement_words(before, game.round)} {position_words(play, len(game.rounds) - 1)}")
    if app.view.steered:
        board.keep_focus_on(app.view.cursor)
    board.draw(app.view)
    if app.settings["sound"] == "on":
        from game.page.sounds import play_placement

        play_placement(before, game.round)
    if game.finished and app.view.rival is not None:
        from game.page.sheets.compare import compare_shortly

        compare_shortly()


def after_round(slot: str, play: Play) -> None:
    """Count the game if it is over, and let the coach grade the round."""
    app.saves.settle(slot)
    app.settings.choose("intro", "hidden")
    app.catch_up()
    grade_quietly(play)
