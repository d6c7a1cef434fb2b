from types import SimpleNamespace

import pygame

from game.app import launch


def test_a_still_app_dozes_and_a_key_wakes_it(user, monkeypatch):
    rates = []

    def tick(rate):
        rates.append(rate)
        if rates.count(launch.DOZING_RATE) == 3 and rate == launch.DOZING_RATE:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
        user.app.running = len(rates) < 45

    monkeypatch.setattr(pygame.time, "Clock", lambda: SimpleNamespace(tick=tick))
    monkeypatch.setattr(launch.Stopwatch, "lap", lambda stopwatch: launch.LONGEST_STEP)
    launch.run(user.app)
    dozed = rates.index(launch.DOZING_RATE)
    assert dozed * launch.LONGEST_STEP > launch.DOZES_AFTER
    assert rates[dozed : dozed + 4] == [launch.DOZING_RATE] * 3 + [launch.FRAMES_PER_SECOND]
