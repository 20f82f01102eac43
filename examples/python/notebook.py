# %% [markdown]
# # How many Smithies?
# Run this as a script, or cell by cell in an editor. It needs `pip install pandas`.

# %%
from typing import Any

import pandas

import winrate


# %% A bot is a function from what its seat knows, and the legal moves, to one of them.
def early_duchies(view: dict[str, Any], moves: list[str]) -> str | None:
    if view["supply"]["Province"] <= 6 and "buy Duchy" in moves and "buy Province" not in moves:
        return "buy Duchy"
    return None  # `defaults` moves


mine = winrate.Bot(early_duchies, defaults="smithy")
results = winrate.run("dominion", [mine, "smithy", "big-money"], games=500, seed=1)
print(pandas.DataFrame(results.standings)[["bot", "win_rate", "ci_low", "ci_high"]], end="\n\n")

# %% Who beats whom
matchups = pandas.DataFrame(results.matchups)
print(matchups.pivot(index="bot", columns="opponents", values="win_rate"), end="\n\n")

# %% One parameter, on the same deals
copies = {"smithy.copies": range(5)}
swept = winrate.sweep("dominion", ["smithy"], against="big-money", vary=copies, games=4000, seed=1)
curve = pandas.DataFrame(swept.sweep).query("bot == 'smithy'").set_index("smithy.copies")
print(curve[["win_rate", "ci_low", "ci_high"]], end="\n\n")

# %% What the bot buys, by the coins that it has
rows = winrate.record("dominion", ["smithy"], games=200, seed=1)
seen = pandas.DataFrame(rows.observations, columns=rows.layout.observations)
moves = pandas.Series([rows.layout.actions[action] for action in rows.actions], name="move")
buys = moves.str.startswith("buy")
print(pandas.crosstab(seen["coins"][buys].clip(upper=8), moves[buys]))
