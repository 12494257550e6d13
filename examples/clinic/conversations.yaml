# `callsteer check` plays these in text. The sentences are model-labelled.

an appointment:
  steps:
    - hears: Mill Lane Clinic
    - {say: I'd like to book an appointment with a doctor, expect: transfer, service: book, extension: 201}

a cancellation is not a booking:
  steps: {say: I have to cancel my appointment on Friday, service: change}

a question answered by a recording, then a request:
  steps:
    - {say: what time do you close, expect: message, hears: half past six}
    - {say: I also need a repeat prescription, expect: transfer, extension: 203}

chest pain goes to the nurse, whatever else is asked:
  steps: {say: can I book an appointment about my chest pain, expect: urgent, extension: 111}

an urgent call at night:
  at: 2027-03-02 23:00
  steps: {say: my husband has collapsed, expect: urgent, extension: 111}

any other call at night:
  at: 2027-03-02 23:00
  steps: {say: I need a sick note, expect: closed, extension: 300}

results before that line opens:
  at: 2027-03-02 08:30
  steps: {say: are my test results back, hears: not available, extension: 100}

asking for a person:
  steps: {say: can I speak to someone please, expect: operator, extension: 100}

silence, then the keypad:
  steps:
    - {silence: true, expect: reprompt}
    - {press: 2, extension: 202}
