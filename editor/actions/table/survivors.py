"""The menus of Survivors."""

from editor.actions.table.entries import Action, menu
from runtime.i18n import mark

SURVIVORS = menu(
    mark("Survivors"),
    "survivors",
    (
        Action("survivors.play", mark("Play"), ("Alt+1",), "gamepad-variant-outline"),
        Action("survivors.upgrades", mark("Upgrades"), ("Alt+2",), "arrow-up-bold-hexagon-outline"),
        Action("survivors.boards", mark("Leaderboards"), ("Alt+3",), "podium"),
    ),
    (
        Action("survivors.map", mark("Map"), ("Alt+4",), "map-outline"),
        Action("survivors.curves", mark("Curves"), ("Alt+5",), "chart-line"),
        Action("survivors.runs", mark("Bot runs"), ("Alt+6",), "chart-bar"),
    ),
    (
        Action("survivors.buy", mark("Buy the upgrade"), ("Ctrl+Return", "Ctrl+Enter")),
        Action("survivors.watch", mark("Watch the replay"), ("F6",), "movie-open-outline"),
        Action("survivors.save", mark("Save the replay…"), ("Ctrl+Shift+E",), "export"),
        Action("survivors.from_here", mark("Play from here"), ("F7",), "map-marker-outline"),
        Action("survivors.bots", mark("Run the bots"), ("F8",), "robot-outline"),
    ),
)

RUN = menu(
    mark("Run"),
    "survivors",
    (
        Action("survivors.start", mark("Start a run"), ("F5",), "play"),
        Action("survivors.again", mark("Play again"), ("Shift+F5",), "restart"),
        Action("survivors.bot", mark("Watch a bot play"), ("Ctrl+B",), "robot-outline"),
        Action(
            "survivors.shortcuts", mark("Designer's shortcuts…"), ("Ctrl+D",), "debug-step-over"
        ),
    ),
    # Their letters lie clear of those that move, jump and use.
    (
        Action("survivors.card_1", mark("Choose the first card"), ("1",)),
        Action("survivors.card_2", mark("Choose the second card"), ("2",)),
        Action("survivors.card_3", mark("Choose the third card"), ("3",)),
        Action("survivors.card_4", mark("Choose the fourth card"), ("4",)),
        Action("survivors.ban", mark("Ban a reward"), ("B",), "cancel"),
        Action("survivors.reroll", mark("Reroll the rewards"), ("R",), "dice-multiple-outline"),
    ),
    (
        Action("survivors.pause", mark("Pause or resume"), ("P",), "pause"),
        Action("survivors.back", mark("Pause, or go back"), ("Esc",)),
        Action(
            "survivors.stats", mark("Stats and equipment"), ("I",), "card-account-details-outline"
        ),
        Action("survivors.hurry", mark("Change the bot's speed"), ("F",), "fast-forward"),
        Action("survivors.leave", mark("Quit the run"), ("Ctrl+L",), "exit-run"),
    ),
)
