# What Callsteer says. Edit the texts, or put a recording beside this file, named after the prompt that it
# replaces: greeting.wav, or announce.freeze.mp3 for one service's. A prompt left out keeps its default.

recording: This call is recorded to improve our service.   # only with `call_log.audio`; it cannot be interrupted
greeting: Hello. How may I help you?
hello: Hello. Tell me what you are calling about.

# Asking again. Each try takes the next text; their recordings are reprompt.1.wav, reprompt.2.wav.
reprompt:
  - Sorry, I didn't get that. In a few words, what are you calling about?
  - Please try saying it another way, or press zero for the operator.
no_input:
  - I didn't hear anything. What are you calling about?
  - Please tell me what you need, or press zero for the operator.
refused: Sorry about that. What are you calling about?
# After "help" or "what are my options?". {services} names the first few that the dialled number offers.
help: I can help with things like {services}. Tell me what you need, or say operator.

# Questions. {service} is the service's name.
confirm: Is that about {service}?
confirm_help: Please say yes or no, or press one for yes and two for no.
either: Is that about {service},
or: or {service}?
choice_help: Say which one, or press one for the first and two for the second.
choice_of_three_help: Say which one, or press one, two or three.
anything_else: Is there anything else?
go_on: What else can I help you with?

# Transfers.
announce: Connecting you for {service}.
operator: Let me put you through to someone.
urgent: Connecting you right away.
reason: A caller about {service}.             # heard by the agent, on a target with `announce: true`
second_reason: Also about {service}.          # follows it, if the caller asked for two things
transfer_failed: Sorry, nobody can take your call just now. Please try again later.
nowhere: This call would now go to extension {extension}.   # with no phone system configured
goodbye: Thank you for calling. Goodbye.

# The directory. These are synthesized as calls need them, so those with {person} take no recording.
announce_person: Connecting you to {person}.
confirm_person: Would you like {person}?
either_person: Would you like {person},
or_person: or {person}?
in_department: "{person} in {department}"
on_extension: "{person} on extension {extension}"   # for namesakes whom no department tells apart
which_department: Several people have that name. Which department is it?
whole_name: Please say the person's first name and surname.
not_listed: Sorry, I can't find that name. Say it again, or tell me what you are calling about.
refused_person: Sorry about that. Say the name again, or tell me what you are calling about.

# Numbers. The digits follow `dialling`, `heard_extension` and `heard_number`; their recordings are digit.0.wav.
digit: "{digit},"
dialling: Connecting you to extension
heard_extension: I heard extension
heard_number: I heard
refused_extension: Sorry about that. Please key the extension, or tell me what you need.
is_that_right: Is that right?
number_again: Sorry, I didn't get that. Please say the whole number, or key it in and press hash.
number_refused: Sorry about that. Please say the number again, or key it in and press hash.
take_your_time: Take your time.
without_number: We can go on without it.

# The keypad menu: on request, after two failures, and when speech cannot be recognized.
menu: Please use your keypad.
menu_instead: Sorry, I still didn't get that. You can also use your keypad.
menu_item: For {service}, press {key}.
menu_operator: For the operator, press zero.
wrong_key: Sorry, that key is not one of the options.

# Outside opening hours.
closed: Sorry, we are closed at the moment.
closed_now: Sorry, we are closed at the moment.   # while the console's switch is on
service_closed: Sorry, the team for {service} is not available at the moment.
closed_greeting: The office is closed at the moment, but I can still help with some things.   # before the greeting
after_hours: One moment, please.   # between a closed message and its `after_hours` target
closed_but_urgent: If this is urgent, tell me what has happened.
