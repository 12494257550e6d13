# A family doctors' clinic. Its numbers, hours and sentences are made up, and the sentences are model-labelled.

sip:
  listen: 127.0.0.1:5060
  # registrar: pbx.example.com
  # user: 700
  # password_env: SIP_PASSWORD

operator: [{to: 100, ring_timeout: 25}, 101]   # the front desk, then the back office

hours:
  time_zone: Europe/London
  open:
    mon-fri: 8:00-18:30
    sat: 9:00-12:00
  holidays: [12-25, 12-26, 01-01]
  message: The clinic is closed.
  after_hours: 300                             # the out-of-hours service

# A phrase list catches only what it lists. It is no medical triage.
urgent:
  - phrases:
      - chest pain
      - chest pains
      - pain in my chest
      - heart attack
      - stroke
      - can't breathe
      - cannot breathe
      - not breathing
      - unconscious
      - collapsed
      - overdose
      - emergency
    extension: 111
    message: If a life is at risk, hang up and dial nine nine nine. I am connecting you to the duty nurse.

services:
  book:
    extension: 201
    key: 1
    name: booking an appointment
    examples:
      - I'd like to book an appointment
      - can I see a doctor this week
      - hi, have you got anything free tomorrow morning
      - I need to get my daughter seen, she's had a cough for days
      - I've hurt my back and I think someone should look at it
      - new appointment please
      - is there any chance of seeing somebody today
      - the doctor told me to come back in two weeks so I'm ringing to arrange that
      - could I have a telephone consultation
      - I'm due a check-up
      - I've not been feeling well and I want to see my GP
      - I've got a rash that won't go away
      - hello, when is the next available slot
      - I want to schedule a visit
      - I'd like a doctor to have a look at my knee
      - my son woke up with a sore throat and a fever
      - I want to arrange to see the nurse
      - I'd like to make an appointment
      - I keep getting headaches, who can I see
      - what's the earliest I can come in
  change:
    extension: 202
    key: 2
    name: changing or cancelling an appointment
    examples:
      - I need to cancel my appointment
      - can I move my appointment to another day
      - I can't make it on Thursday
      - hi, I'm booked in for three o'clock but something has come up
      - I'd like to reschedule
      - I'm running late for my appointment
      - cancellation
      - could you put me in a bit later than we agreed
      - I've forgotten what time my appointment is
      - I missed my appointment this morning, sorry
      - I'm feeling better so I don't need to come in any more
      - can I swap my booking to a different doctor
      - hello, I want to change the date of my visit
      - please take me off the list for Monday
      - cancel it please, I'm away that week
      - I have to postpone
      - I've got one at ten, can I make it the afternoon instead
      - I need to rearrange the one I've already got
      - something's come up at work so I can't keep my slot
      - I want to cancel
  prescriptions:
    extension: [{to: 203, ring_timeout: 20, announce: true}]
    key: 3
    name: prescriptions
    hours: {open: {mon-fri: 9:00-17:00}}
    examples:
      - I need a repeat prescription
      - I'm running out of my tablets
      - has my prescription been sent to the pharmacy
      - hi, can I order some more of my blood pressure pills
      - the chemist says they haven't got my medication
      - I need a new inhaler
      - prescription refill
      - I'd like to change which pharmacy my medicine goes to
      - I've a question about the dose I'm meant to take
      - I've lost my prescription
      - can I get extra medication because I'm going away
      - is my prescription ready to collect
      - hello, I want to renew my medicines
      - they've given me the wrong pills
      - I've run out of my antidepressants
      - can I have another month of my pill
      - the antibiotics are giving me side effects
      - I need my eye drops again
      - repeat medication please
      - could you send my script to the chemist on the high street
  results:
    extension: 204
    key: 4
    name: test results
    hours: {open: {mon-fri: 11:00-17:00}}
    examples:
      - I'm calling for my test results
      - are my bloods back yet
      - I had an x-ray last week and haven't heard anything
      - hi, has the lab sent anything through for me
      - results please
      - I got a text saying to ring about my blood test
      - what did my scan show
      - I handed in a urine sample on Monday, is there any news
      - can you tell me my cholesterol reading
      - has the hospital sent the report from my ultrasound
      - I'm waiting to hear about my swab
      - how long do the results take to come back
      - hello, I'd like to know if my tests were normal
      - did my biopsy come back
      - I'm ringing to see if my blood work is in
      - what was my sugar level on the last test
      - the nurse took blood last week and said to call
      - do you have the outcome of my ECG
      - test results
      - has anything come back from my screening
  vaccinations:
    extension: 205
    name: vaccinations
    examples:
      - I'd like to get my flu jab
      - my baby is due her injections
      - do you do travel vaccines
      - hi, am I eligible for a booster
      - vaccinations
      - I'm going to India, what shots do I need
      - when is the flu clinic
      - I got a letter about the shingles vaccine
      - is my tetanus up to date
      - can I book my son in for his immunisations
      - I need a flu shot
      - has my child had the measles vaccine
      - hello, I want to be vaccinated
      - I need the second dose of my hepatitis jab
      - I'm pregnant and was told to get the whooping cough vaccine
      - do I need a yellow fever jab
      - is it too late for the flu vaccine
      - which immunisations is she missing
      - I want my winter booster
      - jabs for going on holiday
  registration:
    extension: 206
    name: registering or changing your details
    examples:
      - I'd like to register as a new patient
      - are you taking on new patients
      - we've just moved to the area and need a doctor's surgery
      - hi, how do I join the practice
      - I need to change my address
      - I've got a new phone number
      - registration
      - I want to add my newborn to your list
      - what do I need to bring to sign up
      - I got married and my name has changed
      - I'm switching from another clinic
      - can you update my contact details
      - hello, I filled in the form, am I on your books yet
      - I'm leaving the practice
      - can I sign my family up
      - I'm a student and need to register with a GP
      - do I live in your catchment area
      - I've moved house
      - new patient
      - my date of birth is wrong on your system
  paperwork:
    extension: 207
    name: sick notes, letters and records
    examples:
      - I need a sick note for work
      - can I get a copy of my medical records
      - my employer wants a letter from the doctor
      - hi, my fit note runs out tomorrow
      - has my referral letter been sent
      - I have an insurance form that needs signing
      - doctor's note
      - I need a medical certificate
      - my solicitor asked for my notes
      - I'm chasing a referral to the hospital
      - the school needs something in writing about his absence
      - how much do you charge for a letter
      - hello, I'd like a printout of my history
      - can the doctor extend my time off work
      - I need proof that I was off ill
      - can you send my records to my insurer
      - is my letter ready to pick up
      - sick note
      - I need a report for my benefits claim
      - I'd like access to my notes online
  visiting:
    key: 5
    name: our hours and address
    message: >
      We are open from eight to half past six on weekdays, and from nine to twelve on Saturdays.
      We are at twelve Mill Lane, with parking behind the building.
    examples:
      - what time do you open
      - are you open on Saturday
      - where is the clinic
      - hi, what time do you close today
      - opening hours
      - is there anywhere to park
      - what's your address
      - how do I get to you
      - are you open over the bank holiday
      - do you shut for lunch
      - I can't find the building
      - how late are you there this evening
      - hello, when is the surgery open
      - can you give me directions
      - what are your hours
      - are you open now
      - what street are you on
      - are you open at the weekend
      - what time does the front desk shut
      - is the clinic near the station
