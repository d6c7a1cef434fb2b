"""Where everything stands on the stage."""

from pygame import FRect

from game.engine.players import Seat

CLOCK = FRect(24, 84, 368, 200)
CREW = FRect(24, 300, 368, 472)
RADIO = FRect(24, 788, 368, 268)
SUPPLY = FRect(408, 300, 384, 472)
COMPUTER = FRect(1476, 300, 420, 472)
SEQUENCE = FRect(1476, 788, 420, 268)
PILES = FRect(408, 788, 316, 268)
PROMPT = FRect(740, 780, 720, 46)
SCRAP = FRect(1318, 716, 142, 48)
BRIEFING = FRect(846, 330, 576, 372)
LARGE_BRIEFING = FRect(800, 290, 668, 476)  # For the largest text.
TELEMETRY = FRect(830, 560, 608, 204)

SITE = FRect(-340, 280, 2600, 560)  # art/apophis/site.svg
HORIZON = 704
BEACON = (988, 314)
PAD = (1130, 728)
TALLEST_ROCKET = 440

TRACK_START, TRACK_Y = 520, 192
EARTH = (1796, TRACK_Y)
EARTH_RADIUS = 80
RULER_Y = 266

DECK = (488, 908)
DISCARDS = (644, 908)
PILE_CARD = 184
HAND = (1100, 954)
HAND_CARD = 204
HAND_WIDTH = 720

PLATE_HEIGHT = 112
PLATE_PITCH = 120


def plate(seat: Seat) -> FRect:
    return FRect(CREW.x, CREW.y + seat * PLATE_PITCH, CREW.width, PLATE_HEIGHT)
