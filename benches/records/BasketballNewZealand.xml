<?xml version="1.0" encoding="UTF-8"?>
<Solution>
  <MetaData>
    <SolutionName>BasketballNewZealand</SolutionName>
    <InstanceName>BasketballNewZealand</InstanceName>
    <ObjectiveValue infeasibility="0" objective="423"/>
  </MetaData>
  <Games>
    <ScheduledMatch home="0" away="4" slot="0"/>
    <ScheduledMatch home="3" away="1" slot="0"/>
    <ScheduledMatch home="5" away="2" slot="0"/>
    <ScheduledMatch home="6" away="7" slot="0"/>
    <ScheduledMatch home="8" away="5" slot="1"/>
    <ScheduledMatch home="2" away="1" slot="2"/>
    <ScheduledMatch home="3" away="0" slot="2"/>
    <ScheduledMatch home="4" away="7" slot="2"/>
    <ScheduledMatch home="8" away="6" slot="2"/>
    <ScheduledMatch home="9" away="5" slot="2"/>
    <ScheduledMatch home="0" away="5" slot="5"/>
    <ScheduledMatch home="2" away="6" slot="5"/>
    <ScheduledMatch home="4" away="3" slot="5"/>
    <ScheduledMatch home="7" away="9" slot="5"/>
    <ScheduledMatch home="8" away="1" slot="5"/>
    <ScheduledMatch home="6" away="3" slot="7"/>
    <ScheduledMatch home="9" away="0" slot="7"/>
    <ScheduledMatch home="1" away="9" slot="8"/>
    <ScheduledMatch home="2" away="4" slot="8"/>
    <ScheduledMatch home="5" away="6" slot="8"/>
    <ScheduledMatch home="7" away="3" slot="8"/>
    <ScheduledMatch home="8" away="0" slot="8"/>
    <ScheduledMatch home="0" away="7" slot="11"/>
    <ScheduledMatch home="1" away="6" slot="11"/>
    <ScheduledMatch home="3" away="2" slot="11"/>
    <ScheduledMatch home="5" away="4" slot="11"/>
    <ScheduledMatch home="9" away="8" slot="11"/>
    <ScheduledMatch home="0" away="2" slot="14"/>
    <ScheduledMatch home="1" away="5" slot="14"/>
    <ScheduledMatch home="3" away="4" slot="14"/>
    <ScheduledMatch home="6" away="9" slot="14"/>
    <ScheduledMatch home="7" away="8" slot="14"/>
    <ScheduledMatch home="2" away="5" slot="17"/>
    <ScheduledMatch home="4" away="0" slot="17"/>
    <ScheduledMatch home="6" away="8" slot="17"/>
    <ScheduledMatch home="7" away="1" slot="17"/>
    <ScheduledMatch home="9" away="3" slot="17"/>
    <ScheduledMatch home="0" away="1" slot="20"/>
    <ScheduledMatch home="5" away="7" slot="20"/>
    <ScheduledMatch home="6" away="4" slot="20"/>
    <ScheduledMatch home="8" away="3" slot="20"/>
    <ScheduledMatch home="9" away="2" slot="20"/>
    <ScheduledMatch home="0" away="6" slot="23"/>
    <ScheduledMatch home="1" away="4" slot="23"/>
    <ScheduledMatch home="2" away="8" slot="23"/>
    <ScheduledMatch home="5" away="3" slot="23"/>
    <ScheduledMatch home="9" away="7" slot="23"/>
    <ScheduledMatch home="7" away="2" slot="25"/>
    <ScheduledMatch home="0" away="9" slot="26"/>
    <ScheduledMatch home="3" away="7" slot="26"/>
    <ScheduledMatch home="4" away="8" slot="26"/>
    <ScheduledMatch home="5" away="1" slot="26"/>
    <ScheduledMatch home="6" away="2" slot="26"/>
    <ScheduledMatch home="4" away="9" slot="28"/>
    <ScheduledMatch home="2" away="0" slot="29"/>
    <ScheduledMatch home="3" away="8" slot="29"/>
    <ScheduledMatch home="5" away="9" slot="29"/>
    <ScheduledMatch home="6" away="1" slot="29"/>
    <ScheduledMatch home="7" away="4" slot="29"/>
    <ScheduledMatch home="1" away="8" slot="31"/>
    <ScheduledMatch home="0" away="8" slot="32"/>
    <ScheduledMatch home="2" away="3" slot="32"/>
    <ScheduledMatch home="4" away="5" slot="32"/>
    <ScheduledMatch home="7" away="6" slot="32"/>
    <ScheduledMatch home="9" away="1" slot="32"/>
    <ScheduledMatch home="1" away="0" slot="35"/>
    <ScheduledMatch home="3" away="5" slot="35"/>
    <ScheduledMatch home="4" away="2" slot="35"/>
    <ScheduledMatch home="8" away="7" slot="35"/>
    <ScheduledMatch home="9" away="6" slot="35"/>
    <ScheduledMatch home="2" away="9" slot="37"/>
    <ScheduledMatch home="6" away="0" slot="37"/>
    <ScheduledMatch home="1" away="2" slot="38"/>
    <ScheduledMatch home="3" away="9" slot="38"/>
    <ScheduledMatch home="4" away="6" slot="38"/>
    <ScheduledMatch home="5" away="8" slot="38"/>
    <ScheduledMatch home="7" away="0" slot="38"/>
    <ScheduledMatch home="1" away="3" slot="40"/>
    <ScheduledMatch home="7" away="5" slot="40"/>
    <ScheduledMatch home="0" away="3" slot="41"/>
    <ScheduledMatch home="2" away="7" slot="41"/>
    <ScheduledMatch home="4" away="1" slot="41"/>
    <ScheduledMatch home="6" away="5" slot="41"/>
    <ScheduledMatch home="8" away="9" slot="41"/>
    <ScheduledMatch home="8" away="4" slot="43"/>
    <ScheduledMatch home="1" away="7" slot="44"/>
    <ScheduledMatch home="3" away="6" slot="44"/>
    <ScheduledMatch home="5" away="0" slot="44"/>
    <ScheduledMatch home="8" away="2" slot="44"/>
    <ScheduledMatch home="9" away="4" slot="44"/>
  </Games>
</Solution>
