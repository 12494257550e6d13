<!-- Save as dialplan/default/callsteer.xml. Replace 700 with the numbers to answer, and 100 with the operator.
     For a trunk, replace 192.0.2.20 with Callsteer's address. If Callsteer registers, replace
     sofia/internal/$1@192.0.2.20:5060 with user/callsteer. -->
<include>
  <extension name="callsteer">
    <condition field="destination_number" expression="^(700)$">
      <action application="set" data="continue_on_fail=true"/>
      <action application="set" data="hangup_after_bridge=false"/>
      <action application="set" data="force_transfer_context=callsteer"/>
      <!-- FreeSWITCH must carry the audio to notice when it stops, and keep the channel that runs this dialplan. -->
      <action application="set" data="bypass_media=false"/>
      <action application="set" data="loopback_bowout=false"/>
      <!-- Callsteer answers at once or not at all. A blind transfer that fails gives the caller back to it. -->
      <action application="bridge"
              data="{originate_timeout=3,media_timeout=4000,confirm_blind_transfer=true,sip_invite_to_uri=&lt;sip:$1@${domain_name}&gt;}sofia/internal/$1@192.0.2.20:5060"/>
      <action application="transfer" data="ended-${last_bridge_hangup_cause} XML callsteer"/>
    </condition>
  </extension>
</include>
