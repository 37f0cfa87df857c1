<?xml version="1.0" encoding="UTF-8"?>
<Instance>
  <MetaData>
    <InstanceName>Every Key League</InstanceName>
    <DataType>R</DataType>
    <Contributor>Searchlight</Contributor>
  </MetaData>
  <Structure>
    <Format leagueIds="0">
      <numberRoundRobin>2</numberRoundRobin>
      <compactness>C</compactness>
      <gameMode>P</gameMode>
    </Format>
  </Structure>
  <ObjectiveFunction>
    <Objective>SC</Objective>
  </ObjectiveFunction>
  <Resources>
    <Leagues>
      <league id="0" name="Every Key League"/>
    </Leagues>
    <Teams>
      <team id="0" league="0" name="Abbey"/>
      <team id="1" league="0" name="Brook"/>
      <team id="2" league="0" name="Café Olé"/>
      <team id="3" league="0" name="Dockers"/>
      <team id="4" league="0" name="Fox &amp; Hounds"/>
      <team id="5" league="0" name="Greenway"/>
    </Teams>
    <Slots>
      <slot id="0" name="Round 1"/>
      <slot id="1" name="Round 2"/>
      <slot id="2" name="Round 3"/>
      <slot id="3" name="Round 4"/>
      <slot id="4" name="Round 5"/>
      <slot id="5" name="Round 6"/>
      <slot id="6" name="Round 7"/>
      <slot id="7" name="Round 8"/>
      <slot id="8" name="Round 9"/>
      <slot id="9" name="Round 10"/>
    </Slots>
  </Resources>
  <Constraints>
    <BasicConstraints>
    </BasicConstraints>
    <CapacityConstraints>
      <CA3 teams1="0;1;2;3;4;5" teams2="0;1;2;3;4;5" mode1="H" min="0" max="3" intp="4" mode2="SLOTS" penalty="1" type="HARD"/>
      <CA3 teams1="0;1;2;3;4;5" teams2="0;1;2;3;4;5" mode1="A" min="0" max="3" intp="4" mode2="SLOTS" penalty="1" type="HARD"/>
      <CA1 teams="0" slots="0" mode="H" min="1" max="10000" penalty="1" type="HARD"/>
      <CA1 teams="3" slots="0" mode="A" min="1" max="10000" penalty="2" type="SOFT"/>
      <CA1 teams="1" slots="1" mode="H" min="0" max="0" penalty="2" type="SOFT"/>
      <CA1 teams="5" slots="9" mode="A" min="0" max="0" penalty="1" type="SOFT"/>
      <CA4 teams1="0;1" teams2="0;1;2;3;4;5" mode1="H" min="0" max="0" slots="2" mode2="EVERY" penalty="1" type="SOFT"/>
      <CA4 teams1="3;5" teams2="0;1;2;3;4;5" mode1="H" min="0" max="1" slots="0;1;2;3;4;5;6;7;8;9" mode2="EVERY" penalty="1" type="SOFT"/>
      <CA1 teams="0" slots="0;9" mode="H" min="1" max="10000" penalty="1" type="SOFT"/>
      <CA1 teams="1" slots="0;9" mode="H" min="1" max="10000" penalty="1" type="SOFT"/>
      <CA1 teams="2" slots="0;9" mode="H" min="1" max="10000" penalty="1" type="SOFT"/>
      <CA1 teams="3" slots="0;9" mode="H" min="1" max="10000" penalty="1" type="SOFT"/>
      <CA1 teams="4" slots="0;9" mode="H" min="1" max="10000" penalty="1" type="SOFT"/>
      <CA1 teams="5" slots="0;9" mode="H" min="1" max="10000" penalty="1" type="SOFT"/>
      <CA3 teams1="1" teams2="0;1;2;3;4;5" mode1="H" min="1" max="3" intp="4" mode2="SLOTS" penalty="1" type="HARD"/>
      <CA3 teams1="0;1;2;3;4;5" teams2="0;1;2;3;4;5" mode1="H" min="0" max="2" intp="3" mode2="SLOTS" penalty="1" type="SOFT"/>
      <CA3 teams1="0;1;2;3;4;5" teams2="0;1;2;3;4;5" mode1="A" min="0" max="2" intp="3" mode2="SLOTS" penalty="1" type="SOFT"/>
    </CapacityConstraints>
    <GameConstraints>
      <GA1 meetings="3,0;" slots="5;6;7;8;9" min="1" max="10000" penalty="2" type="SOFT"/>
      <GA1 meetings="0,5;5,0;" slots="0" min="0" max="0" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;5,0;" slots="1" min="0" max="0" penalty="1" type="HARD"/>
      <GA1 meetings="0,1;1,0;" slots="0" min="0" max="0" penalty="1" type="HARD"/>
      <GA1 meetings="0,1;1,0;" slots="9" min="0" max="0" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;3,5;5,0;5,3;" slots="0" min="0" max="1" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;3,5;5,0;5,3;" slots="1" min="0" max="1" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;3,5;5,0;5,3;" slots="2" min="0" max="1" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;3,5;5,0;5,3;" slots="3" min="0" max="1" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;3,5;5,0;5,3;" slots="4" min="0" max="1" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;3,5;5,0;5,3;" slots="5" min="0" max="1" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;3,5;5,0;5,3;" slots="6" min="0" max="1" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;3,5;5,0;5,3;" slots="7" min="0" max="1" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;3,5;5,0;5,3;" slots="8" min="0" max="1" penalty="1" type="HARD"/>
      <GA1 meetings="0,5;3,5;5,0;5,3;" slots="9" min="0" max="1" penalty="1" type="HARD"/>
    </GameConstraints>
    <BreakConstraints>
      <BR1 teams="0;1;2;3;4;5" slots="0;1;2;3;4;5;6;7;8;9" intp="2" mode1="LEQ" mode2="HA" penalty="1" type="SOFT"/>
      <BR2 teams="0;1;2;3;4;5" slots="0;1;2;3;4;5;6;7;8;9" intp="10" homeMode="HA" mode2="LEQ" penalty="1" type="SOFT"/>
      <BR2 teams="0;1;2;3;4;5" slots="0;1;2;3;4;5;6;7;8;9" intp="0" homeMode="HA" mode2="LEQ" penalty="1" type="SOFT"/>
    </BreakConstraints>
    <FairnessConstraints>
      <FA2 teams="0;1;2;3;4;5" slots="0;1;2;3;4;5;6;7;8;9" intp="2" mode="H" penalty="1" type="SOFT"/>
    </FairnessConstraints>
    <SeparationConstraints>
      <SE1 teams="0;1;2;3;4;5" min="1" mode1="SLOTS" penalty="1" type="HARD"/>
      <SE1 teams="0;1;2;3;4;5" min="2" mode1="SLOTS" penalty="1" type="SOFT"/>
    </SeparationConstraints>
  </Constraints>
</Instance>
