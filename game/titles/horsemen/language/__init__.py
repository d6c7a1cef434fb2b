"""The effect language. One structure drives the rules, a card's icons, its sentences and its worth."""
