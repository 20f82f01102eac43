<player name="Two Bandits" description="Money, with a Bandit for every twelve cards, up to two.">
  <type name="TwoPlayer"/>
  <buy name="Province"/>
  <buy name="Duchy">
    <condition>
      <left type="countCardsInSupply" attribute="Province"/>
      <operator type="smallerOrEqualThan"/>
      <right type="constant" attribute="4.0"/>
    </condition>
  </buy>
  <buy name="Gold"/>
  <buy name="Bandit">
    <condition>
      <left type="countCardsInDeck" attribute="Bandit"/>
      <operator type="smallerThan"/>
      <right type="countAllCardsInDeck"/>
      <extra_operation type="divideBy" attribute="12.0"/>
    </condition>
    <condition>
      <left type="countCardsInDeck" attribute="Bandit"/>
      <operator type="smallerThan"/>
      <right type="constant" attribute="2.0"/>
    </condition>
  </buy>
  <buy name="Silver"/>
</player>
