# A family doctors' clinic. Its numbers, hours and address are made up.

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
    like: [clinic/book, clinic/blood_tests, clinic/chronic_care]
  change:
    extension: 202
    key: 2
    name: changing or cancelling an appointment
    like: clinic/change
  prescriptions:
    extension: [{to: 203, ring_timeout: 20, announce: true}]
    key: 3
    name: prescriptions
    hours: {open: {mon-fri: 9:00-17:00}}
    like: clinic/prescriptions
  results:
    extension: 204
    key: 4
    name: test results
    hours: {open: {mon-fri: 11:00-17:00}}
    like: clinic/results
  vaccinations:
    extension: 205
    name: vaccinations
    like: clinic/vaccinations
  registration:
    extension: 206
    name: registering or changing your details
    like: [clinic/registration, common/address, common/contact_details]
  paperwork:
    extension: 207
    name: sick notes, letters and records
    like: [clinic/paperwork, clinic/referrals]
  visiting:
    key: 5
    name: our hours and address
    message: >
      We are open from eight to half past six on weekdays, and from nine to twelve on Saturdays.
      We are at twelve Mill Lane, with parking behind the building.
    like: [common/opening_hours, common/directions]
