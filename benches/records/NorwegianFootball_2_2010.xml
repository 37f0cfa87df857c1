<?xml version="1.0" encoding="UTF-8"?>
<Solution>
  <MetaData>
    <SolutionName>NorwegianFootball_2_2010</SolutionName>
    <InstanceName>NorwegianFootball_2_2010</InstanceName>
    <ObjectiveValue infeasibility="0" objective="23"/>
  </MetaData>
  <Games>
    <ScheduledMatch home="2" away="1" slot="0"/>
    <ScheduledMatch home="3" away="0" slot="0"/>
    <ScheduledMatch home="4" away="6" slot="0"/>
    <ScheduledMatch home="5" away="7" slot="0"/>
    <ScheduledMatch home="0" away="2" slot="1"/>
    <ScheduledMatch home="1" away="4" slot="1"/>
    <ScheduledMatch home="6" away="5" slot="1"/>
    <ScheduledMatch home="7" away="3" slot="1"/>
    <ScheduledMatch home="2" away="3" slot="2"/>
    <ScheduledMatch home="4" away="0" slot="2"/>
    <ScheduledMatch home="5" away="1" slot="2"/>
    <ScheduledMatch home="7" away="6" slot="2"/>
    <ScheduledMatch home="0" away="5" slot="3"/>
    <ScheduledMatch home="1" away="6" slot="3"/>
    <ScheduledMatch home="2" away="7" slot="3"/>
    <ScheduledMatch home="3" away="4" slot="3"/>
    <ScheduledMatch home="4" away="2" slot="4"/>
    <ScheduledMatch home="5" away="3" slot="4"/>
    <ScheduledMatch home="6" away="0" slot="4"/>
    <ScheduledMatch home="7" away="1" slot="4"/>
    <ScheduledMatch home="0" away="1" slot="5"/>
    <ScheduledMatch home="2" away="5" slot="5"/>
    <ScheduledMatch home="3" away="6" slot="5"/>
    <ScheduledMatch home="4" away="7" slot="5"/>
    <ScheduledMatch home="1" away="3" slot="6"/>
    <ScheduledMatch home="5" away="4" slot="6"/>
    <ScheduledMatch home="6" away="2" slot="6"/>
    <ScheduledMatch home="7" away="0" slot="6"/>
    <ScheduledMatch home="0" away="4" slot="7"/>
    <ScheduledMatch home="1" away="5" slot="7"/>
    <ScheduledMatch home="3" away="2" slot="7"/>
    <ScheduledMatch home="6" away="7" slot="7"/>
    <ScheduledMatch home="4" away="3" slot="8"/>
    <ScheduledMatch home="5" away="0" slot="8"/>
    <ScheduledMatch home="6" away="1" slot="8"/>
    <ScheduledMatch home="7" away="2" slot="8"/>
    <ScheduledMatch home="0" away="6" slot="9"/>
    <ScheduledMatch home="1" away="7" slot="9"/>
    <ScheduledMatch home="2" away="4" slot="9"/>
    <ScheduledMatch home="3" away="5" slot="9"/>
    <ScheduledMatch home="1" away="0" slot="10"/>
    <ScheduledMatch home="5" away="2" slot="10"/>
    <ScheduledMatch home="6" away="3" slot="10"/>
    <ScheduledMatch home="7" away="4" slot="10"/>
    <ScheduledMatch home="0" away="7" slot="11"/>
    <ScheduledMatch home="2" away="6" slot="11"/>
    <ScheduledMatch home="3" away="1" slot="11"/>
    <ScheduledMatch home="4" away="5" slot="11"/>
    <ScheduledMatch home="0" away="3" slot="12"/>
    <ScheduledMatch home="1" away="2" slot="12"/>
    <ScheduledMatch home="6" away="4" slot="12"/>
    <ScheduledMatch home="7" away="5" slot="12"/>
    <ScheduledMatch home="2" away="0" slot="13"/>
    <ScheduledMatch home="3" away="7" slot="13"/>
    <ScheduledMatch home="4" away="1" slot="13"/>
    <ScheduledMatch home="5" away="6" slot="13"/>
  </Games>
</Solution>
