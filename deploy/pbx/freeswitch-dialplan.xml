<!-- Add to the dialplan context that has your extensions. Replace 700 with the number to answer, 192.0.2.20
     with Callsteer's address and 100 with the operator. Not run against FreeSWITCH: see docs/phone-systems.md. -->
<include>
  <extension name="callsteer">
    <condition field="destination_number" expression="^(700)$">
      <action application="set" data="hangup_after_bridge=true"/>
      <action application="set" data="continue_on_fail=true"/>
      <!-- Callsteer answers at once or not at all. -->
      <action application="bridge" data="[leg_timeout=3]sofia/internal/$1@192.0.2.20:5060"/>
      <action application="transfer" data="100 XML default"/>
    </condition>
  </extension>
</include>
