<!-- Save as dialplan/callsteer.xml. Replace `default` with the context of your extensions, and 100 with the operator. -->
<include>
  <context name="callsteer">
    <extension name="callsteer-hung-up">
      <condition field="destination_number" expression="^ended-NORMAL_CLEARING$">
        <action application="hangup"/>
      </condition>
    </extension>

    <extension name="callsteer-is-down">
      <condition field="destination_number" expression="^ended-">
        <action application="transfer" data="100 XML default"/>
      </condition>
    </extension>

    <!-- A blind transfer has its headers in the Refer-To address. This moves one to the agent's call, and starts again. -->
    <extension name="callsteer-header">
      <condition field="${sip_refer_to}" expression="[?&amp;](X-Callsteer-[A-Za-z0-9-]+)=((?:[\w.~-]|%25|%2C)+)(&amp;[\w.~%=&amp;-]*)?&gt;?$">
        <action application="set" data="sip_h_$1=${url_decode($2)}"/>
        <action application="set" data="sip_refer_to=$3"/>
        <action application="transfer" data="${destination_number} XML callsteer"/>
      </condition>
    </extension>

    <extension name="callsteer-transfer">
      <condition>
        <!-- Callsteer's leg waits until an agent answers, or the caller hangs up. -->
        <action application="set" data="ignore_early_media=true"/>
        <action application="set" data="api_hangup_hook=uuid_kill ${blind_transfer_uuid}"/>
        <action application="transfer" data="${destination_number} XML default"/>
      </condition>
    </extension>
  </context>
</include>
