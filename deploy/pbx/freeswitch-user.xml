<!-- Save as directory/default/callsteer.xml, and replace CHANGE-ME. A trunk needs it too, for bridged transfers.
     It sets no effective_caller_id_number, so that agents see the caller's. -->
<include>
  <user id="callsteer">
    <params>
      <param name="password" value="CHANGE-ME"/>
    </params>
    <variables>
      <variable name="user_context" value="default"/>
      <!-- Frees the agent if Callsteer dies during a bridged call. -->
      <variable name="media_timeout" value="4000"/>
    </variables>
  </user>
</include>
