-- When played, you may discard a card. If you do, your opponent's character with the most power
-- goes to the waiting room.
local S = SearchCriteria

return {
  abilities = {
    {
      kind = Kind.auto(Trigger.placed(S.THIS, Zone.HAND)),
      condition = Condition.any(S.their(Zone.STAGE)),
      cost = { Cost.discard(1) },
      steps = { DuelUtil.script("slay") },
    },
  },

  slay = function()
    local most = 0
    for _, card in ipairs(Duel.cards(S.their(Zone.STAGE))) do
      most = math.max(most, card.power)
    end
    return {
      DuelUtil.choose(1, S.their(Zone.STAGE, Condition.equal(Amount.power(), most))),
      DuelUtil.send(S.CHOSEN, To.WAITING_ROOM),
    }
  end,
}
