<?xml version="1.0" encoding="UTF-8"?>
<Solution>
  <MetaData>
    <SolutionName>AUS1</SolutionName>
    <InstanceName>AUS1</InstanceName>
    <ObjectiveValue infeasibility="0" objective="0"/>
  </MetaData>
  <Games>
    <ScheduledMatch home="1" away="7" slot="0"/>
    <ScheduledMatch home="5" away="3" slot="0"/>
    <ScheduledMatch home="6" away="4" slot="0"/>
    <ScheduledMatch home="8" away="0" slot="0"/>
    <ScheduledMatch home="9" away="2" slot="0"/>
    <ScheduledMatch home="0" away="4" slot="1"/>
    <ScheduledMatch home="1" away="6" slot="1"/>
    <ScheduledMatch home="2" away="3" slot="1"/>
    <ScheduledMatch home="5" away="9" slot="1"/>
    <ScheduledMatch home="7" away="8" slot="1"/>
    <ScheduledMatch home="3" away="9" slot="2"/>
    <ScheduledMatch home="4" away="7" slot="2"/>
    <ScheduledMatch home="5" away="0" slot="2"/>
    <ScheduledMatch home="6" away="2" slot="2"/>
    <ScheduledMatch home="8" away="1" slot="2"/>
    <ScheduledMatch home="3" away="1" slot="3"/>
    <ScheduledMatch home="4" away="5" slot="3"/>
    <ScheduledMatch home="6" away="7" slot="3"/>
    <ScheduledMatch home="8" away="2" slot="3"/>
    <ScheduledMatch home="9" away="0" slot="3"/>
    <ScheduledMatch home="2" away="5" slot="4"/>
    <ScheduledMatch home="3" away="4" slot="4"/>
    <ScheduledMatch home="7" away="0" slot="4"/>
    <ScheduledMatch home="8" away="6" slot="4"/>
    <ScheduledMatch home="9" away="1" slot="4"/>
    <ScheduledMatch home="1" away="0" slot="5"/>
    <ScheduledMatch home="4" away="2" slot="5"/>
    <ScheduledMatch home="7" away="3" slot="5"/>
    <ScheduledMatch home="8" away="5" slot="5"/>
    <ScheduledMatch home="9" away="6" slot="5"/>
    <ScheduledMatch home="1" away="5" slot="6"/>
    <ScheduledMatch home="2" away="0" slot="6"/>
    <ScheduledMatch home="6" away="3" slot="6"/>
    <ScheduledMatch home="7" away="9" slot="6"/>
    <ScheduledMatch home="8" away="4" slot="6"/>
    <ScheduledMatch home="1" away="2" slot="7"/>
    <ScheduledMatch home="6" away="0" slot="7"/>
    <ScheduledMatch home="7" away="5" slot="7"/>
    <ScheduledMatch home="8" away="3" slot="7"/>
    <ScheduledMatch home="9" away="4" slot="7"/>
    <ScheduledMatch home="0" away="3" slot="8"/>
    <ScheduledMatch home="1" away="4" slot="8"/>
    <ScheduledMatch home="5" away="6" slot="8"/>
    <ScheduledMatch home="7" away="2" slot="8"/>
    <ScheduledMatch home="9" away="8" slot="8"/>
    <ScheduledMatch home="0" away="8" slot="9"/>
    <ScheduledMatch home="2" away="9" slot="9"/>
    <ScheduledMatch home="3" away="5" slot="9"/>
    <ScheduledMatch home="4" away="6" slot="9"/>
    <ScheduledMatch home="7" away="1" slot="9"/>
    <ScheduledMatch home="3" away="2" slot="10"/>
    <ScheduledMatch home="4" away="0" slot="10"/>
    <ScheduledMatch home="6" away="1" slot="10"/>
    <ScheduledMatch home="8" away="7" slot="10"/>
    <ScheduledMatch home="9" away="5" slot="10"/>
    <ScheduledMatch home="0" away="5" slot="11"/>
    <ScheduledMatch home="1" away="8" slot="11"/>
    <ScheduledMatch home="2" away="6" slot="11"/>
    <ScheduledMatch home="7" away="4" slot="11"/>
    <ScheduledMatch home="9" away="3" slot="11"/>
    <ScheduledMatch home="0" away="9" slot="12"/>
    <ScheduledMatch home="1" away="3" slot="12"/>
    <ScheduledMatch home="2" away="8" slot="12"/>
    <ScheduledMatch home="5" away="4" slot="12"/>
    <ScheduledMatch home="7" away="6" slot="12"/>
    <ScheduledMatch home="0" away="7" slot="13"/>
    <ScheduledMatch home="1" away="9" slot="13"/>
    <ScheduledMatch home="4" away="3" slot="13"/>
    <ScheduledMatch home="5" away="2" slot="13"/>
    <ScheduledMatch home="6" away="8" slot="13"/>
    <ScheduledMatch home="0" away="1" slot="14"/>
    <ScheduledMatch home="2" away="4" slot="14"/>
    <ScheduledMatch home="3" away="7" slot="14"/>
    <ScheduledMatch home="5" away="8" slot="14"/>
    <ScheduledMatch home="6" away="9" slot="14"/>
    <ScheduledMatch home="0" away="2" slot="15"/>
    <ScheduledMatch home="3" away="6" slot="15"/>
    <ScheduledMatch home="4" away="8" slot="15"/>
    <ScheduledMatch home="5" away="1" slot="15"/>
    <ScheduledMatch home="9" away="7" slot="15"/>
    <ScheduledMatch home="0" away="6" slot="16"/>
    <ScheduledMatch home="2" away="1" slot="16"/>
    <ScheduledMatch home="3" away="8" slot="16"/>
    <ScheduledMatch home="4" away="9" slot="16"/>
    <ScheduledMatch home="5" away="7" slot="16"/>
    <ScheduledMatch home="2" away="7" slot="17"/>
    <ScheduledMatch home="3" away="0" slot="17"/>
    <ScheduledMatch home="4" away="1" slot="17"/>
    <ScheduledMatch home="6" away="5" slot="17"/>
    <ScheduledMatch home="8" away="9" slot="17"/>
  </Games>
</Solution>
