# Only what differs from the defaults.
greeting: Mill Lane Clinic. How may I help you?
operator: Let me put you through.
reason: A patient about {service}.
