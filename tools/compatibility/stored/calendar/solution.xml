<?xml version="1.0" encoding="UTF-8"?>
<Solution>
  <MetaData>
    <SolutionName>Every Key League</SolutionName>
    <InstanceName>Every Key League</InstanceName>
    <ObjectiveValue infeasibility="0" objective="12"/>
  </MetaData>
  <Games>
    <ScheduledMatch home="0" away="3" slot="0"/>
    <ScheduledMatch home="1" away="4" slot="0"/>
    <ScheduledMatch home="5" away="2" slot="0"/>
    <ScheduledMatch home="3" away="1" slot="1"/>
    <ScheduledMatch home="4" away="5" slot="1"/>
    <ScheduledMatch home="2" away="0" slot="1"/>
    <ScheduledMatch home="1" away="0" slot="2"/>
    <ScheduledMatch home="2" away="4" slot="2"/>
    <ScheduledMatch home="5" away="3" slot="2"/>
    <ScheduledMatch home="1" away="2" slot="3"/>
    <ScheduledMatch home="0" away="5" slot="3"/>
    <ScheduledMatch home="3" away="4" slot="3"/>
    <ScheduledMatch home="4" away="0" slot="4"/>
    <ScheduledMatch home="5" away="1" slot="4"/>
    <ScheduledMatch home="2" away="3" slot="4"/>
    <ScheduledMatch home="0" away="1" slot="5"/>
    <ScheduledMatch home="3" away="5" slot="5"/>
    <ScheduledMatch home="4" away="2" slot="5"/>
    <ScheduledMatch home="0" away="2" slot="6"/>
    <ScheduledMatch home="1" away="3" slot="6"/>
    <ScheduledMatch home="5" away="4" slot="6"/>
    <ScheduledMatch home="3" away="0" slot="7"/>
    <ScheduledMatch home="4" away="1" slot="7"/>
    <ScheduledMatch home="2" away="5" slot="7"/>
    <ScheduledMatch home="1" away="5" slot="8"/>
    <ScheduledMatch home="0" away="4" slot="8"/>
    <ScheduledMatch home="3" away="2" slot="8"/>
    <ScheduledMatch home="4" away="3" slot="9"/>
    <ScheduledMatch home="5" away="0" slot="9"/>
    <ScheduledMatch home="2" away="1" slot="9"/>
  </Games>
</Solution>
