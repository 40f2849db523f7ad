"""Draws the four places, and the line under them that says which game this is."""

from game.page.browser.dom import Node, document, escape
from game.session.caption import Caption
from game.words.text import clock_words


class CaptionLine:
    def __init__(self) -> None:
        self._places = {str(each.id): Node(each) for each in document.querySelectorAll("nav > *")}
        self._facts, self._clock, self._links = Node("#facts"), Node("#clock"), Node("#links")
        self._countdown = Node("#countdown")
        self._drawn: Caption | None = None

    def draw(self, caption: Caption) -> None:
        if caption is self._drawn:
            return
        self._drawn = caption
        for name, place in self._places.items():
            place.attribute("aria-current", "page" if name == "to-" + caption.place else None)
        facts = list(map(escape, caption.facts))
        self._facts.html(" · ".join([f"<b>{facts[0]}</b>"] + facts[1:]))
        self._countdown.show(caption.seconds_left is not None)
        self._clock.text(clock_words(caption.seconds_left or 0))
        links = [f'<button class="link" data-action="{action}">{words}</button>' for action, words in caption.links]
        self._links.html("".join(links))
